// Building blocks. Text only ever enters the page as a text node.
const STATUSES = { PASS: "passed", FAIL: "failed", ERROR: "errors", REVIEW: "to_review", SKIP: "skipped" };
const SIGNS = { PASS: "✓", FAIL: "✕", ERROR: "!", REVIEW: "?", SKIP: "–" };
const PAGE_SIZE = 100;

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

// h("a.row", {href}, ...children)
function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.join(" ");
  return fill(element, attributes, children);
}

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function refill(element, ...children) {
  element.replaceChildren();
  return fill(element, null, children);
}

const sign = (status) =>
  h(`span.sign.${status}`, { role: "img", "aria-label": t(status), title: t(status) }, SIGNS[status]);
const badge = (status, extra) =>
  h(`span.badge.${status}`, null, h("span", { "aria-hidden": true }, SIGNS[status]), t(status), extra);
const fileName = (path) => path.split(/[\\/]/).pop();
const keycap = (key) => h("kbd", null, key);

// Tells the browser which fonts and line breaking a text wants.
const langOf = (text) => (/[\u3040-\u30ff\u4e00-\u9fff]/.test(text) ? "ja" : null);

// Long lists are drawn a page at a time.
function paged(items, draw, first = PAGE_SIZE) {
  const holder = h(".paged");
  let shown = 0;
  const more = h("button.more", { onclick: () => add(PAGE_SIZE * 5) });
  function add(count) {
    more.remove();
    holder.append(...items.slice(shown, (shown += count)).map(draw));
    if (shown < items.length) holder.append(refill(more, t("more", items.length - shown)));
  }
  add(first);
  return holder;
}

// Text with its spans marked. Spans count code points, and where they overlap the later one wins.
function marked(text, spans) {
  if (!spans.length) return [text];
  const letters = Array.from(text);
  const kinds = new Array(letters.length).fill(null);
  for (const span of spans) kinds.fill(span, span.start, span.end);
  const parts = [];
  for (let start = 0, end = 0; start < letters.length; start = end) {
    while (end < letters.length && kinds[end] === kinds[start]) end++;
    const piece = letters.slice(start, end).join("");
    parts.push(kinds[start] ? h(`mark.${kinds[start].kind}`, { title: kinds[start].title }, piece) : piece);
  }
  return parts;
}

// Two texts with the words that differ marked, by their longest common subsequence.
function differences(one, other) {
  const segmenter = new Intl.Segmenter("ja", { granularity: "word" });
  const [a, b] = [one, other].map((text) => Array.from(segmenter.segment(text), (each) => each.segment));
  if (a.length * b.length > 4e6) return [[one], [other]];
  const common = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      common[i][j] = a[i] === b[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const [left, right] = [[], []];
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    if (a[i] === b[j]) {
      left.push(a[i++]);
      right.push(b[j++]);
    } else if (j === b.length || (i < a.length && common[i + 1][j] >= common[i][j + 1])) {
      left.push(h("del", null, a[i++]));
    } else {
      right.push(h("ins", null, b[j++]));
    }
  }
  return [left, right];
}
