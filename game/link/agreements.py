"""The two ways of agreeing on a secret. Each is an offer, a knock and an answer, and is used once.

By a code it is CPace: Diffie-Hellman on a generator that is hashed from the code, which gives
someone who does not know the code a single guess. By pictures, the host commits to its X25519 key
before it sees the guest's, and shows the pictures as it reveals that key. So a man in the middle
cannot learn either side's pictures while he can still change them.
"""

from collections.abc import Callable
from hashlib import sha256
from hmac import compare_digest
from secrets import token_bytes
from typing import ClassVar, Protocol

from nacl.bindings import (
    crypto_core_ed25519_from_uniform,
    crypto_scalarmult,
    crypto_scalarmult_base,
    crypto_scalarmult_ed25519,
)
from nacl.exceptions import CryptoError

from game.link.channel import derive

PICTURES = 5
_BY_CODE, _BY_PICTURES = 1, 2
_SESSION, _KEY = 16, 32


class DisagreementError(Exception):
    """The other side has another code, or did not follow the steps."""


class HostAgreement(Protocol):
    way: ClassVar[int]
    knock_size: ClassVar[int]
    needs_asking: ClassVar[bool]
    offer: bytes

    def answer(self, knock: bytes) -> tuple[bytes, bytes]:
        """Return the secret, and the answer to send."""


class GuestAgreement(Protocol):
    way: ClassVar[int]
    needs_asking: ClassVar[bool]

    def knock(self, offer: bytes) -> bytes: ...

    def finish(self, answer: bytes) -> bytes:
        """Return the secret."""


def pictures_of(secret: bytes) -> str:
    """Return the digits whose pictures the two players compare."""
    return f"{int.from_bytes(derive(secret, 'pictures')) % 10**PICTURES:0{PICTURES}}"


class CodeHost:
    way: ClassVar[int] = _BY_CODE
    knock_size: ClassVar[int] = 2 * _KEY
    needs_asking: ClassVar[bool] = False

    def __init__(self, password: bytes) -> None:
        self._key, session = token_bytes(_KEY), token_bytes(_SESSION)
        self.offer = session + _share(self._key, session, password)

    def answer(self, knock: bytes) -> tuple[bytes, bytes]:
        share, proof = knock[:_KEY], knock[_KEY:]
        secret = _multiply(crypto_scalarmult_ed25519, self._key, share) + self.offer + share
        _require(proof, derive(secret, "guest's proof"))
        return secret, derive(secret, "host's proof")


class CodeGuest:
    way: ClassVar[int] = _BY_CODE
    needs_asking: ClassVar[bool] = False

    def __init__(self, password: bytes) -> None:
        self._key, self._password = token_bytes(_KEY), password

    def knock(self, offer: bytes) -> bytes:
        shared = _multiply(crypto_scalarmult_ed25519, self._key, offer[_SESSION:])
        share = _share(self._key, offer[:_SESSION], self._password)
        self._secret = shared + offer + share
        return share + derive(self._secret, "guest's proof")

    def finish(self, answer: bytes) -> bytes:
        _require(answer, derive(self._secret, "host's proof"))
        return self._secret


class PictureHost:
    way: ClassVar[int] = _BY_PICTURES
    knock_size: ClassVar[int] = _KEY
    needs_asking: ClassVar[bool] = True

    def __init__(self) -> None:
        self._key = token_bytes(_KEY)
        self._public = crypto_scalarmult_base(self._key)
        self.offer = sha256(self._public).digest()

    def answer(self, knock: bytes) -> tuple[bytes, bytes]:
        return _multiply(crypto_scalarmult, self._key, knock) + self._public + knock, self._public


class PictureGuest:
    way: ClassVar[int] = _BY_PICTURES
    needs_asking: ClassVar[bool] = True

    def __init__(self) -> None:
        self._key = token_bytes(_KEY)
        self._public = crypto_scalarmult_base(self._key)

    def knock(self, offer: bytes) -> bytes:
        self._commitment = offer
        return self._public

    def finish(self, answer: bytes) -> bytes:
        _require(sha256(answer).digest(), self._commitment)
        return _multiply(crypto_scalarmult, self._key, answer) + answer + self._public


def _share(key: bytes, session: bytes, password: bytes) -> bytes:
    generator = crypto_core_ed25519_from_uniform(derive(session + password, "generator"))
    return crypto_scalarmult_ed25519(key, generator)


def _multiply(multiply: Callable[[bytes, bytes], bytes], key: bytes, point: bytes) -> bytes:
    """libsodium refuses a point of small order, but for X25519 nothing checks its length."""
    if len(point) != _KEY:
        raise DisagreementError
    try:
        return multiply(key, point)
    except CryptoError as error:
        raise DisagreementError from error


def _require(given: bytes, expected: bytes) -> None:
    if not compare_digest(given, expected):
        raise DisagreementError
