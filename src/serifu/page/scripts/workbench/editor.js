// A suite's cases, and one of them with its conditions open to change.

import { bubble, conversation, suiteOf, tellingAttempt } from "../common/conversation.js";
import { alertOf, badge, filterChip, fold, loading, notice, picker, searchBox, tag } from "../common/parts.js";
import { caseParams, go, here, linkTo, linkWith } from "../core/address.js";
import { h } from "../core/dom.js";
import { afterDraw, redraw } from "../core/screen.js";
import { ask, asRefusal, Refusal } from "../core/server.js";
import { isConverting } from "../core/typing.js";
import { langOf, said, t } from "../core/words.js";
import { carefulButton, carefully } from "../reviewing/pacing.js";
import { costLine, liveCommand, onBench, progressOf } from "./bench.js";
import { conditionBlocks } from "./condition_rows.js";
import { editingOf } from "./editing.js";
import { markingBar, markingKeys } from "./marking.js";

/** @typedef {import("./editing.js").CaseEditing} CaseEditing */

/** @type {{ asked: string, found: CaseRows | null }} */
const list = { asked: "", found: null };

/** The way here from a case of a run. @param {Run} run @param {Case} item */
export function editLink(run, item) {
  const href = linkTo("edit", [run.id], { ...caseParams(item), name: suiteOf(run, item)?.name });
  return h("a.button", { href }, t("edit_conditions"));
}

/** The last list stays while the next one loads. @param {BenchSuite} suite */
function casesOf(suite) {
  const { params } = here();
  const search = { suite: suite.id, text: params.q ?? "", onlyDrafts: Boolean(params.drafts) };
  const asked = JSON.stringify([search, suite.revision]);
  if (asked === list.asked) return list.found;
  list.asked = asked;
  ask("cases/search", search)
    .catch(asRefusal)
    .then((found) => {
      if (asked !== list.asked || found instanceof Refusal) return;
      list.found = found;
      redraw();
    });
  return list.found;
}

/** @param {BenchSuite} suite @param {CaseRow} row @param {boolean} isOpen */
function listRow(suite, { key, id, input, isDraft }, isOpen) {
  return h(
    "a.row",
    { "data-key": key, href: linkWith({ file: suite.id, case: key }), "aria-current": isOpen ? "true" : null },
    h("div", null, h(".id", null, id), h(".preview", { lang: langOf(input) }, input)),
    isDraft && tag(t("draft_tag")),
  );
}

/** @param {CaseEditing} editing @param {Editor} view @param {BenchSuite} suite @param {boolean} isLive */
function rerunControls(editing, view, suite, isLive) {
  if (!view.pairs.length) return null;
  if (!isLive) return h("p.aside", null, t("rerun_needs_live"), " ", liveCommand(suite));
  const seat = editing.rerun?.seats[0];
  /** @type {[string, string][]} */
  const pairs = view.pairs.map(({ key, name }) => [key, name]);
  const label = view.graded ? t("run_anew") : t("run_first");
  const onclick = () => (editing.isRunning ? editing.stop() : editing.runAnew());
  return [
    h(
      ".buttons.minor",
      null,
      pairs.length > 1 && picker(t("chat_bots"), pairs, editing.subject.pair ?? "", (key) => linkWith({ suite: key })),
      h("button", { onclick }, editing.isRunning ? t("chat_stop") : label),
      seat && costLine(seat.cost),
    ),
    seat && editing.isRunning && progressOf(seat),
    seat?.problem && alertOf(said(seat.problem)),
  ];
}

/** @param {Editor} view @param {(turn: number) => string | undefined} selectionOf */
function replies({ graded, origin, inputs, speaker }, selectionOf) {
  const turns = graded && tellingAttempt(graded)?.turns;
  const origins = { rerun: t("from_rerun"), run: t("from_run"), suite: t("from_suite"), none: t("from_nowhere") };
  const unanswered = inputs.filter(Boolean).map((input) => bubble("user", t("user"), input));
  return [
    h("h3", null, origins[origin]),
    turns?.length
      ? conversation(turns, { history: graded?.history, speaker, selectionOf })
      : h(".chat", null, unanswered),
  ];
}

/** None where a user reacts, since a turn is then no step of the case. @param {Editor} view */
function markable({ graded, hasTurns, inputs, locked }) {
  const turns = (graded && !locked && tellingAttempt(graded)?.turns) || [];
  const isFixed = inputs.every(Boolean);
  return isFixed ? turns.map((_, turn) => ({ name: `edit ${turn}`, turn: hasTurns ? turn : undefined })) : [];
}

