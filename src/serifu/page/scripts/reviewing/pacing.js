// After an answer the controls rest for a moment, since a second press would land on what nobody has read yet.
import { h } from "../core/dom.js";
import { redraw } from "../core/screen.js";

const REST_MS = 400;
let isResting = false;
let timer = 0;

export function endRest() {
  clearTimeout(timer);
  isResting = false;
}

export function rest() {
  clearTimeout(timer);
  isResting = true;
  timer = setTimeout(() => {
    endRest();
    redraw();
  }, REST_MS);
}

/** The action, which does nothing during a rest and starts one. @param {() => unknown} action */
export const carefully = (action) => async () => {
  if (isResting) return;
  isResting = true;
  await action();
  rest();
  redraw();
};

/**
 * A button that stores something. With a new `about` it is another button, so Space can't press it again unawares.
 * @param {string} selector @param {Content} label @param {() => unknown} action @param {string} [about]
 */
export function carefulButton(selector, label, action, about) {
  const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || carefully(action)();
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
  const attributes = { onclick, onkeydown, "aria-disabled": isResting, "data-key": about && selector + about };
  return h(`button${selector}`, attributes, label);
}
