// What a person has typed but not yet sent. It outlives a redraw, a change of view and a reload.
import { h, typed } from "../core/dom.js";
import { forTab } from "../core/storage.js";

/** Null where nothing was typed. @param {string} name */
export const draft = (name) => forTab.get(`draft.${name}`);

/** @param {string} name @param {string} text */
export const setDraft = (name, text) => forTab.set(`draft.${name}`, text);

/** @param {string} name */
export const dropDraft = (name) => forTab.drop(`draft.${name}`);

/**
 * An `input` or a `textarea` that holds the draft of this name, or else its `value`. The name also tells a redraw
 * which field it is, so it keeps the focus, the caret and a half-converted input wherever it moves.
 * @param {string} selector @param {string} name @param {Attributes} attributes @param {() => void} [onTyped]
 */
export function draftField(selector, name, attributes, onTyped) {
  const oninput = (/** @type {Event} */ event) => {
    setDraft(name, typed(event));
    onTyped?.();
  };
  return h(selector, { ...attributes, "data-field": name, value: draft(name) ?? attributes.value ?? "", oninput });
}
