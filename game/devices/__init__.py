"""Sources of input: keyboard, gamepads and bands."""
