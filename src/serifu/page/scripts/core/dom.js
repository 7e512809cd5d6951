// Builds elements, and brings those on screen in line with new ones. Text only ever enters as a text node.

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

/**
 * Changes only what differs, so that a redraw keeps the focus, the scroll position and a half-converted kana input.
 * @param {Element} parent @param {Content} content
 */
export function patch(parent, content) {
  patchChildren(parent, h("div", null, content));
}

/** @param {Node | null | undefined} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/** @param {Element} shown @param {Element} wanted */
function patchChildren(shown, wanted) {
  const wantedNodes = [...wanted.childNodes];
  const wantedKeys = new Set(wantedNodes.map(keyOf));
  const shownKeys = new Set([...shown.childNodes].map(keyOf));
  /** @type {ChildNode | null} */
  let old = shown.firstChild;
  for (const node of wantedNodes) {
    const key = keyOf(node);
    // What stands before a keyed element goes, and the element itself stays put: moving it would lose its focus.
    while (old && keyOf(old) !== key && ((key !== null && shownKeys.has(key)) || isDropped(old, wantedKeys))) {
      old = removed(old);
    }
    if (old && old.nodeName === node.nodeName && keyOf(old) === key) {
      patchNode(old, node);
      old = old.nextSibling;
    } else {
      shown.insertBefore(node, old);
    }
  }
  while (old) old = removed(old);
}

/** @param {Node} node @param {Set<string | null>} wantedKeys */
const isDropped = (node, wantedKeys) => keyOf(node) !== null && !wantedKeys.has(keyOf(node));

/** Gives the node that followed. @param {ChildNode} node */
function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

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
  const isField = shown instanceof HTMLInputElement || shown instanceof HTMLSelectElement;
  if (isField && shown.value !== value) shown.value = value;
}

/** The value of the field that an event came from. @param {Event} event */
export const typed = (event) => String(Reflect.get(event.target ?? {}, "value"));
