"""Headless Chromium, for the checks that need a browser."""

import fcntl
import json
import os
import select
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

PATIENCE = 120  # seconds for each answer; only a failure takes that long


class Browser:
    """Chromium, spoken to through a pair of pipes, so that no port is opened."""

    def __init__(self, profile: Path) -> None:
        program = shutil.which("chromium") or sys.exit("chromium is not installed")
        (theirs_in, self.commands), (self.answers, theirs_out) = os.pipe(), os.pipe()

        def connect() -> None:
            # Chromium reads descriptor 3 and writes 4, which the pipes may already be using.
            spare = [fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (theirs_in, theirs_out)]
            for number, end in enumerate(spare, 3):
                os.dup2(end, number)

        flags = [
            "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
            "--disable-background-networking", "--disable-component-update", "--hide-scrollbars",
            "--remote-debugging-pipe", f"--user-data-dir={profile}",
        ] + ["--no-sandbox"] * (os.geteuid() == 0)
        self.process = subprocess.Popen(
            [program, *flags, "about:blank"], preexec_fn=connect, close_fds=False, stderr=subprocess.DEVNULL
        )
        os.close(theirs_in)
        os.close(theirs_out)
        self.unread, self.count = b"", 0
        self.events: list[dict[str, Any]] = []
        self.session: dict[str, str] = {}

    def open_tab(self) -> None:
        target = self.ask("Target.createTarget", url="about:blank")
        self.session = self.ask("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Network", "Log"):
            self.ask(f"{domain}.enable")

    def receive(self) -> dict[str, Any]:
        while b"\0" not in self.unread:
            is_ready = select.select([self.answers], [], [], PATIENCE)[0]
            self.unread += is_ready and os.read(self.answers, 1 << 20) or sys.exit("Chromium does not answer")
        message, self.unread = self.unread.split(b"\0", 1)
        self.events.append(json.loads(message))
        return self.events[-1]

    def ask(self, method: str, **params: object) -> Any:
        self.count += 1
        command = {"id": self.count, "method": method, "params": params, **self.session}
        os.write(self.commands, json.dumps(command).encode() + b"\0")
        while (answer := self.receive()).get("id") != self.count:
            pass
        return answer["result"] if "result" in answer else sys.exit(f"{method}: {answer['error']}")

    def heard(self, method: str) -> list[Any]:
        return [event["params"] for event in self.events if event.get("method") == method]

    def evaluate(self, expression: str) -> Any:
        answer = self.ask("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in answer:
            sys.exit(f"{expression[:80]}: {answer['result'].get('description', answer)}")
        return answer["result"].get("value")

    def load(self, url: str, width: int, height: int, density: int = 1) -> None:
        self.ask(
            "Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density, mobile=False
        )
        self.events.clear()
        self.ask("Page.navigate", url=url)
        while not self.heard("Page.loadEventFired"):
            self.receive()

    def close(self) -> None:
        # It leaves when its commands end.
        os.close(self.commands)
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()
