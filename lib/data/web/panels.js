// What stands beside the board: the players with a graph of their progress, and the events.

import { element, fitPixels, contextOf } from "./dom.js";
import { Timeline, clockText, countUpTo } from "./timeline.js";

export class ProgressPanel {
  /**
   * @param {Replay} replay
   * @param {(tick: number) => void} seek
   */
  constructor(replay, seek) {
    this.replay = replay;
    this.lines = replay.progress.map(runs => new Timeline(runs, 0));
    const all = this.lines.flatMap(line => line.values);
    this.least = all.reduce((one, other) => Math.min(one, other), 0);
    this.most = all.reduce((one, other) => Math.max(one, other), 1);
    this.values = replay.players.map(() => element("td", { class: "number" }));
    this.graph = element("canvas", { class: "graph", role: "img", "aria-label": "Progress" });
    /** @param {PointerEvent} event */
    const follow = event => {
      if (event.buttons > 0) {
        seek(Math.round((event.offsetX / this.graph.clientWidth) * replay.ticks));
      }
    };
    this.graph.addEventListener("pointerdown", follow);
    this.graph.addEventListener("pointermove", follow);
    const heading = element("tr", {}, element("th", {}, "Player"),
      element("th", { class: "number" }, "Rank"),
      element("th", { class: "number" }, replay.progress_title));
    const rows = replay.players.map((player, seat) => this.row(player, seat));
    this.root = element("section", {}, element("table", {}, heading, ...rows), this.graph);
  }

  /**
   * @param {Player} player
   * @param {number} seat
   */
  row(player, seat) {
    const dot = element("span", { class: "dot" }, String(seat + 1));
    dot.style.background = player.color;
    const failure = player.status === "ok" ? "" : ` (${player.status})`;
    return element("tr", {}, element("td", { title: player.reason }, dot, player.name, failure),
      element("td", { class: "number" }, String(player.rank)), this.values[seat]);
  }

  /** @param {number} tick */
  draw(tick) {
    fitPixels(this.graph);
    const ctx = contextOf(this.graph);
    const { width, height } = this.graph;
    const edge = 4 * devicePixelRatio;
    /** @param {number} time */
    const xOf = time => (time / Math.max(this.replay.ticks, 1)) * width;
    /** @param {number} value */
    const yOf = value =>
      edge + ((this.most - value) / (this.most - this.least)) * (height - 2 * edge);
    ctx.clearRect(0, 0, width, height);
    ctx.lineWidth = 2 * devicePixelRatio;
    this.lines.slice(0, this.values.length).forEach((line, seat) => {
      this.values[seat].textContent = line.at(tick).toLocaleString("en");
      ctx.beginPath();
      line.ticks.forEach((time, index) => {
        ctx.lineTo(xOf(time), yOf(line.values[index + 1]));
        ctx.lineTo(index + 1 < line.ticks.length ? xOf(line.ticks[index + 1]) : width,
          yOf(line.values[index + 1]));
      });
      ctx.strokeStyle = this.replay.players[seat].color;
      ctx.stroke();
    });
    ctx.fillStyle = getComputedStyle(this.graph).color;
    ctx.fillRect(Math.min(xOf(tick), width - devicePixelRatio), 0, devicePixelRatio, height);
  }
}

export class EventPanel {
  /**
   * @param {Replay} replay
   * @param {(tick: number) => void} seek
   */
  constructor(replay, seek) {
    this.ticks = replay.events.map(event => event.tick);
    this.keyTicks = replay.events.filter(event => event.key).map(event => event.tick);
    this.items = replay.events.map(({ tick, text, key }) => {
      const time = element("time", {}, clockText(replay, tick));
      const item = element("button", { type: "button", class: key ? "key" : "" }, time, text);
      item.addEventListener("click", () => seek(tick));
      return item;
    });
    this.root = element("section", { class: "events", "aria-label": "Events" });
    this.items.forEach(item => this.root.append(item));
    this.current = -1;
  }

  /**
   * The key moment after a tick, or before it.
   * @param {number} tick
   * @param {number} direction
   * @returns {number | undefined}
   */
  keyMoment(tick, direction) {
    const passed = countUpTo(this.keyTicks, direction > 0 ? tick : tick - 1);
    return this.keyTicks[direction > 0 ? passed : passed - 1];
  }

  /** @param {number} tick */
  draw(tick) {
    const current = countUpTo(this.ticks, tick) - 1;
    if (current === this.current) {
      return;
    }
    if (this.current >= 0) {
      this.items[this.current].removeAttribute("aria-current");
    }
    this.current = current;
    if (current >= 0) {
      this.items[current].setAttribute("aria-current", "true");
      this.root.scrollTop = this.items[current].offsetTop - this.root.clientHeight / 2;
    }
  }
}
