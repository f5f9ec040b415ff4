// Values that change over time, and finding them at any tick.

const WAYPOINTS_PER_TILE = 100;
export const FULL_HEALTH = 100;

/**
 * How many of the ticks, which are in order, are not after `tick`.
 * @param {ArrayLike<number>} ticks
 * @param {number} tick
 */
export function countUpTo(ticks, tick) {
  let low = 0;
  let high = ticks.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = ticks[middle] <= tick ? [middle + 1, high] : [low, middle];
  }
  return low;
}

/**
 * Every `width`th number from `first`, added up.
 * @param {ArrayLike<number | string>} runs
 * @param {number} first
 * @param {number} width
 */
function summed(runs, first, width) {
  const sums = new Float64Array(runs.length / width);
  for (let index = 0; index < sums.length; index++) {
    sums[index] = (index > 0 ? sums[index - 1] : 0) + Number(runs[index * width + first]);
  }
  return sums;
}

/** @template {number | string} Value */
export class Timeline {
  /**
   * @param {Value[]} runs Ticks since the last, value, ...
   * @param {Value} before
   */
  constructor(runs, before) {
    this.ticks = summed(runs, 0, 2);
    this.values = [before, ...runs.filter((_, index) => index % 2 === 1)];
  }

  /** @param {number} tick */
  at(tick) {
    return this.values[countUpTo(this.ticks, tick)];
  }
}

/** The look of every tile, wound forwards or back to a tick. */
export class TileLayer {
  /** @param {LayerData} data */
  constructor(data) {
    this.data = data;
    const counts = summed(data.start, 1, 2);
    this.looks = new Int32Array(counts[counts.length - 1]);
    counts.forEach((end, run) => this.looks.fill(data.start[2 * run], counts[run - 1], end));
    /** @type {number[]} Ticks since the last, tiles on from the last, look, ... */
    this.changes = [];
    for (const [gap, look, ...steps] of JSON.parse(`[${data.changes}]`)) {
      for (let index = 0; index < steps.length; index++) {
        this.changes.push(index === 0 ? gap : 0, steps[index], look);
      }
    }
    this.ticks = summed(this.changes, 0, 3);
    this.tiles = summed(this.changes, 1, 3);
    this.replaced = new Int32Array(this.ticks.length);
    this.done = 0;
  }

  /** @param {number} tick */
  seek(tick) {
    const wanted = countUpTo(this.ticks, tick);
    for (; this.done < wanted; this.done++) {
      const tile = this.tiles[this.done];
      this.replaced[this.done] = this.looks[tile];
      this.looks[tile] = this.changes[3 * this.done + 2];
    }
    for (; this.done > wanted; this.done--) {
      this.looks[this.tiles[this.done - 1]] = this.replaced[this.done - 1];
    }
  }

  /** @param {number} tile */
  lookOf(tile) {
    return this.data.looks[this.looks[tile]];
  }
}

export class Track {
  /**
   * @param {ThingData} data
   * @param {ThingLook} look
   */
  constructor(data, look) {
    this.data = data;
    this.look = look;
    this.statusTicks = summed(/** @type {number[]} */ (data.status || []), 0, 4);
    const path = JSON.parse(data.path);
    this.ticks = summed(path, 0, 3);
    this.xs = summed(path, 1, 3);
    this.ys = summed(path, 2, 3);
    this.until = this.ticks[0] + data.lasts;
    this.health = new Timeline(data.health || [], FULL_HEALTH);
  }

  /** @param {number} tick */
  isThere(tick) {
    return this.ticks[0] <= tick && tick < this.until;
  }

  /**
   * @param {number} tick
   * @returns {Placed}
   */
  at(tick) {
    const last = countUpTo(this.ticks, tick) - 1;
    const next = Math.min(last + 1, this.ticks.length - 1);
    const span = this.ticks[next] - this.ticks[last];
    const share = span > 0 ? (tick - this.ticks[last]) / span : 0;
    /** @param {Float64Array} values */
    const between = values => values[last] + (values[next] - values[last]) * share;
    return {
      track: this,
      look: this.look,
      x: between(this.xs) / WAYPOINTS_PER_TILE,
      y: between(this.ys) / WAYPOINTS_PER_TILE,
      health: this.health.at(tick),
    };
  }

  /**
   * @param {number} tick
   * @returns {Status}
   */
  statusAt(tick) {
    const end = 4 * countUpTo(this.statusTicks, tick);
    const run = (this.data.status || []).slice(end - 3, end);
    const [text = "", target = null, strikes = false] = run;
    return /** @type {Status} */ ({ text, target, strikes });
  }
}
