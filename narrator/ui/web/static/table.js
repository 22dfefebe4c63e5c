// The table page.
// These come from live.js.
/* global all, byId, fitAll, root */
"use strict";

const REPLY_MS = 15000;
const PAGE_MS = 12000;

// The key has been kept in a cookie, and must not stay in an address bar that the whole room can read.
if (byId("asking") && navigator.cookieEnabled) history.replaceState(null, "", location.pathname);

// One drawer is open at a time, in the middle of the stage.
function openDrawer(name) {
  root.dataset.drawer = name;
  fitAll();
}

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-opens]");
  if (opener) openDrawer(root.dataset.drawer === opener.dataset.opens ? "" : opener.dataset.opens);
});

// A reply can be several lines long, so by day it has the middle to itself for a while.
document.addEventListener("submit", (event) => {
  if (root.dataset.mood !== "day" || !["asking", "wishing"].includes(event.target.getAttribute("id"))) return;
  openDrawer("reply");
  setTimeout(() => root.dataset.drawer === "reply" && openDrawer(""), REPLY_MS);
});

let mood;
document.addEventListener("parts", () => {
  if (mood !== root.dataset.mood) root.dataset.drawer = "";
  mood = root.dataset.mood;
});

// Nobody can scroll a TV, so a story too long for it turns its own pages.
setInterval(() => {
  for (const box of all(".chapters")) {
    const isAtEnd = box.scrollLeft + box.clientWidth >= box.scrollWidth - 2;
    box.scrollLeft = isAtEnd ? 0 : box.scrollLeft + box.clientWidth + parseFloat(getComputedStyle(box).columnGap);
  }
}, PAGE_MS);
