"""The scripts that sculpt, pose and paint the models. The game never imports them.

Lengths are metres and Z is up. A fighter faces +Y, so their right hand is on +X.
"""
