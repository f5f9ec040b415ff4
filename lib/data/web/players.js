// The players: how they ranked, what each has, and a graph of their progress.

import { element, fitPixels, contextOf } from "./dom.js";
import { Timeline } from "./timeline.js";
import { isOpen, playerChip, withSeparators } from "./words.js";

export class PlayerPanel {
  /**
   * @param {Replay} replay
   * @param {(tick: number) => void} seek
   */
  constructor(replay, seek) {
    this.replay = replay;
    this.lines = replay.players.map((_, seat) => new Timeline(replay.progress[seat] || [], 0));
    this.ranges = this.lines.map(({ values }) => ({
      least: values.reduce((one, other) => Math.min(one, other)),
      most: values.reduce((one, other) => Math.max(one, other)),
    }));
    this.rows = replay.players.map((_, seat) => ({
      holdings: new Timeline(replay.holdings[seat] || [], ""),
      has: element("div", { class: "holdings" }),
      value: element("td", { class: "number" }),
    }));
    const label = `${replay.progress_title} over time`;
    this.graph = element("canvas", { class: "graph", role: "img", "aria-label": label });
    /** @param {PointerEvent} event */
    const follow = event => {
      if (event.buttons > 0) {
        seek(Math.round((event.offsetX / this.graph.clientWidth) * replay.ticks));
      }
    };
    this.graph.addEventListener("pointerdown", follow);
    this.graph.addEventListener("pointermove", follow);
    const heading = element("tr", {}, element("th", {}, "Player"),
      element("th", { class: "number" }, "Final rank"),
      element("th", { class: "number" }, replay.progress_title));
    const table = element("table", {}, heading, ...this.rows.flatMap((_, seat) => this.row(seat)));
    this.root = element("section", { class: "players" }, table, this.graph,
      element("p", { class: "about" }, replay.about));
  }

  /** @param {number} seat From 0. */
  row(seat) {
    const { has, value, holdings } = this.rows[seat];
    const main = element("tr", {}, element("td", {}, playerChip(this.replay, seat + 1)),
      element("td", { class: "number" }, String(this.replay.players[seat].rank)), value);
    const below = element("tr", {}, element("td", { colspan: "3" }, has));
    return holdings.ticks.length > 0 ? [main, below] : [main];
  }

  /** @param {Choices} choices */
  draw(choices) {
    this.rows.forEach(({ holdings, has, value }, seat) => {
      const isKnown = isOpen(choices, seat + 1);
      value.textContent = isKnown ? this.lines[seat].at(choices.tick).toLocaleString("en") : "?";
      has.textContent =
        isKnown ? withSeparators(String(holdings.at(choices.tick))) : "hidden by the fog";
      has.title = has.textContent;
    });
    this.drawGraph(choices);
  }

  /** @param {Choices} choices */
  drawGraph(choices) {
    fitPixels(this.graph);
    const ctx = contextOf(this.graph);
    const { width, height } = this.graph;
    const edge = 4 * devicePixelRatio;
    // The scale must not give away a player whom the fog hides.
    const known = this.ranges.filter((_, seat) => isOpen(choices, seat + 1));
    const least = Math.min(0, ...known.map(range => range.least));
    const most = Math.max(1, ...known.map(range => range.most));
    /** @param {number} time */
    const xOf = time => (time / Math.max(this.replay.ticks, 1)) * width;
    /** @param {number} value */
    const yOf = value => edge + ((most - value) / (most - least)) * (height - 2 * edge);
    ctx.clearRect(0, 0, width, height);
    ctx.lineWidth = 2 * devicePixelRatio;
    this.lines.forEach((line, seat) => {
      ctx.beginPath();
      (isOpen(choices, seat + 1) ? [...line.ticks] : []).forEach((time, index) => {
        ctx.lineTo(xOf(time), yOf(line.values[index + 1]));
        ctx.lineTo(index + 1 < line.ticks.length ? xOf(line.ticks[index + 1]) : width,
          yOf(line.values[index + 1]));
      });
      ctx.strokeStyle = this.replay.players[seat].color;
      ctx.stroke();
    });
    const style = getComputedStyle(this.graph);
    ctx.font = `${11 * devicePixelRatio}px ${style.fontFamily}`;
    ctx.fillStyle = style.color;
    ctx.strokeStyle = style.backgroundColor;
    ctx.lineWidth = edge;
    ctx.lineJoin = "round";
    for (const value of [least, most]) {
      ctx.textBaseline = value === most ? "top" : "bottom";
      ctx.strokeText(value.toLocaleString("en"), edge, yOf(value));
      ctx.fillText(value.toLocaleString("en"), edge, yOf(value));
    }
    const now = Math.min(xOf(choices.tick), width - devicePixelRatio);
    ctx.fillRect(now, 0, devicePixelRatio, height);
  }
}
