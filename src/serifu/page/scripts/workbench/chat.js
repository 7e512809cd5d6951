// Talks with a suite's bots side by side, and saves the conversation as a case.

import { bubble, conversation } from "../common/conversation.js";
import { alertOf, badge, emptyCard, notice, picker } from "../common/parts.js";
import { go, here, linkWith } from "../core/address.js";
import { h, typed } from "../core/dom.js";
import { afterDraw, redraw, whenNew } from "../core/screen.js";
import { isConverting } from "../core/typing.js";
import { langOf, said, t } from "../core/words.js";
import { bench, benchLink, costLine, liveCommand, onBench, progressOf } from "./bench.js";
import { chatFor, turnsOf } from "./chatting.js";
import { conditionName, markingBar, markingKeys } from "./marking.js";

/** @typedef {import("./chatting.js").Chatting} Chatting */

const EXAMPLE_TARGET = "target:\n  type: openai\n  base_url: http://localhost:11434/v1\n  model: qwen3";

/** @param {BenchSuite} suite @returns {NewChat} */
function chosen({ id, targets = [], characters = [] }) {
  const { params } = here();
  const wanted = targets.filter((name) => params.targets?.split("\n").includes(name));
  const character = characters.find((name) => name === params.character) ?? characters[0];
  return { suite: id, targets: wanted.length ? wanted : targets.slice(0, 1), character };
}

/** @param {BenchSuite} suite */
function choices(suite) {
  const { targets = [], characters = [] } = suite;
  if (!bench.value?.live) return null;
  const setup = chosen(suite);
  const chip = (/** @type {string} */ name) => {
    const isChosen = setup.targets.includes(name);
    const after = isChosen ? setup.targets.filter((each) => each !== name) : [...setup.targets, name];
    const onclick = () => after.length && go(linkWith({ targets: after.join("\n") }));
    return h("button.chip", { "aria-pressed": isChosen, onclick }, name);
  };
  /** @type {[string, string][]} */
  const cast = characters.map((name) => [name, name]);
  return [
    cast.length > 1 && picker(t("chat_character"), cast, setup.character ?? "", (character) => linkWith({ character })),
    targets.length > 1 &&
      h(
        ".chips",
        { role: "group", "aria-label": t("chat_bots") },
        h("span.aside", null, t("chat_bots")),
        targets.map(chip),
      ),
  ];
}

/** @param {number} seat @param {number} turn */
const replyName = (seat, turn) => `chat ${seat} ${turn}`;

/** @param {Chatting} chat @param {(turn: number) => boolean} isHere */
function marksOn(chat, isHere) {
  const writings = chat.view?.writings ?? [];
  const chip = (/** @type {Writing} */ writing) => {
    const name = `${conditionName(writing.key)}: ${writing.text}`;
    const onclick = () => {
      chat.mark(writings.filter((each) => each !== writing));
      document.querySelector("textarea")?.focus({ preventScroll: true });
    };
    const attributes = { onclick, "aria-label": t("remove_condition", { name }), lang: langOf(name) };
    return h("button.chip.marked", attributes, name, " ✕");
  };
  const marks = writings.filter(({ turn = 0 }) => isHere(turn));
  return marks.length > 0 && h(".chips", null, marks.map(chip));
}

/** @param {Seat} seat */
const nameOf = (seat) => [seat.target, seat.speaker].filter(Boolean).join(" · ") || t("assistant");

/** @param {Seat} seat */
const seatHeader = (seat) =>
  h("header", null, h("h3", null, nameOf(seat)), seat.graded && badge(seat.graded.status), costLine(seat.cost));

/** A piece for each turn, the last perhaps still under way. @param {Seat} seat @param {number} index */
function piecesOf(seat, index) {
  const selectionOf = (/** @type {number} */ turn) => replyName(index, turn);
  const answered = conversation(turnsOf(seat), { speaker: nameOf(seat), selectionOf });
  const pending = [
    seat.pending && bubble("user", t("user"), seat.pending),
    progressOf(seat),
    seat.problem && alertOf(said(seat.problem)),
  ];
  return [...answered.children, ...(pending.some(Boolean) ? [h(".exchange", null, pending)] : [])];
}

/** Turn by turn, so that the bots' replies to one message stay together. @param {Chatting} chat @param {Seat[]} seats */
function log(chat, seats) {
  const pieces = seats.map(piecesOf);
  const count = Math.max(...pieces.map((each) => each.length));
  const row = (/** @type {unknown} */ _, /** @type {number} */ turn) => [
    h(
      ".columns",
      null,
      pieces.map((each) => each[turn] ?? h("div")),
    ),
    marksOn(chat, (marked) => Math.min(marked, count - 1) === turn),
  ];
  return [
    h(".columns.seats", null, seats.map(seatHeader)),
    conversation([], { history: seats[0]?.history, speaker: seats[0]?.speaker }),
    h(".chat", { role: "log" }, Array.from({ length: count }, row)),
  ];
}

