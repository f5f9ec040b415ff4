// A tournament's report, whose notable matches open in a viewer.

import { button, element, storedReplay } from "./dom.js";
import { Viewer } from "./viewer.js";

/** @param {string} id Of the element that holds the replay. */
function watch(id) {
  const viewer = new Viewer(storedReplay(id));
  const dialog = element("dialog", { "aria-label": viewer.replay.title }, viewer.root);
  const close = button("Close", "Close (Esc)", () => dialog.close());
  close.className = "close";
  dialog.append(close);
  dialog.addEventListener("close", () => {
    viewer.play(false);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  viewer.root.focus();
  viewer.play(true);
}

document.querySelectorAll("button[data-replay]").forEach(opener => {
  opener.addEventListener("click", () => watch(opener.getAttribute("data-replay") || ""));
});
