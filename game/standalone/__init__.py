"""Builds the game for people with no Python. Run `python -m game.standalone` in a checkout."""
