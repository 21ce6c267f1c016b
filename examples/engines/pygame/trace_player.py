"""Plays a trace's buttons in place of the keyboard."""

import csv
from collections import defaultdict
from collections.abc import Iterator

import pygame


def play_trace(path: str, keys: dict[str, int]) -> Iterator[None]:
    """Call `next(player, None)` on what this gives before each tick's events. The last row's buttons stay held.

    `keys` has your key for each that you use of left, right, jump, dash, up and down.
    """
    held: dict[int, bool] = defaultdict(bool)
    setattr(pygame.key, "get_pressed", lambda: held)
    with open(path, newline="") as file:
        for row in csv.DictReader(file):
            for name, key in keys.items():
                if held[key] != (row[name] == "1"):
                    held[key] = not held[key]
                    pygame.event.post(pygame.event.Event(pygame.KEYDOWN if held[key] else pygame.KEYUP, key=key))
            yield
