// One area of the board at one tick: its ground, what lies on it, and its things.

import { DrawingCache } from "./drawings.js";
import { Lighting } from "./light.js";
import { drawBadges, drawBlow, drawWound } from "./marks.js";
import { TileLayer, Track } from "./timeline.js";

// Below so many pixels to a tile, textures are only noise.
const MIN_TEXTURED_ZOOM = 7;
// For so long, at the game's own speed, a ring shows that a thing has been hurt.
const WOUND_SECONDS = 0.2;

export class AreaView {
  /**
   * @param {Replay} replay
   * @param {number} index
   * @param {ThingData[]} things Of all areas.
   * @param {DrawingCache} drawingCache
   */
  constructor(replay, index, things, drawingCache) {
    this.replay = replay;
    this.index = index;
    this.data = replay.areas[index];
    this.drawingCache = drawingCache;
    this.layers = this.data.layers.map(layer => new TileLayer(layer));
    this.forms = this.data.forms.map(form => new Path2D(form));
    this.tracks = things
      .filter(thing => (thing.area || 0) === index)
      .map(thing => new Track(thing, replay.looks[thing.look]));
    this.shift = [0, 0];
    /** @type {Lighting | undefined} */
    this.lighting = undefined;
    /** @type {Placed[]} Those in sight, as of the last seek. */
    this.things = [];
  }

  /**
   * @param {LayerData["role"]} role
   * @param {string} name
   */
  layer(role, name) {
    return this.layers.find(({ data }) => data.role === role && data.name === name);
  }

  /** @param {string} fog */
  ground(fog) {
    return this.layer("ground", fog) || this.layers[0];
  }

  /**
   * @param {Bounds} window
   * @param {(tile: number, x: number, y: number) => void} visit
   */
  forEachTile([left, top, right, bottom], visit) {
    const { columns, tiles, box } = this.data;
    if (columns) {
      const lastRow = Math.min(box[3], bottom + 1);
      const lastColumn = Math.min(columns, right + 1);
      for (let row = Math.max(0, Math.floor(top) - 1); row < lastRow; row++) {
        for (let column = Math.max(0, Math.floor(left) - 1); column < lastColumn; column++) {
          visit(row * columns + column, column + 0.5, row + 0.5);
        }
      }
    }
    for (let tile = 0; tiles && tile < tiles.length / 3; tile++) {
      visit(tile, tiles[3 * tile], tiles[3 * tile + 1]);
    }
  }

