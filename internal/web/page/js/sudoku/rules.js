// The shape of a puzzle: which cells see each other. Cells are numbered from 0 in
// reading order, and a set of digits is a mask with bit 0 for the digit 1.

/**
 * @typedef {object} Rules
 * @property {number} size
 * @property {[rows: number, cols: number] | null} box null in a jigsaw
 * @property {number[]} regions the box or jigsaw region of each cell
 * @property {boolean} diagonal
 * @property {Cage[]} cages
 *
 * @typedef {{sum: number, cells: number[]}} Cage
 */

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

/** @param {number} length */
export function range(length) {
  return Array.from({ length }, (_, i) => i);
}

/**
 * The rules of a grid with boxes. By default they are as square as can be, and wider than tall.
 * @param {number} size
 * @param {number} [rows] of a box
 * @returns {Rules}
 */
export function boxed(size, rows = Math.max(...range(size).filter((n) => n * n <= size && size % n === 0))) {
  const cols = size / rows;
  const regions = range(size * size).map((cell) => Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / cols));
  return { size, box: [rows, cols], regions, diagonal: false, cages: [] };
}

/** @param {number} digit */
export function bit(digit) {
  return 1 << (digit - 1);
}

/** @param {number} mask */
export function digitsIn(mask) {
  return range(32 - Math.clz32(mask)).map((i) => i + 1).filter((digit) => mask & bit(digit));
}

/** @param {number} digit */
export function symbolOf(digit) {
  return SYMBOLS[digit];
}

/**
 * @param {string} symbol one character of the line form
 * @returns {number} 0 for a blank, and -1 for what is no symbol
 */
export function digitOf(symbol) {
  return symbol.length === 1 ? SYMBOLS.indexOf(symbol.toUpperCase()) : -1;
}

/**
 * @param {Rules} rules
 * @param {number} cell
 * @returns {[row: number, col: number]} counted from 0
 */
export function placeOf({ size }, cell) {
  return [Math.floor(cell / size), cell % size];
}

/**
 * @param {Rules} rules
 * @param {number} cell
 */
export function nameOf(rules, cell) {
  const [row, col] = placeOf(rules, cell);
  return `r${row + 1}c${col + 1}`;
}

/**
 * @param {Rules} rules
 * @returns {number[][]} the cells of each diagonal that has a rule
 */
export function diagonalsOf({ size, diagonal }) {
  return diagonal ? [range(size).map((i) => i * (size + 1)), range(size).map((i) => (i + 1) * (size - 1))] : [];
}

/** @type {WeakMap<Rules, number[][]>} */
const knownPeers = new WeakMap();

/**
 * @param {Rules} rules
 * @returns {number[][]} for each cell, the others that may not hold its digit
 */
export function peersOf(rules) {
  const known = knownPeers.get(rules);
  if (known) return known;
  const { size, regions, cages } = rules;
  const cells = range(size * size);
  const groups = [...diagonalsOf(rules), ...cages.map((cage) => cage.cells)];
  const peers = cells.map((cell) => {
    const grouped = groups.filter((group) => group.includes(cell)).flat();
    const sees = (/** @type {number} */ other) =>
      Math.floor(other / size) === Math.floor(cell / size) || other % size === cell % size ||
      regions[other] === regions[cell] || grouped.includes(other);
    return cells.filter((other) => other !== cell && sees(other));
  });
  knownPeers.set(rules, peers);
  return peers;
}

/**
 * The cells that repeat a peer's digit, or that make their cage's sum wrong.
 * @param {Rules} rules
 * @param {number[]} digits
 */
export function clashesIn(rules, digits) {
  const peers = peersOf(rules);
  const clashes = range(digits.length).filter((cell) => digits[cell] && peers[cell].some((peer) => digits[peer] === digits[cell]));
  for (const { sum, cells } of rules.cages) {
    const filled = cells.filter((cell) => digits[cell]);
    const total = filled.reduce((total, cell) => total + digits[cell], 0);
    if (filled.length === cells.length ? total !== sum : total >= sum) clashes.push(...filled);
  }
  return new Set(clashes);
}

/**
 * For each empty cell, the digits that no peer holds.
 * @param {Rules} rules
 * @param {number[]} digits
 */
export function candidatesIn(rules, digits) {
  return peersOf(rules).map((peers, cell) =>
    digits[cell] ? 0 : peers.reduce((mask, peer) => (digits[peer] ? mask & ~bit(digits[peer]) : mask), 2 ** rules.size - 1));
}

/**
 * Names a kind of puzzle, such as "Diagonal killer 9×9".
 * @param {Rules} rules
 */
export function describe({ size, box, diagonal, cages }) {
  const variants = [diagonal && "diagonal", !box && "jigsaw", cages.length > 0 && "killer"].filter(Boolean);
  return `${variants.join(" ") || "classic"} ${size}×${size}`;
}
