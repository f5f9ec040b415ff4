// Tells what is under the pointer, or what was tapped: a thing, or else a tile.

import { AreaView } from "./area.js";
import { element } from "./dom.js";
import { Stage } from "./stage.js";
import { isOpen, playerChip } from "./words.js";

// A thing counts as pointed at from so many pixels away, however small it is.
const REACH_PIXELS = 8;
const INSPECTED_COLOR = "#ffffff";

/** @param {Placed} thing */
function nameOf({ track, look }) {
  return track.data.name || look.kind.replace(/^.*:/, "").replace(/-/g, " ");
}

export class Inspector {
  /**
   * @param {Replay} replay
   * @param {Stage} stage
   * @param {() => void} redraw
   */
  constructor(replay, stage, redraw) {
    this.replay = replay;
    this.stage = stage;
    this.root = element("div", { class: "inspector", role: "status", hidden: "" });
    /** @type {number[] | undefined} Where the mouse is, in pixels from the middle. */
    this.pointer = undefined;
    /** @type {Subject | undefined} */
    this.pinned = undefined;
    stage.canvas.addEventListener("pointermove", event => {
      this.pointer = event.pointerType === "mouse" ? stage.camera.placeOf(event) : undefined;
      redraw();
    });
    stage.canvas.addEventListener("pointerleave", () => {
      this.pointer = undefined;
      redraw();
    });
  }

  /**
   * The square's coordinates as bots know them.
   * @param {Spot} spot
   */
  squareText({ x, y }) {
    return [x, y].map((value, axis) => Math.floor(value - this.replay.origin[axis])).join();
  }

  /**
   * Of the things there, it is the uppermost that has a name.
   * @param {number[]} pixels
   * @returns {Subject | undefined}
   */
  subjectAt(pixels) {
    const place = this.stage.placeAt(pixels);
    if (!place) {
      return undefined;
    }
    const reach = (REACH_PIXELS * devicePixelRatio) / this.stage.camera.zoom();
    const there = this.stage.areas[place.area].things.filter(({ look, x, y }) =>
      look.drawing !== null && Math.abs(x - place.x) <= Math.max(look.width / 2, reach) &&
      Math.abs(y - place.y) <= Math.max(look.height / 2, reach));
    const thing = there.filter(({ track }) => track.data.name).pop() || there.pop();
    return { ...place, track: thing && thing.track };
  }

  /**
   * A second tap on the same thing or tile lets it go.
   * @param {number[]} pixels
   */
  tap(pixels) {
    const [last, next] = [this.pinned, this.subjectAt(pixels)];
    const isSame = last && next && last.track === next.track &&
      (next.track || this.squareText(last) === this.squareText(next));
    this.pinned = isSame ? undefined : next;
  }

  /**
   * Pins the next of the named things on the canvas, and after the last none.
   * @param {number} direction
   */
  cycle(direction) {
    const [left, top, right, bottom] = this.stage.camera.window();
    const all = this.stage.shown.flatMap(({ index, things, shift: [across, down] }) => things
      .filter(({ track, x, y }) => track.data.name && x + across >= left && x + across <= right &&
        y + down >= top && y + down <= bottom)
      .map(({ track, x, y }) => ({ area: index, x, y, track }))).reverse();
    const now = all.findIndex(({ track }) => this.pinned && track === this.pinned.track);
    this.pinned = all[now < 0 && direction < 0 ? all.length - 1 : now + direction];
  }

  /**
   * @param {AreaView} area
   * @param {Placed} thing
   * @param {Choices} choices
   * @returns {[(Node | string)[], Highlight]}
   */
  describeThing(area, thing, choices) {
    const { look, track } = thing;
    const status = track.statusAt(isOpen(choices, look.seat) ? choices.tick : -1);
    const target = area.targetOf(status);
    const aim = target && ("track" in target ? nameOf(target) : this.squareText(target));
    const lines = [
      element("b", {}, nameOf(thing)),
      look.seat > 0 ? playerChip(this.replay, look.seat) : "",
      look.level === null ? "" : `level ${look.level}`,
      track.data.health ? `health ${thing.health}%` : "",
      aim ? `${status.text} → ${aim}` : status.text,
    ];
    const radius = 0.65 * Math.max(look.width, look.height);
    return [lines, { ...thing, radius, target, color: INSPECTED_COLOR }];
  }

  /**
   * @param {AreaView} area
   * @param {Spot} spot
   * @param {Choices} choices
   * @returns {[(Node | string)[], Highlight]}
   */
  describeTile(area, spot, choices) {
    const { tile, x, y } = area.tileAt(spot.x, spot.y);
    const cover = area.layer("fog", choices.fog);
    const fog = cover && cover.lookOf(tile);
    const pictures = area.layers.filter(({ data }) => data.role === "pictures" && !fog);
    // Fog that is opaque, and so has no alpha, lies on what the seat has never seen.
    const isUnseen = fog && (fog.color || "").length === "#rrggbb".length;
    const names = isUnseen ? ["not seen"]
      : [area.ground(choices.fog), ...pictures].map(layer => (layer.lookOf(tile) || {}).name || "");
    const title = area.data.columns ? `tile ${this.squareText(spot)}` : `tile ${tile}`;
    return [[element("b", {}, title), ...names], { x, y, radius: 0.6, color: INSPECTED_COLOR }];
  }

  /**
   * Fills in the box, and returns what to ring on the board.
   * @param {Choices} choices
   * @returns {(Highlight & Place)[]}
   */
  update(choices) {
    const subject = this.pinned || (this.pointer && this.subjectAt(this.pointer));
    this.root.hidden = true;
    if (!subject) {
      return [];
    }
    const area = this.stage.areas[subject.area];
    const pinned = subject.track;
    // A thing whose look changes goes on in another track, with the same id.
    const thing = pinned && area.things.find(({ track }) =>
      track === pinned || (track.data.id !== undefined && track.data.id === pinned.data.id));
    if (pinned && !thing) {
      return [];
    }
    const [lines, highlight] =
      thing ? this.describeThing(area, thing, choices) : this.describeTile(area, subject, choices);
    this.root.replaceChildren(...lines.filter(Boolean).map(line => element("div", {}, line)));
    this.root.hidden = false;
    return [{ ...highlight, area: subject.area }];
  }
}
