// Between the page's model and the API's JSON, which counts rows and columns from 1.

import { digitsOf } from "./game.js";
import { bit, boxed, diagonalsOf, digitOf, digitsIn, placeOf, range, symbolOf } from "./rules.js";

/**
 * @typedef {import("./rules.js").Rules} Rules
 * @typedef {import("./game.js").Game} Game
 * @typedef {{row: number, col: number}} Cell
 * @typedef {Cell & {digit: number}} Candidate
 * @typedef {{sum: number, cells: Cell[]}} Cage
 * @typedef {{kind: "row" | "column" | "box" | "diagonal", number: number}} Unit
 *
 * @typedef {object} Grid the JSON form of a puzzle
 * @property {string} puzzle
 * @property {{size: number, box_rows?: number, box_cols?: number, regions?: number[], diagonal?: boolean, cages?: Cage[]}} rules
 * @property {(Cell & {digits: number[]})[]} [marks]
 */

/**
 * @param {{size: number}} rules
 * @param {Cell} cell
 */
export function cellFrom({ size }, { row, col }) {
  return (row - 1) * size + col - 1;
}

/**
 * @param {Rules} rules
 * @param {Candidate} candidate
 * @returns {import("./game.js").Spot}
 */
export function spotFrom(rules, candidate) {
  return { cell: cellFrom(rules, candidate), digit: candidate.digit };
}

/**
 * @param {Rules} rules
 * @param {Unit} unit
 */
export function cellsFrom(rules, { kind, number }) {
  if (kind === "diagonal") return diagonalsOf(rules)[number - 1];
  return range(rules.size ** 2).filter((cell) => {
    const [row, column] = placeOf(rules, cell);
    return { row, column, box: rules.regions[cell] }[kind] === number - 1;
  });
}

/** @param {string} line */
function digitsFrom(line) {
  return [...line].map(digitOf);
}

/**
 * The digits of a grid in line form, less those that are a game's givens.
 * @param {Game} game
 * @param {string} line
 */
export function entriesFrom({ givens }, line) {
  return digitsFrom(line).map((digit, cell) => (givens[cell] ? 0 : digit));
}

/**
 * @param {Grid} grid
 * @returns {import("./game.js").Puzzle}
 */
export function puzzleFrom({ puzzle, rules, marks = [] }) {
  const givens = digitsFrom(puzzle);
  const limits = givens.map(() => 0);
  for (const mark of marks) limits[cellFrom(rules, mark)] = mark.digits.reduce((mask, digit) => mask | bit(digit), 0);
  const shape = rules.regions ? { size: rules.size, box: null, regions: rules.regions.map((n) => n - 1) } : boxed(rules.size, rules.box_rows);
  const cages = (rules.cages ?? []).map(({ sum, cells }) => ({ sum, cells: cells.map((cell) => cellFrom(rules, cell)) }));
  return { rules: { ...shape, diagonal: rules.diagonal ?? false, cages }, givens, limits };
}

/**
 * The puzzle of a game, without the player's work.
 * @param {Game} game
 */
export function puzzleOf({ rules, givens, limits }) {
  return gridOf(rules, givens, limits);
}

/**
 * The puzzle and the player's work. Marks go only if they list every candidate:
 * a player who notes two digits in a cell has not ruled the others out.
 * @param {Game} game
 */
export function playOf(game) {
  return { ...puzzleOf(game), position: gridOf(game.rules, digitsOf(game), game.allMarked ? game.marks : []) };
}

/**
 * @param {Rules} rules
 * @param {number[]} digits
 * @param {number[]} masks
 * @returns {Grid}
 */
function gridOf(rules, digits, masks) {
  const { size, box, regions, diagonal, cages } = rules;
  const cellOf = (/** @type {number} */ cell) => ({ row: Math.floor(cell / size) + 1, col: (cell % size) + 1 });
  const shape = box ? { box_rows: box[0], box_cols: box[1] } : { regions: regions.map((n) => n + 1) };
  return {
    puzzle: digits.map(symbolOf).join(""),
    rules: { size, ...shape, diagonal, cages: cages.map(({ sum, cells }) => ({ sum, cells: cells.map(cellOf) })) },
    marks: masks.flatMap((mask, cell) => (mask && !digits[cell] ? { ...cellOf(cell), digits: digitsIn(mask) } : [])),
  };
}
