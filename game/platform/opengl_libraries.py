"""Names the package to install when Linux lacks a library that drawing needs."""

import ctypes

from game.platform.errors import UserError

# Library, then its package on Debian and Ubuntu, on Fedora, and on Arch.
GL = ("libGL.so.1", "libgl1", "mesa-libGL", "mesa")
EGL = ("libEGL.so.1", "libegl1", "mesa-libEGL", "mesa")


def require_libraries(libraries: list[tuple[str, str, str, str]]) -> None:
    """Raise a `UserError` naming the packages to install, if any of these libraries is missing."""
    missing = [library for library in libraries if not _loads(library[0])]
    if missing:
        names, debian, fedora, arch = (
            " ".join(dict.fromkeys(column)) for column in zip(*missing, strict=True)
        )
        raise UserError(
            f"OpenGL is not installed (missing: {names}). On Debian or Ubuntu: sudo apt install "
            f"{debian}. On Fedora: sudo dnf install {fedora}. On Arch: sudo pacman -S {arch}"
        )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
