"""A match between two computers: what they send each other, and what they make of it. No I/O."""
