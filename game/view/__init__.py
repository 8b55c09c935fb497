"""The 3D picture: the ring, the fighters in it, two eyes, and each half's effects."""
