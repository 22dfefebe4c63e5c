// The table page.
"use strict";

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
document.addEventListener("submit", () => root.dataset.drawer === "questions" && openDrawer(""));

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
}, 12000);
