"""Trials of the worker that searches for hints and routes."""

from pathlib import Path
from typing import Protocol

from player import Player, expect

# Two steps up plug the only way to the goal. To prove that, a search must try every placing of the other crates.
YARD = """game = 'aventura'
map = '''
##############
##N###########
##.###########
##.###########
##.###########
#.$..$.$.$...#
##..$.$.$.$..#
##@..$.$.$...#
###.$.$.$.$..#
###..........#
##############
'''
"""
ROAD = f"game = 'jumper'\nmap = '''\n.\n.\n.\n@{'.' * 98}X\n{'#' * 100}'''"
COUNT_WORKERS = """window.workers = { started: 0, ended: 0 };
window.Worker = class extends Worker {
    constructor(...given) { super(...given); workers.started++; }
    terminate() { super.terminate(); workers.ended++; }
};"""
REFUSE_WORKERS = "window.Worker = class { constructor() { throw new DOMException('no'); } };"


class Exporter(Protocol):
    folder: Path

    def export(self, target: str, name: str) -> None: ...


def publish(native: Exporter, name: str, level: str) -> None:
    (native.folder / f"{name}.toml").write_text(level)
    native.export(f"{name}.toml", name)


def ends_a_search_that_is_not_wanted(player: Player, native: Exporter) -> None:
    publish(native, "yard", YARD)
    player.start("yard", before=COUNT_WORKERS)
    player.walk("uu")
    player.press("h")
    player.sees("level", "Thinking…")
    player.press("z")
    expect(player.run("workers") == {"started": 1, "ended": 1}, "an undo to end the search")
    player.press("h")
    player.run("clock.searched()")
    player.sees("level", "Hint: go right")


def finds_a_route_while_running(player: Player, native: Exporter) -> None:
    publish(native, "road", ROAD)
    player.start("road", before=COUNT_WORKERS)
    player.press("Escape")
    player.click("Assists")
    player.click("Show the route")
    player.press("Escape", "Escape")
    player.key("ArrowRight", True)
    # No answer can arrive within one call.
    player.run("clock.ticks(300)")
    player.sees("level", "Finding a way…")
    player.run("clock.searched()")
    player.look("route-running")
    player.key("ArrowRight", False)
    words = " ".join(player.view()["words"])
    expect("Finding a way…" not in words and "No way" not in words, f"a route: {words}")
    expect(player.run("workers") == {"started": 1, "ended": 0}, "one worker, which is kept")


def hints_without_a_worker(player: Player, native: Exporter) -> None:
    publish(native, "corridor", "game = 'aventura'\nmap = 'N...@'")
    player.start("corridor", before=REFUSE_WORKERS)
    player.press("h")
    player.run("clock.searched()")
    player.sees("level", "Hint: go left")


SEARCH_TRIALS = [ends_a_search_that_is_not_wanted, finds_a_route_while_running, hints_without_a_worker]
