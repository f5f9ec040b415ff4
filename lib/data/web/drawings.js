// The drawings of a replay on a canvas. Small ones are drawn once for each size, and then copied.

import { element, contextOf } from "./dom.js";

// A sprite is this many of its drawing's units across, since art may overhang its square.
const SPRITE_SPAN = 1.6;
const LARGEST_SPRITE = 256;
const MAX_SPRITES = 4000;

export class DrawingCache {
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
    this.version = 0;
    for (const { image } of this.drawings) {
      if (image) {
        image.addEventListener("load", () => {
          this.sprites.clear();
          this.version++;
          redraw();
        });
      }
    }
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {number[]} placement The drawing, a scale, x and y.
   */
  draw(ctx, [number, scale, x, y]) {
    const { shapes, paths, parts, clip, picture, image } = this.drawings[number];
    ctx.save();
    ctx.transform(scale, 0, 0, scale, x, y);
    ctx.lineJoin = "round";
    ctx.lineCap = "round";
    if (clip) {
      ctx.clip(new Path2D(clip));
    }
    if (picture && image && image.naturalWidth > 0) {
      const [left, top, width, height] = picture.box;
      ctx.imageSmoothingEnabled = ctx.getTransform().a * width < 2 * image.naturalWidth;
      ctx.drawImage(image, left, top, width, height);
    }
    shapes.forEach((shape, index) => {
      if (shape.fill) {
        ctx.fillStyle = shape.fill;
        ctx.fill(paths[index]);
      }
      if (shape.stroke && shape.width) {
        ctx.strokeStyle = shape.stroke;
        ctx.lineWidth = shape.width;
        ctx.stroke(paths[index]);
      }
    });
    parts.forEach(part => this.draw(ctx, part));
    ctx.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {number} zoom Pixels to a tile.
   * @param {number[]} placement The drawing, a scale, x and y.
   */
  stamp(ctx, zoom, placement) {
    const [number, scale, x, y] = placement;
    const span = SPRITE_SPAN * scale;
    const side = Math.ceil(span * zoom);
    if (side > LARGEST_SPRITE || this.drawings[number].picture) {
      this.draw(ctx, placement);
    } else {
      ctx.drawImage(this.sprite(number, side), x - span / 2, y - span / 2, span, span);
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
      if (this.sprites.size > MAX_SPRITES) {
        this.sprites.clear();
      }
      sprite = element("canvas", { width: String(side), height: String(side) });
      this.draw(contextOf(sprite), [number, side / SPRITE_SPAN, side / 2, side / 2]);
      this.sprites.set(key, sprite);
    }
    return sprite;
  }
}
