"""Packaging: the wheel, and the downloads that need no Python. It runs only in a checkout."""
