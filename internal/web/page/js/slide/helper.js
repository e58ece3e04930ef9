import { Stepper } from "../stepper.js";
import { isGoal, replay, swapped, tileMovedBy, tilesOf } from "./game.js";
import { moveList, nextMove, summary, unsolvable } from "./messages.js";
import { Solutions } from "./solutions.js";

/** @typedef {import("./solutions.js").Solution} Solution */

/** Boards of up to so many cells are solved quickly enough to do it unasked. */
const QUICK_CELLS = 16;
/** Boards of up to so many cells have a chance of a proof. */
const PROVABLE_CELLS = 25;

/** What the server does for a player of sliding tiles: the fewest moves, a hint, and a solution to watch. */
export class Helper {
  #tab;
  /** @type {Stepper | undefined} */
  #stepper;
  #findingPar = false;
  solutions = new Solutions();

  /** @param {import("./tab.js").SlideTab} tab */
  constructor(tab) {
    this.#tab = tab;
  }

  stop() {
    this.#findingPar = false;
    this.#tab.coach.cancel();
    this.#stepper?.pause();
    this.#stepper = undefined;
  }

  /** The fewest moves from the start are still wanted after the player has moved. */
  stopUnlessFindingPar() {
    if (!this.#findingPar) this.stop();
  }

  /**
   * Steps through the solution, if one is being shown.
   * @param {number} by
   */
  step(by) {
    this.#stepper?.go(this.#stepper.position + by);
    return this.#stepper !== undefined;
  }

  /**
   * Finds the fewest moves from the start.
   * @param {boolean} [evenIfSlow]
   */
  findPar(evenIfSlow = false) {
    const { game } = this.#tab;
    if (game.arranging || this.solutions.known(game, game.start) || (game.start.length > QUICK_CELLS && !evenIfSlow)) return;
    this.#search(game.start, false, () => this.#tab.rest());
    this.#findingPar = true;
  }

  hint() {
    this.#solveThen(false, (tiles, solution) => {
      const { game, coach } = this.#tab;
      const move = solution.moves[0];
      const tile = tileMovedBy(game, tiles, move);
      const makeIt = () => {
        this.#tab.slide(move);
        if (solution.moves.length > 1) this.hint();
      };
      this.solutions.anticipate(game, tiles, solution);
      this.#tab.draw({ marked: tile, move });
      coach.say({ ...nextMove(tile, solution), choices: [{ label: "Make this move", run: makeIt }] });
    });
  }

  /** @param {boolean} prove whether to insist on a proof that the solution is shortest */
  solve(prove) {
    this.#solveThen(prove, (tiles, solution) => this.#play(tiles, solution));
  }

  /** Says why the board cannot be solved, if that is known. */
  showIfUnsolvable() {
    const { game, coach } = this.#tab;
    const verdict = this.solutions.known(game, tilesOf(game)) ?? this.solutions.known(game, game.start);
    if (verdict?.status !== "unsolvable") return false;
    const [a, b] = verdict.swap;
    const mend = () => this.#tab.commit({ ...game, start: swapped(tilesOf(game), a, b), moves: "" });
    this.#tab.draw({ culprits: verdict.swap });
    coach.say({ ...unsolvable(verdict), choices: a ? [{ label: `Swap ${a} and ${b}`, run: mend }] : [] });
    return true;
  }

  /**
   * Solves the board as it stands, and goes on if there is a move to make.
   * @param {boolean} prove
   * @param {(tiles: number[], solution: Solution) => void} use
   */
  #solveThen(prove, use) {
    if (this.#tab.game.arranging) this.#tab.commit({ ...this.#tab.game, arranging: false });
    this.#tab.draw();
    const tiles = tilesOf(this.#tab.game);
    if (isGoal(this.#tab.game, tiles)) this.#tab.rest();
    else this.#search(tiles, prove, (solution) => this.showIfUnsolvable() || use(tiles, solution));
  }

  /**
   * @param {number[]} tiles
   * @param {boolean} prove
   * @param {(solution: Solution) => unknown} use
   */
  #search(tiles, prove, use) {
    const { game, coach } = this.#tab;
    const title = prove || tiles.length <= QUICK_CELLS ? "Seeking the shortest solution…" : "Seeking a short solution…";
    this.stop();
    coach.attempt(title, async (signal) => {
      const onProgress = (/** @type {string} */ text) => coach.sayWorking(title, text);
      use(await this.solutions.find(game, tiles, { prove, signal, onProgress }));
    });
  }

  /**
   * @param {number[]} tiles
   * @param {Solution} solution
   */
  #play(tiles, solution) {
    const { game, coach } = this.#tab;
    const { moves } = solution;
    const { moved } = replay(game, tiles, moves);
    const provable = !solution.optimal && tiles.length <= PROVABLE_CELLS;
    const stepper = new Stepper({
      last: moves.length,
      pace: moves.length > 200 ? 140 : 320,
      onClose: () => this.#tab.rest(),
      onStep: (position) => {
        this.#tab.draw({}, moves.slice(0, position));
        coach.say({
          ...summary(solution),
          detail: moveList(moves, moved, position),
          choices: provable ? [{ label: "Seek a proof", run: () => this.solve(true) }] : [],
          controls: stepper.element,
        });
      },
    });
    this.#stepper = stepper;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) stepper.go(0);
    else stepper.play();
    stepper.focus();
  }
}
