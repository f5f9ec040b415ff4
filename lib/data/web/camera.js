// Which part of the board shows, and moving it by mouse, wheel and fingers.

const MAX_MAGNIFICATION = 64;
const WHEEL_STEP = 1.0015;
const MARGIN = 0.98;

// A pointer that strays less than so many pixels has tapped, and not dragged.
const TAP_SLACK = 6;

export class Camera {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number[]} size Of the whole board.
   * @param {{moved: () => void, panned: () => void, tapped: (place: number[]) => void}} on
   */
  constructor(canvas, size, on) {
    this.canvas = canvas;
    this.size = size;
    this.on = on;
    this.strayed = 0;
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
   * What shows so many pixels from the middle of the canvas.
   * @param {number[]} place
   */
  boardPlace(place) {
    return this.middle.map((value, axis) => value + place[axis] / this.zoom());
  }

  /** @param {number} zoom */
  zoomTo(zoom) {
    const wanted = (this.magnification * zoom) / this.zoom();
    this.magnification = Math.min(Math.max(wanted, 1), MAX_MAGNIFICATION);
  }

  /**
   * Looks at a place, but no further beyond the edges of a box than need be.
   * @param {number[]} place
   * @param {number[]} box Left, top, width and height.
   */
  lookAt(place, box) {
    const shown = [this.canvas.width, this.canvas.height].map(side => side / this.zoom() * MARGIN);
    this.middle = place.map((value, axis) => {
      const middle = box[axis] + box[axis + 2] / 2;
      const reach = Math.max(0, box[axis + 2] - shown[axis]) / 2;
      return Math.min(Math.max(value, middle - reach), middle + reach);
    });
  }

  /**
   * Magnifies about `from`, and moves what is there to `to`. Both are in pixels from the middle.
   * @param {number} factor
   * @param {number[]} from
   * @param {number[]} to
   */
  move(factor, from = [0, 0], to = from) {
    const held = this.boardPlace(from);
    this.magnification = Math.min(Math.max(this.magnification * factor, 1), MAX_MAGNIFICATION);
    this.middle = held.map((value, axis) => {
      const reach = (this.size[axis] / 2) * (1 - 1 / this.magnification ** 2);
      const offset = value - to[axis] / this.zoom() - this.size[axis] / 2;
      return this.size[axis] / 2 + Math.min(Math.max(offset, -reach), reach);
    });
    this.on.moved();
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
      this.strayed = pointers.size > 0 ? Infinity : 0;
      pointers.set(event.pointerId, this.placeOf(event));
    });
    canvas.addEventListener("pointermove", event => {
      if (pointers.has(event.pointerId)) {
        const before = this.gesture();
        pointers.set(event.pointerId, this.placeOf(event));
        const after = this.gesture();
        this.strayed += Math.hypot(...after.middle.map((at, axis) => at - before.middle[axis]));
        if (pointers.size === 1 && this.strayed > TAP_SLACK * devicePixelRatio) {
          this.on.panned();
        }
        this.move(after.spread / before.spread, before.middle, after.middle);
      }
    });
    canvas.addEventListener("pointerup", event => {
      if (this.strayed <= TAP_SLACK * devicePixelRatio) {
        this.on.tapped(this.placeOf(event));
      }
    });
    canvas.addEventListener("lostpointercapture", event => pointers.delete(event.pointerId));
  }
}
