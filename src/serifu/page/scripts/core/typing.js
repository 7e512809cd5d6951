// Follows the field that is being typed in, so that no redraw takes it from under the typist's fingers.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

let isComposing = false;
let isTyping = false;
/** @type {(() => void) | null} */
let postponed = null;

/** @param {unknown} node @returns {node is Field} */
export const isField = (node) => node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement;

/** Enter and Escape also end a kana conversion, and mean nothing else then. @param {KeyboardEvent} event */
export const isConverting = (event) => event.isComposing || event.keyCode === 229;

/** @param {Element} element */
export const isComposingIn = (element) => isComposing && element === document.activeElement;

/** @param {Element} field */
const nameOf = (field) => field.getAttribute("data-field") ?? field.getAttribute("aria-label");

/** @param {Element} root @param {Field} field */
const namesakes = (root, field) =>
  [...root.querySelectorAll("input, textarea")].filter(isField).filter((each) => nameOf(each) === nameOf(field));

/** The element and its ancestors below the root. @param {Element} element @param {Element} root @returns {Element[]} */
const lineOf = (element, root) =>
  element === root || !element.parentElement ? [] : [element, ...lineOf(element.parentElement, root)];

/** @param {Element[]} line */
const shapeOf = (line) => line.map((element) => element.nodeName).join();

/**
 * What a redraw must do for the field that has the focus. `kept` names the element on screen that stands for a wanted
 * one, so that the field never leaves the document. Where it must, `restore` gives its successor the focus and caret.
 * A redraw that would do worse must wait.
 * @param {Element} shown @param {Element} wanted
 */
export function careForTyping(shown, wanted) {
  /** @type {{ kept: Map<Node, Element | undefined>, mustWait: boolean, restore: () => void }} */
  const care = { kept: new Map(), mustWait: false, restore() {} };
  const field = document.activeElement;
  if (!isField(field) || !nameOf(field) || namesakes(shown, field).length !== 1) return care;
  const line = lineOf(field, shown);
  const successors = namesakes(wanted, field).map((each) => lineOf(each, wanted));
  const alike = successors.find((each) => shapeOf(each) === shapeOf(line));
  if (alike) return { ...care, kept: new Map(alike.map((element, depth) => [element, line[depth]])) };
  if (!successors.length) return { ...care, mustWait: isTyping };
  const { selectionStart, selectionEnd, selectionDirection } = field;
  const restore = () => {
    const [successor] = namesakes(shown, field);
    successor?.focus({ preventScroll: true });
    if (selectionDirection) successor?.setSelectionRange(selectionStart, selectionEnd, selectionDirection);
  };
  return { ...care, mustWait: isComposing, restore };
}

/** @param {() => void} task Runs when the conversion or the typing ends. */
export function afterTyping(task) {
  postponed = task;
}

function resume() {
  if (postponed) setTimeout(postponed);
  postponed = null;
}

/** @param {Event} event */
function startTyping({ target }) {
  isTyping = isField(target) && !["checkbox", "radio"].includes(target.type);
}

function endTyping() {
  isTyping = false;
  isComposing = false;
  resume();
}

addEventListener("focusin", startTyping, true);
addEventListener("input", startTyping, true);
addEventListener("focusout", endTyping, true);
addEventListener("hashchange", endTyping, true);
// On a phone, a tap on a button may leave the focus in the field.
addEventListener("click", ({ target }) => isField(target) || endTyping(), true);
addEventListener(
  "keydown",
  (event) => ["Enter", "Escape"].includes(event.key) && !isConverting(event) && endTyping(),
  true,
);
addEventListener("compositionstart", () => {
  isComposing = true;
});
addEventListener("compositionend", () => {
  isComposing = false;
  resume();
});
