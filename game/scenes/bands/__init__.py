"""Pairing the bands, and calibrating them."""
