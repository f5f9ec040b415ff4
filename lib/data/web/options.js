// The menus that choose what the board shows, and the legend of what they chose.

import { element, menu } from "./dom.js";
import { Stage } from "./stage.js";

const FOG_LEGEND = [
  { color: "#0b0d12", meaning: "Never seen" },
  { color: "#0b0d128c", meaning: "As last seen" },
];

export class Options {
  /**
   * @param {Replay} replay
   * @param {Stage} stage
   * @param {number[]} noteSeats Those whose bots made notes.
   * @param {(changes: Partial<Choices>) => void} change
   */
  constructor(replay, stage, noteSeats, change) {
    this.replay = replay;
    /**
     * @param {string} verb
     * @param {(number | string)[]} seats
     */
    const bySeat = (verb, seats) => seats.map(seat =>
      [String(seat), `${verb} ${seat} ${(replay.players[Number(seat) - 1] || {}).name}`]);
    const everyone = replay.players.map((_, seat) => seat + 1);
    const overlays = stage.namesOf("overlay").map(name => [name, `Show ${name}`]);
    const notes = noteSeats.length > 0 ? [...bySeat("Notes of", noteSeats), ["0", "No notes"]] : [];
    this.menus = {
      follow: menu("follow", [["", "Free camera"], ...bySeat("Follow", everyone)],
        follow => change({ follow })),
      fog: menu("fog", [["", "No fog"], ...bySeat("Fog of", stage.namesOf("fog"))],
        fog => change({ fog })),
      overlay: menu("overlay", [["", "No overlay"], ...overlays],
        name => change({ overlays: name ? [name] : [] })),
      notes: menu("notes", [["", "All notes"], ...notes], seat => change({ notes: seat })),
    };
    Object.values(this.menus).forEach(select => { select.hidden = select.length === 1; });
    this.root = element("section", { class: "options" }, ...Object.values(this.menus));
    this.legend = element("div", { class: "legend" });
    this.shows = "";
  }

  /** @param {string} name */
  hasMenu(name) {
    return Object.entries(this.menus).some(([key, select]) => key === name && !select.hidden);
  }

  /**
   * Whether a menu has that value.
   * @param {keyof Options["menus"]} name
   * @param {string} value
   */
  offers(name, value) {
    return [...this.menus[name].options].some(option => option.value === value);
  }

  /** @param {Choices} choices */
  draw({ follow, fog, overlays, notes }) {
    const shows = JSON.stringify([follow, fog, overlays, notes]);
    if (shows === this.shows) {
      return;
    }
    this.shows = shows;
    this.menus.follow.value = follow;
    this.menus.fog.value = fog;
    this.menus.overlay.value = overlays[0] || "";
    this.menus.notes.value = notes;
    const keys = this.replay.legend.filter(({ overlay }) => overlays.includes(overlay));
    this.legend.replaceChildren(...[...keys, ...(fog ? FOG_LEGEND : [])].map(key => {
      const swatch = element("i");
      swatch.style.boxShadow = `inset 0 0 0 1em ${key.color}`;
      return element("span", {}, swatch, key.meaning);
    }));
  }
}
