// Which part of the board shows, and moving it by mouse, wheel and fingers.

const MAX_MAGNIFICATION = 64;
const WHEEL_STEP = 1.0015;
const MARGIN = 0.98;

export class Camera {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number[]} size Of the whole board.
   * @param {() => void} redraw
   */
  constructor(canvas, size, redraw) {
    this.canvas = canvas;
    this.size = size;
    this.redraw = redraw;
    this.magnification = 1;
    this.middle = size.map(length => length / 2);
    /** @type {Map<number, number[]>} */
    this.pointers = new Map();
    this.listen();
  }

  /** Pixels of the canvas to a tile. */
  zoom() {
    const fitted = Math.min(this.canvas.width / this.size[0], this.canvas.height / this.size[1]);
    return fitted * MARGIN * this.magnification;
  }

  /** @returns {Bounds} */
  window() {
    const [x, y] = this.middle;
    const across = this.canvas.width / this.zoom() / 2;
    const down = this.canvas.height / this.zoom() / 2;
    return [x - across, y - down, x + across, y + down];
  }

  /**
   * Magnifies about `from`, and moves what is there to `to`. Both are in pixels from the middle.
   * @param {number} factor
   * @param {number[]} from
   * @param {number[]} to
   */
  move(factor, from = [0, 0], to = from) {
    const held = this.middle.map((value, axis) => value + from[axis] / this.zoom());
    this.magnification = Math.min(Math.max(this.magnification * factor, 1), MAX_MAGNIFICATION);
    this.middle = held.map((value, axis) => {
      const reach = (this.size[axis] / 2) * (1 - 1 / this.magnification ** 2);
      const offset = value - to[axis] / this.zoom() - this.size[axis] / 2;
      return this.size[axis] / 2 + Math.min(Math.max(offset, -reach), reach);
    });
    this.redraw();
  }

  /** @param {MouseEvent} event */
  placeOf(event) {
    const box = this.canvas.getBoundingClientRect();
    return [event.clientX - box.left - box.width / 2, event.clientY - box.top - box.height / 2]
      .map(length => length * devicePixelRatio);
  }

  /** The middle of the pointers that are down, and how far apart the first two are. */
  gesture() {
    const places = [...this.pointers.values()];
    const first = places[0];
    const second = places[1] || first;
    return {
      middle: first.map((value, axis) => (value + second[axis]) / 2),
      spread: Math.max(1, Math.hypot(first[0] - second[0], first[1] - second[1])),
    };
  }

  listen() {
    const { canvas, pointers } = this;
    canvas.addEventListener("wheel", event => {
      event.preventDefault();
      this.move(WHEEL_STEP ** -event.deltaY, this.placeOf(event));
    }, { passive: false });
    canvas.addEventListener("pointerdown", event => {
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, this.placeOf(event));
    });
    canvas.addEventListener("pointermove", event => {
      if (pointers.has(event.pointerId)) {
        const before = this.gesture();
        pointers.set(event.pointerId, this.placeOf(event));
        const after = this.gesture();
        this.move(after.spread / before.spread, before.middle, after.middle);
      }
    });
    canvas.addEventListener("lostpointercapture", event => pointers.delete(event.pointerId));
  }
}
