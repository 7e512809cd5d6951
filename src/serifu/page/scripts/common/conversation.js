// A conversation as chat bubbles, with each verdict under its reply and its evidence marked in place.
import { h } from "../core/dom.js";
import { langOf, said, t, term } from "../core/words.js";
import { figuresOf } from "./figures.js";
import { marked } from "./marks.js";
import { fold } from "./parts.js";
import { selectable } from "./selection.js";
import { mildestFirst, verdictList, verdictsOf } from "./verdicts.js";

/** @param {string} role @param {string} name @param {string} text @param {Content} [content] */
export const bubble = (role, name, text, content = text) =>
  h(`.say.${role}`, null, h(".who", null, name), h(".bubble", { lang: langOf(text) }, content));

/** @param {FigureMark[]} figures @returns {Mark[]} */
const figureMarks = (figures) => figures.map(([start, end, kind]) => ({ start, end, kind, title: t(kind) }));

/** @param {Verdict} verdict @returns {Mark[]} */
function evidence(verdict) {
  const kind = ["missing", "excused"].includes(verdict.label) || verdict.warning ? "near" : verdict.status;
  const title = `${term("label", verdict.label)}: ${said(verdict.question?.text ?? verdict.detail)}`;
  return (verdict.spans ?? []).map(([start, end]) => ({ start, end, kind, title }));
}

/** @param {unknown} value */
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));

/** @param {Reply} reply */
function timesOf({ seconds, first_seconds: first }) {
  const times = [];
  if (seconds !== undefined) times.push(t("took", { seconds: seconds.toFixed(2) }));
  if (first !== undefined) times.push(t("first_text_after", { seconds: first.toFixed(2) }));
  return times;
}

/** @param {ToolCall} call */
function toolCall(call) {
  const line = (/** @type {string} */ name, /** @type {string} */ text) => [
    h("span", null, name),
    h("code", null, text),
  ];
  return h(
    ".call",
    null,
    line(t("tool_call"), `${call.name}(${JSON.stringify(call.arguments ?? {})})`),
    call.status === "failed" && line(t("tool_status"), t("tool_failed")),
    call.status === "awaiting_approval" && line(t("tool_status"), t("tool_unapproved")),
    call.result !== undefined && line(t("tool_result"), asText(call.result)),
  );
}

/**
 * The calls come first, since the bot wrote its text knowing their results.
 * @param {Reply} reply @param {string} name @param {Mark[]} marks @param {string | undefined} selection
 */
function replyBubble(reply, name, marks, selection) {
  const { text = "", tool_calls: calls = [], thought, attachments = [] } = reply;
  const attributes = { lang: langOf(text), ...(selection && selectable(selection)) };
  return h(
    ".say.assistant",
    null,
    h(".who", null, [name, ...timesOf(reply)].join(" · ")),
    thought && fold(t("thought"), thought),
    calls.map(toolCall),
    (text || calls.length + attachments.length === 0) && h(".bubble", attributes, marked(text, marks)),
    attachments.map((each) =>
      h(".call", null, h("span", null, t("attachment")), h("div", { lang: langOf(each) }, each)),
    ),
  );
}

/** The kinds of figure that show. In the reply, a verdict's evidence may cover one. @param {FigureMarks} figures @param {Mark[]} covering */
function kindsInView({ reply, reference, sources }, covering) {
  const uncovered = reply.filter(([start, end]) => !covering.some((mark) => mark.start <= start && end <= mark.end));
  return new Set([...uncovered, ...reference, ...sources.flat()].map(([, , kind]) => kind));
}

/** @param {Grounds} grounds @param {FigureMarks} figures @param {Mark[]} covering */
function groundsPanel({ reference, sources }, figures, covering) {
  const part = (/** @type {string} */ name, /** @type {string} */ text, /** @type {FigureMark[]} */ found = []) => [
    h(".who", null, name),
    h("p.ground", { lang: langOf(text), tabindex: 0 }, marked(text, figureMarks(found))),
  ];
  const kinds = kindsInView(figures, covering);
  return h(
    "aside.grounds",
    null,
    reference && part(t("reference"), reference, figures.reference),
    sources.map((source, index) => part(t("source", { number: index + 1 }), source, figures.sources[index])),
    kinds.size > 0 &&
      h(
        "p.legend",
        null,
        [...kinds].sort().map((kind) => h(`span.key.${kind}`, null, t(kind))),
      ),
  );
}

