"""What a link says of itself: how far it has got, and why it failed."""

from enum import Enum, StrEnum, auto

from attrs import frozen

from ui.phrases import Phrase
from ui.phrases import meeting as says


class Stage(Enum):
    MEETING = auto()
    ASKING = auto()
    """Both screens show `Status.pictures`, and each player says whether they are the same."""
    OPEN = auto()
    FAILED = auto()
    CLOSED = auto()


class Route(StrEnum):
    DIRECT = "direct"
    NEARBY = "nearby"
    INTERNET = "internet"
    """The games met by a code, and their packets go straight from router to router."""
    RELAY = "relay"


class Failure(Enum):
    """Why two games did not meet, and what to try."""

    WRONG_CODE = says.WRONG_CODE, says.ASK_FOR_NEW_CODE
    WRONG_GUESS = says.WRONG_GUESS, says.MAKE_NEW_CODE
    NOT_A_CODE = says.NOT_A_CODE, says.CHECK_CODE
    UNKNOWN_CODE = says.UNKNOWN_CODE, says.CHECK_CODE
    EXPIRED = says.NOBODY_CAME, says.START_AGAIN
    TAKEN = says.TAKEN, says.ASK_TO_INVITE
    TURNED_DOWN = says.TURNED_DOWN, says.ASK_TO_INVITE
    LEFT = says.LEFT, says.START_AGAIN
    PESTERED = says.PESTERED, says.START_AGAIN
    OTHER_VERSION = says.OTHER_VERSION, says.UPDATE_BOTH
    OTHER_WAY = says.OTHER_WAY, says.CHOOSE_SAME_WAY
    GARBLED = says.GARBLED, says.UPDATE_BOTH
    FLOODED = says.FLOODED, says.START_AGAIN
    PORT_IN_USE = says.PORT_IN_USE, says.TRY_OTHER_PORT
    UNKNOWN_ADDRESS = says.UNKNOWN_ADDRESS, says.CHECK_ADDRESS
    NO_ANSWER = says.NO_ANSWER, says.CHECK_HOST
    NO_NETWORK = says.NO_NETWORK, says.CHECK_WIFI
    FIREWALL = says.FIREWALL, says.ALLOW_IN_FIREWALL
    NO_MAILBOX = says.NO_MAILBOX, says.CHECK_MAILBOX
    BAD_MAILBOX = says.BAD_MAILBOX, says.CHECK_MAILBOX
    BLOCKED_HERE = says.BLOCKED_HERE, says.CHECK_STUN
    BLOCKED_THERE = says.BLOCKED_THERE, says.CHECK_STUN
    ROUTERS = says.ROUTERS, says.ADD_RELAY
    NO_RELAY = says.NO_RELAY, says.CHECK_RELAY

    def __init__(self, cause: Phrase, advice: Phrase) -> None:
        self.cause, self.advice = cause, advice

    @property
    def phrase(self) -> Phrase:
        """The cause and then the advice, as one message."""
        return Phrase("{} {}", "{}{}").filled(self.cause, self.advice)


class LinkError(Exception):
    """Ends a link's thread with a failure."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.name)
        self.failure = failure


@frozen
class Status:
    stage: Stage = Stage.MEETING
    route: Route = Route.DIRECT
    code: str | None = None
    """What the guest must enter. A host by code has none until the mailbox has answered."""
    port: int | None = None
    """The UDP port that a direct or nearby host listens on, once it does."""
    badge: str = ""
    """The digits whose pictures tell a nearby host from the others."""
    pictures: str = ""
    """The digits whose pictures both screens show while `ASKING`."""
    has_agreed: bool = False
    """This side has accepted the other, and waits for its answer or for a route to it."""
    failure: Failure | None = None
    turned_away: Failure | None = None
    """Why a host that is still waiting could not take the last game that called."""


@frozen
class NearbyGame:
    """A host that has announced itself on this network."""

    badge: str
    addresses: tuple[str, ...]
    port: int
