"""Joy-Cons as a controller, with one held in each fist."""

JOY_CONS = "joycons"