  /**
   * The tiles of one look are one path, since separate ones would show seams.
   * @param {TileLayer} layer
   * @param {Bounds} window
   */
  pathsOf(layer, window) {
    const paths = layer.data.looks.map(look => (look && look.color ? new Path2D() : null));
    const { tiles, columns } = this.data;
    let runEnd = 0;
    this.forEachTile(window, (tile, x, y) => {
      const path = paths[layer.looks[tile]];
      if (path && tiles) {
        path.addPath(this.forms[tiles[3 * tile + 2]], { e: x, f: y });
      } else if (path && columns && tile >= runEnd) {
        runEnd = tile + 1;
        while (runEnd % columns > 0 && layer.looks[runEnd] === layer.looks[tile]) {
          runEnd++;
        }
        path.rect(x - 0.5, y - 0.5, runEnd - tile, 1);
      }
    });
    return paths;
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {TileLayer} layer
   * @param {Bounds} window
   * @param {number} zoom
   */
  drawLayer(ctx, layer, window, zoom) {
    const isGround = layer.data.role === "ground";
    this.pathsOf(layer, window).forEach((path, index) => {
      const look = layer.data.looks[index];
      if (path && look && look.color) {
        ctx.fillStyle = look.color;
        ctx.fill(path);
        if (isGround) {
          // A hairline covers the seam with the next look.
          ctx.strokeStyle = look.color;
          ctx.lineWidth = 1 / zoom;
          ctx.stroke(path);
        }
      }
    });
    if (layer.data.role === "pictures" || (isGround && zoom >= MIN_TEXTURED_ZOOM)) {
      this.forEachTile(window, (tile, x, y) => {
        const look = layer.data.looks[layer.looks[tile]];
        if (look && typeof look.drawing === "number") {
          this.drawingCache.stamp(ctx, zoom, [look.drawing, look.scale || 1, x, y]);
        }
      });
    }
  }

  /** @param {Spot} spot */
  contains({ x, y }) {
    const [left, top, width, height] = this.data.box;
    return x >= left && x < left + width && y >= top && y < top + height;
  }

  /**
   * The nearest tile, with its middle.
   * @param {number} x
   * @param {number} y
   */
  tileAt(x, y) {
    if (this.data.columns) {
      const [column, row] = [Math.floor(x), Math.floor(y)];
      return { tile: row * this.data.columns + column, x: column + 0.5, y: row + 0.5 };
    }
    let nearest = { tile: 0, x: Infinity, y: Infinity };
    this.forEachTile([x, y, x, y], (tile, tileX, tileY) => {
      if (Math.hypot(x - tileX, y - tileY) < Math.hypot(x - nearest.x, y - nearest.y)) {
        nearest = { tile, x: tileX, y: tileY };
      }
    });
    return nearest;
  }

  /**
   * Empty if the place is off the area.
   * @param {number} x
   * @param {number} y
   */
  outlineAt(x, y) {
    const path = new Path2D();
    if (this.contains({ x, y })) {
      const { tile, x: e, y: f } = this.tileAt(x, y);
      path.addPath(this.forms[this.data.tiles ? this.data.tiles[3 * tile + 2] : 0], { e, f });
    }
    return path;
  }

  /**
   * Winds the layers to the tick, and finds the things in sight. Large ones come first, of equals
   * those further up, and the players last of all.
   * @param {Choices} choices
   */
  seek({ tick, fog }) {
    this.layers.forEach(layer => layer.seek(tick));
    const cover = this.layer("fog", fog);
    /** @param {Placed} thing */
    const isSeen = ({ look, x, y }) =>
      !cover || String(look.seat) === fog || !cover.looks[this.tileAt(x, y).tile];
    /** @param {Placed} thing */
    const size = ({ track, look }) => (track.data.player ? 0 : look.width * look.height);
    this.things = this.tracks
      .filter(track => track.isThere(tick))
      .map(track => track.at(tick))
      .filter(isSeen)
      .sort((one, other) => size(other) - size(one) || one.y - other.y);
  }

  /**
   * What a status aims at, if that is in sight.
   * @param {Status} status
   * @returns {Placed | Spot | undefined}
   */
  targetOf({ target }) {
    if (Array.isArray(target)) {
      return { x: target[0], y: target[1] };
    }
    return target === null ? undefined : this.things.find(({ track }) => track.data.id === target);
  }

  /**
   * A thing with a colour of its own shines, so it is drawn after the light has fallen.
   * @param {CanvasRenderingContext2D} ctx
   * @param {number} zoom
   */
  drawThings(ctx, zoom) {
    /** @param {Placed} thing */
    const stamp = ({ look, x, y }) => {
      if (look.drawing !== null) {
        this.drawingCache.stamp(ctx, zoom, [look.drawing, Math.min(look.width, look.height), x, y]);
      }
    };
    const ambient = this.things.find(({ look }) => look.kind === "ambient");
    /** @param {Placed} thing */
    const shines = ({ track, look }) => ambient && (look.color || track.data.player);
    this.things.filter(thing => !shines(thing)).forEach(stamp);
    if (ambient && ambient.look.color !== "#ffffff") {
      this.lighting = this.lighting ||
        new Lighting(this.data.box.slice(2), this.layer("light", ""));
      const glows = this.things.filter(({ look }) => look.kind === "glow");
      this.lighting.apply(ctx, ambient.look.color || "#fff", glows);
    }
    this.things.filter(shines).forEach(stamp);
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {number} tick
   * @param {number} pixel
   */
  drawFighting(ctx, tick, pixel) {
    const { frame_ticks: frameTicks, frames_per_second: framesPerSecond } = this.replay;
    const lately = tick - frameTicks * Math.max(1, framesPerSecond * WOUND_SECONDS);
    for (const thing of this.things) {
      const status = thing.track.statusAt(tick);
      const target = status.strikes && this.targetOf(status);
      if (target) {
        drawBlow(ctx, thing, target, pixel);
      }
      if (lately >= thing.track.ticks[0] && thing.health < thing.track.health.at(lately)) {
        drawWound(ctx, thing, pixel);
      }
    }
  }

  /**
   * All but the ground.
   * @param {CanvasRenderingContext2D} ctx
   * @param {Choices} choices
   * @param {Bounds} window
   * @param {number} zoom
   */
  drawAbove(ctx, choices, window, zoom) {
    for (const layer of this.layers) {
      const { role, name } = layer.data;
      const isChosen = role === "overlay" && choices.overlays.includes(name || "");
      if (role === "tint" || role === "pictures" || isChosen) {
        this.drawLayer(ctx, layer, window, zoom);
      }
    }
    const pixel = devicePixelRatio / zoom;
    this.drawThings(ctx, zoom);
    this.drawFighting(ctx, choices.tick, pixel);
    this.things.forEach(thing => drawBadges(ctx, thing));
    const cover = this.layer("fog", choices.fog);
    if (cover) {
      this.drawLayer(ctx, cover, window, zoom);
    }
  }
}
