"""Seals and opens packets with ChaCha20-Poly1305, under one key for each direction."""

import hmac

from nacl.bindings import crypto_aead_chacha20poly1305_ietf_decrypt as decrypt
from nacl.bindings import crypto_aead_chacha20poly1305_ietf_encrypt as encrypt
from nacl.exceptions import CryptoError

from game.link.packets import HEADER, LARGEST_PACKET, VERSION, Kind, pack

WINDOW = 256
"""A packet may arrive this many places late. A later one cannot be told from a replay."""
_COUNTER, _TAG = 8, 16
_SEALED = pack(Kind.SEALED)


def derive(secret: bytes, purpose: str) -> bytes:
    """Return 32 bytes that depend on the secret, and say nothing of those for other purposes."""
    return hmac.digest(f"dualfist link {VERSION} {purpose}".encode(), secret, "sha256")


class Channel:
    def __init__(self, secret: bytes, is_host: bool) -> None:
        mine, theirs = ("host", "guest") if is_host else ("guest", "host")
        self._outgoing = derive(secret, f"from {mine}")
        self._incoming = derive(secret, f"from {theirs}")
        self._sent = 0
        self.newest = 0
        """The highest counter that has been opened."""
        self._seen = 1
        """Bit n is set if the counter `newest - n` has been opened."""

    def seal(self, plain: bytes) -> bytes:
        self._sent += 1
        counter = self._sent.to_bytes(_COUNTER)
        return _SEALED + counter + encrypt(plain, _SEALED, bytes(4) + counter, self._outgoing)

    def open(self, data: bytes) -> bytes | None:
        """Return what the other side sealed, or None for anything forged, damaged or repeated."""
        if not (
            HEADER + _COUNTER + _TAG <= len(data) <= LARGEST_PACKET and data.startswith(_SEALED)
        ):
            return None
        counter, sealed = data[HEADER : HEADER + _COUNTER], data[HEADER + _COUNTER :]
        age = self.newest - int.from_bytes(counter)
        if age >= WINDOW or (age >= 0 and self._seen >> age & 1):
            return None
        try:
            plain = decrypt(sealed, _SEALED, bytes(4) + counter, self._incoming)
        except CryptoError:
            return None
        if age < 0:
            self.newest -= age
            self._seen = (self._seen << min(-age, WINDOW) | 1) % (1 << WINDOW)
        else:
            self._seen |= 1 << age
        return plain
