# PyInstaller runs this. The game is installed from its wheel, which leaves out this folder.
import sys
from pathlib import Path

import game

game.__path__.append(str(Path(SPECPATH).parent))
from game.standalone.freezing import freeze

game.__path__.pop()
freeze(Path(sys.argv[1]))
