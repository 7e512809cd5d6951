// The address holds the reader's place: the view, the run, the filters and the open case.
import { redraw } from "./screen.js";

/** @returns {Address} */
export function here() {
  const [path = "", ...query] = location.hash.slice(1).split("?");
  const [view = "", ...ids] = path.split("/").filter(Boolean);
  return { view, ids, params: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

/** @param {string} view @param {(string | undefined)[]} ids @param {Params} params */
export function linkTo(view, ids = [], params = {}) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value) query.set(name, value);
  const path = ["#", view, ...ids.filter(Boolean)].join("/");
  return String(query) ? `${path}?${query}` : path;
}

/** This address with some parameters changed. An undefined one is dropped. @param {Params} changes */
export function linkWith(changes) {
  const { view, ids, params } = here();
  return linkTo(view, ids, { ...params, ...changes });
}

/** A step that Back undoes. @param {string} link */
export function go(link) {
  location.hash = link;
}

/** Says more exactly where the reader already is. @param {string} link */
export function pin(link) {
  if (link !== location.hash) history.replaceState(history.state, "", link);
}

/** A step too small for Back, such as one letter of a search. @param {string} link */
export function shift(link) {
  pin(link);
  redraw();
}

/** @param {Case} item */
export const caseParams = (item) => ({ suite: item.suite, case: item.maskedKey ?? item.id });

/** @param {Case} item @param {Params} params */
export const isCase = (item, params) => item.suite === params.suite && (item.maskedKey ?? item.id) === params.case;
