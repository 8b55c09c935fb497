"""What there is to know about one make of band."""

from collections.abc import Collection

from attrs import frozen

from sensors.radio.packets import Layout


@frozen
class Step:
    """One write, in starting or stopping a band."""

    to: str
    send: bytes
    pause_s: float = 0
    wait_for: tuple[bytes, ...] = ()
    """The replies to wait for: the step ends once a notification begins with one of these."""
    only_after: bytes | None = None
    """Skip this step unless an awaited reply began with this."""


@frozen
class Profile:
    """How to recognise, start, read and stop one make of band."""

    title: str
    notify: str
    rate_hz: float
    layout: Layout
    name_starts_with: str | None = None
    name_contains: str | None = None
    advertised_service: str | None = None
    start: tuple[Step, ...] = ()
    stop: tuple[Step, ...] = ()

    def recognises(self, name: str, services: Collection[str]) -> bool:
        """Return whether a device that advertises this name and these services is of this make."""
        return (
            (self.name_starts_with is not None and name.startswith(self.name_starts_with))
            or (self.name_contains is not None and self.name_contains in name)
            or self.advertised_service in services
        )
