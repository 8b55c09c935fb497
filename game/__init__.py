"""Everything that runs. Each sub-package imports only those below it: see docs/architecture.md."""

from game.platform import cpp_runtime

cpp_runtime.load_before_panda3d()
