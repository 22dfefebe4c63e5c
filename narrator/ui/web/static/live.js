// Keeps a page up to date, and sends its forms without leaving it. Written for browsers as old as Chromium 76.
"use strict";

// The narrator sends something every two seconds, so a longer silence is a connection that has died unseen.
const SILENCE_MS = 4500;
const RETRY_MS = 1000;
const PROBLEM_MS = 6000;
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const root = document.documentElement;
const link = location.pathname + location.search;
const live = `${location.pathname}/live${location.search}`;
const shown = {};
let socket, problemTimer, pressed;
let heardAt = Date.now();
let socketHeardAt = 0;
let socketOpenedAt = 0;

function replacePart(part, html) {
  // A player who is typing, picking, or moving by keyboard or screen reader, keeps their place.
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const fields = all("input[id], select[id]", part);
  const scrolled = all("ul[id]", part).map((list) => [list.id, list.scrollTop]);
  part.innerHTML = html;
  for (const old of fields.filter((old) => byId(old.id))) {
    if (old.checked) byId(old.id).checked = true;
    else if (!["radio", "checkbox"].includes(old.type)) byId(old.id).value = old.value;
  }
  for (const [id, top] of scrolled) if (byId(id)) byId(id).scrollTop = top;
  const isSame = (other) => other.id === focused.id && other.name === focused.name && other.value === focused.value;
  const again = focused && all("button, input, select", part).find(isSame);
  if (again) again.focus();
}

// Shrinks the text of each box until it all shows, and breaks words only as a last resort.
// All boxes take each step together, so that the page is laid out once a step and not once a name.
function fit(boxes) {
  const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth;
  for (const isBroken of [false, true]) {
    for (const box of boxes) box.classList.toggle("broken", isBroken);
    let left = boxes;
    for (let scale = 1; left.length; scale -= 0.06) {
      const least = (box) => Number(box.dataset.fit) || (isBroken ? 0.5 : 0.68);
      left = left.filter((box) => scale >= least(box));
      for (const box of left) box.style.setProperty("--fit", scale);
      left = left.filter(overflows);
    }
    boxes = boxes.filter(overflows);
  }
}

function fitAll(selector = "[data-fit]") {
  fit(all(selector).filter((box) => box.getClientRects().length));
  all(".earlier").forEach(hideSliced);
}

// An earlier caption shows whole or not at all, unless somebody is scrolling back.
function hideSliced(box) {
  const top = box.scrollTop ? -Infinity : box.getBoundingClientRect().top - 1;
  for (const line of all("p", box)) line.classList.toggle("sliced", line.getBoundingClientRect().top < top);
  box.onscroll = () => hideSliced(box);
}

function update(parts) {
  heardAt = Date.now();
  byId("offline").hidden = true;
  const changed = Object.keys(parts).filter((id) => byId(id) && shown[id] !== parts[id]);
  for (const id of changed) replacePart(byId(id), (shown[id] = parts[id]));
  if (changed.includes("state") || changed.includes("seats") || changed.includes("claim")) arrange();
  else if (changed.some((id) => id !== "clock" && id !== "card")) fitAll("[data-fit]:not(.note):not(.name), #who .name");
  // Nothing outside the card may move when a secret changes.
  else if (changed.includes("card")) fitAll("#held");
}

function arrange() {
  const state = byId("state").firstElementChild;
  Object.assign(root.dataset, state.dataset);
  root.style.cssText = state.style.cssText;
  document.dispatchEvent(new Event("parts"));
  fitAll();
}

function connect() {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socketOpenedAt = Date.now();
  socket = new WebSocket(`ws://${location.host}${live}`);
  socket.onmessage = (message) => {
    socketHeardAt = Date.now();
    update(JSON.parse(message.data));
  };
  socket.onclose = () => (socketHeardAt = socketOpenedAt = 0);
}

function request(place, options) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), SILENCE_MS);
  return fetch(place, Object.assign({ signal: giveUp.signal }, options));
}

// Stands in for a socket that won't open. Unlike a socket, it also learns that its link has gone stale.
async function poll() {
  const askedAt = Date.now();
  const response = await request(live);
  if ([403, 404].includes(response.status)) location.reload();
  const asPart = (textContent) => Object.assign(document.createElement("p"), { textContent }).outerHTML;
  const parts = response.status === 503 ? { closed: asPart(await response.text()) } : await response.json();
  if (heardAt <= askedAt) update(parts);
}

function watch() {
  const now = Date.now();
  byId("offline").hidden = now - heardAt < SILENCE_MS || byId("closed").childElementCount > 0;
  if (now - socketHeardAt < SILENCE_MS) return;
  poll().catch(() => {});
  if (now - socketOpenedAt > SILENCE_MS) connect();
}

function tellProblem(text) {
  Object.assign(byId("problem"), { textContent: text, hidden: false });
  clearTimeout(problemTimer);
  problemTimer = setTimeout(() => (byId("problem").hidden = true), PROBLEM_MS);
}

// The reason if it was refused, "" if it was taken, and null if it never arrived.
async function post(body) {
  try {
    const response = await request(link, { method: "POST", body });
    return response.ok ? "" : await response.text();
  } catch (error) {
    return null;
  }
}

async function send(form, button) {
  const body = new URLSearchParams(new FormData(form));
  if (button && button.name) body.set(button.name, button.value);
  const refusal = await post(body);
  if (refusal === "") for (const field of all("input[type=text]", form)) field.value = "";
  else tellProblem(refusal || byId("problem").dataset.unsent);
}

// Older TVs and phones don't say which button sent a form.
document.addEventListener("click", (event) => {
  pressed = event.target.closest("button");
  // The second half of a double click would land on the next question's button.
  if (event.detail > 1 && pressed && pressed.form && !pressed.closest(".stepper")) event.preventDefault();
});

document.addEventListener("submit", (event) => {
  if (event.target.method !== "post" || event.defaultPrevented) return;
  event.preventDefault();
  send(event.target, pressed && pressed.form === event.target ? pressed : null);
  pressed = null;
});

// After a phone has been locked, its socket can look open though the other end has let it go.
document.addEventListener("visibilitychange", () => document.hidden || connect());
window.addEventListener("resize", () => fitAll());
document.addEventListener("DOMContentLoaded", arrange);
setInterval(watch, RETRY_MS);
connect();
