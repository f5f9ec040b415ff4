// The canvas: all areas side by side, under one camera.

import { AreaView } from "./area.js";
import { Camera } from "./camera.js";
import { element, fitPixels, contextOf } from "./dom.js";
import { DrawingCache } from "./drawings.js";

// As a share of the largest area.
const AREA_GAP = 0.04;

/**
 * Gives each area its place in a grid, and returns the size of the whole.
 * @param {AreaView[]} areas
 */
function arrange(areas) {
  const columns = Math.ceil(Math.sqrt(areas.length));
  const cell = [2, 3].map(side => Math.max(...areas.map(area => area.data.box[side])));
  const gap = Math.max(...cell) * AREA_GAP;
  areas.forEach((area, index) => {
    const { box } = area.data;
    area.shift = [index % columns, Math.floor(index / columns)].map((step, axis) =>
      step * (cell[axis] + gap) + (cell[axis] - box[axis + 2]) / 2 - box[axis]);
  });
  return [columns, Math.ceil(areas.length / columns)]
    .map((count, axis) => count * (cell[axis] + gap) - gap);
}

export class Stage {
  /**
   * @param {Replay} replay
   * @param {() => void} redraw
   */
  constructor(replay, redraw) {
    this.canvas = element("canvas", { class: "board", role: "img", "aria-label": replay.title });
    this.drawingCache = new DrawingCache(replay.drawings, redraw);
    this.areas = replay.areas.map((_, index) => new AreaView(replay, index, this.drawingCache));
    this.camera = new Camera(this.canvas, arrange(this.areas), redraw);
    // The ground costs the most and changes the least, so it is kept.
    this.ground = element("canvas");
    this.groundShows = "";
  }

  /**
   * @param {LayerData["role"]} role
   * @returns {string[]}
   */
  namesOf(role) {
    const layers = this.areas.flatMap(area => area.data.layers);
    return [...new Set(layers.filter(layer => layer.role === role).map(({ name }) => name || ""))];
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {(area: AreaView, window: Bounds, zoom: number) => void} draw
   */
  forEachArea(ctx, draw) {
    const zoom = this.camera.zoom();
    const [left, top, right, bottom] = this.camera.window();
    for (const area of this.areas) {
      const [x, y] = area.shift;
      ctx.setTransform(zoom, 0, 0, zoom, (x - left) * zoom, (y - top) * zoom);
      draw(area, [left - x, top - y, right - x, bottom - y], zoom);
    }
    ctx.resetTransform();
  }

  /** @param {string} fog */
  drawGround(fog) {
    const { width, height } = this.canvas;
    const changes = this.areas.map(area => area.ground(fog).done);
    const shows = [width, height, fog, this.drawingCache.version, this.camera.window(), changes];
    if (String(shows) !== this.groundShows) {
      this.groundShows = String(shows);
      Object.assign(this.ground, { width, height });
      const ctx = contextOf(this.ground);
      this.forEachArea(ctx, (area, ...view) => area.drawLayer(ctx, area.ground(fog), ...view));
    }
  }

  /** @param {Choices} choices */
  draw(choices) {
    fitPixels(this.canvas);
    this.areas.forEach(area => area.layers.forEach(layer => layer.seek(choices.tick)));
    this.drawGround(choices.fog);
    const ctx = contextOf(this.canvas);
    ctx.clearRect(0, 0, this.canvas.width, this.canvas.height);
    ctx.drawImage(this.ground, 0, 0);
    this.forEachArea(ctx, (area, ...view) => area.drawAbove(ctx, choices, ...view));
  }
}
