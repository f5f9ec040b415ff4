// The list of what happened. Under a seat's fog it has only what that seat could know.

import { Clock } from "./clock.js";
import { element } from "./dom.js";
import { countUpTo } from "./timeline.js";
import { sentenceElement } from "./words.js";

/**
 * An event's sentence. If it tells of several, it also says when the last one was.
 * @param {Replay} replay
 * @param {Clock} clock
 * @param {Happening} event
 */
export function eventElement(replay, clock, { sentence, tick, until = tick }) {
  const end = clock.text(until) === clock.text(tick) ? [] : [` (until ${clock.text(until)})`];
  return sentenceElement(replay, [...sentence, ...end]);
}

export class EventPanel {
  /**
   * @param {Replay} replay
   * @param {Clock} clock
   * @param {(event: Happening) => void} visit
   */
  constructor(replay, clock, visit) {
    this.all = replay.events.map(event => {
      const item = element("button", { type: "button", class: event.key ? "key" : "" },
        element("time", {}, clock.text(event.tick)), eventElement(replay, clock, event));
      item.classList.toggle("turning", event.turning);
      item.addEventListener("click", () => {
        this.markCurrent(item);
        visit(event);
      });
      return { event, item };
    });
    this.root = element("section", { class: "events", "aria-label": "Events" });
    this.listed = this.all;
    /** @type {number[]} */
    this.ticks = [];
    this.fog = "none yet";
    /** @type {HTMLElement | undefined} */
    this.current = undefined;
    // The list never scrolls by itself under a mouse.
    this.isPointedAt = false;
    this.root.addEventListener("pointerenter", () => { this.isPointedAt = true; });
    this.root.addEventListener("pointerleave", () => { this.isPointedAt = false; });
  }

  /** @param {string} fog */
  filter(fog) {
    this.fog = fog;
    this.listed = this.all.filter(({ event }) => !fog || event.knownTo.includes(Number(fog)));
    this.ticks = this.listed.map(({ event }) => event.tick);
    this.root.replaceChildren();
    this.listed.forEach(({ item }) => this.root.append(item));
    this.markCurrent(undefined);
  }

  /**
   * The key moment after a tick, or before it.
   * @param {number} tick
   * @param {number} direction
   */
  keyMoment(tick, direction) {
    const keys = this.listed.map(({ event }) => event).filter(({ key }) => key);
    const next = direction > 0 ? keys.find(event => event.tick > tick)
      : keys.reverse().find(event => event.tick < tick);
    // Of several at one tick, one that has a place shows the most.
    return next && (keys.find(event => event.tick === next.tick && event.place) || next);
  }

  /** @param {HTMLElement | undefined} item */
  markCurrent(item) {
    if (this.current) {
      this.current.removeAttribute("aria-current");
    }
    this.current = item;
    if (item) {
      item.setAttribute("aria-current", "true");
    }
  }

  /**
   * @param {Choices} choices
   * @param {Happening | undefined} visited The event that was last gone to.
   */
  draw({ tick, fog }, visited) {
    if (fog !== this.fog) {
      this.filter(fog);
    }
    const lastTick = this.ticks[countUpTo(this.ticks, tick) - 1];
    const latest = this.listed.filter(({ event }) => event.tick === lastTick);
    const { item } = latest.find(({ event }) => event === visited) ||
      latest.find(({ event }) => event.key) || latest[0] || {};
    // One that was clicked is current already, so the list stays where it is.
    if (item !== this.current && this.root.clientHeight > 0) {
      this.markCurrent(item);
      if (!this.isPointedAt) {
        this.root.scrollTop = item ? item.offsetTop - this.root.clientHeight / 2 : 0;
      }
    }
  }
}
