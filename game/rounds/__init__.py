"""The round log: one row for each finished match, and the retuning of health from it."""
