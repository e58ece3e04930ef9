// What the coach says about sliding tiles.

import { tips } from "../coach.js";
import { html } from "../dom.js";
import { counted, sentence } from "../words.js";
import { MOVES } from "./game.js";

/**
 * @typedef {import("../coach.js").Message} Message
 * @typedef {import("./solutions.js").Solution} Solution
 */

const ARROWS = /** @type {Record<string, string>} */ ({ U: "↑", D: "↓", L: "←", R: "→" });

/** @type {Record<string, {name: string, description: string}>} */
export const GOALS = {
  last: { name: "Blank last", description: "in reading order, with the blank last" },
  first: { name: "Blank first", description: "in reading order, after the blank" },
  spiral: { name: "Spiral", description: "in a clockwise spiral from the top left corner" },
};

/**
 * @param {string} goal
 * @returns {Message}
 */
export function instructions(goal) {
  return {
    title: "Put the tiles in order",
    text: `They go ${GOALS[goal].description}. Blue tiles are in place.`,
    detail: tips("Click a tile in line with the gap to push it.", "The arrow keys slide tiles too.", "Paste any board on this page to open it."),
  };
}

/**
 * The fewest moves, or the range in which they lie.
 * @param {Solution | undefined} solution
 */
export function par(solution) {
  if (!solution || solution.status === "unsolvable") return "–";
  return solution.optimal ? String(solution.moves.length) : `${solution.lower_bound}–${solution.moves.length}`;
}

/**
 * @param {number} made
 * @param {Solution | undefined} best
 * @returns {Message}
 */
export function victory(made, best) {
  const spare = made - (best?.moves.length ?? made);
  let text = best ? `The fewest possible is between ${best.lower_bound} and ${Math.min(made, best.moves.length)}.` : "";
  if (best?.optimal) text = `That is ${spare} more than the fewest possible, ${best.moves.length}.`;
  if (made === best?.lower_bound) text = "Perfect: it cannot be done in fewer.";
  return { tone: "good", title: `Solved in ${counted(made, "move")}`, text };
}

/**
 * @param {Solution} solution
 * @returns {Message}
 */
export function unsolvable({ error }) {
  return { tone: "bad", title: "This board cannot be solved", text: sentence(error.replace(/^unsolvable: /, "")) };
}

/**
 * @param {number} tile
 * @param {Solution} solution
 * @returns {Message}
 */
export function nextMove(tile, { moves, optimal }) {
  const length = counted(moves.length, "move");
  return {
    tone: "hint",
    title: `Slide ${tile} ${MOVES[moves[0]].name}`,
    text: optimal ? `That starts a shortest solution, of ${length}.` : `That starts a solution of ${length}, which is not proven shortest.`,
  };
}

/**
 * @param {Solution} solution
 * @returns {Message}
 */
export function summary({ moves, optimal, lower_bound: bound, error }) {
  const length = counted(moves.length, "move");
  return optimal
    ? { tone: "good", title: `${length}, proven shortest` }
    : { tone: "notice", title: `${length}, not proven shortest`, text: `No solution has fewer than ${bound}. ${error && sentence(error)}` };
}

/**
 * Lists the moves near a position, a page at a time.
 * @param {string} moves
 * @param {number[]} moved the tile of each
 * @param {number} position
 */
export function moveList(moves, moved, position) {
  const page = moves.length <= 80 ? 80 : 32;
  const first = Math.floor(Math.min(position, moves.length - 1) / page) * page;
  const items = moved.slice(first, first + page).map((tile, offset) => {
    const i = first + offset;
    return html("span", { class: i < position ? "made" : i === position ? "next" : "" }, `${tile}${ARROWS[moves[i]]}`);
  });
  return html("div", { class: "move-list" }, ...items);
}
