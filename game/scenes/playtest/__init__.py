"""The playtest bench: the masking test, notes, tuning and the replay viewer."""
