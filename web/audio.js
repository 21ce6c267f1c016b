// Sound through Web Audio. A game without sound is still a game, so nothing here throws.

/** In milliseconds. */
const CHECK_INTERVAL = 1000;
/** An output whose clock stands still for this many checks is lost. Bluetooth can take two seconds to begin. */
const MAX_IDLE_CHECKS = 3;

/** A looping sound that gives way to the next. */
class Loop {
  /** @param {AudioNode} output */
  constructor(output) {
    this.output = output;
    /** @type {{ buffer: AudioBuffer, source: AudioBufferSourceNode, level: GainNode } | undefined} */
    this.playing = undefined;
  }

  /**
   * @param {AudioBuffer | undefined} buffer
   * @param {number} fade In seconds.
   * @param {boolean} restarts Otherwise it goes on from where it would be had it never stopped.
   */
  set(buffer, fade, restarts) {
    if (buffer === this.playing?.buffer) return;
    const { context } = this.output;
    const now = context.currentTime;
    // In a fade's time a level goes all but a fiftieth of its way.
    const pace = fade / 4;
    this.playing?.level.gain.setTargetAtTime(0, now, pace);
    this.playing?.source.stop(now + 2 * fade);
    this.playing = buffer && {
      buffer,
      source: new AudioBufferSourceNode(context, { buffer, loop: true }),
      level: new GainNode(context, { gain: 0 }),
    };
    if (!this.playing) return;
    const { source, level } = this.playing;
    level.gain.setTargetAtTime(1, now, pace);
    source.connect(level).connect(this.output);
    source.start(now, restarts ? 0 : now % this.playing.buffer.duration);
  }
}

function openOutput() {
  const context = new AudioContext();
  const [effects, music] = [0, 1].map(() => new GainNode(context, { gain: 0 }));
  [effects, music].forEach(track => track.connect(context.destination));
  return { context, effects, music, piece: new Loop(music), ambience: new Loop(effects), lastTime: 0, idleChecks: 0 };
}

export class Audio {
  constructor() {
    /** @type {Map<string, AudioBuffer>} */
    this.sounds = new Map();
    /** One for each file, settled once it is decoded or has failed.
     * @type {Promise<void>[]} */
    this.loads = [];
    /** It needs no gesture, so sounds are ready by the first. */
    this.decoder = window.OfflineAudioContext && new OfflineAudioContext(1, 1, 44100);
    /** @type {ReturnType<typeof openOutput> | undefined} */
    this.output = undefined;
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.wake());
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.output?.context.suspend().catch(() => {});
      else if (this.output) this.wake();
    });
    this.isClosed = false;
    setInterval(() => this.check(), CHECK_INTERVAL);
  }

  /**
   * Brings sound back after a phone call, or the loss of an output. That leaves a context suspended, interrupted,
   * closed or even "running", and resuming does not always help. In each case its clock stands still.
   */
  check() {
    const { output } = this;
    if (!output || document.hidden) return;
    const time = output.context.currentTime;
    output.idleChecks = time === output.lastTime ? output.idleChecks + 1 : 0;
    output.lastTime = time;
    if (output.idleChecks >= MAX_IDLE_CHECKS) {
      output.context.close().catch(() => {});
      // The game names its music and volumes at every frame, so the next output needs no telling.
      this.output = undefined;
    }
    this.wake();
  }

  /** A browser allows sound only once the player has done something. */
  async wake() {
    if (this.isClosed || navigator.userActivation?.hasBeenActive === false) return;
    try {
      this.output ??= openOutput();
      if (this.output.context.state !== "running") await this.output.context.resume();
    } catch {
      // The next gesture tries again.
    }
  }

  close() {
    this.isClosed = true;
    this.output?.context.close().catch(() => {});
  }

  /** @param {string} name @param {Uint8Array} file */
  load(name, file) {
    const decode = async () => void this.sounds.set(name, await this.decoder.decodeAudioData(file.slice().buffer));
    this.loads.push(decode().catch(error => console.warn(`${name} will be silent: ${error}`)));
  }

  /** @param {string} name @param {number} pitchSpread */
  play(name, pitchSpread) {
    const buffer = this.sounds.get(name);
    // Cues that waited for the browser's leave would sound late, and all at once.
    if (!buffer || this.output?.context.state !== "running") return;
    const playbackRate = 1 + pitchSpread * (2 * Math.random() - 1);
    const source = new AudioBufferSourceNode(this.output.context, { buffer, playbackRate });
    source.connect(this.output.effects);
    source.start();
  }

  /** @param {string} name @param {number} fade */
  setMusic(name, fade) {
    this.output?.piece.set(this.sounds.get(name), fade, true);
  }

  /** @param {string} name @param {number} fade */
  setAmbience(name, fade) {
    this.output?.ambience.set(this.sounds.get(name), fade, false);
  }

  /** @param {number} effects @param {number} music Amplitudes, from 0 to 1. */
  setVolumes(effects, music) {
    if (!this.output) return;
    if (this.output.effects.gain.value !== effects) this.output.effects.gain.value = effects;
    if (this.output.music.gain.value !== music) this.output.music.gain.value = music;
  }
}
