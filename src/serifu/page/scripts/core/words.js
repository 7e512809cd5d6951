// The page's words come from the same catalog as all of serifu's.
import { setup } from "./setup.js";
import { forBrowser, forTab } from "./storage.js";

/** @returns {Language} */
function firstLanguage() {
  const wanted = forTab.get("language") ?? setup.language ?? forBrowser.get("language") ?? navigator.language;
  return wanted.startsWith("ja") ? "ja" : "en";
}

let spoken = firstLanguage();

export const language = () => spoken;

export function switchLanguage() {
  spoken = spoken === "ja" ? "en" : "ja";
  forTab.set("language", spoken);
  forBrowser.set("language", spoken);
}

/** @param {number} value */
export const number = (value) => value.toLocaleString("en");

/** @param {string | number} value @param {string} format */
function formatted(value, format) {
  if (typeof value === "string") return value;
  const [one, several] = format.split("|");
  return several === undefined ? number(value) : `${number(value)} ${value === 1 ? one : several}`;
}

/** @param {string} name @param {Record<string, string | number>} params */
export function t(name, params = {}) {
  const pieces = setup.catalog[`page.${name}`]?.[spoken];
  if (!pieces) throw new Error(`no wording for ${name}`);
  return pieces.map(([text, param, format]) => text + (param ? formatted(params[param] ?? "", format) : "")).join("");
}

/** A stored name. One that has no wording stands for itself. @param {"label" | "rule" | "check_name"} area @param {string} name */
export const term = (area, name) => setup.catalog[`${area}.${name}`]?.[spoken][0]?.[0] ?? name;

/** @param {Said | undefined} words */
export const said = (words) => (typeof words === "object" ? words[spoken] : (words ?? ""));

/** For searching, which must find the same cases in either language. @param {Said | undefined} words */
export const inBoth = (words) => (typeof words === "object" ? `${words.en}\n${words.ja}` : (words ?? ""));

/** Never rounds to all or nothing. @param {number} share */
export function percent(share) {
  if (share > 0.99 && share < 1) return "99%";
  if (share > 0 && share < 0.005) return "<1%";
  return `${Math.round(share * 100)}%`;
}

/** @param {string} time */
export const when = (time) =>
  time ? new Date(time).toLocaleString(spoken, { dateStyle: "medium", timeStyle: "short" }) : "";

/** Tells the browser which fonts and line breaking a text wants. @param {string} text */
export const langOf = (text) => (/[\u3040-\u30ff\u4e00-\u9fff]/.test(text) ? "ja" : null);
