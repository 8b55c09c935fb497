"""Bakes the announcer's and the coach's lines, and checks them. It needs the `speech` extra."""
