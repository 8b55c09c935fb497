"""How two games meet, and the encrypted datagram link that they then hold. Start at `link.py`."""
