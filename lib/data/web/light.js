// The light on a pixel world: the ambient light plus the brightest glow, as in a still picture.

import { contextOf, element } from "./dom.js";
import { TileLayer } from "./timeline.js";

export class Lighting {
  /**
   * @param {number[]} size Of the area, in tiles.
   * @param {TileLayer | undefined} layer The light that always falls on each tile.
   */
  constructor([width, height], layer) {
    this.layer = layer;
    const attributes = { width: String(width), height: String(height) };
    this.steady = element("canvas", attributes);
    this.steadyShows = -1;
    this.total = element("canvas", attributes);
  }

  paintSteady() {
    const { layer, steady } = this;
    if (!layer || this.steadyShows === layer.done) {
      return;
    }
    this.steadyShows = layer.done;
    const colors = layer.data.looks
      .map(look => Number(`0x${look ? String(look.color).slice(1) : 0}`));
    const image = new ImageData(steady.width, steady.height);
    const pixels = new DataView(image.data.buffer);
    layer.looks.forEach((look, tile) => pixels.setUint32(4 * tile, colors[look] * 256 + 255));
    contextOf(steady).putImageData(image, 0, 0);
  }

  /**
   * Darkens what has been drawn of the area.
   * @param {CanvasRenderingContext2D} target
   * @param {string} ambient
   * @param {Placed[]} glows
   */
  apply(target, ambient, glows) {
    this.paintSteady();
    const { width, height } = this.total;
    const ctx = contextOf(this.total);
    Object.assign(ctx, { globalCompositeOperation: "source-over", fillStyle: "#000" });
    ctx.fillRect(0, 0, width, height);
    ctx.drawImage(this.steady, 0, 0);
    ctx.globalCompositeOperation = "lighten";
    for (const { look, x, y } of glows) {
      const fade = ctx.createRadialGradient(x, y, 0, x, y, look.width / 2);
      fade.addColorStop(0, look.color || "#fff");
      fade.addColorStop(1, "#000");
      ctx.fillStyle = fade;
      ctx.fillRect(x - look.width / 2, y - look.width / 2, look.width, look.width);
    }
    Object.assign(ctx, { globalCompositeOperation: "lighter", fillStyle: ambient });
    ctx.fillRect(0, 0, width, height);
    target.save();
    Object.assign(target, { globalCompositeOperation: "multiply", imageSmoothingEnabled: false });
    target.drawImage(this.total, 0, 0);
    target.restore();
  }
}
