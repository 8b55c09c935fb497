"""Seals and opens packets with ChaCha20-Poly1305, under one key for each direction."""

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from game.link.packets import HEADER, LARGEST_PACKET, VERSION, Kind, pack

WINDOW = 256
"""A packet may arrive this many places late. A later one cannot be told from a replay."""
_COUNTER = 8
_SEALED = pack(Kind.SEALED)


def derive(secret: bytes, purpose: str) -> bytes:
    """Return 32 bytes that depend on the secret, and say nothing of those for other purposes."""
    return HKDF(SHA256(), 32, None, f"dualfist link {VERSION} {purpose}".encode()).derive(secret)


class Channel:
    def __init__(self, secret: bytes, is_host: bool) -> None:
        mine, theirs = ("host", "guest") if is_host else ("guest", "host")
        self._outgoing = ChaCha20Poly1305(derive(secret, f"from {mine}"))
        self._incoming = ChaCha20Poly1305(derive(secret, f"from {theirs}"))
        self._sent = 0
        self.newest = 0
        """The highest counter that has been opened."""
        self._seen = 1
        """Bit n is set if the counter `newest - n` has been opened."""

    def seal(self, plain: bytes) -> bytes:
        self._sent += 1
        counter = self._sent.to_bytes(_COUNTER)
        return _SEALED + counter + self._outgoing.encrypt(bytes(4) + counter, plain, _SEALED)

    def open(self, data: bytes) -> bytes | None:
        """Return what the other side sealed, or None for anything forged, damaged or repeated."""
        if not (HEADER + _COUNTER < len(data) <= LARGEST_PACKET and data.startswith(_SEALED)):
            return None
        counter, sealed = data[HEADER : HEADER + _COUNTER], data[HEADER + _COUNTER :]
        age = self.newest - int.from_bytes(counter)
        if age >= WINDOW or (age >= 0 and self._seen >> age & 1):
            return None
        try:
            plain = self._incoming.decrypt(bytes(4) + counter, sealed, _SEALED)
        except InvalidTag:
            return None
        if age < 0:
            self.newest -= age
            self._seen = (self._seen << min(-age, WINDOW) | 1) % (1 << WINDOW)
        else:
            self._seen |= 1 << age
        return plain
