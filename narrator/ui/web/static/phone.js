// A player's page. Whatever is secret shows only on the card, and the card only while it is held.
// These come from live.js.
/* global all, byId, fit, fitAll, post, RETRY_MS, root, tellProblem */
"use strict";

// A screen reader can only click, so its click shows the card for this long.
const READING_MS = 15000;
const hold = byId("hold");
const picking = byId("picking");
let readingTimer, round;
let touchedAt = 0;

function showCard(isShown) {
  clearTimeout(readingTimer);
  byId("held").hidden = !isShown;
  hold.setAttribute("aria-expanded", isShown);
  if (isShown) fit([byId("held")]);
}

function onKey(event) {
  if (event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  showCard(event.type === "keydown");
}

// How far this round's choice has come: "", "picked" or "sent". It is the same whatever came of it.
function reach(step, note) {
  root.dataset.step = step;
  byId("pick").textContent = note;
  byId("confirm").disabled = step !== "picked";
  // At once, or the line would be fitted when a secret reply arrived, and give that away.
  fit([byId("turn")]);
}

async function confirmPick() {
  const body = new URLSearchParams(new FormData(picking));
  const sentIn = round;
  const isNight = root.dataset.mood === "night";
  reach("sent", "");
  let refusal;
  while ((refusal = await post(body)) === null && round === sentIn && body.get("round")) {
    tellProblem(byId("problem").dataset.retrying);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  byId("problem").hidden = true;
  if (refusal === null) tellProblem(byId("problem").dataset.unsent);
  else if (isNight && round === sentIn) byId("pick").textContent = refusal;
  else if (refusal) tellProblem(refusal);
  if (isNight) picking.reset();
  else if (refusal !== "" && round === sentIn) reach("picked", "");
}

document.addEventListener("change", (event) => {
  if (event.target.form !== picking) return;
  const name = event.target.parentNode.querySelector(".name").textContent;
  reach("picked", `${byId("pick").dataset.label} ${name}`);
});
picking.addEventListener("submit", (event) => {
  if (!all(":checked").some((input) => input.form === picking)) return;
  event.preventDefault();
  confirmPick();
});
document.addEventListener("parts", () => {
  const now = `${root.dataset.round} ${root.dataset.task}`;
  if (round === now) return;
  round = now;
  picking.reset();
  reach("", "");
});

// The clock takes room from the name, and a notice from the list.
const refitting = new ResizeObserver(() => fitAll());
for (const box of all("#who, main")) refitting.observe(box);

for (const target of [hold, byId("back")]) {
  for (const type of ["pointerdown", "touchstart"]) target.addEventListener(type, () => showCard(true), { passive: true });
  target.addEventListener("contextmenu", (event) => event.preventDefault());
}
hold.addEventListener("keydown", onKey);
hold.addEventListener("keyup", onKey);
hold.addEventListener("click", () => {
  if (Date.now() - touchedAt < 500) return;
  showCard(byId("held").hidden);
  readingTimer = setTimeout(() => showCard(false), READING_MS);
});
for (const type of ["pointerup", "pointercancel", "touchend", "touchcancel", "blur", "visibilitychange"]) {
  const release = (event) => {
    if (type === "blur" && event.target !== window) return;
    touchedAt = Date.now();
    showCard(false);
  };
  window.addEventListener(type, release, true);
}