/** @param {Chatting} chat */
function composer(chat) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (isConverting(event)) return;
    if (event.key === "Escape" && chat.isBusy) chat.stop();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    chat.send();
  };
  const oninput = (/** @type {Event} */ event) => chat.type({ draft: typed(event) });
  const box = {
    "aria-label": t("chat_message"),
    placeholder: t("chat_message"),
    title: t("chat_keys"),
    rows: 1,
    onkeydown,
    oninput,
  };
  const onclick = () => (chat.isBusy ? chat.stop() : chat.send());
  return h(
    ".composer",
    { "data-key": "composer" },
    h("textarea", { ...box, enterkeyhint: "send" }, chat.typed.draft),
    h(chat.isBusy ? "button" : "button.primary", { onclick }, chat.isBusy ? t("chat_stop") : t("chat_send")),
  );
}

/** @param {Chatting} chat @param {boolean} isKeeping */
function showKeeping(chat, isKeeping) {
  chat.isKeeping = isKeeping;
  afterDraw(() =>
    document
      .querySelector(".dock")
      ?.querySelector(isKeeping ? "input" : "textarea")
      ?.focus(),
  );
  redraw();
}

/** @param {Chatting} chat @param {BenchSuite} suite @param {Seat[]} seats */
function keepingForm(chat, suite, seats) {
  const field = (/** @type {"id" | "description"} */ key, /** @type {string} */ label) => {
    const oninput = (/** @type {Event} */ event) => chat.type({ [key]: typed(event) });
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (isConverting(event)) return;
      if (event.key === "Enter") chat.keep(suite);
      if (event.key === "Escape") showKeeping(chat, false);
    };
    return h(
      "label.labelled",
      null,
      label,
      h("input", { "aria-label": label, value: chat.typed[key], oninput, onkeydown }),
    );
  };
  const toggle = (/** @type {Content} */ name, /** @type {boolean} */ isOn, /** @type {object} */ changes) => {
    const onclick = () => {
      chat.type(changes);
      redraw();
    };
    return h("button.chip", { "aria-pressed": isOn, onclick }, name);
  };
  const { seat: kept, withReplies } = chat.typed;
  const ofSeat = (/** @type {Seat} */ { target }, /** @type {number} */ seat) =>
    toggle(target ? t("keep_replies_of", { name: target }) : t("keep_replies"), withReplies && seat === kept, {
      seat,
      withReplies: true,
    });
  return h(
    ".keeping",
    { "data-key": "keeping" },
    h(".fields", null, field("id", t("keep_id")), field("description", t("keep_description"))),
    h(".chips", null, seats.map(ofSeat), toggle(t("keep_no_replies"), !withReplies, { withReplies: false })),
    h(
      ".buttons",
      null,
      h("button.primary", { onclick: () => chat.keep(suite) }, t("keep_into", { file: suite.path })),
      h("button", { onclick: () => showKeeping(chat, false) }, t("keep_cancel")),
    ),
  );
}

/** @param {Chatting} chat @param {BenchSuite} suite @param {Seat[]} seats */
function actions(chat, suite, seats) {
  const canKeep = seats.some((seat) => seat.graded) && !suite.locked;
  const idle = chat.isBusy ? "" : null;
  return h(
    ".buttons.minor",
    { "data-key": "actions" },
    canKeep && h("button", { disabled: idle, onclick: () => showKeeping(chat, true) }, t("keep_as_case")),
    (chat.view || chat.error) && h("button", { onclick: () => chat.startAnew() }, t("chat_anew")),
    suite.locked && h("span.aside", null, said(suite.locked)),
  );
}

/** @param {Chatting} chat @param {BenchSuite} suite */
function savedNotice({ saved }, suite) {
  if (!saved) return null;
  const link = h("a.link", { href: benchLink("edit", suite, { case: saved.id, suite: saved.pair }) }, t("open_case"));
  return notice(t("kept_as", { id: saved.id, file: saved.path }), link);
}

/** @param {BenchSuite} suite @param {boolean} isLive */
function room(suite, isLive) {
  if (!suite.targets?.length) return emptyCard(t("no_bot"), t("no_bot_why"), h("pre", null, EXAMPLE_TARGET));
  if (!isLive) return emptyCard(t("not_live"), t("not_live_why"), liveCommand(suite));
  const chat = chatFor(chosen(suite));
  const seats = chat.view?.seats ?? [];
  const replies = seats.flatMap((seat, index) =>
    turnsOf(seat).map((_, turn) => ({ name: replyName(index, turn), turn })),
  );
  const mark = (/** @type {Writing} */ writing) => {
    const writings = chat.view?.writings ?? [];
    const others = writings.filter(({ text, turn }) => text !== writing.text || turn !== writing.turn);
    chat.mark([...others, writing]);
  };
  const progress = seats.map((seat) => `${turnsOf(seat).length} ${seat.busy}`).join();
  whenNew("chat progress", progress, () => scrollTo(0, document.body.scrollHeight));
  whenNew("chat", suite.id, () => document.querySelector("textarea")?.focus({ preventScroll: true }));
  return h(
    "section.card.room",
    { "data-key": "room", onkeydown: markingKeys(replies, mark) },
    seats.length ? log(chat, seats) : h("p.empty", null, t("chat_opening")),
    h(
      ".dock",
      { "data-key": "dock" },
      chat.error && alertOf(chat.error.text()),
      savedNotice(chat, suite),
      markingBar(replies, mark),
      chat.isKeeping ? keepingForm(chat, suite, seats) : [composer(chat), actions(chat, suite, seats)],
    ),
  );
}

export const chatView = () => onBench(room, choices);
