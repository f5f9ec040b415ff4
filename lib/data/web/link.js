// Keeps the moment and the view in the page's address, so that a link or a reload returns to them.

import { Options } from "./options.js";

// Browsers limit how often a page may change its address.
const LINK_DELAY_MILLISECONDS = 300;

/** What the address holds after its #. */
export function linkFields() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * The choices in the address, as far as the menus offer them.
 * @param {Options} options
 * @returns {Partial<Choices>}
 */
export function linkedChoices(options) {
  const fields = linkFields();
  /** @param {keyof Options["menus"]} name */
  const offered = name => (options.offers(name, fields.get(name) || "") && fields.get(name)) || "";
  return !fields.has("tick") ? {} : {
    tick: Math.min(Math.max(Math.floor(Number(fields.get("tick"))) || 0, 0), options.replay.ticks),
    follow: offered("follow"),
    fog: offered("fog"),
    overlays: [offered("overlay")].filter(Boolean),
    notes: offered("notes"),
  };
}

export class LinkWriter {
  /** @param {Choices} choices They may change later. */
  constructor(choices) {
    this.choices = choices;
    this.timer = 0;
  }

  /** Brings the address up to date in a moment. Fields that are not the viewer's stay. */
  schedule() {
    this.timer = this.timer || setTimeout(() => {
      this.timer = 0;
      const { tick, follow, fog, overlays: [overlay], notes } = this.choices;
      const fields = linkFields();
      Object.entries({ tick: String(Math.floor(tick)), follow, fog, overlay, notes })
        .forEach(([name, value]) => (value ? fields.set(name, value) : fields.delete(name)));
      if (location.hash !== `#${fields}`) {
        history.replaceState(history.state, "", `#${fields}`);
      }
    }, LINK_DELAY_MILLISECONDS);
  }

  cancel() {
    clearTimeout(this.timer);
    this.timer = 0;
  }
}
