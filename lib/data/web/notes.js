// What the outside bots logged and wrote to standard error, up to the present turn.

import { Clock } from "./clock.js";
import { element } from "./dom.js";
import { countUpTo } from "./timeline.js";
import { isOpen, playerChip } from "./words.js";

// So many notes are listed, of which the last is the latest.
const NOTES_LISTED = 100;

export class NotePanel {
  /**
   * @param {Replay} replay
   * @param {Clock} clock
   */
  constructor(replay, clock) {
    this.replay = replay;
    this.clock = clock;
    this.root = element("section", { class: "notes", "aria-label": "Bots' notes", tabindex: "0" });
    this.root.hidden = replay.notes.length === 0;
    this.seats = [...new Set(replay.notes.map(({ seat }) => seat))].sort();
    /** @type {Note[]} */
    this.chosen = [];
    /** @type {number[]} */
    this.ticks = [];
    this.choice = "";
    this.shows = "";
  }

  /**
   * @param {Note} note
   * @param {boolean} isCurrent
   */
  noteElement({ seat, turn, tick, log, stderr }, isCurrent) {
    return element("div", { class: isCurrent ? "current" : "" },
      element("time", {}, `${this.clock.text(tick)} · turn ${turn}`), playerChip(this.replay, seat),
      element("div", {}, element("samp", {}, log || ""),
        element("samp", { class: "stderr" }, stderr || "")));
  }

  /**
   * Lists the notes so far, and returns those that apply now. At the end those are the last turn's.
   * @param {Choices} choices
   */
  update(choices) {
    const choice = `${choices.fog} ${choices.notes}`;
    if (choice !== this.choice) {
      this.choice = choice;
      this.chosen = this.replay.notes.filter(({ seat }) =>
        isOpen(choices, seat) && ["", String(seat)].includes(choices.notes));
      this.ticks = this.chosen.map(({ tick }) => tick);
    }
    const past = this.chosen.slice(0, countUpTo(this.ticks, choices.tick));
    const now = Math.min(choices.tick, this.replay.ticks - 1);
    const current = past.filter(({ tick, lasts }) => now < tick + lasts);
    const shows = `${choice} ${past.length} ${current.length} ${this.root.clientHeight}`;
    if (shows !== this.shows) {
      this.shows = shows;
      const written = past.filter(({ log, stderr }) => log || stderr).slice(-NOTES_LISTED);
      this.root.replaceChildren(
        ...written.map(note => this.noteElement(note, current.includes(note))));
      this.root.scrollTop = this.root.scrollHeight;
    }
    return current;
  }
}
