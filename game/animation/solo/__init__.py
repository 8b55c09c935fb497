"""Poses for the boss modes."""
