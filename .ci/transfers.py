"""Trials of the web player's clipboard, files and links."""

from native import Native
from player import PHONE, Player, expect

CODE = "F0T-S8ZX"
CONTROL = 2
SAFARI = """Object.defineProperty(navigator, 'userAgent', { value:
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1' });"""
FRAME = """<!doctype html><link rel=icon href="data:,"><iframe src="../carried/" sandbox="{}" allow="{}"
    style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>"""
SCRIPTS = "allow-scripts allow-same-origin"
DIALOG = "document.querySelector('#transfer')"


def await_truth(player: Player, condition: str) -> None:
    """Waits for something that the browser does in its own time."""
    is_so = player.run(f"""(async () => {{
        for (let tries = 0; tries < 1500 && !({condition}); tries++) await new Promise(it => setTimeout(it, 20));
        return Boolean({condition});
    }})()""")
    expect(is_so, f"{condition}, with {player.view()}")


def await_words(player: Player, words: str) -> None:
    await_truth(player, f"levelproof.view().words.join().includes({words!r})")


def paste(player: Player) -> None:
    player.key("v", True, modifiers=CONTROL, commands=["paste"])
    player.key("v", False, modifiers=CONTROL)


def press_in_dialog(player: Player, name: str) -> None:
    box = player.box_of(f"[data-words={name}]")
    expect(min(box.width, box.height) >= 44, f"the dialog's {name} to be 44 px, not {box}")
    player.click_at(*box.centre())


def shares_an_endless_puzzle(player: Player, native: Native) -> None:
    def expect_puzzle() -> None:
        player.sees("making")
        player.run("clock.leave('making')")
        player.sees("level", CODE)

    player.start(f"{player.site}/web/index.html#{CODE.lower()}")
    player.look("making")
    expect(player.view()["words"][2].endswith("%"), "progress to be shown")
    expect_puzzle()
    for label in ("Menu", "Share", "Copy link"):
        player.click(label)
    await_words(player, "Copied.")
    player.look("share")

    player.start("web")
    paste(player)
    expect_puzzle()

    player.start("web", PHONE)
    for label in ("Endless", "Enter a code", "Paste"):
        player.tap(label)
    paste(player)
    link = player.run(f"{DIALOG}.querySelector('textarea').value")
    expect(link == f"{player.site}/web/index.html#{CODE}", f"the link, not {link}")
    player.look("paste")
    press_in_dialog(player, "accept")
    expect_puzzle()

    player.run("location.hash = 'nonsense'")
    await_words(player, "There is no code")


def carries_progress_out_of_a_frame(player: Player, native: Native) -> None:
    def expect_two_moves_back() -> None:
        await_words(player, "has been brought in")
        player.tap("Play")
        player.tap("Continue")
        expect(player.view()["run"]["steps"] == 2, "the moves to come back")

    def come_back(page: str) -> None:
        # Leaving the page saves, so the storage is emptied as the next one loads.
        player.start(page, PHONE, SAFARI + "localStorage.clear();")
        player.sees("progress", "may forget")

    native.export_halls("carried", "Carried")
    frames = {"strict": (SCRIPTS, "clipboard-write 'none'"), "lenient": (f"{SCRIPTS} allow-downloads", "")}
    for name, rights in frames.items():
        (native.folder / name).mkdir()
        (native.folder / name / "index.html").write_text(FRAME.format(*rights))
    for page, before in [("strict", ""), ("carried", SAFARI)]:
        player.start(page, PHONE, before)
        player.sees("title")

    come_back("strict")
    player.look("offer")
    player.tap("Play")
    player.tap("New game")
    player.walk("rr")
    for label in ("Menu", "Title screen", "Copy code"):
        player.tap(label)
    await_truth(player, f"{DIALOG}.open")
    player.look("copy-by-hand")
    press_in_dialog(player, "copy")
    await_words(player, "Copied.")

    come_back("lenient")
    player.tap("Bring in")
    paste(player)
    press_in_dialog(player, "accept")
    expect_two_moves_back()
    player.browser.ask("Page.setDownloadBehavior", behavior="allow", downloadPath=str(native.folder))
    for label in ("Menu", "Settings", "Progress", "Save a file"):
        player.tap(label)
    while not any(event["state"] == "completed" for event in player.browser.heard("Page.downloadProgress")):
        player.browser.receive()

    come_back("strict")
    whole, cut = native.folder / "progress.txt", native.folder / "cut.txt"
    cut.write_text(whole.read_text()[:-20])
    for file, words in [(cut, "damaged or cut short"), (whole, "has been brought in")]:
        player.tap("Bring in")
        picker = player.browser.ask("Runtime.evaluate", expression="frames[0].document.querySelector('input')")
        player.browser.ask("DOM.setFileInputFiles", files=[str(file)], objectId=picker["result"]["objectId"])
        await_words(player, words)
    expect_two_moves_back()
