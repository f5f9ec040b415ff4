// What is drawn over the board's art: health, labels, blows, highlights and the bots' marks.
// Lengths are in tiles, and `pixel` is how long one pixel of the page is in them.

import { FULL_HEALTH } from "./timeline.js";
import { inkOn } from "./words.js";

const INK = "#22262e";
const PAPER = "#fffdf7";
const BLOW = "#ffe14d";
const WOUND = "#ff3b30";
const LONGEST_TAG = 14;

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} text
 * @param {number[]} place Its middle, its size, and the most that it may be wide.
 * @param {string} color
 */
export function writeText(ctx, text, [x, y, size, width = 100 * size], color = PAPER) {
  // Browsers refuse fonts of a fraction of a pixel.
  const fontSize = 20;
  ctx.save();
  ctx.transform(size / fontSize, 0, 0, size / fontSize, x, y);
  ctx.font = `bold ${fontSize}px sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  ctx.lineJoin = "round";
  ctx.lineWidth = fontSize / 3;
  ctx.strokeStyle = inkOn(color) === "#000" ? INK : PAPER;
  ctx.fillStyle = color;
  ctx.strokeText(text, 0, 0, (width * fontSize) / size);
  ctx.fillText(text, 0, 0, (width * fontSize) / size);
  ctx.restore();
}

/**
 * Strokes with a rim, so that the line shows on any ground.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Path2D} path
 * @param {string} color
 * @param {number} width
 */
function strokeBoldly(ctx, path, color, width) {
  Object.assign(ctx, { lineCap: "round", lineJoin: "round", lineWidth: 1.8 * width });
  ctx.strokeStyle = inkOn(color) === "#000" ? INK : PAPER;
  ctx.stroke(path);
  Object.assign(ctx, { strokeStyle: color, lineWidth: width });
  ctx.stroke(path);
}

/** @param {number[][]} points */
function lineThrough(points) {
  const path = new Path2D();
  points.forEach(([x, y]) => path.lineTo(x, y));
  return path;
}

/**
 * @param {Spot} middle
 * @param {number} radius
 */
function circleAbout({ x, y }, radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/**
 * Its health, level and label.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Placed} thing
 */
export function drawBadges(ctx, { look, x, y, health }) {
  const unit = Math.min(look.width, look.height, 2) / 10;
  if (health < FULL_HEALTH) {
    const top = y - look.height / 2;
    const across = Math.max(unit, look.width / 12);
    ctx.fillStyle = INK;
    ctx.fillRect(x - 4.3 * across, top - 0.8 * across, 8.6 * across, 1.6 * across);
    ctx.fillStyle = `hsl(${1.3 * health} 65% 52%)`;
    ctx.fillRect(x - 4 * across, top - across / 2, (8 * across * health) / FULL_HEALTH, across);
  }
  if (look.level !== null) {
    const corner = [x + look.width / 2 - 2 * unit, y + look.height / 2 - 2 * unit];
    writeText(ctx, String(look.level), [...corner, 3 * unit]);
  }
  if (look.kind === "sign") {
    writeText(ctx, look.label, [x, y, look.height, look.width]);
  } else if (look.label) {
    writeText(ctx, look.label, [x, y + look.height / 2, 2.4 * unit]);
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Placed} figure
 * @param {string} name
 * @param {number} pixel
 */
export function drawNameTag(ctx, { look, x, y }, name, pixel) {
  const letters = [...name];
  const short = letters.length > LONGEST_TAG ? `${letters.slice(0, LONGEST_TAG).join("")}…` : name;
  writeText(ctx, `${look.seat} ${short}`, [x, y - 0.6 * look.height - 6 * pixel, 11 * pixel]);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} pixel
 */
export function drawBlow(ctx, from, to, pixel) {
  strokeBoldly(ctx, lineThrough([[from.x, from.y], [to.x, to.y]]), BLOW, 1.2 * pixel);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Placed} thing
 * @param {number} pixel
 */
export function drawWound(ctx, thing, pixel) {
  Object.assign(ctx, { strokeStyle: WOUND, lineWidth: 2 * pixel });
  ctx.stroke(circleAbout(thing, Math.max(thing.look.width, thing.look.height) / 2));
}

/**
 * Rings a place, and joins it to its target if it has one.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Highlight} highlight
 * @param {number} pixel
 */
export function drawHighlight(ctx, { x, y, radius, target, color }, pixel) {
  strokeBoldly(ctx, circleAbout({ x, y }, Math.max(radius, 12 * pixel)), color, 2.5 * pixel);
  if (target) {
    ctx.setLineDash([4 * pixel, 7 * pixel]);
    strokeBoldly(ctx, lineThrough([[x, y], [target.x, target.y]]), color, 2 * pixel);
    ctx.setLineDash([]);
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {BotMark & {color: string}} mark
 * @param {(x: number, y: number) => Path2D} outlineAt Of the tile there.
 * @param {number} pixel
 */
export function drawBotMark(ctx, { tiles, line, text, at, color }, outlineAt, pixel) {
  ctx.fillStyle = `${color}80`;
  (tiles || []).forEach(([x, y]) => ctx.fill(outlineAt(x, y)));
  if (line) {
    strokeBoldly(ctx, lineThrough(line), color, 2.5 * pixel);
  }
  if (text && at) {
    writeText(ctx, text, [...at, 12 * pixel], color);
  }
}
