// Plays a recorded game back.

import { drawPieces } from "./pieces.js";

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

/** @type {{setup: import("./pieces.js").Setup, frames: import("./pieces.js").Frame[]}} */
const { setup, frames } = JSON.parse(byId("recording").textContent);
const last = frames.length - 1;
// A frame leaves out the towers if they have not changed.
frames.forEach((frame, index) => (frame.towers ??= frames[index - 1].towers));

/** The round on show, with a fraction while it plays. */
let time = 0;
/** The request for the next drawing, or 0 while it is paused. */
let request = 0;
/** The towers that the table shows. @type {unknown} */
let listed;

function draw() {
  const round = Math.floor(time);
  const { lives, gold, wave, towers } = frames[round];
  byId("pieces").innerHTML = drawPieces(setup, frames, time);

  const figures = { round, wave: `${wave}/${setup.waves}`, lives, gold };
  for (const [id, figure] of Object.entries(figures)) byId(id).textContent = figure;
  byId("scrub").value = round;
  if (towers !== listed) {
    listed = towers;
    const cells = towers.map(({ slot, color, level, priority, kills }) => [slot + 1, color, level, priority, kills]);
    byId("towers").innerHTML = cells.map((row) => `<tr><td>${row.join("<td>")}`).join("");
  }
}

/** Pauses at a round. @param {number} round */
function show(round) {
  cancelAnimationFrame(request);
  request = 0;
  time = Math.max(0, Math.min(last, Math.floor(round)));
  byId("play").textContent = time === last ? "Again" : "Play";
  draw();
}

function toggle() {
  if (request) return show(time);
  if (time === last) time = 0;
  byId("play").textContent = "Pause";
  let before = performance.now();
  const tick = () => {
    const now = performance.now();
    // A page that was hidden goes on from where it was.
    time += (Math.min(now - before, 250) / 1000) * byId("speed").value;
    before = now;
    if (time >= last) return show(last);
    draw();
    request = requestAnimationFrame(tick);
  };
  request = requestAnimationFrame(tick);
}

byId("scrub").max = last;
byId("scrub").addEventListener("input", () => show(byId("scrub").valueAsNumber));
byId("play").addEventListener("click", toggle);
document.addEventListener("keydown", (event) => {
  if (event.target === byId("speed") || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === " " && event.target !== byId("play")) toggle();
  else if (event.key === "ArrowLeft") show(time - 1);
  else if (event.key === "ArrowRight") show(time + 1);
  else return;
  event.preventDefault();
});
show(0);
