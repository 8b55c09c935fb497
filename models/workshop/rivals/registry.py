"""Every rival's body and the coach's, by key."""

from models.workshop.rivals import bruno, coach, disco, luna, mochi, nana, pip, sifu, ziggy

RIVALS = {
    "pip": pip.PIP,
    "mochi": mochi.MOCHI,
    "ziggy": ziggy.ZIGGY,
    "nana": nana.NANA,
    "disco": disco.DISCO,
    "luna": luna.LUNA,
    "bruno": bruno.BRUNO,
    "sifu": sifu.SIFU,
    "coach": coach.COACH,
}
