"""The two ways of agreeing on a secret. Each is an offer, a knock and an answer, and is used once.

By a code, SPAKE2 gives someone who does not know it a single guess. By pictures, the host commits
to its X25519 key before it sees the guest's, and shows the pictures as it reveals that key. So a
man in the middle cannot learn either side's pictures while he can still change them.
"""

from hashlib import sha256
from hmac import compare_digest
from typing import ClassVar, Protocol

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from spake2 import SPAKE2_A, SPAKE2_B

from game.link.channel import derive

PICTURES = 5
_BY_CODE, _BY_PICTURES = 1, 2
_SHARE = 33
_NAMES = {"idA": b"dualfist host", "idB": b"dualfist guest"}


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
    knock_size: ClassVar[int] = _SHARE + 32
    needs_asking: ClassVar[bool] = False

    def __init__(self, password: bytes) -> None:
        self._spake = SPAKE2_A(password, **_NAMES)
        self.offer: bytes = self._spake.start()

    def answer(self, knock: bytes) -> tuple[bytes, bytes]:
        secret = _finish(self._spake, knock[:_SHARE])
        _require(knock[_SHARE:], derive(secret, "guest's proof"))
        return secret, derive(secret, "host's proof")


class CodeGuest:
    way: ClassVar[int] = _BY_CODE
    needs_asking: ClassVar[bool] = False

    def __init__(self, password: bytes) -> None:
        self._spake = SPAKE2_B(password, **_NAMES)

    def knock(self, offer: bytes) -> bytes:
        share: bytes = self._spake.start()
        self._secret = _finish(self._spake, offer)
        return share + derive(self._secret, "guest's proof")

    def finish(self, answer: bytes) -> bytes:
        _require(answer, derive(self._secret, "host's proof"))
        return self._secret


class PictureHost:
    way: ClassVar[int] = _BY_PICTURES
    knock_size: ClassVar[int] = 32
    needs_asking: ClassVar[bool] = True

    def __init__(self) -> None:
        self._key = X25519PrivateKey.generate()
        self._public = self._key.public_key().public_bytes_raw()
        self.offer = sha256(self._public).digest()

    def answer(self, knock: bytes) -> tuple[bytes, bytes]:
        return _exchange(self._key, knock) + self._public + knock, self._public


class PictureGuest:
    way: ClassVar[int] = _BY_PICTURES
    needs_asking: ClassVar[bool] = True

    def __init__(self) -> None:
        self._key = X25519PrivateKey.generate()
        self._public = self._key.public_key().public_bytes_raw()

    def knock(self, offer: bytes) -> bytes:
        self._commitment = offer
        return self._public

    def finish(self, answer: bytes) -> bytes:
        _require(sha256(answer).digest(), self._commitment)
        return _exchange(self._key, answer) + answer + self._public


def _require(given: bytes, expected: bytes) -> None:
    if not compare_digest(given, expected):
        raise DisagreementError


def _finish(spake: SPAKE2_A | SPAKE2_B, share: bytes) -> bytes:
    if len(share) != _SHARE:
        raise DisagreementError
    try:
        secret: bytes = spake.finish(share)
    except Exception as error:  # spake2's errors for a bad point share no narrower base.
        raise DisagreementError from error
    return secret


def _exchange(key: X25519PrivateKey, public: bytes) -> bytes:
    try:
        return key.exchange(X25519PublicKey.from_public_bytes(public))
    except ValueError as error:
        raise DisagreementError from error
