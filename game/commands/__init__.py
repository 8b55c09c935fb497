"""One module per command, each with `add_arguments(parser)` and `run(args) -> int`.

A module's docstring is its help text. Panda3D and bleak are imported inside `run`, so that
`--help` and the commands that need neither start without them.
"""
