/** @typedef {{slot: number, color: string, level: number, priority: string, kills: number, range: number}} Tower */
/** @typedef {[index: number, x: number, y: number, health: number]} Jelly */
/** @typedef {[slot: number, jelly: number, x: number, y: number, killed: boolean]} Shot */
/** @typedef {[lives: number, gold: number, wave: number, Jelly[], Shot[], Tower[] | null]} Frame */

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
/** @type {(x: number, y: number) => string} */
const placed = (x, y) => `transform="translate(${x} ${y}) scale(${setup.scale})"`;

/** @type {Frame[]} */
const rounds = recording;
const last = rounds.length - 1;
rounds.forEach((frame, index) => (frame[5] ??= rounds[index - 1]?.[5] ?? []));

/** The round on show, with a fraction while it plays. */
let time = 0;
/** The request for the next drawing, or 0 while it is paused. */
let request = 0;
/** @type {Tower[] | undefined} */
let listed;

/** @param {Jelly} jelly */
function drawJelly([index, x, y, health]) {
  const [color, full] = setup.jellies[index];
  return `<g class="jelly" ${placed(x, y)}><use href="#jelly-${color}"/>
    <path d="M-13-19h26" stroke="#222" stroke-width="5"/>
    <path d="M-12-19h${(24 * health) / full}" stroke="#8ef06a" stroke-width="3"/></g>`;
}

function draw() {
  const round = Math.floor(time);
  const [lives, gold, wave, jellies, shots] = rounds[round];
  const towers = rounds[round][5] ?? [];

  // Between rounds, a jelly glides to its next place, or to where it is killed.
  const [, , , later = [], laterShots = []] = rounds[round + 1] ?? [];
  const ends = new Map([...later, ...laterShots.map((shot) => shot.slice(1))].map(([index, x, y]) => [index, [+x, +y]]));
  /** @type {(index: number, x: number, y: number) => [number, number]} */
  const glide = (index, x, y) => {
    const [toX, toY] = ends.get(index) ?? [x, y];
    return [x + (toX - x) * (time - round), y + (toY - y) * (time - round)];
  };

  const ranges = towers.map(({ slot, range }) => {
    const [x, y] = setup.slots[slot - 1];
    return `<circle cx="${x}" cy="${y}" r="${range}" fill="#fff" fill-opacity=".1" stroke="#fff" stroke-width="${setup.scale}"/>`;
  });
  const beams = shots.map(([slot, index, x, y, killed]) => {
    const burst = `<circle ${placed(x, y)} r="${10 + 10 * (time - round)}" fill="#fff" fill-opacity=".7"/>`;
    const beam = `<path d="M${setup.slots[slot]}L${glide(index, x, y)}" stroke="#fff6a8" stroke-width="${3 * setup.scale}"/>`;
    return beam + (killed ? burst : "");
  });
  const keeps = towers.map(({ slot, color, level }) => {
    const [x, y] = setup.slots[slot - 1];
    return `<g class="tower" ${placed(x, y)}><use href="#tower-${color}"/><text y="5" font-size="14" fill="#fff">${level}</text>
      <text y="38" font-size="13" fill="#233613">#${slot}</text></g>`;
  });
  const walkers = jellies.map(([index, x, y, health]) => drawJelly([index, ...glide(index, x, y), health]));
  byId("pieces").innerHTML = [ranges, beams, keeps, walkers.reverse()].flat().join("");

  const figures = { round, wave: `${wave}/${setup.waves}`, lives, gold };
  for (const [id, figure] of Object.entries(figures)) byId(id).textContent = figure;
  byId("scrub").value = round;
  if (towers !== listed) {
    const cells = (listed = towers).map(({ slot, color, level, priority, kills }) => [slot, color, level, priority, kills]);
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
