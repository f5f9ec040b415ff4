// The viewer's buttons and keys.

import { button, element, menu } from "./dom.js";
import { Viewer } from "./viewer.js";

const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;

/**
 * @param {HTMLSelectElement} select
 * @param {number} index
 */
function choose(select, index) {
  select.selectedIndex = Math.min(Math.max(index, 0), select.length - 1);
  select.dispatchEvent(new Event("change"));
}

/** @param {HTMLSelectElement} select */
function chooseNext(select) {
  choose(select, (select.selectedIndex + 1) % select.length);
}

export class Controls {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    const { replay, clock, stage: { camera } } = viewer;
    this.playButton = button("", "Play or pause (Space)", () => viewer.play(!viewer.playing));
    this.playButton.className = "play";
    this.slider = element("input", { type: "range", max: `${replay.ticks}`, "aria-label": "Tick" });
    this.slider.addEventListener("input", () => viewer.seek(this.slider.valueAsNumber));
    this.readout = element("output", { "aria-live": "off" });
    const speeds = clock.speeds.map(speed => [String(speed), clock.speedText(speed)]);
    this.speedMenu = menu("speed", speeds, value => { viewer.speed = Number(value); });
    this.speedMenu.value = String(viewer.speed);
    const unit = `1${clock.unit[0]}`;
    const stride = Math.max(1, Math.round(clock.unitTicks));
    this.stride = stride;
    this.root = element("div", { class: "controls" },
      button("|‹", "Previous key moment (P)", () => viewer.toKeyMoment(-1)),
      button(`−${unit}`, `Back a ${clock.unit} (Shift+←)`, () => viewer.step(-stride)),
      button("‹", "Back a frame (←)", () => viewer.step(-replay.frame_ticks)),
      this.playButton,
      button("›", "On a frame (→)", () => viewer.step(replay.frame_ticks)),
      button(`+${unit}`, `On a ${clock.unit} (Shift+→)`, () => viewer.step(stride)),
      button("›|", "Next key moment (N)", () => viewer.toKeyMoment(1)),
      this.speedMenu, this.readout);
    this.zoomButtons = [
      button("−", "Zoom out (−)", () => camera.move(1 / ZOOM_STEP)),
      button("+", "Zoom in (+)", () => camera.move(ZOOM_STEP)),
      button("Fit", "Show the whole board (0)", () => this.moveFreely(0)),
    ];
    this.help = element("p", { class: "keys" },
      `Space plays. ← → step, with Shift a ${clock.unit}. `,
      "N, P key moments. T turning point. [ ] speed. + − 0 zoom. W A S D pan. I inspect. ",
      ...Object.entries({
        follow: "C follow. ", fog: "F fog. ", overlay: "O overlay. ", notes: "B notes.",
      }).filter(([name]) => viewer.options.hasMenu(name)).map(([, help]) => help));
  }

  /**
   * Moves the camera, which then follows nobody.
   * @param {number} factor
   * @param {number[]} towards
   */
  moveFreely(factor, towards = [0, 0]) {
    this.viewer.change({ follow: "" });
    const pixels = towards.map(step => step * PAN_PIXELS * devicePixelRatio);
    this.viewer.stage.camera.move(factor, pixels, [0, 0]);
  }

  /**
   * @param {boolean} shifted
   * @returns {Record<string, () => void>}
   */
  actions(shifted) {
    const { viewer, speedMenu } = this;
    const { replay, options: { menus }, stage: { camera } } = viewer;
    const stride = shifted ? this.stride : replay.frame_ticks;
    return {
      " ": () => viewer.play(!viewer.playing),
      arrowleft: () => viewer.step(-stride),
      arrowright: () => viewer.step(stride),
      home: () => viewer.seek(0),
      end: () => viewer.seek(replay.ticks),
      n: () => viewer.toKeyMoment(1),
      p: () => viewer.toKeyMoment(-1),
      t: () => viewer.toTurningPoint(),
      i: () => viewer.inspector.cycle(shifted ? -1 : 1),
      "[": () => choose(speedMenu, speedMenu.selectedIndex - 1),
      "]": () => choose(speedMenu, speedMenu.selectedIndex + 1),
      b: () => chooseNext(menus.notes),
      c: () => chooseNext(menus.follow),
      f: () => chooseNext(menus.fog),
      o: () => chooseNext(menus.overlay),
      "+": () => camera.move(ZOOM_STEP),
      "=": () => camera.move(ZOOM_STEP),
      "-": () => camera.move(1 / ZOOM_STEP),
      0: () => this.moveFreely(0),
      w: () => this.moveFreely(1, [0, -1]),
      a: () => this.moveFreely(1, [-1, 0]),
      s: () => this.moveFreely(1, [0, 1]),
      d: () => this.moveFreely(1, [1, 0]),
    };
  }

  /**
   * Space plays wherever the focus is, so it is Enter that presses a button.
   * @param {HTMLElement} root
   */
  listen(root) {
    root.addEventListener("keydown", event => {
      const action = this.actions(event.shiftKey)[event.key.toLowerCase()];
      if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
        event.preventDefault();
        action();
        this.viewer.redraw();
      }
    });
    root.addEventListener("keyup", event => event.key === " " && event.preventDefault());
  }

  /**
   * @param {number} tick
   * @param {string} caption
   */
  draw(tick, caption) {
    this.slider.valueAsNumber = tick;
    this.playButton.textContent = this.viewer.playing ? "Pause" : "Play";
    this.readout.textContent =
      [caption, this.viewer.clock.text(tick), `tick ${tick}`].filter(Boolean).join(" · ");
  }
}