/** @param {Turn} turn @param {number} number 0 where it is the only turn. */
function userName(turn, number) {
  const who = { script: t("scripted_user"), simulator: t("simulated_user"), none: t("user") }[turn.writtenBy ?? "none"];
  return number ? `${t("turn", { number })} · ${who}` : who;
}

/**
 * @typedef {object} Showing
 * @property {Case["history"]} [history]
 * @property {string} [speaker] The bot's name.
 * @property {(verdict: Verdict) => boolean} [shows] Which verdicts appear. All do by default.
 * @property {(verdict: Verdict, turn: number) => Content} [controlsFor]
 * @property {(turn: number) => Content} [before] Something to put ahead of a turn.
 * @property {(turn: number) => string | undefined} [selectionOf] The name under which a reply's words can be selected.
 */

/** @param {Turn[]} turns @param {Showing} showing */
export function conversation(turns, showing = {}) {
  const { history = [], speaker, shows = () => true, controlsFor, before, selectionOf } = showing;
  const botName = speaker || t("assistant");
  const names = { system: t("system"), user: t("user"), assistant: botName };
  const toldBefore = history.filter(({ role }) => role === "user").map(({ content }) => content);
  const exchange = (/** @type {Turn} */ turn, /** @type {number} */ index) => {
    const figures = figuresOf(turn, [...toldBefore, ...turns.slice(0, index + 1).map((each) => each.input)]);
    const verdicts = verdictsOf(turn).filter(shows);
    const found = verdicts.toSorted(mildestFirst).flatMap(evidence);
    const marks = [...figureMarks(figures.reply), ...found];
    const reply = turn.reply && replyBubble(turn.reply, botName, marks, selectionOf?.(index));
    return h(
      ".exchange",
      null,
      before?.(index),
      turn.newSession && h("h3", null, t("new_session")),
      turn.input &&
        bubble(turn.writtenBy ? "user.played" : "user", userName(turn, turns.length > 1 ? index + 1 : 0), turn.input),
      turn.lore && fold(t("lore"), turn.lore.join("\n\n")),
      turn.grounds ? h(".beside", null, reply, groundsPanel(turn.grounds, figures, found)) : reply,
      verdictList(
        verdicts.filter((each) => !each.overall),
        (verdict) => controlsFor?.(verdict, index),
      ),
    );
  };
  const turnOf = (/** @type {Verdict} */ verdict) => turns.findIndex((turn) => turn.verdicts.includes(verdict));
  const overall = turns.flatMap((turn) => turn.verdicts).filter((each) => each.overall && shows(each));
  return h(
    ".chat",
    null,
    history.map(({ role, content }) => bubble(`${role}.history`, names[role], content)),
    turns.map(exchange),
    overall.length > 0 &&
      h(
        ".overall",
        null,
        h("h3", null, t("overall")),
        verdictList(overall, (verdict) => controlsFor?.(verdict, turnOf(verdict))),
      ),
  );
}

/** @param {Run} run @param {Case} item */
export const suiteOf = (run, item) => run.suites.find((suite) => suite.key === item.suite);

/** @param {Run} run @param {Case} item @param {boolean} [open] */
export const briefing = (run, item, open) =>
  briefingOf(suiteOf(run, item), item.system === undefined ? "" : run.prompts[item.system], open);

/**
 * What the bot was told before the conversation began.
 * @param {Suite | undefined} suite @param {string | undefined} prompt @param {boolean} [open]
 */
export function briefingOf(suite, prompt, open) {
  return [
    suite?.persona && fold(t("character_named", { name: suite.speaker ?? "" }), suite.persona, open),
    prompt && prompt !== suite?.persona && fold(t("system_prompt"), prompt, open),
  ];
}

/** The first attempt that went the way the case did. @param {Case} item */
export const tellingAttempt = (item) => item.attempts.find((each) => each.status === item.status) ?? item.attempts[0];

/** @param {Case} item */
export const passCount = (item) => item.reliability && ` ${item.reliability.passes}/${item.attempts.length}`;
