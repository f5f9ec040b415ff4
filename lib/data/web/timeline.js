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
    this.ticks = summed(data.changes, 0, 3);
    this.replaced = new Int32Array(this.ticks.length);
    this.done = 0;
  }

  /** @param {number} tick */
  seek(tick) {
    const { changes } = this.data;
    const wanted = countUpTo(this.ticks, tick);
    for (; this.done < wanted; this.done++) {
      const tile = changes[3 * this.done + 1];
      this.replaced[this.done] = this.looks[tile];
      this.looks[tile] = changes[3 * this.done + 2];
    }
    for (; this.done > wanted; this.done--) {
      this.looks[changes[3 * this.done - 2]] = this.replaced[this.done - 1];
    }
  }
}

export class Track {
  /**
   * @param {ThingData} data
   * @param {ThingLook} look
   */
  constructor(data, look) {
    this.look = look;
    this.ticks = summed(data.path, 0, 3);
    this.xs = summed(data.path, 1, 3);
    this.ys = summed(data.path, 2, 3);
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
      look: this.look,
      x: between(this.xs) / WAYPOINTS_PER_TILE,
      y: between(this.ys) / WAYPOINTS_PER_TILE,
      health: this.health.at(tick),
    };
  }
}

/**
 * In the game's own time: "1:05.3", or "day 3, 14:00".
 * @param {Replay} replay
 * @param {number} tick
 */
export function clockText(replay, tick) {
  const seconds = tick * replay.tick_seconds + 1e-6;
  const minutes = Math.floor(seconds / 60);
  /** @param {number} value */
  const twoDigits = value => String(Math.floor(value)).padStart(2, "0");
  if (replay.tick_seconds * replay.frame_ticks < 60) {
    return `${minutes}:${twoDigits(seconds % 60)}.${Math.floor(seconds * 10) % 10}`;
  }
  const hours = Math.floor(minutes / 60);
  return `day ${Math.floor(hours / 24) + 1}, ${twoDigits(hours % 24)}:${twoDigits(minutes % 60)}`;
}
