"""The `.glb` files that the game loads. `python -m models` rebuilds them from `workshop/`."""
