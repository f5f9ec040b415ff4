// The drawings of a replay on a canvas. Small ones are drawn once for each size, and then copied.

import { element, penOf } from "./dom.js";

// A sprite is this many of its drawing's units across, since art may overhang its square.
const SPRITE_SPAN = 1.6;
const LARGEST_SPRITE = 256;
const MOST_SPRITES = 4000;

export class Sketchbook {
  /**
   * @param {DrawingData[]} drawings
   * @param {() => void} redraw Called when a picture has been decoded.
   */
  constructor(drawings, redraw) {
    this.drawings = drawings.map(drawing => ({
      ...drawing,
      paths: drawing.shapes.map(shape => new Path2D(shape.path)),
      image: drawing.picture ? element("img", { src: drawing.picture.url }) : null,
    }));
    /** @type {Map<string, HTMLCanvasElement>} */
    this.sprites = new Map();
    this.edition = 0;
    for (const { image } of this.drawings) {
      if (image) {
        image.addEventListener("load", () => {
          this.sprites.clear();
          this.edition++;
          redraw();
        });
      }
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number[]} placing The drawing, a scale, x and y.
   */
  trace(pen, [number, scale, x, y]) {
    const { shapes, paths, parts, clip, picture, image } = this.drawings[number];
    pen.save();
    pen.transform(scale, 0, 0, scale, x, y);
    pen.lineJoin = "round";
    pen.lineCap = "round";
    if (clip) {
      pen.clip(new Path2D(clip));
    }
    if (picture && image && image.naturalWidth > 0) {
      const [left, top, width, height] = picture.box;
      pen.imageSmoothingEnabled = pen.getTransform().a * width < 2 * image.naturalWidth;
      pen.drawImage(image, left, top, width, height);
    }
    shapes.forEach((shape, index) => {
      if (shape.fill) {
        pen.fillStyle = shape.fill;
        pen.fill(paths[index]);
      }
      if (shape.stroke && shape.width) {
        pen.strokeStyle = shape.stroke;
        pen.lineWidth = shape.width;
        pen.stroke(paths[index]);
      }
    });
    parts.forEach(part => this.trace(pen, part));
    pen.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} zoom Pixels to a tile.
   * @param {number[]} placing The drawing, a scale, x and y.
   */
  stamp(pen, zoom, placing) {
    const [number, scale, x, y] = placing;
    const span = SPRITE_SPAN * scale;
    const side = Math.ceil(span * zoom);
    if (side > LARGEST_SPRITE || this.drawings[number].picture) {
      this.trace(pen, placing);
    } else {
      pen.drawImage(this.sprite(number, side), x - span / 2, y - span / 2, span, span);
    }
  }

  /**
   * @param {number} number
   * @param {number} side
   */
  sprite(number, side) {
    const key = `${number} ${side}`;
    let sprite = this.sprites.get(key);
    if (!sprite) {
      if (this.sprites.size > MOST_SPRITES) {
        this.sprites.clear();
      }
      sprite = element("canvas", { width: String(side), height: String(side) });
      this.trace(penOf(sprite), [number, side / SPRITE_SPAN, side / 2, side / 2]);
      this.sprites.set(key, sprite);
    }
    return sprite;
  }
}
