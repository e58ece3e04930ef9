import { callWithProgress } from "../api.js";
import { counted } from "../words.js";
import { replay, toLine } from "./game.js";

/**
 * @typedef {import("./game.js").Game} Game
 *
 * @typedef {object} Solution the answer of slide/solve
 * @property {"solved" | "unsolvable" | "timeout"} status
 * @property {string} moves
 * @property {boolean} optimal
 * @property {number} lower_bound
 * @property {string} error why it is unsolvable, or why the search ended early
 * @property {number[]} swap
 *
 * @typedef {{building: boolean, fraction: number, lower_bound: number, nodes: number}} Progress
 */

/** Asks the server for solutions, and remembers them. */
export class Solutions {
  /** @type {Map<string, Solution>} */
  #known = new Map();

  /**
   * @param {Game} game
   * @param {number[]} tiles
   */
  known(game, tiles) {
    return this.#known.get(keyOf(game, tiles));
  }

  /**
   * @param {Game} game
   * @param {number[]} tiles
   * @param {{prove: boolean, signal: AbortSignal, onProgress: (text: string) => void}} options
   * @returns {Promise<Solution>}
   */
  async find(game, tiles, { prove, signal, onProgress }) {
    const known = this.known(game, tiles);
    if (known && (known.optimal || !prove)) return known;
    const request = { board: toLine(game, tiles), goal: game.goal, optimal: prove };
    /** @type {Solution} */
    const solution = await callWithProgress("slide/solve", request, signal, (/** @type {Progress} */ progress) => {
      if (progress.building || progress.lower_bound > 0) onProgress(describe(progress));
    });
    // A search that ran out of time still has its best solution, and the bound that it proved.
    if (solution.error && !solution.moves && solution.status !== "unsolvable") throw new Error(solution.error);
    this.#known.set(keyOf(game, tiles), solution);
    return solution;
  }

  /**
   * Notes what is left of a solution after its first move. Hints then keep to one
   * plan; with no proof, a fresh search might lead back to where it came from.
   * @param {Game} game
   * @param {number[]} tiles
   * @param {Solution} solution
   */
  anticipate(game, tiles, solution) {
    const next = replay(game, tiles, solution.moves[0]).tiles;
    this.#known.set(keyOf(game, next), { ...solution, moves: solution.moves.slice(1), lower_bound: solution.lower_bound - 1 });
  }
}

/**
 * @param {Game} game
 * @param {number[]} tiles
 */
function keyOf(game, tiles) {
  return `${game.goal} ${toLine(game, tiles)}`;
}

/** @param {Progress} progress */
function describe({ building, fraction, lower_bound: bound, nodes }) {
  if (building) return `Building the search tables for this size, which is needed only once: ${Math.round(100 * fraction)}%.`;
  const examined = nodes.toLocaleString("en", { notation: "compact", compactDisplay: "long" });
  return `It takes at least ${counted(bound, "move")}.${nodes > 0 ? ` ${examined} positions examined so far.` : ""}`;
}
