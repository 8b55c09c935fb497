"""How the playtest bench looks: the masking test, notes, tuning and the replay viewer."""
