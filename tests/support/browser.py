"""A real Chromium, the size of a phone, with no network, worked over its DevTools pipe."""

import base64
import json
import os
import select
import subprocess
import time

from tests.support import needs

PATIENCE_S = 120
FLAGS = """--headless --no-sandbox --disable-gpu --no-first-run --remote-debugging-pipe
--disable-background-networking --disable-component-update --disable-dev-shm-usage
--disable-crash-reporter --disable-extensions"""
NO_HOSTS = "--host-resolver-rules=MAP * ~NOTFOUND"


class Browser:
    def __init__(self, folder):
        self.downloads = folder / "downloads"
        self.events = []
        self._unread, self._sent, self._session = b"", 0, {}
        command = [needs.program("chromium"), *FLAGS.split(), NO_HOSTS, f"--user-data-dir={folder}"]
        # It listens on descriptor 3 and speaks on 4.
        self._process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")
        self.resize(360, 640)

    def call(self, method, **params):
        self._sent += 1
        message = {"id": self._sent, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        while (reply := self._receive()).get("id") != self._sent:
            self.events.append(reply)
        assert "error" not in reply, reply
        return reply["result"]

    def resize(self, width, height, mobile=True):
        size = {"width": width, "height": height}
        self.call("Emulation.setDeviceMetricsOverride", deviceScaleFactor=1, mobile=mobile, **size)

    def open(self, path):
        self.call("Page.navigate", url=path.as_uri())
        self.until(f"location.href == '{path.as_uri()}' && document.readyState == 'complete'")

    def value(self, expression):
        found = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in found, found
        return found["result"].get("value")

    def until(self, condition):
        """A function, or an expression of the page."""
        deadline = time.monotonic() + PATIENCE_S
        while not (found := condition() if callable(condition) else self.value(condition)):
            assert time.monotonic() < deadline, f"{condition}; errors: {self.errors}"
            time.sleep(0.03)
        return found

    def tap(self, selector):
        """Once it is enabled. It must lie wholly on the screen."""
        element = f"document.querySelector('{selector}')"
        self.until(f"{element}.checkVisibility() && !{element}.disabled")
        box = self.value(f"{element}.getBoundingClientRect().toJSON()")
        width, height = self.value("[innerWidth, innerHeight]")
        assert 0 <= box["left"] < box["right"] <= width, selector
        assert 0 <= box["top"] < box["bottom"] <= height, selector
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)

    def type(self, text):
        self.call("Input.insertText", text=text)

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    @property
    def errors(self):
        kinds = ("Runtime.exceptionThrown", "Log.entryAdded")
        return [event["params"] for event in self.events if event["method"] in kinds]

    @property
    def schemes_asked_for(self):
        sent = (e["params"] for e in self.events if e["method"] == "Network.requestWillBeSent")
        return {params["request"]["url"].partition(":")[0] for params in sent}

    def close(self):
        """It leaves by itself when its pipe closes."""
        try:
            self._process.communicate(timeout=PATIENCE_S)
        finally:
            self._process.kill()

    def _receive(self):
        while b"\0" not in self._unread:
            assert select.select([self._process.stdout], [], [], PATIENCE_S)[0], "no reply"
            data = os.read(self._process.stdout.fileno(), 1 << 20)
            assert data, "Chromium has stopped"
            self._unread += data
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)
