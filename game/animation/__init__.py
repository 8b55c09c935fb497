"""From the rules' counters to a pose for each fighter. Plain numpy, with no engine.

Space is a fighter's own: metres, Z up, facing +Y, right hand on +X.
"""
