"""Everything that runs the game: window, loop, pictures, devices, files and commands."""
