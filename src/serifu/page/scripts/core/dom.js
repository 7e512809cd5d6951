// Builds elements, and brings those on screen in line with new ones. Text only ever enters as a text node.
import { redraw } from "./screen.js";
import { afterTyping, careForTyping, isComposingIn, isField } from "./typing.js";

/** @type {WeakMap<Element, Attributes>} */
const handlers = new WeakMap();

/** @param {Element} element @param {Attributes} given */
function listen(element, given) {
  for (const name of Object.keys(handlers.get(element) ?? {})) Reflect.set(element, name, null);
  for (const [name, handler] of Object.entries(given)) Reflect.set(element, name, handler);
  handlers.set(element, given);
}

/** @param {Element} element @param {Content} content */
function append(element, content) {
  if (Array.isArray(content)) for (const each of content) append(element, each);
  else if (typeof content === "number") element.append(String(content));
  else if (content) element.append(content);
}

/** @template {Element} E @param {E} element @param {Attributes | null} attributes @param {Content} content */
function fill(element, attributes, content) {
  /** @type {Attributes} */
  const events = {};
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") events[name] = value;
    else if (value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  listen(element, events);
  append(element, content);
  if (element instanceof HTMLTextAreaElement && attributes?.value) element.value = String(attributes.value);
  return element;
}

/**
 * h("a.row", { href }, ...content). An element with a `data-key` is replaced when its key changes.
 * @param {string} selector @param {Attributes | null} attributes @param {Content[]} content
 */
export function h(selector, attributes = null, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.join(" ");
  return fill(element, attributes, content);
}

/** @param {string} tag @param {Attributes | null} attributes @param {Content[]} content */
export const svg = (tag, attributes, ...content) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, content);

/** @type {Map<Node, Element | undefined>} The wanted elements that lead to the focused field, with those on screen. */
let kept = new Map();

/**
 * Changes only what differs, so that a redraw keeps the focus, the scroll position and a half-converted kana input.
 * A field is known by its `data-field` or its `aria-label`. If the one being typed in would be lost, nothing changes
 * until the typing ends.
 * @param {Element} parent @param {Content} content
 */
export function patch(parent, content) {
  const wanted = h("div", null, content);
  const care = careForTyping(parent, wanted);
  if (care.mustWait) return afterTyping(redraw);
  kept = care.kept;
  patchChildren(parent, wanted);
  care.restore();
}

/** @param {Node | null | undefined} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/** @param {Element} shown @param {Element} wanted */
function patchChildren(shown, wanted) {
  const [oldNodes, nodes] = [[...shown.childNodes], [...wanted.childNodes]];
  const position = nodes.findIndex((node) => kept.has(node));
  const node = nodes[position];
  const held = node && kept.get(node);
  if (!node || !held) return patchStretch(shown, oldNodes, nodes, null);
  const oldPosition = oldNodes.indexOf(held);
  patchStretch(shown, oldNodes.slice(0, oldPosition), nodes.slice(0, position), held);
  patchNode(held, node);
  patchStretch(shown, oldNodes.slice(oldPosition + 1), nodes.slice(position + 1), null);
}

/** The children that stand before `end`. @param {Element} shown @param {ChildNode[]} oldNodes @param {ChildNode[]} wantedNodes @param {Node | null} end */
function patchStretch(shown, oldNodes, wantedNodes, end) {
  const wantedKeys = new Set(wantedNodes.map(keyOf));
  const shownKeys = new Set(oldNodes.map(keyOf));
  const rest = oldNodes.values();
  let old = rest.next().value;
  for (const node of wantedNodes) {
    const key = keyOf(node);
    // What stands before a keyed element goes, and the element itself stays put: moving it would lose its focus.
    while (old && keyOf(old) !== key && ((key !== null && shownKeys.has(key)) || isDropped(old, wantedKeys))) {
      old.remove();
      old = rest.next().value;
    }
    if (old && old.nodeName === node.nodeName && keyOf(old) === key) {
      patchNode(old, node);
      old = rest.next().value;
    } else {
      shown.insertBefore(node, old ?? end);
    }
  }
  old?.remove();
  for (const node of rest) node.remove();
}

/** @param {Node} node @param {Set<string | null>} wantedKeys */
const isDropped = (node, wantedKeys) => keyOf(node) !== null && !wantedKeys.has(keyOf(node));

/** @param {Node} shown @param {Node} wanted */
function patchNode(shown, wanted) {
  if (!(shown instanceof Element && wanted instanceof Element)) {
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    // Whether a fold is open is the reader's choice.
    if (name === "open" || shown.getAttribute(name) === value) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
  listen(shown, handlers.get(wanted) ?? {});
  const value = Reflect.get(wanted, "value");
  patchChildren(shown, wanted);
  const hasValue = isField(shown) || shown instanceof HTMLSelectElement;
  if (hasValue && shown.value !== value && !isComposingIn(shown)) shown.value = value;
}

/** The value of the field that an event came from. @param {Event} event */
export const typed = (event) => String(Reflect.get(event.target ?? {}, "value"));
