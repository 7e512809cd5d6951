// The words that a person has selected in a reply, with the mouse, by touch or by keyboard.
import { redraw } from "../core/screen.js";

const CONTROLS = "button, input, textarea, select, label";

let selected = { name: "", words: "" };
// Pressing a control may clear the browser's selection before the control gets to use it.
let isOnControl = false;

/**
 * The attributes of an element whose words can be selected. While it has the focus, the left and right arrows step
 * from word to word, and with Shift they take in more or fewer.
 * @param {string} name
 */
export const selectable = (name) => ({ "data-selectable": name, tabindex: 0, onkeydown: onArrow });

/** Empty unless the selection lies in the element of this name. A change redraws the page. @param {string} name */
export const selectedWords = (name) => (selected.name === name ? selected.words : "");

/** For when the words have been used. The keyboard goes on from their end. */
export function dropSelection() {
  selected = { name: "", words: "" };
  if (getSelection()?.rangeCount) getSelection()?.collapseToEnd();
}

/** @param {Element} element */
function textNodesOf(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

/** How much of the element's text precedes a place. @param {Element} element @param {Node} node @param {number} offset */
function offsetIn(element, node, offset) {
  const before = new Range();
  before.selectNodeContents(element);
  const side = before.comparePoint(node, offset);
  if (side < 0) return 0;
  if (side === 0) before.setEnd(node, offset);
  return String(before).length;
}

/** The reverse of `offsetIn`. @param {Element} element @param {number} offset @returns {[Node, number]} */
function placeIn(element, offset) {
  let left = offset;
  for (const node of textNodesOf(element)) {
    const length = node.nodeValue?.length ?? 0;
    if (left <= length) return [node, left];
    left -= length;
  }
  return [element, 0];
}

/** The part of the selection that lies in the element. @param {Element} element @returns {[number, number]} */
function spanIn(element) {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : null;
  if (!range?.intersectsNode(element)) return [0, 0];
  return [
    offsetIn(element, range.startContainer, range.startOffset),
    offsetIn(element, range.endContainer, range.endOffset),
  ];
}

/** @param {string} text */
const wordSpans = (text) =>
  [...new Intl.Segmenter("ja", { granularity: "word" }).segment(text)]
    .filter(({ segment }) => /[\p{L}\p{N}\p{S}]/u.test(segment))
    .map(({ index, segment }) => ({ start: index, end: index + segment.length }));

/** @param {KeyboardEvent} event */
function onArrow(event) {
  const element = event.currentTarget;
  if (!(element instanceof Element) || !["ArrowLeft", "ArrowRight"].includes(event.key)) return;
  if (event.altKey || event.metaKey) return;
  event.preventDefault();
  const [start, end] = spanIn(element);
  const words = wordSpans(element.textContent ?? "");
  const previous = words.findLast((each) => (event.shiftKey ? each.end < end : each.end <= start));
  const word = event.key === "ArrowRight" ? words.find((each) => each.end > end) : previous;
  if (!word) return;
  const from = event.shiftKey && start < end ? Math.min(start, word.start) : word.start;
  getSelection()?.setBaseAndExtent(...placeIn(element, from), ...placeIn(element, word.end));
  readSelection();
}

function readSelection() {
  const found = [...document.querySelectorAll("[data-selectable]")]
    .map((element) => ({
      name: element.getAttribute("data-selectable") ?? "",
      words: (element.textContent ?? "").slice(...spanIn(element)).trim(),
    }))
    .find(({ words }) => words);
  if (!found && (isOnControl || document.activeElement?.matches(CONTROLS))) return;
  const now = found ?? { name: "", words: "" };
  if (now.name === selected.name && now.words === selected.words) return;
  selected = now;
  redraw();
}

document.addEventListener("selectionchange", readSelection);
addEventListener("pointerdown", ({ target }) => {
  isOnControl = target instanceof Element && target.closest(CONTROLS) !== null;
});
