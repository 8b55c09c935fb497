"""Turning the bytes of wristbands and the pictures of cameras into gestures, with no engine."""
