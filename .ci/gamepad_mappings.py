#!/usr/bin/env python3
"""Usage: .ci/gamepad_mappings.py [--check]

Writes crates/games/game/mappings from the copy of SDL_GameControllerDB in the locked version of `gilrs`.
With --check it writes nothing, and fails if a file would change.
"""

import json
import re
import string
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
FOLDER = CHECKOUT / "crates/games/game/mappings"
HEADING = "# Altered from SDL_GameControllerDB by .ci/gamepad_mappings.py. See README.md and LICENSE.\n"

# These two agree with `crates/games/game/src/devices/gamepad/browser/buttons.rs`.
BUTTONS = "a b x y leftshoulder rightshoulder back start dpup dpdown dpleft dpright".split()
COMMONEST_ORDER = "12034589"
XINPUT_ORDER = "01234567"
DIGITS = string.digits + string.ascii_lowercase
GUID = re.compile(r"[0-9a-f]{8}(?P<vendor>[0-9a-f]{4})0000(?P<product>[0-9a-f]{4})0000[0-9a-f]{4}0000,")


def database_folder() -> Path:
    command = ["cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", "x86_64-pc-windows-msvc"]
    packages = json.loads(subprocess.check_output(command, cwd=CHECKOUT))["packages"]
    manifest = next(package["manifest_path"] for package in packages if package["name"] == "gilrs")
    return Path(manifest).with_name("SDL_GameControllerDB")


def button_order(line: str) -> str:
    """The number of each of BUTTONS as one digit, or `-` where the pad has no such button."""
    numbers = {name: int(number) for name, number in re.findall(r",(\w+):b(\d+)(?=,)", line)}
    digits = {name: DIGITS[number] for name, number in numbers.items() if number < len(DIGITS)}
    return "".join(digits.get(name, "-") for name in BUTTONS).rstrip("-")


def orders_by_model(lines: list[str]) -> dict[str, str]:
    """A browser does not tell a pad's version, so each model gets the order that most of its versions have."""
    orders: dict[str, Counter[str]] = defaultdict(Counter)
    for line in lines:
        if (guid := GUID.match(line)) and (order := button_order(line)):
            model = "".join(bytes.fromhex(guid[part])[::-1].hex() for part in ("vendor", "product"))
            orders[model][order] += 1
    return {model: counts.most_common(1)[0][0] for model, counts in orders.items()}


def table(orders: dict[str, str], fallback: dict[str, str]) -> str:
    """A line for each order, with the models that would not get it anyway."""
    models = defaultdict(list)
    for model, order in sorted(orders.items()):
        if order != fallback.get(model, COMMONEST_ORDER):
            models[order].append(model)
    return "".join(f"{order} {' '.join(models[order])}\n" for order in sorted(models))


def files() -> dict[str, str]:
    folder = database_folder()
    lines = (folder / "gamecontrollerdb.txt").read_text(encoding="utf-8").splitlines()
    linux, windows, mac = (
        [line for line in lines if f",platform:{name}," in line] for name in ("Linux", "Windows", "Mac OS X")
    )
    # Browsers on Windows give XInput pads the standard layout, and on a Mac those have another order.
    hid = orders_by_model(mac) | {
        model: order for model, order in orders_by_model(windows).items() if order != XINPUT_ORDER
    }
    return {
        "LICENSE": (folder / "LICENSE").read_text(encoding="utf-8"),
        "linux.txt": HEADING + "".join(f"{line}\n" for line in linux),
        "browser.txt": HEADING + table(hid, {}),
        "browser-linux.txt": HEADING + table(orders_by_model(linux), hid),
    }


def main() -> None:
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit(__doc__)
    for name, text in files().items():
        if not sys.argv[1:]:
            (FOLDER / name).write_bytes(text.encode())
        elif (FOLDER / name).read_text(encoding="utf-8") != text:
            sys.exit(f"{FOLDER / name} is out of date: run .ci/gamepad_mappings.py")


if __name__ == "__main__":
    main()
