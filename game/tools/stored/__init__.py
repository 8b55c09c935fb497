"""Every kind of file in the data folder, and how each is checked, renamed and forgotten."""
