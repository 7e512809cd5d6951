// What the chat and the editor share: the suite in hand, and what stands in the way of working on it.

import { alertOf, emptyCard, loading, notice, picker } from "../common/parts.js";
import { go, here, linkTo } from "../core/address.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/screen.js";
import { ask, asRefusal, library, Refusal, Slot } from "../core/server.js";
import { forTab } from "../core/storage.js";
import { number, said, t } from "../core/words.js";

/** @type {Slot<Workbench>} */
export const bench = new Slot();
/** @type {Refusal | null} */
let notMade = null;

/** What was typed outlives a reload. @template T @param {string} name @param {T} blank @returns {T} */
export const recalled = (name, blank) => ({ ...blank, ...JSON.parse(forTab.get(name) ?? "{}") });

/** @param {string} name @param {object} value */
export const remember = (name, value) => forTab.set(name, JSON.stringify(value));

/** The one in the address, or else the one that the run in view came from. @param {BenchSuite[]} suites */
function suiteInHand(suites) {
  const { ids, params } = here();
  const names = params.name ? [params.name] : library.value?.sources.find((each) => each.id === ids[0])?.suites;
  const found =
    suites.find((each) => each.id === (params.file ?? ids[0])) ??
    suites.find((each) => names?.includes(each.name ?? ""));
  return found ?? (params.name ? undefined : suites[0]);
}

/** @param {string} view @param {BenchSuite} suite @param {Params} params */
export const benchLink = (view, suite, params = {}) => linkTo(view, here().ids, { file: suite.id, ...params });

/** @param {BenchSuite} table */
async function nameInYaml(table) {
  /** @type {Saved | Refusal} */
  const made = await ask("workbench/table", { suite: table.id }).catch(asRefusal);
  notMade = made instanceof Refusal ? made : null;
  await bench.reload();
  const suite = made instanceof Refusal ? undefined : bench.value?.suites.find((each) => each.path === made.path);
  if (suite) go(benchLink(here().view, suite));
  redraw();
}

/** @param {BenchSuite} suite */
function tableOffer(suite) {
  const button = h("button", { onclick: () => nameInYaml(suite) }, t("make_yaml"));
  return [notice(t("table_offer"), button), notMade && alertOf(notMade.text())];
}

/**
 * @param {(suite: BenchSuite, isLive: boolean) => Content} view
 * @param {(suite: BenchSuite) => Content} controls They stand beside the choice of suite.
 */
export function onBench(view, controls) {
  const { value, error } = bench.need("workbench", `${here().view} ${library.value?.revision}`);
  if (!value) return error ? alertOf(error.text()) : loading();
  const suite = suiteInHand(value.suites);
  if (!suite) return emptyCard(t("no_suite"), t("no_suite_why"));
  /** @type {[string, string][]} */
  const choices = value.suites.map((each) => [each.id, each.path]);
  const choice = picker(t("suite_file"), choices, suite.id, (file) => linkTo(here().view, here().ids, { file }));
  return [
    h(".filters", { "data-key": "bench" }, choice, controls(suite)),
    suite.problem && alertOf(said(suite.problem)),
    suite.isTable && tableOffer(suite),
    suite.name !== undefined && view(suite, value.live),
  ];
}

/** @param {BenchSuite} suite */
export const liveCommand = (suite) => h("code", null, `serifu view ${suite.path} --live`);

/** @param {Cost} cost */
export function costLine({ calls, tokens, amounts }) {
  const prices = Object.entries(amounts ?? {}).map(
    ([currency, amount]) => `${amount.toLocaleString("en", { maximumSignificantDigits: 3 })} ${currency}`,
  );
  const parts = [
    t("calls_made", { count: calls }),
    tokens > 0 && t("tokens_used", { count: number(tokens) }),
    amounts ? prices.join(" + ") : t("cost_unknown"),
  ];
  return calls > 0 && h("span.aside.cost", null, parts.filter(Boolean).join(" · "));
}

/** @param {Seat} seat */
export const progressOf = (seat) =>
  seat.busy && h("p.aside.working", { role: "status" }, h("progress"), said(seat.waiting) || t("bot_answering"));

const POLL_MS = 250;

/** Shows each state of a chat until every bot has answered. @param {Chat} first @param {(chat: Chat) => void} show */
export async function follow(first, show) {
  let chat = first;
  show(chat);
  while (chat.seats.some((seat) => seat.busy)) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    chat = await ask(`chats/${chat.id}`);
    show(chat);
  }
  return chat;
}
