"""The round log: a row for each finished match."""
