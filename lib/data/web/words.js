// Players and sentences about them, as elements of the page.

import { element } from "./dom.js";

/**
 * Black or white, whichever has more contrast with the colour. That is always over 4.5 to 1.
 * @param {string} color As #rrggbb.
 */
export function inkOn(color) {
  const [red, green, blue] = [1, 3, 5].map(start => {
    const share = parseInt(color.slice(start, start + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
}

/**
 * Puts commas between the thousands of each number that begins a word.
 * @param {string} text
 */
export function withSeparators(text) {
  return text.replace(/(^|\s)([1-9]\d{3,14})\b/g,
    (_, space, digits) => space + Number(digits).toLocaleString("en"));
}

/**
 * The seat's number on its colour, and its name.
 * @param {Replay} replay
 * @param {number} seat
 */
export function playerChip(replay, seat) {
  const { name, color } = replay.players[seat - 1] || { name: "", color: "#000000" };
  const dot = element("span", { class: "dot" }, String(seat));
  Object.assign(dot.style, { background: color, color: inkOn(color) });
  return element("span", { class: "player", title: name }, dot, element("bdi", {}, name));
}

/**
 * @param {Replay} replay
 * @param {Sentence} sentence
 */
export function sentenceElement(replay, sentence) {
  const parts = sentence.map(part =>
    (typeof part === "number" ? playerChip(replay, part) : withSeparators(part)));
  return element("span", {}, ...parts);
}

/**
 * Whether the fog that is chosen lets a seat's own affairs be shown.
 * @param {Choices} choices
 * @param {number} seat
 */
export function isOpen({ fog }, seat) {
  return !fog || fog === String(seat);
}
