"""The scenes in which two computers meet. They end by handing on an open link."""

NETWORK_OFF = {"DUALFIST_NO_NETWORK": "1"}
"""With this in the environment the scenes open no socket, whatever is pressed."""
