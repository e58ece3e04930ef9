import { load, save } from "./store.js";

/** How many states a reload keeps on either side of the present one. */
const KEPT = 40;

/**
 * The states of a game, for undo and redo. States are never changed in place, and
 * each holds its puzzle, so that opening another puzzle can be undone too.
 * @template State
 */
export class Timeline {
  #name;
  #version;
  #states;
  #index;

  /**
   * @param {string} name the key under which the game is kept
   * @param {number} version of the shape of a state
   * @param {(state: any) => state is State} isValid
   * @param {State} first the state if none was kept
   */
  constructor(name, version, isValid, first) {
    /** @type {(kept: any) => kept is {states: State[], index: number}} */
    const isTimeline = (kept) => kept.states.every(isValid) && isValid(kept.states[kept.index]);
    const kept = load(name, version, isTimeline);
    this.#name = name;
    this.#version = version;
    this.#states = kept?.states ?? [first];
    this.#index = kept?.index ?? 0;
    /** Whether there was no game to go on with. */
    this.fresh = kept === undefined;
  }

  get present() {
    return this.#states[this.#index];
  }

  get canUndo() {
    return this.#index > 0;
  }

  get canRedo() {
    return this.#index < this.#states.length - 1;
  }

  /** @param {State} state */
  push(state) {
    if (state === this.present) return;
    if (!this.fresh) this.#index++;
    this.#states.length = this.#index;
    this.replace(state);
  }

  /**
   * Changes the present state without a step for undo.
   * @param {State} state
   */
  replace(state) {
    this.fresh = false;
    this.#states[this.#index] = state;
    this.#save();
  }

  undo() {
    if (this.canUndo) this.#index--;
    this.#save();
  }

  redo() {
    if (this.canRedo) this.#index++;
    this.#save();
  }

  #save() {
    const first = Math.max(0, this.#index - KEPT);
    save(this.#name, this.#version, { states: this.#states.slice(first, this.#index + KEPT), index: this.#index - first });
  }
}
