"""The pages on which two computers meet."""
