"""What ffprobe finds in a video."""

import json
import subprocess

from tests.support import needs


def streams_of(video):
    """The picture's, and then the sound's."""
    command = [needs.program("ffprobe"), "-v", "error", "-show_streams", "-of", "json", video]
    return json.loads(subprocess.check_output(command))["streams"]
