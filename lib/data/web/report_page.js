// A tournament's report, whose notable matches open in a viewer. The open match is in the page's
// address, so Back closes it, and a link or a reload opens it again.

import { button, element, storedReplay } from "./dom.js";
import { linkFields } from "./link.js";
import { Viewer } from "./viewer.js";

/** @type {{match: string, viewer: Viewer, dialog: HTMLDialogElement} | undefined} */
let watched = undefined;

/** @param {string} match */
function replayId(match) {
  return `match-${match}`;
}

/** Leaves the match in the way that it was entered. */
function leaveMatch() {
  if (history.state && history.state.isFromReport) {
    history.back();
  } else {
    history.replaceState(null, "", "#");
    showLinkedMatch();
  }
}

/** @param {string} match */
function watch(match) {
  const replay = storedReplay(replayId(match));
  // In a report on several runs, the run comes before the number.
  const number = match.split("-").pop();
  const viewer = new Viewer({ ...replay, title: `Match ${number}: ${replay.title}` });
  const close = button("Close", "Close (Esc)", () => dialog.close());
  close.className = "close";
  const dialog = element("dialog", { "aria-label": viewer.replay.title }, viewer.root, close);
  dialog.addEventListener("close", () => {
    viewer.close();
    leaveMatch();
  });
  document.body.append(dialog);
  dialog.showModal();
  viewer.root.focus();
  viewer.play(!linkFields().has("tick"));
  return { match, viewer, dialog };
}

function showLinkedMatch() {
  const match = linkFields().get("match") || "";
  if (watched && watched.match === match) {
    watched.viewer.followLink();
    return;
  }
  if (watched) {
    watched.viewer.close();
    watched.dialog.remove();
  }
  watched = document.getElementById(replayId(match)) ? watch(match) : undefined;
}

document.querySelectorAll("button[data-replay]").forEach(opener => {
  const match = (opener.getAttribute("data-replay") || "").slice(replayId("").length);
  opener.addEventListener("click", () => {
    history.pushState({ isFromReport: true }, "", `#match=${match}`);
    showLinkedMatch();
  });
});
addEventListener("popstate", showLinkedMatch);
showLinkedMatch();
