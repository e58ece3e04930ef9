import { call } from "../api.js";
import { Stepper } from "../stepper.js";
import { capitalised, counted, listed } from "../words.js";
import { diagnose, mistakes } from "./diagnosis.js";
import { clearMarks, follow, start } from "./game.js";
import { effectOf, messageOf, overlayOf, patternOf, settingOf, whereOf } from "./steps.js";
import { entriesFrom, playOf, puzzleOf } from "./wire.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./steps.js").Step} Step
 * @typedef {{rating: number, level: string, hardest: string, techniques: string[], standard: boolean}} Rating
 */

/**
 * Such as "Hard · 3.2".
 * @param {Rating} rating
 */
export function levelOf({ level, rating }) {
  return `${capitalised(level)} · ${rating.toFixed(1)}`;
}

/** What the server does for a player of Sudoku: hints, the walk through, checks, ratings and solutions. */
export class Helper {
  #tab;
  /** @type {Stepper | undefined} */
  #stepper;
  /** @type {(() => void) | undefined} what the next request for a hint does, while one is shown */
  #moreOfHint;

  /** @param {import("./tab.js").SudokuTab} tab */
  constructor(tab) {
    this.#tab = tab;
  }

  stop() {
    this.#tab.coach.cancel();
    this.#stepper?.pause();
    this.#stepper = this.#moreOfHint = undefined;
  }

  get walking() {
    return this.#stepper !== undefined;
  }

  /** @param {number} by */
  step(by) {
    this.#stepper?.go(this.#stepper.position + by);
  }

