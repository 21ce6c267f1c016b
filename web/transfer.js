// Takes text in and out of the game: by clipboard, file and link. A frame may be allowed neither the
// clipboard nor downloads, and nothing can forbid a text box, so a dialog with one stands behind both.

/** @typedef {import("./levelproof.js").Game} Game */
/** @typedef {Record<"how_to_copy" | "how_to_paste" | "copy" | "choose_file" | "accept" | "close", string>} Words */
/** @typedef {{ kind: "copy", text: string } | { kind: "paste", acceptsFile: boolean }
 *   | { kind: "download", name: string, text: string }} Request */

/** Far more than any progress code. The rest of a larger file is not read. */
const MAX_FILE_BYTES = 16 << 20;
/** In milliseconds. Safari reads a download only after it has asked the player. */
const DOWNLOAD_LIFETIME = 600_000;

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME);
}

export class Transfer {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.dialog = /** @type {HTMLDialogElement} */ (document.querySelector("#transfer"));
    this.box = /** @type {HTMLTextAreaElement} */ (this.dialog.querySelector("textarea"));
    const picker = /** @type {HTMLInputElement} */ (this.dialog.querySelector("input"));
    this.part("close").onclick = () => this.dialog.close();
    this.part("accept").onclick = () => this.give(this.box.value);
    this.part("choose_file").onclick = () => picker.click();
    this.part("copy").onclick = () => {
      this.box.select();
      // Unlike the clipboard's own interface, this needs no permission from the page around.
      if (!document.execCommand("copy")) return;
      this.dialog.close();
      game.copied();
    };
    picker.onchange = async () => {
      const file = picker.files?.[0];
      if (file) this.give(await file.slice(0, MAX_FILE_BYTES).text().catch(() => ""));
      picker.value = "";
    };
    // The key that opened the dialog may still be down, and must not fill the box.
    this.box.onkeydown = event => {
      if (event.key === "Enter" || (event.key === " " && event.repeat)) event.preventDefault();
      if (event.key === "Enter" && !this.box.readOnly && this.box.value) this.give(this.box.value);
      // Nor may the game take the key that closes it.
      if (event.key === "Enter") event.stopPropagation();
    };
    document.addEventListener("paste", event => {
      if (!this.dialog.open) game.paste(event.clipboardData?.getData("text") ?? "");
    });
    addEventListener("hashchange", () => this.followLink());
    this.followLink();
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.dialog.querySelector(`[data-words=${name}]`));
  }

  followLink() {
    if (location.hash.length < 2 || !this.game.followLink(location.hash)) return;
    // Otherwise a reload in the middle of another game would come back to this puzzle.
    history.replaceState(null, "", location.href.split("#")[0]);
  }

  /** Does what the game has asked. Browsers allow that only while a press is being handled. */
  serve() {
    for (const request of /** @type {Request[]} */ (JSON.parse(this.game.takeRequests()))) {
      if (request.kind === "download") download(request.name, request.text);
      else if (request.kind === "copy") this.copy(request.text);
      else this.open(["how_to_paste", "accept", ...(request.acceptsFile ? ["choose_file"] : [])], "");
    }
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return this.open(["how_to_copy", "copy"], text);
    }
    this.game.copied();
  }

  /** @param {string[]} parts Those that are shown, besides the box and the way out.
   * @param {string} text What is to be copied, if anything. */
  open(parts, text) {
    for (const [name, words] of Object.entries(/** @type {Words} */ (JSON.parse(this.game.dialogWords())))) {
      Object.assign(this.part(name), { textContent: words, hidden: name !== "close" && !parts.includes(name) });
    }
    Object.assign(this.box, { value: text, readOnly: text !== "" });
    if (!this.dialog.open) this.dialog.showModal();
    this.box.focus();
    this.box.select();
  }

  /** @param {string | undefined} press What a gamepad says to the dialog, if anything. */
  answer(press) {
    if (press === "confirm" && this.box.value) this.part(this.box.readOnly ? "copy" : "accept").click();
    else if (press) this.dialog.close();
  }

  /** @param {string} text */
  give(text) {
    this.dialog.close();
    this.game.paste(text);
  }
}
