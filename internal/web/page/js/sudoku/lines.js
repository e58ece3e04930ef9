// The parts of the drawing that depend on the rules alone: lines, walls and cages.

import { svg } from "../dom.js";
import { placeOf, range } from "./rules.js";

/** @typedef {import("./rules.js").Rules} Rules */

/** The side of a cell in the drawing. */
export const CELL = 100;
const CAGE_INSET = 8;
const SUM = { indent: 6, digitWidth: 13, baseline: 23, margin: 4 };

/** @param {Rules} rules */
export function drawLines(rules) {
  const side = rules.size * CELL;
  const thin = range(rules.size).slice(1).map((i) => `M0 ${i * CELL}h${side}M${i * CELL} 0v${side}`);
  return [
    svg("path", { class: "rule", d: thin.join("") }),
    svg("path", { class: "wall", d: walls(rules) }),
    ...rules.cages.flatMap((cage) => drawCage(rules, cage)),
  ];
}

/** @param {Rules} rules */
function walls(rules) {
  return rules.regions.map((region, cell) => {
    const [row, col] = placeOf(rules, cell);
    const corner = `M${col * CELL} ${row * CELL}`;
    const above = row > 0 && rules.regions[cell - rules.size] !== region;
    const left = col > 0 && rules.regions[cell - 1] !== region;
    return (above ? `${corner}h${CELL}` : "") + (left ? `${corner}v${CELL}` : "");
  }).join("");
}

/**
 * @param {Rules} rules
 * @param {import("./rules.js").Cage} cage
 */
function drawCage(rules, { sum, cells }) {
  const places = cells.map((cell) => placeOf(rules, cell));
  const turned = places.map(([row, col]) => /** @type {[number, number]} */ ([col, row]));
  const [top, left] = placeOf(rules, Math.min(...cells)).map((n) => n * CELL);
  const sumRight = left + SUM.indent + String(sum).length * SUM.digitWidth;
  // The two edges that meet in the first corner start late, to make room for the sum.
  const across = edgesOf(places).map(({ line, from, to }) =>
    `M${line === top + CAGE_INSET && from === left + CAGE_INSET ? sumRight + SUM.margin : from} ${line}H${to}`);
  const down = edgesOf(turned).map(({ line, from, to }) =>
    `M${line} ${line === left + CAGE_INSET && from === top + CAGE_INSET ? top + SUM.baseline + SUM.margin : from}V${to}`);
  return [
    svg("path", { class: "cage", d: [...across, ...down].join("") }),
    svg("text", { class: "sum", x: left + SUM.indent, y: top + SUM.baseline }, String(sum)),
  ];
}

/**
 * The horizontal edges just inside a set of cells. An edge runs along cells that
 * have none of the set on one side. It reaches past its last cell if the outline
 * turns outwards there, and stops short if it turns inwards.
 * @param {[row: number, col: number][]} places
 */
function edgesOf(places) {
  /** @type {(row: number, col: number) => boolean} */
  const has = (row, col) => places.some(([r, c]) => r === row && c === col);
  return places.flatMap(([row, first]) => [-1, 1].flatMap((side) => {
    const exposed = (/** @type {number} */ col) => has(row, col) && !has(row + side, col);
    const stretch = (/** @type {number} */ past) => (has(row, past) ? CAGE_INSET : -CAGE_INSET);
    if (!exposed(first) || exposed(first - 1)) return [];
    let end = first;
    while (exposed(end)) end++;
    const line = (row + 0.5) * CELL + side * (CELL / 2 - CAGE_INSET);
    return { line, from: first * CELL - stretch(first - 1), to: end * CELL + stretch(end) };
  }));
}
