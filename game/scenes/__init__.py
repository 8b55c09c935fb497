"""The screens of the game: what each does. `ui/pages` says how each looks."""
