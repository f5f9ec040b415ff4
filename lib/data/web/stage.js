// The canvas: all areas side by side, under one camera.

import { AreaView } from "./area.js";
import { Camera } from "./camera.js";
import { element, fitPixels, contextOf } from "./dom.js";
import { DrawingCache } from "./drawings.js";
import { drawBotMark, drawHighlight, drawNameTag, writeText } from "./marks.js";

// As a share of the largest area.
const AREA_GAP = 0.08;

// A close look gives a tile so many pixels, unless the game has a camera of its own.
const CLOSE_ZOOM = 22;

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

/**
 * The thing that best stands for a seat: its player, else the most central of those that fight,
 * else of all that it has.
 * @param {Placed[]} things The seat's.
 * @param {number} tick
 * @returns {Placed | undefined}
 */
function leaderOf(things, tick) {
  const fighting = things.filter(({ track }) => track.statusAt(tick).strikes);
  const group = fighting.length > 0 ? fighting : things;
  const x = group.reduce((sum, thing) => sum + thing.x, 0) / group.length;
  const y = group.reduce((sum, thing) => sum + thing.y, 0) / group.length;
  /** @param {Placed} thing */
  const distance = thing => Math.hypot(thing.x - x, thing.y - y);
  return things.find(({ track }) => track.data.player) ||
    group.sort((one, other) => distance(one) - distance(other))[0];
}

export class Stage {
  /**
   * @param {Replay} replay
   * @param {ConstructorParameters<typeof Camera>[2]} on
   */
  constructor(replay, on) {
    this.replay = replay;
    this.canvas = element("canvas", { class: "board", role: "img", "aria-label": replay.title });
    this.drawingCache = new DrawingCache(replay.drawings, on.moved);
    const things = replay.things.map(text => JSON.parse(text));
    this.areas = replay.areas.map((_, index) =>
      new AreaView(replay, index, things, this.drawingCache));
    this.shown = this.areas;
    this.camera = new Camera(this.canvas, arrange(this.areas), on);
    this.ownCamera = replay.looks.find(look => look.kind === "camera");
    this.followed = "";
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
    for (const area of this.shown) {
      const [x, y] = area.shift;
      ctx.setTransform(zoom, 0, 0, zoom, (x - left) * zoom, (y - top) * zoom);
      draw(area, [left - x, top - y, right - x, bottom - y], zoom);
    }
    ctx.resetTransform();
  }

  /** @param {string} fog */
  drawGround(fog) {
    const { width, height } = this.canvas;
    const changes = this.shown.map(area => [area.index, area.ground(fog).done]);
    const shows = [width, height, fog, this.drawingCache.version, this.camera.window(), changes];
    if (String(shows) !== this.groundShows) {
      this.groundShows = String(shows);
      Object.assign(this.ground, { width, height });
      const ctx = contextOf(this.ground);
      this.forEachArea(ctx, (area, ...view) => area.drawLayer(ctx, area.ground(fog), ...view));
    }
  }

  /**
   * What shows so many pixels from the middle of the canvas, if that is on an area.
   * @param {number[]} pixels
   * @returns {Place | undefined}
   */
  placeAt(pixels) {
    const [x, y] = this.camera.boardPlace(pixels);
    return this.shown
      .map(({ index, shift }) => ({ area: index, x: x - shift[0], y: y - shift[1] }))
      .find(place => this.areas[place.area].contains(place));
  }

  closeZoom() {
    const { canvas, ownCamera } = this;
    return ownCamera ? Math.min(canvas.width / ownCamera.width, canvas.height / ownCamera.height)
      : CLOSE_ZOOM * devicePixelRatio;
  }

  /** @param {Place} place */
  lookAt({ area, x, y }) {
    const { shift, data: { box } } = this.areas[area];
    this.camera.lookAt([x + shift[0], y + shift[1]],
      [box[0] + shift[0], box[1] + shift[1], box[2], box[3]]);
  }

