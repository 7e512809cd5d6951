// Marking figures takes time, so a large run comes with only its first marks, and the rest are asked for when shown.
import { redraw } from "../core/screen.js";
import { ask, asRefusal, Refusal } from "../core/server.js";

const MOST_AT_ONCE = 6;
/** @type {FigureMarks} */
const NONE = { reply: [], reference: [], sources: [] };

/** @type {Map<string, FigureMarks>} */
const known = new Map();
let underWay = 0;

/** @param {string} key @param {Texts} texts */
async function load(key, texts) {
  known.set(key, NONE);
  underWay++;
  /** @type {FigureMarks | Refusal} */
  const outcome = await ask("figures", texts).catch(asRefusal);
  underWay--;
  if (!(outcome instanceof Refusal)) known.set(key, outcome);
  redraw();
}

/** @param {Turn} turn @param {string[]} usersWords All that the user has said so far. */
export function figuresOf({ reply, grounds }, usersWords) {
  if (!grounds) return NONE;
  if (grounds.figures) return grounds.figures;
  const texts = { reply: reply?.text ?? "", reference: grounds.reference, sources: grounds.sources, usersWords };
  const key = JSON.stringify(texts);
  if (!known.has(key) && underWay < MOST_AT_ONCE) load(key, texts);
  return known.get(key) ?? NONE;
}
