"""Fits and scores the detector. The game never imports this; see `python -m sensors.motion.lab`."""
