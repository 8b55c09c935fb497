"""The fight as a pure function of its config and inputs. No engine, clock or files."""
