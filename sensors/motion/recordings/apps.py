"""The sensor apps that are known by their headers.

Names are patterns over `units.plain` names. A unit may follow, and `{}` stands for x, y or z.
"""

from collections.abc import Callable

from attrs import frozen

from sensors.motion.recordings.signs import (
    Clues,
    Sign,
    always_apple,
    always_standard,
    apple_if_in_g,
    by_orientation,
    unknown,
    unknown_if_dated,
    unknown_if_in_g,
)

TIME = (
    r"(?:t|time|timestamp|elapsed)"
    r"|(?P<rare>epoch?|unixtime|elapsedtime|timeelapsed|timesincestart(?:in)?|date|datetime"
    r"|(?=ms$|millis|micros|seconds))"
)
_ACCELERATION = "(?:a|acc|accel|acceleration|accelerometer)"
AXES = rf"(?:total)?{_ACCELERATION}{{}}(?:axis)?|{{}}{_ACCELERATION}|(?P<rare>{{}}(?:axis)?)"
GRAVITY_AXES = "grav(?:ity)?{}"
FREE_AXES = rf"(?:lin|linear|user|free){_ACCELERATION}{{}}"
"""Acceleration with gravity taken out."""
GYROSCOPE_AXES = "(?:g|gyr|gyro|gyroscope|gyrorotation|as|angularvelocity|rotationrate){}(?:axis)?"
DEVICE = "(?:device|sensor)(?:name|id|type)?|address"


@frozen
class App:
    """How to recognise and read the CSV files of one sensor app."""

    name: str
    marks: tuple[str, ...]
    """The column names that identify the app. The header must have all of them."""
    time: str = TIME
    time_unit: str = "s"
    axes: str = AXES
    gravity: str = GRAVITY_AXES
    """The columns of gravity, added to the axes if the header has them and the axes lack it."""
    units: tuple[str, ...] = ()
    """The units that the app writes without naming them. The size of gravity shows which."""
    sign: Callable[[Clues], Sign | None] = always_standard
    starts_anywhere: bool = False
    """Whether its seconds count from 1970 or power-on, and not from the start of the recording."""
    repeats: bool = False
    """Whether a row for another sensor's reading repeats the last acceleration."""
    unsorted: bool = False
    """Whether a row may be written a little late."""
    instead: str = "export the raw accelerometer instead"
    """The advice to give about a file that has no gravity."""


_SENSOR_LOGGER = "export TotalAcceleration.csv, AccelerometerUncalibrated.csv or WristMotion.csv"
_PHYSICS_TOOLBOX = "record with Physics Toolbox's g-Force Meter instead"

APPS = (
    App(
        "Physics Toolbox",
        ("gfx",),
        axes="gf{}",
        units=("g",),
        sign=unknown_if_dated,
        repeats=True,
        unsorted=True,
        instead=_PHYSICS_TOOLBOX,
    ),
    App(
        "Physics Toolbox, linear",
        ("time", "ax", "at|atotal"),
        units=("ms2",),
        instead=_PHYSICS_TOOLBOX,
    ),
    App(
        "Sensor Logger, combined on Android",
        ("secondselapsed", "totalaccelerationx"),
        time="secondselapsed",
        axes="totalacceleration{}",
        units=("ms2",),
        unsorted=True,
    ),
    App(
        "Sensor Logger, combined",
        ("secondselapsed", "accelerometerx"),
        time="secondselapsed",
        axes="accelerometer{}",
        units=("ms2",),
        sign=unknown,
        unsorted=True,
        instead=_SENSOR_LOGGER,
    ),
    App(
        "Sensor Logger, watch",
        ("secondselapsed", "gravityx", "accelerationx"),
        time="secondselapsed",
        axes="acceleration{}",
        units=("g", "ms2"),
        sign=apple_if_in_g,
        unsorted=True,
        instead=_SENSOR_LOGGER,
    ),
    App(
        "Sensor Logger, phone",
        ("secondselapsed",),
        time="secondselapsed",
        units=("g", "ms2"),
        sign=unknown_if_in_g,
        unsorted=True,
        instead=_SENSOR_LOGGER,
    ),
    App(
        "SensorLog",
        ("accelerometeraccelerationx",),
        time="accelerometertimestampsincereboot",
        axes="accelerometeracceleration{}",
        units=("g",),
        sign=always_apple,
        starts_anywhere=True,
    ),
    App(
        "SensorLog, motion",
        ("motionuseraccelerationx",),
        time="motiontimestampsincereboot",
        axes="motionuseracceleration{}",
        gravity="motiongravity{}",
        units=("g",),
        sign=always_apple,
        starts_anywhere=True,
        instead="switch on SensorLog's accelerometer",
    ),
    App(
        "Core Motion",
        ("useraccelerationx", "gravityx"),
        axes="useracceleration{}",
        units=("g", "ms2"),
        sign=lambda clues: Sign.APPLE if clues.in_g else None,
        starts_anywhere=True,
    ),
    App(
        "iOS logger with the screen's orientation",
        ("deviceorientation", "accelerationx"),
        sign=by_orientation,
        starts_anywhere=True,
    ),
    App(
        "phyphox",
        ("times", "(?:linear)?accelerationxms2|xms2"),
        instead="export phyphox's Acceleration with g instead",
    ),
    App(
        "Xsens DOT",
        ("sampletimefine",),
        time="sampletimefine",
        time_unit="us",
        units=("ms2",),
        instead="export a mode that has Acc_X, Acc_Y and Acc_Z instead",
    ),
    App(
        "MetaBase",
        ("epoch?ms", "elapseds"),
        time="elapsed",
        unsorted=True,
        instead="export MetaBase's Accelerometer file instead",
    ),
    App("WitMotion", ("devicename", "(?:acc|acceleration)xg")),
    App("Dual Fist", ("ax(?:g|mg|ms2)",)),
)
"""The known apps. The first that fits a header is taken."""

OTHER = App("another app", ())
