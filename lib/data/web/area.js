// One area of the board at one tick: its ground, what lies on it, and its things.

import { DrawingCache } from "./drawings.js";
import { FULL_HEALTH, TileLayer, Track } from "./timeline.js";

// Below so many pixels to a tile, textures are only noise.
const MIN_TEXTURED_ZOOM = 7;
const INK = "#22262e";
const PAPER = "#fffdf7";

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} text
 * @param {number[]} place Its middle, and its size.
 */
function writeText(ctx, text, [x, y, size]) {
  // Browsers refuse fonts of a fraction of a pixel.
  const fontSize = 20;
  ctx.save();
  ctx.transform(size / fontSize, 0, 0, size / fontSize, x, y);
  ctx.font = `bold ${fontSize}px sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  ctx.lineJoin = "round";
  ctx.lineWidth = fontSize / 3;
  ctx.strokeStyle = INK;
  ctx.fillStyle = PAPER;
  ctx.strokeText(text, 0, 0);
  ctx.fillText(text, 0, 0);
  ctx.restore();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Placed} thing
 */
function drawMarks(ctx, { look, x, y, health }) {
  const unit = Math.min(look.width, look.height, 2) / 10;
  if (health < FULL_HEALTH) {
    const top = y - look.height / 2;
    ctx.fillStyle = INK;
    ctx.fillRect(x - 4.3 * unit, top - 0.8 * unit, 8.6 * unit, 1.6 * unit);
    ctx.fillStyle = `hsl(${1.3 * health} 65% 52%)`;
    ctx.fillRect(x - 4 * unit, top - unit / 2, (8 * unit * health) / FULL_HEALTH, unit);
  }
  if (look.level !== null) {
    const corner = [x + look.width / 2 - 2 * unit, y + look.height / 2 - 2 * unit];
    writeText(ctx, String(look.level), [...corner, 3 * unit]);
  }
  if (look.isSign) {
    writeText(ctx, look.label, [x, y, look.height]);
  } else if (look.label) {
    writeText(ctx, look.label, [x, y + look.height / 2, 2.4 * unit]);
  }
}

export class AreaView {
  /**
   * @param {Replay} replay
   * @param {number} index
   * @param {DrawingCache} drawingCache
   */
  constructor(replay, index, drawingCache) {
    this.data = replay.areas[index];
    this.drawingCache = drawingCache;
    this.layers = this.data.layers.map(layer => new TileLayer(layer));
    this.forms = this.data.forms.map(form => new Path2D(form));
    this.tracks = replay.things
      .filter(thing => (thing.area || 0) === index)
      .map(thing => new Track(thing, replay.looks[thing.look]));
    this.shift = [0, 0];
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

  /**
   * @param {number} x
   * @param {number} y
   */
  tileAt(x, y) {
    if (this.data.columns) {
      return Math.floor(y) * this.data.columns + Math.floor(x);
    }
    let nearest = { tile: 0, distance: Infinity };
    this.forEachTile([x, y, x, y], (tile, tileX, tileY) => {
      const distance = Math.hypot(x - tileX, y - tileY);
      nearest = distance < nearest.distance ? { tile, distance } : nearest;
    });
    return nearest.tile;
  }

  /**
   * Large ones first, and of equals those further up.
   * @param {Choices} choices
   */
  thingsInSight({ tick, fog }) {
    const cover = this.layer("fog", fog);
    /** @param {Placed} thing */
    const isSeen = ({ look, x, y }) =>
      !cover || String(look.seat) === fog || !cover.looks[this.tileAt(x, y)];
    /** @param {Placed} thing */
    const size = ({ look }) => look.width * look.height;
    return this.tracks
      .filter(track => track.isThere(tick))
      .map(track => track.at(tick))
      .filter(isSeen)
      .sort((one, other) => size(other) - size(one) || one.y - other.y);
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
    const things = this.thingsInSight(choices);
    for (const { look, x, y } of things) {
      if (look.drawing !== null) {
        this.drawingCache.stamp(ctx, zoom, [look.drawing, Math.min(look.width, look.height), x, y]);
      }
    }
    things.forEach(thing => drawMarks(ctx, thing));
    const cover = this.layer("fog", choices.fog);
    if (cover) {
      this.drawLayer(ctx, cover, window, zoom);
    }
  }
}
