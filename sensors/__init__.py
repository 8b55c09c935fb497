"""From the bytes of a wristband to "the left hand swung a hook", with no engine in sight."""
