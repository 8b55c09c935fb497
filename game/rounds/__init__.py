"""The round log: a row for each finished match, its report, and the retuning of health from it."""