  /**
   * Where the seat is, or where its player was last.
   * @param {number} seat
   * @param {number} tick
   * @returns {Place | undefined}
   */
  placeOfSeat(seat, tick) {
    let last = { until: -1, place: /** @type {Place | undefined} */ (undefined) };
    for (const { index, things, tracks } of this.areas) {
      const leader = leaderOf(things.filter(({ look }) => look.seat === seat), tick);
      if (leader) {
        const frame = things.find(({ look }) => look.kind === "camera");
        const isFramed = frame && Math.abs(frame.x - leader.x) < frame.look.width / 2 &&
          Math.abs(frame.y - leader.y) < frame.look.height / 2;
        return { ...(frame && isFramed ? frame : leader), area: index };
      }
      for (const track of tracks.filter(({ data, look }) => data.player && look.seat === seat)) {
        if (track.until <= tick && track.until > last.until) {
          last = { until: track.until, place: { ...track.at(track.until), area: index } };
        }
      }
    }
    return last.place;
  }

  /**
   * Winds all areas to the tick, and moves the camera after the seat that it follows.
   * @param {Choices} choices
   */
  seek(choices) {
    fitPixels(this.canvas);
    this.areas.forEach(area => area.seek(choices));
    const place = choices.follow && this.placeOfSeat(Number(choices.follow), choices.tick);
    this.shown = place ? [this.areas[place.area]] : this.areas;
    if (place && this.followed !== choices.follow) {
      const { box } = this.areas[place.area].data;
      const whole = 0.98 * Math.min(this.canvas.width / box[2], this.canvas.height / box[3]);
      this.camera.zoomTo(this.ownCamera ? this.closeZoom() : Math.max(this.closeZoom(), whole));
    }
    this.followed = place ? choices.follow : choices.follow && this.followed;
    if (place) {
      this.lookAt(place);
    }
  }

  /**
   * Whether the place is on the canvas, and large enough to make out.
   * @param {Place} place
   */
  shows({ area, x, y }) {
    const [left, top, right, bottom] = this.camera.window();
    const [across, down] = this.areas[area].shift;
    return this.shown.includes(this.areas[area]) && this.camera.zoom() >= this.closeZoom() / 2 &&
      x + across > left && x + across < right && y + down > top && y + down < bottom;
  }

  /** @param {Place} place */
  reveal(place) {
    this.camera.zoomTo(Math.max(this.camera.zoom(), 0.75 * this.closeZoom()));
    this.lookAt(place);
  }

  /**
   * @param {Choices} choices As at the last seek.
   * @param {Note[]} notes
   * @param {(Highlight & Place)[]} highlights
   */
  draw(choices, notes, highlights) {
    this.drawGround(choices.fog);
    const ctx = contextOf(this.canvas);
    ctx.clearRect(0, 0, this.canvas.width, this.canvas.height);
    ctx.drawImage(this.ground, 0, 0);
    this.forEachArea(ctx, (area, window, zoom) => {
      const pixel = devicePixelRatio / zoom;
      area.drawAbove(ctx, choices, window, zoom);
      for (const note of notes.filter(({ area: index = 0 }) => index === area.index)) {
        const { color } = this.replay.players[note.seat - 1] || { color: "#000000" };
        (note.draw || []).forEach(mark =>
          drawBotMark(ctx, { color, ...mark }, (x, y) => area.outlineAt(x, y), pixel));
      }
      highlights.filter(({ area: index }) => index === area.index)
        .forEach(highlight => drawHighlight(ctx, highlight, pixel));
      for (const figure of area.things.filter(({ track }) => track.data.player)) {
        const { name } = this.replay.players[figure.look.seat - 1] || { name: "" };
        drawNameTag(ctx, figure, name, pixel);
      }
      if (this.shown.length > 1) {
        const [left, top, width] = area.data.box;
        writeText(ctx, area.data.name, [left + width / 2, top + 9 * pixel, 12 * pixel]);
      }
    });
  }
}
