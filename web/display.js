// Shows the game's two pictures, each on a canvas that the browser enlarges.

/** From this scale on, nobody sees that some pixels are a little wider than others. */
const FINE_SCALE = 4;
/** The same on a display of at least two pixels for each CSS pixel. */
const FINE_DENSE_SCALE = 2.5;
/** A page whose shorter side has fewer CSS pixels is taken for a phone's, whatever it says of its pointer. */
const PHONE_SIDE = 500;

function newContext() {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) throw new Error("this browser cannot draw");
  return context;
}

/** @param {CanvasRenderingContext2D} context @param {number} width @param {number} height */
function resize({ canvas }, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export class Display {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.panels = [0, 1].map(() => ({ shown: newContext(), spare: newContext() }));
    element.append(...this.panels.map(panel => panel.shown.canvas));
    this.isTouched = matchMedia("(pointer: coarse)").matches;
    // Once the finger has lifted, so that nothing moves from under it.
    element.addEventListener("touchend", () => (this.isTouched = true));
  }

  /** The display's pixels for each CSS pixel, or 0 if buttons need not suit fingers. */
  fingerDensity() {
    const isSmall = Math.min(this.element.clientWidth, this.element.clientHeight) < PHONE_SIDE;
    return this.isTouched || isSmall ? devicePixelRatio : 0;
  }

  /** In the display's own pixels.
   * @returns {[number, number]} */
  size() {
    const pixels = (/** @type {number} */ length) => Math.max(1, Math.round(length * devicePixelRatio));
    return [pixels(this.element.clientWidth), pixels(this.element.clientHeight)];
  }

  /**
   * @param {number} index
   * @param {Uint8Array} rgba
   * @param {number} width
   * @param {Float64Array} place Left, top, width and height, in the display's own pixels.
   */
  show(index, rgba, width, place) {
    const { shown, spare } = this.panels[index];
    const image = new ImageData(new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length), width);
    // A scale that is not whole stays sharp and even if it is shrunk smoothly from the next whole one.
    const scale = place[2] / width;
    const isCrisp = Number.isInteger(scale) || scale >= (devicePixelRatio >= 2 ? FINE_DENSE_SCALE : FINE_SCALE);
    const factor = isCrisp ? 1 : Math.max(1, Math.ceil(scale));
    resize(shown, width * factor, image.height * factor);
    if (factor === 1) {
      shown.putImageData(image, 0, 0);
    } else {
      resize(spare, width, image.height);
      spare.putImageData(image, 0, 0);
      Object.assign(shown, { imageSmoothingEnabled: false, globalCompositeOperation: "copy" });
      shown.drawImage(spare.canvas, 0, 0, shown.canvas.width, shown.canvas.height);
    }
    const [left, top, across, down] = Array.from(place, length => `${length / devicePixelRatio}px`);
    const imageRendering = isCrisp ? "pixelated" : "auto";
    Object.assign(shown.canvas.style, { left, top, width: across, height: down, imageRendering });
  }
}
