"""Records a trace."""

from collections.abc import Callable
from itertools import count
from typing import TextIO

import pygame

BUTTONS = ["left", "right", "jump", "dash", "up", "down"]


def record_trace(file: TextIO, keys: dict[str, int]) -> Callable[[float, float], None]:
    """After each tick, call what this gives with the middle of the feet: `record(*player.rect.midbottom)`.

    `keys` has your key for each that you use of left, right, jump, dash, up and down.
    """
    ticks = count(1)
    print("tick", *BUTTONS, "x", "y", sep=",", file=file)

    def record(x: float, y: float) -> None:
        pressed = pygame.key.get_pressed()
        held = [int(name in keys and pressed[keys[name]]) for name in BUTTONS]
        print(next(ticks), *held, x, y, sep=",", file=file)

    return record
