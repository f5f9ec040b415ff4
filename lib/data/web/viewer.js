// The replay viewer: its parts, what has been chosen, and the passing of time.

import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { button, element } from "./dom.js";
import { EventPanel, eventElement } from "./events.js";
import { Inspector } from "./inspect.js";
import { LinkWriter, linkedChoices } from "./link.js";
import { NotePanel } from "./notes.js";
import { Options } from "./options.js";
import { PlayerPanel } from "./players.js";
import { Stage } from "./stage.js";
import { Timeline } from "./timeline.js";
import { sentenceElement } from "./words.js";

const LONGEST_FRAME_SECONDS = 0.25;

// Playing from an event at the very end starts so long before it, at the game's own speed.
const LEAD_UP_SECONDS = 5;

// The place of an event stays ringed for so long before and after it, at the game's own speed.
const RING_SECONDS = 1;
const RING_COLOR = "#ff4fd8";

export class Viewer {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.clock = new Clock(replay);
    this.speed = this.clock.ownSpeed;
    this.playing = false;
    this.isClosed = false;
    this.lastTime = 0;
    this.pendingFrame = 0;
    this.captions = new Timeline(replay.captions, "");
    /** @type {Happening | undefined} */
    this.visited = undefined;
    /** @type {Stage} */
    this.stage = new Stage(replay, {
      moved: () => this.redraw(),
      panned: () => this.change({ follow: "" }),
      tapped: pixels => {
        this.inspector.tap(pixels);
        this.redraw();
      },
    });
    /** @type {Inspector} */
    this.inspector = new Inspector(replay, this.stage, () => this.redraw());
    this.players = new PlayerPanel(replay, tick => this.seek(tick));
    this.events = new EventPanel(replay, this.clock, event => this.visit(event));
    this.notes = new NotePanel(replay, this.clock);
    this.options = new Options(replay, this.stage, this.notes.seats, some => this.change(some));
    const follow = this.stage.ownCamera ? "1" : "";
    /** @type {Choices} */
    this.choices = { follow, notes: "", ...replay.start, ...linkedChoices(this.options) };
    this.link = new LinkWriter(this.choices);
    /** @type {Controls} */
    this.controls = new Controls(this);
    this.root = this.layOut();
    this.controls.listen(this.root);
    new ResizeObserver(() => this.redraw()).observe(this.stage.canvas);
  }

  /** Who won and why, who failed, and where the match turned. */
  newHeader() {
    const { replay } = this;
    const failures = replay.players.flatMap(({ status, reason }, seat) =>
      (status === "ok" ? [] : [" ", seat + 1, ` forfeited (${status}): ${reason}.`]));
    const verdict = sentenceElement(replay, [...replay.verdict, ...failures]);
    const header = element("header", {}, element("h1", {}, replay.title),
      element("p", { class: "verdict" }, verdict));
    const turning = replay.events.find(event => event.turning);
    if (turning) {
      const link = element("button", { type: "button", class: "turning-point" },
        `Turning point, ${this.clock.text(turning.tick)}: `,
        eventElement(replay, this.clock, turning));
      link.addEventListener("click", () => this.visit(turning));
      header.append(link);
    }
    return header;
  }

  /** A small screen shows one panel at a time. */
  newTabs() {
    const panels = Object.entries({
      Events: this.events.root, Players: this.players.root, Notes: this.notes.root,
      View: this.options.root,
    }).filter(([, panel]) => !panel.hidden);
    /** @param {number} chosen */
    const show = chosen => panels.forEach(([, panel], index) => {
      panel.classList.toggle("chosen", index === chosen);
      tabs[index].setAttribute("aria-pressed", String(index === chosen));
      this.redraw();
    });
    /** @type {HTMLElement[]} */
    const tabs = panels.map(([name], index) => button(name, name, () => show(index)));
    show(0);
    return element("nav", {}, ...tabs);
  }

  layOut() {
    const { controls, options } = this;
    options.root.append(...controls.zoomButtons);
    const board = element("div", { class: "stage" }, this.stage.canvas, this.inspector.root);
    return element("div", { class: "viewer", tabindex: "-1" },
      element("div", { class: "screen" }, this.newHeader(), board, options.legend, controls.slider,
        controls.root, this.newTabs(), options.root, this.notes.root),
      element("aside", {}, this.players.root, this.events.root, controls.help));
  }

  /** @param {Partial<Choices>} changes */
  change(changes) {
    Object.assign(this.choices, changes);
    this.link.schedule();
    this.redraw();
  }

  /** Takes the choices from the page's address. */
  followLink() {
    this.change(linkedChoices(this.options));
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

  /**
   * Goes to an event, rings its place, and brings that into view.
   * @param {Happening} event
   */
  visit(event) {
    this.jump(event.tick);
    this.visited = event;
    this.stage.seek(this.choices);
    if (event.place && !this.stage.shows(event.place)) {
      // Should the place be where the followed seat is about to be, the camera goes on following.
      this.stage.seek({ ...this.choices, tick: event.tick + this.replay.frame_ticks });
      if (this.choices.follow && this.stage.shows(event.place)) {
        this.seek(event.tick + this.replay.frame_ticks);
      } else {
        this.change({ follow: "" });
        this.stage.reveal(event.place);
      }
    }
  }

  /** @param {number} direction */
  toKeyMoment(direction) {
    const event = this.events.keyMoment(Math.floor(this.choices.tick), direction);
    if (event) {
      this.visit(event);
    } else {
      this.jump(direction * this.replay.ticks);
    }
  }

  toTurningPoint() {
    this.replay.events.filter(event => event.turning).forEach(event => this.visit(event));
  }

  /** @param {boolean} playing */
  play(playing) {
    this.playing = playing;
    this.lastTime = performance.now();
    const { clock, visited, choices: { tick } } = this;
    const leadUp = LEAD_UP_SECONDS * clock.ownSpeed * clock.unitTicks;
    const again = visited && visited.tick === tick ? tick - leadUp : 0;
    this.seek(playing && tick === this.replay.ticks ? again : tick);
  }

  /** Stops for good, and leaves the page's address alone from now on. */
  close() {
    this.isClosed = true;
    this.link.cancel();
  }

  redraw() {
    this.pendingFrame = this.pendingFrame || requestAnimationFrame(() => this.draw());
  }

  /** @returns {(Highlight & Place)[]} */
  visitedPlace() {
    const { visited, clock, choices: { tick, fog } } = this;
    if (!visited || !visited.place || (fog && !visited.knownTo.includes(Number(fog)))) {
      return [];
    }
    const isNear = Math.abs(tick - visited.tick) <= RING_SECONDS * clock.ownSpeed * clock.unitTicks;
    return isNear ? [{ ...visited.place, radius: 0.9, color: RING_COLOR }] : [];
  }

  draw() {
    this.pendingFrame = 0;
    if (this.isClosed) {
      return;
    }
    if (this.playing) {
      const now = performance.now();
      const seconds = Math.min((now - this.lastTime) / 1000, LONGEST_FRAME_SECONDS);
      this.lastTime = now;
      this.seek(this.choices.tick + seconds * this.speed * this.clock.unitTicks);
      this.playing = this.choices.tick < this.replay.ticks;
    }
    const { choices } = this;
    const tick = Math.floor(choices.tick);
    this.options.draw(choices);
    this.stage.seek(choices);
    this.stage.draw(choices, this.notes.update(choices),
      [...this.visitedPlace(), ...this.inspector.update(choices)]);
    this.players.draw(choices);
    this.events.draw(choices, this.visited);
    this.controls.draw(tick, String(this.captions.at(tick)));
  }
}
