// A frame that is too small to play in offers a way out. The style sheet decides when it shows.

import { find, onClick } from "../dom.js";
import { isFramed } from "../platform/embedding.js";

export function setUpSmallFrame() {
  document.documentElement.classList.toggle("framed", isFramed);
  find("#full-screen").hidden = !document.fullscreenEnabled;
  onClick("#full-screen", () => document.documentElement.requestFullscreen());
  find("#own-tab", HTMLAnchorElement).href = location.href;
}
