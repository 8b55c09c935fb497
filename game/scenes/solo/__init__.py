"""The boss modes' screens."""
