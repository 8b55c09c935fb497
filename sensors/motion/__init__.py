"""From accelerometer samples to punches and guards: detection, calibration and recordings."""