/** @param {CaseEditing} editing @param {BenchSuite} suite */
async function accept(editing, suite) {
  const drafts = list.found?.rows.filter((row) => row.isDraft) ?? [];
  const position = drafts.findIndex((row) => row.key === editing.subject.case);
  const next = drafts[position + 1] ?? drafts.find((_, index) => index !== position);
  if ((await editing.save(true)) && next) go(linkWith({ file: suite.id, case: next.key }));
}

/** @param {CaseEditing} editing @param {Editor} view @param {BenchSuite} suite */
function saveButtons(editing, view, suite) {
  if (view.locked) return notice(said(view.locked));
  const idle = editing.hasChanges ? null : "";
  const status = editing.hasChanges ? t("not_saved") : editing.savedTo && t("saved_to", { file: editing.savedTo });
  return h(
    ".buttons",
    { "data-key": "saving" },
    view.isDraft && carefulButton(".primary", t("accept_draft"), () => accept(editing, suite), view.id),
    h(
      view.isDraft ? "button" : "button.primary",
      { disabled: idle, onclick: () => editing.save(false) },
      t("save_changes"),
    ),
    h("button", { disabled: idle, onclick: () => editing.discard() }, t("discard_changes")),
    h("span.aside", { role: "status" }, status),
  );
}

/** A button that was pressed may have gone, and the editor's keys would then reach nothing. */
function keepFocus() {
  const editor = document.querySelector(".detail");
  const active = document.activeElement;
  const isLost = active === document.body || active?.matches(":disabled");
  if (isLost && editor instanceof HTMLElement && getSelection()?.isCollapsed) editor.focus({ preventScroll: true });
}

/** @param {BenchSuite} suite @param {string} name @param {boolean} isLive */
function caseEditor(suite, name, isLive) {
  const { ids, params } = here();
  const editing = editingOf({ suite: suite.id, case: name, pair: params.suite, replies: ids[0] }, suite.revision);
  const { view, error } = editing;
  const back = h("a.button.back", { href: linkWith({ file: suite.id, case: undefined }) }, t("back_to_list"));
  if (!view) return h("section.card.detail", { "data-key": "editor" }, back, error ? alertOf(error.text()) : loading());
  afterDraw(keepFocus);
  const inView = markable(view);
  const mark = (/** @type {Writing} */ writing) => editing.change({ writings: [...editing.changes.writings, writing] });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    markingKeys(inView, mark)(event);
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || isConverting(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (view.isDraft) carefully(() => accept(editing, suite))();
    else if (editing.hasChanges) editing.save(false);
  };
  const trouble = error?.text() ?? said(view.problem);
  // A verdict on other conditions than those in view would mislead.
  const status = editing.isTrying || view.problem ? undefined : view.graded?.status;
  return h(
    "section.card.detail.room",
    { "data-key": "editor", tabindex: -1, onkeydown },
    back,
    h("header", null, h("h2", null, view.id), status && badge(status), view.isDraft && tag(t("draft_tag"))),
    h("p.facts", null, h("span.place", null, view.place)),
    h(
      ".workpiece",
      null,
      h(
        status || !view.graded ? ".column" : ".column.outdated",
        null,
        replies(view, (turn) => inView[turn]?.name),
        rerunControls(editing, view, suite, isLive),
      ),
      h(".column", null, view.passage && fold(t("draft_passage"), view.passage, true), conditionBlocks(editing, view)),
    ),
    h(
      ".dock",
      { "data-key": "dock" },
      trouble && alertOf(trouble),
      markingBar(inView, mark),
      saveButtons(editing, view, suite),
    ),
  );
}

/** @param {BenchSuite} suite @param {boolean} isLive */
function desk(suite, isLive) {
  const found = casesOf(suite);
  if (!found) return loading();
  const named = here().params.case;
  const open = named ?? found.rows[0]?.key;
  const more = found.total > found.rows.length && t("first_cases", { count: found.rows.length, total: found.total });
  const rows = found.rows.map((row) => listRow(suite, row, row.key === open));
  return h(
    named ? ".split.wide.opened" : ".split.wide",
    { "data-key": "desk" },
    h("nav.list", null, rows, more && h("p.empty", null, more), !rows.length && h("p.empty", null, t("no_case_found"))),
    open && caseEditor(suite, open, isLive),
  );
}

/** @param {BenchSuite} suite */
function filters({ drafts = 0 }) {
  const isFiltered = Boolean(here().params.drafts);
  const toggle = filterChip("drafts", isFiltered ? undefined : "1", t("only_drafts"), drafts);
  toggle.setAttribute("aria-pressed", String(isFiltered));
  return [searchBox(), (drafts > 0 || isFiltered) && toggle];
}

export const editorView = () => onBench(desk, filters);
