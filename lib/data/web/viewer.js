// The replay viewer: its controls, its keys, and the passing of time.

import { button, element, menu } from "./dom.js";
import { EventPanel, ProgressPanel } from "./panels.js";
import { Stage } from "./stage.js";
import { Timeline, clockText } from "./timeline.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32].map(speed => [String(speed), `${speed}×`]);
const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;
const LONGEST_FRAME_SECONDS = 0.25;

const KEY_HELP = "Space plays. ← → step, with Shift a second. Home, End. N, P: key moments. " +
  "[ ] speed. + − 0 zoom. W A S D pan. F fog. O overlay.";

/**
 * @param {HTMLSelectElement} select
 * @param {number} index
 */
function choose(select, index) {
  select.selectedIndex = Math.min(Math.max(index, 0), select.length - 1);
  select.dispatchEvent(new Event("change"));
}

export class Viewer {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.choices = { ...replay.start };
    this.speed = 1;
    this.playing = false;
    this.lastTime = 0;
    this.pendingFrame = 0;
    this.ticksPerSecond = replay.frame_ticks * replay.frames_per_second;
    this.captions = new Timeline(replay.captions, "");
    this.stage = new Stage(replay, () => this.redraw());
    this.progress = new ProgressPanel(replay, tick => this.seek(tick));
    this.events = new EventPanel(replay, tick => this.jump(tick));

    this.playButton = button("", "Play or pause (Space)", () => this.play(!this.playing));
    this.playButton.className = "play";
    this.slider = element("input", { type: "range", max: `${replay.ticks}`, "aria-label": "Tick" });
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.clock = element("output", { "aria-live": "off" });
    this.speedMenu = menu("speed", SPEEDS, value => { this.speed = Number(value); });
    this.speedMenu.value = "1";
    this.fogMenu = this.newFogMenu();
    this.overlayMenu = this.newOverlayMenu();
    this.root = this.layOut();
    this.root.addEventListener("keydown", event => this.press(event));
    new ResizeObserver(() => this.redraw()).observe(this.stage.canvas);
  }

  newFogMenu() {
    const seats = this.stage.namesOf("fog")
      .map(seat => [seat, `As ${seat}. ${(this.replay.players[Number(seat) - 1] || {}).name}`]);
    const made = menu("fog", [["", "No fog"], ...seats], fog => this.change({ fog }));
    return Object.assign(made, { value: this.choices.fog, hidden: seats.length === 0 });
  }

  newOverlayMenu() {
    const names = this.stage.namesOf("overlay").map(name => [name, `Show ${name}`]);
    const made = menu("overlay", [["", "No overlay"], ...names],
      name => this.change({ overlays: [name] }));
    const value = this.choices.overlays[0] || "";
    return Object.assign(made, { value, hidden: names.length === 0 });
  }

  layOut() {
    const { camera } = this.stage;
    const controls = element("div", { class: "controls" },
      this.playButton,
      button("‹", "Step back (←)", () => this.step(-this.replay.frame_ticks)),
      button("›", "Step on (→)", () => this.step(this.replay.frame_ticks)),
      this.speedMenu, this.fogMenu, this.overlayMenu,
      button("−", "Zoom out (−)", () => camera.move(1 / ZOOM_STEP)),
      button("+", "Zoom in (+)", () => camera.move(ZOOM_STEP)),
      this.clock);
    const title = element("h1", {}, this.replay.title, element("small", {}, this.replay.end));
    return element("div", { class: "viewer", tabindex: "-1" },
      element("div", { class: "screen" }, title, this.stage.canvas, this.slider, controls),
      element("aside", {}, this.progress.root, this.events.root,
        element("p", { class: "keys" }, KEY_HELP)));
  }

  /**
   * @param {boolean} shifted
   * @returns {Record<string, () => void>}
   */
  actions(shifted) {
    const { camera } = this.stage;
    const { speedMenu, fogMenu, overlayMenu } = this;
    const stride = shifted ? this.ticksPerSecond : this.replay.frame_ticks;
    const pan = PAN_PIXELS * devicePixelRatio;
    /** @param {number} direction */
    const toKeyMoment = direction => {
      const tick = this.events.keyMoment(Math.floor(this.choices.tick), direction);
      this.jump(tick === undefined ? direction * this.replay.ticks : tick);
    };
    return {
      " ": () => this.play(!this.playing),
      arrowleft: () => this.step(-stride),
      arrowright: () => this.step(stride),
      home: () => this.seek(0),
      end: () => this.seek(this.replay.ticks),
      n: () => toKeyMoment(1),
      p: () => toKeyMoment(-1),
      "[": () => choose(speedMenu, speedMenu.selectedIndex - 1),
      "]": () => choose(speedMenu, speedMenu.selectedIndex + 1),
      f: () => choose(fogMenu, (fogMenu.selectedIndex + 1) % fogMenu.length),
      o: () => choose(overlayMenu, (overlayMenu.selectedIndex + 1) % overlayMenu.length),
      "+": () => camera.move(ZOOM_STEP),
      "=": () => camera.move(ZOOM_STEP),
      "-": () => camera.move(1 / ZOOM_STEP),
      0: () => camera.move(0),
      w: () => camera.move(1, [0, -pan], [0, 0]),
      a: () => camera.move(1, [-pan, 0], [0, 0]),
      s: () => camera.move(1, [0, pan], [0, 0]),
      d: () => camera.move(1, [pan, 0], [0, 0]),
    };
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const action = this.actions(event.shiftKey)[event.key.toLowerCase()];
    const target = /** @type {Element} */ (event.target);
    const worksTheControl = event.key === " " && target.matches("button, select");
    if (action && !worksTheControl && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  }

  /** @param {Partial<Choices>} changes */
  change(changes) {
    Object.assign(this.choices, changes);
    this.redraw();
  }

  /** @param {number} tick */
  seek(tick) {
    this.change({ tick: Math.min(Math.max(tick, 0), this.replay.ticks) });
  }

  /** @param {number} tick */
  jump(tick) {
    this.play(false);
    this.seek(tick);
  }

  /** @param {number} ticks */
  step(ticks) {
    this.jump(Math.floor(this.choices.tick) + ticks);
  }

  /** @param {boolean} playing */
  play(playing) {
    this.playing = playing;
    this.lastTime = performance.now();
    this.seek(playing && this.choices.tick === this.replay.ticks ? 0 : this.choices.tick);
  }

  redraw() {
    this.pendingFrame = this.pendingFrame || requestAnimationFrame(() => this.draw());
  }

  draw() {
    this.pendingFrame = 0;
    if (this.playing) {
      const now = performance.now();
      const seconds = Math.min((now - this.lastTime) / 1000, LONGEST_FRAME_SECONDS);
      this.lastTime = now;
      this.seek(this.choices.tick + seconds * this.speed * this.ticksPerSecond);
      this.playing = this.choices.tick < this.replay.ticks;
    }
    const tick = Math.floor(this.choices.tick);
    this.stage.draw(this.choices);
    this.progress.draw(tick);
    this.events.draw(tick);
    this.slider.valueAsNumber = tick;
    this.playButton.textContent = this.playing ? "Pause" : "Play";
    this.clock.textContent = [this.captions.at(tick), clockText(this.replay, tick), `tick ${tick}`]
      .filter(Boolean).join(" · ");
  }
}
