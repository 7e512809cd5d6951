// Text with parts of it marked.
import { h } from "../core/dom.js";

// Past this many pairs of words, the stretch between the first and the last change is marked as one.
const MOST_PAIRS = 4e6;
// How many words are kept on each side of a change, where a long unchanged stretch is left out.
const CONTEXT = 25;

/** Marks count code points, and where they overlap the later one wins. @param {string} text @param {Mark[]} marks @returns {Content} */
export function marked(text, marks) {
  if (!marks.length) return text;
  const letters = Array.from(text);
  /** @type {(Mark | null)[]} */
  const markAt = new Array(letters.length).fill(null);
  for (const mark of marks) markAt.fill(mark, mark.start, mark.end);
  const parts = [];
  for (let start = 0, end = 0; start < letters.length; start = end) {
    const mark = markAt[start];
    while (end < letters.length && markAt[end] === mark) end++;
    const piece = letters.slice(start, end).join("");
    parts.push(mark ? h(`mark.${mark.kind}`, { title: mark.title }, piece) : piece);
  }
  return parts;
}

/** @param {string} text */
const wordsOf = (text) =>
  Array.from(new Intl.Segmenter("ja", { granularity: "word" }).segment(text), (each) => each.segment);

/** Which words of each list belong to their longest common subsequence. @param {string[]} a @param {string[]} b */
function commonWords(a, b) {
  const [inA, inB] = [a.map(() => false), b.map(() => false)];
  if (a.length * b.length > MOST_PAIRS) return { inA, inB };
  const width = b.length + 1;
  const lengths = new Uint16Array((a.length + 1) * width);
  const from = (/** @type {number} */ i, /** @type {number} */ j) => lengths[i * width + j] ?? 0;
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      lengths[i * width + j] = a[i] === b[j] ? from(i + 1, j + 1) + 1 : Math.max(from(i + 1, j), from(i, j + 1));
    }
  }
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) {
      inA[i++] = true;
      inB[j++] = true;
    } else if (from(i + 1, j) >= from(i, j + 1)) i++;
    else j++;
  }
  return { inA, inB };
}

/** @param {string[]} words @param {boolean[]} isCommon @param {"del" | "ins"} tag */
function withChanges(words, isCommon, tag) {
  const parts = [];
  for (let start = 0, end = 0; start < words.length; start = end) {
    while (end < words.length && isCommon[end] === isCommon[start]) end++;
    const stretch = words.slice(start, end);
    if (!isCommon[start]) parts.push(h(tag, null, stretch.join("")));
    else if (stretch.length <= 3 * CONTEXT) parts.push(stretch.join(""));
    else
      parts.push(stretch.slice(0, CONTEXT).join(""), h("span.gap-mark", null, " … "), stretch.slice(-CONTEXT).join(""));
  }
  return parts;
}

/** Two texts with the words that differ marked. @param {string} before @param {string} after @returns {[Content, Content]} */
export function differences(before, after) {
  const [a, b] = [wordsOf(before), wordsOf(after)];
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const { inA, inB } = commonWords(a.slice(head, a.length - tail), b.slice(head, b.length - tail));
  const whole = (/** @type {boolean[]} */ middle) =>
    new Array(head).fill(true).concat(middle, new Array(tail).fill(true));
  return [withChanges(a, whole(inA), "del"), withChanges(b, whole(inB), "ins")];
}
