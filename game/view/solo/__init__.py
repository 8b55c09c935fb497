"""The 3D picture of the boss modes."""
