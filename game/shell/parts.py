"""The parts of the running game that are handed, together, to whatever needs several of them."""

from attrs import frozen

from game.audio.sound import Sound
from game.input.buttons import ButtonState
from game.render.renderer import Renderer
from game.shell.controller import Controllers
from game.shell.scene import SceneStack
from game.shell.seats import Seats
from game.shell.settings import Settings


@frozen
class Shell:
    stack: SceneStack
    renderer: Renderer
    sound: Sound
    settings: Settings
    buttons: ButtonState
    controllers: Controllers
    seats: Seats
