// The canvas: all areas side by side, under one camera.

import { AreaView } from "./area.js";
import { Camera } from "./camera.js";
import { element, fitPixels, penOf } from "./dom.js";
import { Sketchbook } from "./sketch.js";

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
    this.sketchbook = new Sketchbook(replay.drawings, redraw);
    this.areas = replay.areas.map((_, index) => new AreaView(replay, index, this.sketchbook));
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
   * @param {CanvasRenderingContext2D} pen
   * @param {(area: AreaView, window: Window4, zoom: number) => void} draw
   */
  forEachArea(pen, draw) {
    const zoom = this.camera.zoom();
    const [left, top, right, bottom] = this.camera.window();
    for (const area of this.areas) {
      const [x, y] = area.shift;
      pen.setTransform(zoom, 0, 0, zoom, (x - left) * zoom, (y - top) * zoom);
      draw(area, [left - x, top - y, right - x, bottom - y], zoom);
    }
    pen.resetTransform();
  }

  /** @param {string} fog */
  drawGround(fog) {
    const { width, height } = this.canvas;
    const changes = this.areas.map(area => area.ground(fog).done);
    const shows = [width, height, fog, this.sketchbook.edition, this.camera.window(), changes];
    if (String(shows) !== this.groundShows) {
      this.groundShows = String(shows);
      Object.assign(this.ground, { width, height });
      const pen = penOf(this.ground);
      this.forEachArea(pen, (area, ...view) => area.drawLayer(pen, area.ground(fog), ...view));
    }
  }

  /** @param {Choices} choices */
  draw(choices) {
    fitPixels(this.canvas);
    this.areas.forEach(area => area.layers.forEach(layer => layer.seek(choices.tick)));
    this.drawGround(choices.fog);
    const pen = penOf(this.canvas);
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.drawImage(this.ground, 0, 0);
    this.forEachArea(pen, (area, ...view) => area.drawAbove(pen, choices, ...view));
  }
}
