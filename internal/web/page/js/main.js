// Starts the page: the theme, the two games, and which of them the address names.

import { byId, find, icon } from "./dom.js";
import { SlideTab } from "./slide/tab.js";
import { load, save } from "./store.js";
import { SudokuTab } from "./sudoku/tab.js";

/**
 * What the page asks of each game.
 * @typedef {object} Tab
 * @property {(shared: string) => void} enter it is now shown; `shared` is what follows its name in the address
 * @property {() => void} rest stop searching and playing, and show the game itself
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} hint
 * @property {(text: string) => void} paste
 * @property {(event: KeyboardEvent) => boolean} press returns whether the key was used
 */

const tabs = { sudoku: new SudokuTab(), slide: new SlideTab() };
/** @type {Tab} */
let current = tabs.sudoku;

function followAddress() {
  const [, name, shared = ""] = /^#(\w+)(?:=(.*))?$/.exec(location.hash) ?? [];
  current.rest();
  current = name === "slide" ? tabs.slide : tabs.sudoku;
  for (const [id, tab] of Object.entries(tabs)) {
    const section = byId(`${id}-game`);
    section.hidden = tab !== current;
    byId(`${id}-tab`).ariaCurrent = tab === current ? "page" : null;
    if (tab === current) document.title = `${section.ariaLabel} · Ninefold`;
  }
  // Once a shared puzzle is open, a reload must keep the game and not start it again.
  if (shared) history.replaceState(null, "", `#${name}`);
  current.enter(shared);
}

/** @param {Event} event */
function isForAField(event) {
  return event.target instanceof Element && event.target.closest("dialog[open], input[type=text]") !== null;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was used
 */
function press(event) {
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  if (command && key === "z" && !event.shiftKey) current.undo();
  else if (command && (key === "z" || key === "y")) current.redo();
  else if (command || event.altKey) return false;
  else if (key === "escape") current.rest();
  else if (key === "?") current.hint();
  else return !(event.target instanceof HTMLInputElement) && current.press(event);
  return true;
}

function startTheme() {
  const button = byId("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @type {(value: unknown) => value is string} */
  const isTheme = (value) => value === "light" || value === "dark";
  let chosen = load("theme", 1, isTheme);
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  const apply = () => {
    document.documentElement.dataset.theme = chosen ?? "system";
    button.ariaPressed = String(isDark());
  };
  button.addEventListener("click", () => {
    chosen = isDark() ? "light" : "dark";
    save("theme", 1, chosen);
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

for (const button of document.querySelectorAll("button")) {
  if (button.dataset.icon) button.prepend(icon(button.dataset.icon));
}
byId("keys").addEventListener("click", () => find(document, "#keys-dialog", HTMLDialogElement).showModal());
document.addEventListener("keydown", (event) => {
  if (!isForAField(event) && press(event)) event.preventDefault();
});
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain");
  if (text && !isForAField(event)) current.paste(text);
});
addEventListener("hashchange", followAddress);
startTheme();
followAddress();
