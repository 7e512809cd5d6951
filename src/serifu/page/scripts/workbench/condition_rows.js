// A case's own conditions, each in a field of its own.
import { h, typed } from "../core/dom.js";
import { afterDraw } from "../core/screen.js";
import { isConverting } from "../core/typing.js";
import { langOf, t } from "../core/words.js";
import { SWITCHES } from "./editing.js";
import { conditionName } from "./marking.js";

/** @typedef {import("./editing.js").CaseEditing} CaseEditing */

/** @type {Writing["key"][]} */
const COMMON = ["must_include", "must_not_include", "points"];
/** @type {Writing["key"][]} */
const RARER = ["reference", "judge", "review", "must_answer", "must_refuse", "no_invented_figures"];
/** @type {Writing["key"][]} They can be retyped, but not added. */
const BOUNDED = ["length"];

/** @param {string} field @param {string} name @param {string} text @param {(text: string) => void} onText */
function textField(field, name, text, onText) {
  const oninput = (/** @type {Event} */ event) => onText(typed(event));
  // Enter is pressed out of habit, and would leave a line break that nobody sees.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && !event.shiftKey && !isConverting(event)) event.preventDefault();
  };
  return h("textarea", { "data-field": field, "aria-label": name, rows: 1, oninput, onkeydown }, text);
}

/** @param {string} key @param {string} text @param {() => void} onclick */
function removeButton(key, text, onclick) {
  const label = t("remove_condition", { name: [conditionName(key), text].filter(Boolean).join(": ") });
  return h("button", { onclick, "aria-label": label, title: label }, "✕");
}

/** @param {string} field @param {string} state @param {string} key @param {Content[]} content */
const row = (field, state, key, ...content) =>
  h(`li.written.${state}`, { "data-key": field }, h("b", null, conditionName(key)), content);

/** @param {CaseEditing} editing @param {WrittenCondition} condition @param {ConditionField} field */
function savedField(editing, { key, turn, fields }, field) {
  const kind = [...COMMON, ...RARER, ...BOUNDED].find((each) => each === key);
  const retyped = editing.changes.writings.find((each) => each.replacing === field.id);
  const onText = (/** @type {string} */ now) => {
    const others = editing.changes.writings.filter((each) => each.replacing !== field.id);
    const own = kind && now !== field.text ? [{ key: kind, text: now, turn, replacing: field.id }] : [];
    editing.change({ writings: [...others, ...own] }, true);
  };
  /** @type {Record<string, string>} */
  const captions = { min: t("at_least"), max: t("at_most"), any_of: field === fields[0] ? "" : t("or_else") };
  const caption = captions[field.option] ?? "";
  const name = [conditionName(key), caption].filter(Boolean).join(": ");
  return h(
    "label",
    null,
    caption && h("span.aside", null, caption),
    textField(field.id, name, retyped?.text ?? field.text, onText),
  );
}

/** @param {CaseEditing} editing @param {WrittenCondition} condition @param {boolean} isLocked */
function savedRow(editing, condition, isLocked) {
  const { id, key, text, fields, rest } = condition;
  const { writings, removing } = editing.changes;
  const fixed = h("span", { lang: langOf(text) }, text);
  if (isLocked) return row(id, "saved", key, fixed);
  if (removing.includes(id)) {
    const onclick = () => editing.change({ removing: removing.filter((each) => each !== id) });
    return row(id, "removed", key, fixed, h("button", { onclick }, t("restore_condition")));
  }
  const parts = fields.map((field) => savedField(editing, condition, field));
  return row(
    id,
    writings.some((each) => each.replacing?.startsWith(id)) ? "changed" : "saved",
    key,
    h(".parts", null, parts, rest && h("span", { lang: langOf(rest) }, rest)),
    removeButton(key, text, () => editing.change({ removing: [...removing, id] })),
  );
}

/** @param {CaseEditing} editing @param {Writing} writing */
function newRow(editing, writing) {
  const { key, text = "" } = writing;
  const position = editing.changes.writings.indexOf(writing);
  const field = `new ${position}`;
  const onText = (/** @type {string} */ now) =>
    editing.change({ writings: editing.changes.writings.with(position, { ...writing, text: now }) }, true);
  return row(
    field,
    "changed",
    key,
    SWITCHES.includes(key) ? h("span") : textField(field, conditionName(key), text, onText),
    removeButton(key, text, () => editing.change({ writings: editing.changes.writings.toSpliced(position, 1) })),
  );
}

/** @param {CaseEditing} editing @param {number | undefined} turn */
function adders(editing, turn) {
  const chip = (/** @type {Writing["key"]} */ key) => {
    const onclick = () => {
      const { writings } = editing.changes;
      const field = `new ${writings.length}`;
      afterDraw(() => [...document.querySelectorAll("textarea")].find((each) => each.dataset.field === field)?.focus());
      editing.change({ writings: [...writings, { key, text: "", turn }] });
    };
    return h("button.chip", { onclick }, `+ ${conditionName(key)}`);
  };
  const rarer = h("details.fold", null, h("summary", null, t("more_conditions")), h(".chips", null, RARER.map(chip)));
  return h(".chips", { "data-key": "adders" }, COMMON.map(chip), rarer);
}

/** @param {CaseEditing} editing @param {Editor} view @param {number | undefined} turn */
function block(editing, view, turn) {
  const ids = view.conditions.flatMap(({ fields }) => fields.map(({ id }) => id));
  const saved = view.conditions.filter((each) => each.turn === turn);
  const added = editing.changes.writings.filter((each) => each.turn === turn && !ids.includes(each.replacing ?? ""));
  const ofCase = view.hasTurns ? t("on_every_reply") : t("case_conditions");
  const title = turn === undefined ? ofCase : `${t("turn", { number: turn + 1 })} · ${view.inputs[turn]}`;
  const rows = [
    saved.map((each) => savedRow(editing, each, Boolean(view.locked))),
    added.map((each) => newRow(editing, each)),
  ];
  return h(
    ".block",
    { role: "group", "aria-label": title },
    h("h3", { lang: langOf(title) }, title),
    h("ul", null, rows),
    !view.locked && adders(editing, turn),
  );
}

/** @param {CaseEditing} editing @param {Editor} view */
export const conditionBlocks = (editing, view) =>
  [undefined, ...(view.hasTurns ? view.inputs.keys() : [])].map((turn) => block(editing, view, turn));
