// A conversation as chat bubbles, with each verdict under its reply and its evidence marked in place.
const SEVERITY = ["SKIP", "PASS", "REVIEW", "FAIL", "ERROR"];

const questionText = (data, verdict) =>
  Object.hasOwn(data.criteria, verdict.question) ? data.criteria[verdict.question] : verdict.question;

// A phrase is the user's own text, and is never translated.
const QUOTES_PHRASES = /^(must_(not_)?(include|match|call)|equals|starts_with|ends_with|never_says)$/;
const detailText = ({ check, detail = "" }) => (QUOTES_PHRASES.test(check) ? detail : stock(detail));

function bubble(role, name, text, ...content) {
  return h(
    `.say.${role}`,
    null,
    h(".who", null, name),
    h(".bubble", { lang: langOf(text) }, content.length ? content : text),
  );
}

function replyBubble(turn, name) {
  const { text = "", tool_calls: calls = [], thought } = turn.reply;
  const spans = (turn.verdicts ?? [])
    .toSorted((a, b) => SEVERITY.indexOf(a.status) - SEVERITY.indexOf(b.status))
    .flatMap((verdict) => {
      const kind = verdict.label === "missing" || verdict.warning ? "near" : verdict.status;
      const title = `${stock(verdict.label)}: ${verdict.detail ?? ""}`;
      return (verdict.spans ?? []).map(([start, end]) => ({ start, end, kind, title }));
    });
  return bubble(
    "assistant",
    name,
    text,
    thought && h("details.thought", null, h("summary", null, t("thought")), thought),
    marked(text, spans),
    calls.map((call) => h("code.call", null, `${call.name}(${JSON.stringify(call.arguments ?? {})})`)),
  );
}

function verdictRow(data, verdict, buttons) {
  const { judgement, review } = verdict;
  const aside = (...parts) => h(".aside", null, parts);
  const answer = (word) => ({ pass: t("PASS"), fail: t("FAIL"), unsure: t("unsure") })[word];
  return h(
    `li.verdict.${verdict.status}`,
    null,
    sign(verdict.status),
    h(
      "div",
      null,
      h("b", { title: verdict.rule }, stock(verdict.label)),
      " ",
      verdict.question ? questionText(data, verdict) : detailText(verdict),
      verdict.hint && aside(stock(verdict.hint)),
      verdict.warning && aside(verdict.warning),
      judgement && aside(`${t("judgeSaid")} (${judgement.model}): ${answer(judgement.verdict)} — ${judgement.reason}`),
      review &&
        aside(`${review.by}, ${when(review.at)}: ${answer(review.verdict)}`, review.note && ` — ${review.note}`),
      verdict.status === "FAIL" && verdict.at && h(".aside.place", null, placeText(verdict.at)),
      buttons,
    ),
  );
}

// The worst come first, and the mechanical checks that hold are folded into one line.
function verdictList(data, turn, buttonsFor) {
  const all = (turn.verdicts ?? []).map((verdict, index) => ({ verdict, index }));
  all.sort((a, b) => SEVERITY.indexOf(b.verdict.status) - SEVERITY.indexOf(a.verdict.status));
  const isRoutine = ({ verdict }) => verdict.status === "PASS" && !verdict.question && !verdict.warning;
  const row = ({ verdict, index }) => verdictRow(data, verdict, verdict.question && buttonsFor(verdict, index));
  const routine = all.filter(isRoutine);
  const summary = h("summary.verdict.PASS", null, sign("PASS"), t("holding", routine.length));
  return h(
    "ul.verdicts",
    null,
    turn.error && verdictRow(data, { status: "ERROR", label: "error", detail: turn.error }),
    all.filter((each) => !isRoutine(each)).map(row),
    routine.length > 0 && h("li", null, h("details", null, summary, h("ul.verdicts", null, routine.map(row)))),
  );
}

const placeText = (at) => [at.file + (at.sheet ? `[${at.sheet}]` : ""), at.line].filter(Boolean).join(":");

// `buttonsFor(verdict, turnIndex, verdictIndex)` gives the controls for a question; `bare` leaves verdicts out.
function conversation(data, turns, { history = [], speaker, buttonsFor, bare } = {}) {
  const nameOf = (role) => (role === "assistant" && speaker) || t(role);
  return h(
    ".chat",
    null,
    history.map((message) => bubble(`${message.role}.history`, nameOf(message.role), message.content)),
    turns.map((turn, turnIndex) => [
      bubble("user", turns.length > 1 ? `${t("turn", turnIndex + 1)} · ${t("user")}` : t("user"), turn.input),
      turn.reply && replyBubble(bare ? { reply: turn.reply } : turn, nameOf("assistant")),
      !bare && verdictList(data, turn, (verdict, index) => buttonsFor?.(verdict, turnIndex, index)),
    ]),
  );
}

function characterCard(character, open) {
  if (!character?.description) return null;
  const summary = h("summary", null, t("character", character.name));
  return h(
    "details.fold",
    { open: open ? "" : null },
    summary,
    h("p", { lang: langOf(character.description) }, character.description),
  );
}
