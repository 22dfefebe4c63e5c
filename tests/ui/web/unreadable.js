// Every piece of text on the page that is cut off, covered, too small, or out of view with no way to reach it.
(mayScroll) => {
  const faults = [];
  const seen = [];
  const held = document.querySelector("#held:not([hidden])");
  const solid = document.head.appendChild(document.createElement("style"));
  solid.textContent = "main *, header *, footer * { pointer-events: auto !important; }";
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode.textContent.trim();
    const element = texts.currentNode.parentElement;
    // Earlier captions fade out on purpose, and a held card hides the names on purpose.
    if (!text || element.closest(".earlier, option") || !element.checkVisibility({ visibilityProperty: true })) continue;
    if (held && element.closest("main") && !held.contains(element)) continue;
    const fault = (what) => faults.push(`${what}: ${text.slice(0, 40)}`);
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 7.5) fault("too small");
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const ink = { left: line.left + 1, right: line.right - 1, top: line.top + size / 4, bottom: line.bottom - size / 5 };
      const fits = (box) => ink.left >= box.left && ink.right <= box.right && ink.top >= box.top && ink.bottom <= box.bottom;
      let isScrolledAway = false;
      for (let box = element; box !== document.body && !isScrolledAway; box = box.parentElement) {
        const { overflowY } = getComputedStyle(box);
        if (overflowY === "visible" || fits(box.getBoundingClientRect())) continue;
        if (overflowY !== "auto") fault("cut off");
        isScrolledAway = true;
      }
      if (isScrolledAway || (mayScroll && ink.bottom > innerHeight && ink.right <= innerWidth)) continue;
      if (!fits({ left: 0, top: 0, right: innerWidth, bottom: innerHeight })) fault("out of view");
      for (const x of [ink.left + 1, (ink.left + ink.right) / 2, ink.right - 1]) {
        const top = document.elementFromPoint(x, (ink.top + ink.bottom) / 2);
        if (top && line.width > 4 && !element.contains(top) && !top.contains(element)) fault("covered");
      }
      const overlaps = (o) => o.left < ink.right && ink.left < o.right && o.top < ink.bottom && ink.top < o.bottom;
      if (seen.some(overlaps)) fault("overlaps other text");
      seen.push(ink);
    }
  }
  solid.remove();
  return [...new Set(faults)];
}
