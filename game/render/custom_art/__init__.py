"""People's own characters and arenas, from the data folder."""
