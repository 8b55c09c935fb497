"""The commands: a module for each, with `add_arguments(parser)` and `run(args) -> int`.

`run` returns the exit status. A module's docstring is its help text.
"""
