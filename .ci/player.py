"""A person at the web player: keys, mouse and fingers go through the browser's own input."""

import base64
import json
import sys
from pathlib import Path
from typing import Any, NamedTuple

from chromium import Browser

DESK, PHONE, PHONE_ON_SIDE = (1280, 720, 1), (390, 844, 3), (844, 390, 3)
STEPS = {"l": "ArrowLeft", "u": "ArrowUp", "r": "ArrowRight", "d": "ArrowDown"}
BUTTONS = {"L": "ArrowLeft", "U": "ArrowUp", "R": "ArrowRight", "V": "ArrowDown", "J": " ", "D": "x"}
CLOCK = Path(__file__).with_name("clock.js").read_text()


def expect(is_so: object, what: str) -> None:
    if not is_so:
        sys.exit(f"expected {what}")


class Box(NamedTuple):
    """In CSS pixels."""

    x: float
    y: float
    width: float
    height: float

    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Player:
    def __init__(self, browser: Browser, site: str, pictures: Path | None) -> None:
        self.browser, self.site, self.pictures = browser, site, pictures
        self.is_framed = False
        browser.ask("Runtime.enable")

    def run(self, script: str) -> Any:
        """Runs a script in the game's page."""
        return self.browser.evaluate(f"frames[0].eval({json.dumps(script)})" if self.is_framed else script)

    def open(self, page: str, size: tuple[int, int, int] = DESK, before: str = "") -> str:
        """Runs `before` ahead of the page's scripts, and gives what the page says in place of a game."""
        self.expect_no_faults()
        script = self.browser.ask("Page.addScriptToEvaluateOnNewDocument", source=CLOCK + before)
        self.browser.ask("Emulation.setTouchEmulationEnabled", enabled=size != DESK, maxTouchPoints=5)
        self.browser.load(page if "://" in page else f"{self.site}/{page}/", *size)
        self.browser.ask("Page.removeScriptToEvaluateOnNewDocument", **script)
        self.is_framed = bool(self.browser.evaluate("frames.length"))
        return str(self.run("clock.loaded()"))

    def start(self, page: str, size: tuple[int, int, int] = DESK, before: str = "") -> None:
        notice = self.open(page, size, before)
        expect(not notice, f"a game, but the page says: {notice}")

    def expect_no_faults(self) -> None:
        faults = self.browser.heard("Runtime.exceptionThrown") + self.browser.heard("Runtime.consoleAPICalled")
        expect(not faults, f"a quiet console, but it has {faults}")
        asked = [request["request"]["url"] for request in self.browser.heard("Network.requestWillBeSent")]
        own = (self.site, "data:", "file:", "blob:")
        expect(all(url.startswith(own) for url in asked), f"no other site in {asked}")

    def view(self) -> Any:
        return self.run("levelproof.view()")

    def labels(self) -> list[str]:
        return [button["label"] for button in self.view()["buttons"]]

    def sees(self, screen: str, words: str = "") -> None:
        view = self.view()
        expect(view["screen"] == screen and words in " ".join(view["words"]), f"{screen} saying {words!r}: {view}")

    def wait(self, frames: int = 1) -> None:
        self.run(f"for (let frame = 0; frame < {frames}; frame++) clock.frame(100)")

    def look(self, name: str) -> None:
        self.wait(3)
        if self.pictures:
            shot = self.browser.ask("Page.captureScreenshot")
            (self.pictures / f"{name}.png").write_bytes(base64.b64decode(shot["data"]))

    def key(self, key: str, is_down: bool, **more: object) -> None:
        code = "Space" if key == " " else key if len(key) > 1 else f"{'Digit' if key.isdigit() else 'Key'}{key.upper()}"
        self.browser.ask("Input.dispatchKeyEvent", type="keyDown" if is_down else "keyUp", key=key, code=code, **more)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.run("levelproof.view().screen === 'level' || clock.read()")
            self.key(key, True)
            self.key(key, False)

    def place_of(self, label: str) -> tuple[float, float]:
        self.wait()
        self.run("clock.read()")
        centres = [button["centre"] for button in self.view()["buttons"] if button["label"] == label]
        expect(centres, f"{label} among {self.labels()}")
        density = self.run("devicePixelRatio")
        return centres[0][0] / density, centres[0][1] / density

    def targets(self) -> dict[str, Box]:
        """Every button and touch control."""
        view, density = self.view(), self.run("devicePixelRatio")
        targets = view["buttons"] + view["controls"]
        return {it["label"]: Box(*(side / density for side in it["area"])) for it in targets}

    def box_of(self, selector: str) -> Box:
        element = f"document.querySelector({json.dumps(selector)})"
        return Box(*self.run(f"(it => [it.x, it.y, it.width, it.height])({element}.getBoundingClientRect())"))

    def click(self, label: str) -> None:
        self.click_at(*self.place_of(label))

    def click_at(self, x: float, y: float) -> None:
        for kind in ("mousePressed", "mouseReleased"):
            self.browser.ask("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def touch(self, kind: str, *places: tuple[float, float]) -> None:
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        self.browser.ask("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=points)

    def tap(self, label: str) -> None:
        self.touch("Start", self.place_of(label))
        self.touch("End")

    def skip_story(self) -> None:
        if self.view()["screen"] != "level":
            self.press("Escape")
        self.sees("level")

    def walk(self, steps: str) -> None:
        self.press(*(STEPS[step] for step in steps.lower()))

    def hold(self, inputs: str) -> None:
        """Plays a platformer's inputs. A word is typed at the terminal that the last tick opened."""
        held: set[str] = set()
        for part in [*inputs.split(), "-*0"]:
            buttons, _, ticks = part.partition("*")
            wanted = set() if part[0] == "!" else {BUTTONS[button] for button in buttons.strip("-")}
            for key in sorted(held ^ wanted):
                self.key(key, key in wanted)
            held = wanted
            if part[0] == "!":
                self.sees("terminal")
                self.press(*part[1:].lower(), "Enter")
                self.run("clock.leave('terminal')")
            else:
                self.run(f"clock.ticks({ticks or 1})")