  hint() {
    if (this.#moreOfHint) return this.#moreOfHint();
    this.#ask("Looking for the next step…", "hint", playOf, (game, { steps, mistakes: digits, wrong_marks: marks }) => {
      if (digits.length + marks.length > 0) this.#report(mistakes(game, digits, marks));
      else if (steps.length > 0) this.#showHint(game, steps[0], 0);
      else this.#tab.rest();
    });
  }

  explain() {
    this.#ask("Working out every step…", "explain", puzzleOf, (game, explanation) => {
      this.#tab.amend({ ...game, level: levelOf(explanation) });
      this.#walk(start(game), explanation.steps);
    });
  }

  check() {
    this.#ask("Checking…", "check", playOf, (game, { attempt }) => {
      const text = `The puzzle has exactly one solution, and ${counted(attempt.empty.length, "cell")} to fill.`;
      if (attempt.mistakes.length > 0) this.#report(mistakes(game, attempt.mistakes));
      else if (attempt.empty.length === 0) this.#tab.rest();
      else this.#tab.coach.say({ tone: "good", title: game.entries.some(Boolean) ? "No mistakes so far" : "A proper Sudoku", text });
    });
  }

  rate() {
    this.#ask("Rating…", "rate", puzzleOf, (game, /** @type {Rating} */ rating) => {
      const name = (/** @type {string} */ technique) => technique.replace(/(?<!\b[xyz]+)-/g, " ");
      const others = rating.techniques.filter((technique) => technique !== rating.hardest).map(name);
      const text = [
        rating.hardest && `Its hardest step: ${name(rating.hardest)}.${others.length > 0 ? ` It also uses ${listed(others)}.` : ""}`,
        rating.standard ? "The scale is Sudoku Explainer’s, from 1 to about 12." : "Only classic 9×9 ratings are on the standard scale.",
      ].filter(Boolean).join("\n");
      this.#tab.amend({ ...game, level: levelOf(rating) });
      this.#tab.coach.say({ title: `${capitalised(rating.level)}, rated ${rating.rating.toFixed(1)}`, text });
    });
  }

  solve() {
    this.#ask("Solving…", "solve", puzzleOf, (game, { solution }) => {
      this.#fillIn(game, solution);
      this.#tab.coach.say({ tone: "good", title: "Solved", text: "This is the only solution. Undo takes you back to your game." });
    });
  }

  /**
   * Asks about the game. A puzzle without exactly one solution gets its diagnosis instead.
   * @param {string} title
   * @param {string} route
   * @param {(game: Game) => object} requestOf
   * @param {(game: Game, answer: any) => void} use
   */
  #ask(title, route, requestOf, use) {
    this.#tab.rest();
    this.#tab.coach.attempt(title, async (signal) => {
      const answer = await call(`sudoku/${route}`, requestOf(this.#tab.game), signal);
      if (answer.status === "unique") {
        this.#tab.amend({ ...this.#tab.game, editing: false });
        return use(this.#tab.game, answer);
      }
      const check = route === "check" ? answer : await call("sudoku/check", puzzleOf(this.#tab.game), signal);
      const { game } = this.#tab;
      const choices = [
        ...(answer.solution ? [{ label: "Show one", run: () => this.#showOneOfSeveral(game, answer.solution) }] : []),
        ...(game.editing ? [] : [{ label: "Edit clues", run: () => this.#editBeside(game, check) }]),
      ];
      this.#report(diagnose(game, check), choices);
    });
  }

  /**
   * Starts editing, with the diagnosis still in view.
   * @param {Game} game
   * @param {import("./diagnosis.js").Check} check
   */
  #editBeside(game, check) {
    this.#tab.amend({ ...game, editing: true });
    this.#report(diagnose(this.#tab.game, check));
  }

  /**
   * @param {Game} game
   * @param {string} solution
   */
  #showOneOfSeveral(game, solution) {
    this.#fillIn(game, solution);
    this.#tab.coach.say({ tone: "notice", title: "One of several solutions", text: "Undo takes you back to your game." });
  }

  /**
   * @param {Game} game
   * @param {string} solution
   */
  #fillIn(game, solution) {
    const entries = entriesFrom(game, solution);
    this.#tab.commit({ ...clearMarks(game), entries, editing: false });
  }

  /**
   * @param {import("./diagnosis.js").Finding} finding
   * @param {import("../coach.js").Choice[]} [choices]
   */
  #report({ message, overlay, remedy }, choices = []) {
    const remedies = remedy ? [{ label: remedy.label, run: () => this.#tab.commit(remedy.game) }] : [];
    this.#tab.draw(overlay);
    this.#tab.coach.say({ ...message, choices: [...remedies, ...choices] });
  }

  /**
   * Gives a step away in three stages: where, what, and why.
   * @param {Game} game
   * @param {Step} step
   * @param {number} stage
   */
  #showHint(game, step, stage) {
    const { rules } = game;
    const stages = [
      { overlay: whereOf(rules, step), message: { title: "Where to look", text: step.where }, label: "Tell me more" },
      { overlay: patternOf(rules, step), message: { title: capitalised(step.title), text: step.where }, label: "Show me why" },
      { overlay: overlayOf(rules, step), message: messageOf(step), label: "Apply" },
    ];
    const { overlay, message, label } = stages[stage];
    const apply = () => this.#tab.commit(follow(game, effectOf(rules, step)));
    this.#moreOfHint = stage + 1 < stages.length ? () => this.#showHint(game, step, stage + 1) : apply;
    this.#tab.draw(overlay, stage === 0 ? game : settingOf(game, step));
    this.#tab.coach.say({
      ...message,
      tone: "hint",
      aside: `Hint ${stage + 1} of ${stages.length}`,
      choices: [{ label, run: this.#moreOfHint }, { label: "Hide", run: () => this.#tab.rest() }],
    });
  }

  /**
   * @param {Game} first
   * @param {Step[]} steps
   */
  #walk(first, steps) {
    const games = [first];
    for (const step of steps) games.push(follow(games[games.length - 1], effectOf(first.rules, step)));
    const stepper = new Stepper({
      last: steps.length,
      pace: 1500,
      onClose: () => this.#tab.rest(),
      onStep: (position) => {
        const [game, step] = [games[position], steps[position]];
        const controls = stepper.element;
        if (step) {
          this.#tab.draw(overlayOf(first.rules, step), settingOf(game, step));
          this.#tab.coach.say({ ...messageOf(step), aside: `Step ${position + 1} of ${steps.length}`, controls });
        } else {
          this.#tab.draw({}, game);
          this.#tab.coach.say({ tone: "good", title: `Solved in ${counted(steps.length, "step")}`, text: "Your own game is as you left it.", controls });
        }
      },
    });
    this.#stepper = stepper;
    stepper.go(0);
    stepper.focus();
  }
}
