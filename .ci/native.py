"""The native program, for the web player to be compared with."""

import json
import subprocess
import zipfile
from pathlib import Path

from player import Player, expect


class Native:
    """The native program, run in the folder that is served."""

    def __init__(self, binary: Path, folder: Path) -> None:
        self.binary, self.folder = binary, folder

    def run(self, *arguments: str) -> str:
        done = subprocess.run([self.binary, *arguments], cwd=self.folder, capture_output=True, text=True)
        expect(done.returncode == 0, f"{arguments} to succeed: {done.stdout}{done.stderr}")
        return done.stdout

    def solution(self, target: str) -> str:
        return str(json.loads(self.run("solve", target, "--json", "--time-limit", "120"))["levels"][0]["solution"])

    def agrees(self, player: Player, target: str, inputs: str) -> None:
        ours, theirs = json.loads(self.run("replay", target, "--json", "--inputs", inputs)), player.view()["run"]
        expect(theirs["won"] and theirs["hash"] == ours["hash"], f"{target} to end as {ours}, not {theirs}")
        print(f"  {target} is won with hash {ours['hash']} in both")

    def export(self, target: str, name: str) -> None:
        self.run("export", target, "--out", f"{name}.zip", "--time-limit", "120")
        zipfile.ZipFile(self.folder / f"{name}.zip").extractall(self.folder / name)

    def export_halls(self, name: str, title: str) -> None:
        """A campaign of two puzzles, each won by four steps to the right."""
        (self.folder / "hall.toml").write_text("game = 'aventura'\nmap = '@....N'\n")
        levels = "[[levels]]\nfile = 'hall.toml'\n" * 2
        (self.folder / f"{name}.toml").write_text(f"title = {json.dumps(title)}\n{levels}")
        self.export(f"{name}.toml", name)
