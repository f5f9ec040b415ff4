// A page that is one viewer.

import { storedReplay } from "./dom.js";
import { Viewer } from "./viewer.js";

const pageViewer = new Viewer(storedReplay("replay"));
document.body.append(pageViewer.root);
pageViewer.root.focus();
addEventListener("hashchange", () => pageViewer.followLink());
