// Draws a game's ranges, shots, towers and jellies. The program has worked out every position.

/**
 * @typedef {{slot: number, color: string, level: number, priority: string, health: number, kills: number, range: number}} Tower
 * @typedef {[index: number, x: number, y: number, health: number, isHidden: boolean]} Jelly
 * @typedef {[slot: number, jelly: number, x: number, y: number, killed: boolean]} Shot
 * @typedef {{lives: number, gold: number, wave: number, jellies: Jelly[], shots: Shot[], towers: Tower[]}} Frame
 * @typedef {[color: string, health: number, strikes: boolean]} JellyKind
 * @typedef {{scale: number, slots: number[][], jellies: JellyKind[], waves: number, towerHealth: number}} Setup
 */

/** @param {number} share @param {number} y */
function healthBar(share, y) {
  return `<path d="M-13${y}h26" stroke="#222" stroke-width="5"/>
    <path d="M-12${y}h${24 * share}" stroke="#8ef06a" stroke-width="3"/>`;
}

/**
 * @param {Setup} setup
 * @param {Frame[]} frames One for each round.
 * @param {number} time The index of a frame. With a fraction, jellies are on their way to the next.
 * @returns {string} SVG
 */
export function drawPieces(setup, frames, time) {
  const { jellies, shots, towers } = frames[Math.floor(time)];
  const next = frames[Math.floor(time) + 1];
  const share = time % 1;

  /** @type {(x: number, y: number) => string} */
  const placed = (x, y) => `transform="translate(${x} ${y}) scale(${setup.scale})"`;

  // A jelly glides to its next place, or to where it is killed.
  const ends = new Map(next?.jellies.map(([index, x, y]) => [index, [x, y]]));
  for (const [, index, x, y] of next?.shots ?? []) ends.set(index, [x, y]);
  /** @type {(index: number, x: number, y: number) => [number, number]} */
  const glide = (index, x, y) => {
    const [toX, toY] = ends.get(index) ?? [x, y];
    return [x + (toX - x) * share, y + (toY - y) * share];
  };

  const ranges = towers.map(({ slot, range }) => {
    const [x, y] = setup.slots[slot];
    return `<circle cx="${x}" cy="${y}" r="${range}" fill="#fff" fill-opacity=".1" stroke="#fff" stroke-width="${setup.scale}"/>`;
  });
  const beams = shots.map(([slot, index, x, y, killed]) => {
    const burst = `<circle ${placed(x, y)} r="${10 + 10 * share}" fill="#fff" fill-opacity=".7"/>`;
    const beam = `<path d="M${setup.slots[slot]}L${glide(index, x, y)}" stroke="#fff6a8" stroke-width="${3 * setup.scale}"/>`;
    return beam + (killed ? burst : "");
  });
  const standing = towers.map(({ slot, color, level, health }) => {
    const [x, y] = setup.slots[slot];
    const bar = health < setup.towerHealth ? healthBar(health / setup.towerHealth, -27) : "";
    return `<g class="tower" ${placed(x, y)}><use href="#tower-${color}"/><text y="6" font-size="18" fill="#fff">${level}</text>
      <text y="38" font-size="14" fill="#233613">#${slot + 1}</text>${bar}</g>`;
  });
  const walking = jellies.map(([index, x, y, health, isHidden]) => {
    if (isHidden) return "";
    const [color, full, strikes] = setup.jellies[index];
    const spikes = strikes ? '<use href="#spikes"/>' : "";
    return `<g class="jelly" ${placed(...glide(index, x, y))}>${spikes}<use href="#jelly-${color}"/>${healthBar(health / full, -19)}</g>`;
  });
  return [ranges, beams, standing, walking.reverse()].flat().join("");
}
