import { call } from "../api.js";
import { Coach } from "../coach.js";
import { FormDialog } from "../dialog.js";
import { announce, byId, onClicks, setAvailable } from "../dom.js";
import { Timeline } from "../timeline.js";
import { Board } from "./board.js";
import { MAX_SIDE, MOVES, VERSION, first, isGame, isGoal, movesToPush, replay, swapped, tileMovedBy, tilesOf } from "./game.js";
import { Helper } from "./helper.js";
import { GOALS, instructions, par, victory } from "./messages.js";

/** @typedef {import("./game.js").Game} Game */

const ARROW_KEYS = /** @type {Record<string, string>} */ ({ ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" });

/** The sliding-tile game: what the player does. What the server does for the player is in Helper. */
export class SlideTab {
  #timeline = new Timeline("slide", VERSION, isGame, first());
  #board = new Board(byId("slide-board"), (tile) => this.#click(tile));
  coach = new Coach(byId("slide-coach"), () => this.rest());
  #helper = new Helper(this);
  #openDialog = new FormDialog("slide-open-dialog", async ({ text, goal }, signal) =>
    this.#start(await call("slide/read", { board: text, goal }, signal), goal));
  /** The first of two tiles to swap, or -1. */
  #held = -1;
  /** The moves of a solution that are shown, but are not the player's. */
  #previewed = "";

  constructor() {
    const newDialog = new FormDialog("slide-new-dialog", ({ rows, cols, goal }, signal) => this.#scramble(`${Number(rows)}x${Number(cols)}`, goal, signal));
    onClicks("slide", {
      new: () => newDialog.open(),
      open: () => this.#openDialog.open(),
      arrange: () => this.#toggleArranging(),
      undo: () => this.undo(),
      redo: () => this.redo(),
      restart: () => this.commit({ ...this.game, moves: "" }),
      scramble: () => this.#scrambleAgain(),
      hint: () => this.hint(),
      solve: () => this.#helper.solve(false),
    });
  }

  get game() {
    return this.#timeline.present;
  }

  enter() {
    this.rest();
    if (this.#timeline.fresh) this.#scrambleAgain();
    else this.#helper.findPar();
  }

  rest() {
    this.#helper.stop();
    this.#held = -1;
    this.#refresh();
  }

  undo() {
    this.#timeline.undo();
    this.#changed();
  }

  redo() {
    this.#timeline.redo();
    this.#changed();
  }

  hint() {
    this.#helper.hint();
  }

  /** @param {string} text */
  paste(text) {
    this.#openDialog.submitText(text);
  }

  /** @param {KeyboardEvent} event */
  press({ key }) {
    const move = ARROW_KEYS[key];
    if (!move) return false;
    if (this.#helper.step(MOVES[move].right + MOVES[move].down)) return true;
    if (this.game.arranging) this.#moveFocus(move);
    else if (tileMovedBy(this.game, tilesOf(this.game), move)) this.slide(move);
    return true;
  }

  /**
   * @param {Game} game
   * @param {boolean} [doubtful] whether it may be unsolvable, which is worth a search at any size
   */
  commit(game, doubtful = false) {
    this.#timeline.push(game);
    this.#changed(doubtful);
  }

  /**
   * Makes moves for the player, from the position that is shown.
   * @param {string} moves
   */
  slide(moves) {
    const { moved } = replay(this.game, this.#shownTiles(), moves);
    this.#timeline.push({ ...this.game, moves: this.game.moves + this.#previewed + moves });
    this.#helper.stopUnlessFindingPar();
    this.#refresh();
    announce(`${moved.join(", ")} ${MOVES[moves[0]].name}`);
    if (isGoal(this.game, tilesOf(this.game))) this.#helper.findPar(true);
  }

  /**
   * Draws the game.
   * @param {import("./board.js").Emphasis} [emphasis]
   * @param {string} [previewed] moves to show after the player's own
   */
  draw(emphasis = {}, previewed = "") {
    const { game } = this;
    const best = this.#helper.solutions.known(game, game.start);
    this.#previewed = previewed;
    this.#board.show(game, this.#shownTiles(), emphasis);
    byId("slide-name").textContent = `${game.start.length - 1}-puzzle`;
    byId("slide-size").textContent = `${game.rows}×${game.cols}`;
    byId("slide-moves").textContent = String(game.moves.length);
    byId("slide-par").textContent = par(best);
    byId("slide-goal").textContent = GOALS[game.goal].name;
    byId("slide-arrange").ariaPressed = String(game.arranging);
    setAvailable(byId("slide-undo"), this.#timeline.canUndo);
    setAvailable(byId("slide-redo"), this.#timeline.canRedo);
    setAvailable(byId("slide-restart"), game.moves !== "");
  }

  /** Shows the game after a change that may have given it another start. */
  #changed(doubtful = false) {
    this.rest();
    this.#helper.findPar(doubtful);
  }

  #shownTiles() {
    return tilesOf({ ...this.game, moves: this.game.moves + this.#previewed });
  }

  /** Draws the game, and says where it stands. */
  #refresh() {
    const { game } = this;
    const scramble = [{ label: "Scramble", run: () => this.#scrambleAgain() }];
    this.draw({ marked: this.#held });
    if (game.arranging) {
      const choices = [{ label: "Done", run: () => this.#toggleArranging() }];
      this.coach.say({ title: "Arrange the board", text: "Choose any two tiles, or a tile and the gap, to swap them.", choices });
    } else if (!isGoal(game, tilesOf(game))) {
      if (!this.#helper.showIfUnsolvable()) this.coach.say(instructions(game.goal));
    } else if (game.moves) {
      this.coach.say({ ...victory(game.moves.length, this.#helper.solutions.known(game, game.start)), choices: scramble });
    } else {
      this.coach.say({ tone: "good", title: "The tiles are in order", choices: scramble });
    }
  }

  /** @param {number} tile */
  #click(tile) {
    if (!this.game.arranging) {
      const moves = movesToPush(this.game, this.#shownTiles(), tile);
      if (moves) this.slide(moves);
      this.#board.focus();
    } else if (this.#held < 0 || this.#held === tile) {
      this.#held = this.#held < 0 ? tile : -1;
      this.#refresh();
      announce(this.#held < 0 ? "Put back" : "Chosen. Now choose the other.");
    } else {
      this.commit({ ...this.game, start: swapped(this.game.start, this.#held, tile) });
      announce("Swapped");
    }
  }

  /** @param {string} move */
  #moveFocus(move) {
    const { start, cols } = this.game;
    const cell = start.indexOf(this.#board.focused);
    const next = cell < 0 ? 0 : cell + MOVES[move].down * cols + MOVES[move].right;
    this.#board.focus(start[next] ?? start[cell]);
  }

  #toggleArranging() {
    this.commit({ ...this.game, start: tilesOf(this.game), moves: "", arranging: !this.game.arranging }, true);
  }

  #scrambleAgain() {
    const { rows, cols, goal } = this.game;
    this.coach.attempt("Scrambling…", (signal) => this.#scramble(`${rows}x${cols}`, goal, signal));
  }

  /**
   * @param {string} size
   * @param {string} goal
   * @param {AbortSignal} signal
   */
  async #scramble(size, goal, signal) {
    this.#start(await call("slide/scramble", { size, goal }, signal), goal);
  }

  /**
   * @param {{status: string, rows: number, cols: number, tiles: number[], goal: string}} report whose goal is in line form
   * @param {string} goal the goal's name
   */
  #start(report, goal) {
    const { rows, cols, tiles } = report;
    if (Math.max(rows, cols) > MAX_SIDE) {
      throw new Error(`the page shows up to ${MAX_SIDE} rows and columns, not ${rows}×${cols}; “ninefold slide solve” takes larger boards`);
    }
    const goalTiles = (report.goal.match(/\d+/g) ?? []).map(Number);
    this.commit({ rows, cols, goal, goalTiles, start: tiles, moves: "", arranging: false }, report.status === "unsolvable");
  }
}
