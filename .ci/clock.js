// Runs before the page's own scripts. Time stands still but for `clock`, so load changes nothing.
{
  let now = 0;
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = callback => waiting.push(callback);
  /** @returns {{ screen: string, guarded: boolean, words: string[], run: { steps: number } }} */
  const view = () => /** @type {any} */ (window).levelproof.view();

  const clock = {
    /** Gives the page one frame, this much later.
     * @param {number} milliseconds */
    frame(milliseconds) {
      now += milliseconds;
      waiting.splice(0).forEach(callback => callback(now));
    },

    /** Takes in a screen that has just opened, as a person does before they answer it. */
    read() {
      if (view().guarded) clock.frame(500);
    },

    /** Plays exactly this many ticks of a platformer, unless its screen closes.
     * @param {number} ticks */
    ticks(ticks) {
      const [goal, latest] = [view().run.steps + ticks, now + 17 * ticks + 5000];
      for (let left = ticks; left > 0 && view().screen === "level"; left = goal - view().run.steps) {
        if (now > latest) throw new Error("the level stands still");
        clock.frame(Math.min(16 * left, 240));
      }
    },

    /** Gives frames until another screen shows.
     * @param {string} screen */
    leave(screen) {
      for (let frames = 0; view().screen === screen; frames++) {
        if (frames > 10_000) throw new Error(`${screen} does not end`);
        clock.frame(30);
      }
    },

    /** Gives short frames for as long as the game says that a worker is searching. */
    async searched() {
      while (view().words.some(words => ["Thinking…", "Finding a way…"].includes(words))) {
        await new Promise(it => setTimeout(it, 20));
        clock.frame(2);
      }
    },

    /** Waits for the page to start, and gives what it says if it cannot. */
    async loaded() {
      const notice = /** @type {HTMLElement} */ (document.querySelector("#notice"));
      while (notice.innerText.includes("Loading") && !notice.hidden) await new Promise(it => setTimeout(it, 20));
      return notice.hidden ? "" : notice.innerText;
    },
  };
  Object.assign(window, { clock });
}
