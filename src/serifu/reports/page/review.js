// The review queue, worked by keyboard.
const answersGiven = [];
let reviewer = remembered.get("reviewer");

const verdictAt = (data, question) =>
  data.report.cases[question.case].attempts[question.attempt].turns[question.turn].verdicts[question.verdict];

async function sendAnswer(data, question, answer, note) {
  const { conversation: hash } = verdictAt(data, question);
  data.report.cases[question.case] = await ask("answers", {
    ...question,
    source: data.id,
    conversation: hash,
    answer,
    note,
    by: reviewer,
  });
  drawTabs();
}

// Repeats that gave the same reply are one question.
function waitingQuestions(data) {
  const questions = [];
  data.report.cases.forEach((result, caseIndex) => {
    const seen = new Set();
    result.attempts.forEach((attempt, attemptIndex) =>
      attempt.turns.forEach((turn, turnIndex) =>
        turn.verdicts?.forEach((verdict, verdictIndex) => {
          const key = verdict.conversation + verdict.question;
          if (!verdict.question || !["REVIEW", "ERROR"].includes(verdict.status) || seen.has(key)) return;
          seen.add(key);
          questions.push({ case: caseIndex, attempt: attemptIndex, turn: turnIndex, verdict: verdictIndex });
        }),
      ),
    );
  });
  return questions;
}

function lastApproved(data, result, question, verdict) {
  const earlier = data.approved[result.suite]?.findLast(
    (review) =>
      review.case === result.id &&
      review.question === verdict.question &&
      (review.turn ?? 1) === question.turn + 1 &&
      review.conversation !== verdict.conversation,
  );
  if (!earlier) return null;
  const text = result.attempts[question.attempt].turns[question.turn].reply.text ?? "";
  const [before, after] = differences(earlier.reply ?? "", text);
  return h(
    ".pair.approved",
    null,
    bubble("assistant", t("approved", earlier.by), text, before),
    bubble("assistant", t("thisReply"), text, after),
  );
}

function reviewView(data) {
  const [card, status] = [h("section.card.queue"), h("p.status", { role: "status" })];
  const note = h("input", { type: "text", placeholder: t("note"), "aria-label": t("note") });
  let queue = waitingQuestions(data);
  let position = 0;
  let busy = false;

  // A key pressed while an answer is being saved would land on a reply that nobody has seen yet.
  async function act(work) {
    if (busy) return;
    busy = true;
    try {
      await work();
    } catch (error) {
      showProblem(error);
    }
    busy = false;
    draw();
  }

  const answer = (word) =>
    act(async () => {
      const question = queue[position];
      if (!question) return;
      await sendAnswer(data, question, word, note.value);
      answersGiven.push({ data, question, note: note.value });
      note.value = "";
      queue = waitingQuestions(data);
      status.textContent = t("saved", data.report.cases[question.case].id, t(word.toUpperCase()));
    });

  const canUndo = () => answersGiven.at(-1)?.data === data;
  const undo = () =>
    act(async () => {
      if (!canUndo()) return;
      const last = answersGiven.at(-1);
      await sendAnswer(data, last.question, "withdrawn", "");
      answersGiven.pop();
      note.value = last.note;
      queue = waitingQuestions(data);
      position = Math.max(
        0,
        queue.findIndex((each) => JSON.stringify(each) === JSON.stringify(last.question)),
      );
      status.textContent = t("undone", data.report.cases[last.question.case].id);
    });

  const move = (step) =>
    act(() => {
      position = (position + step + queue.length) % (queue.length || 1);
      note.value = "";
    });

  const button = (selector, word, key, onclick, disabled) =>
    h(`button${selector}`, { onclick, disabled: disabled ? "" : null }, t(word), keycap(key));

  function draw() {
    position = Math.min(position, Math.max(0, queue.length - 1));
    const undoButton = button("", "undo", "U", undo, !canUndo());
    const question = queue[position];
    if (!question) return refill(card, h(".empty", null, sign("PASS"), h("h2", null, t("done")), undoButton));
    const [result, verdict] = [data.report.cases[question.case], verdictAt(data, question)];
    const character = data.characters[result.suite];
    const turns = result.attempts[question.attempt].turns.slice(0, question.turn + 1);
    const asked = questionText(data, verdict);
    refill(
      card,
      h(
        "header",
        null,
        h("h2", null, h("a", { href: `#/cases/${data.id}/${question.case}` }, result.id)),
        h("span.aside", null, t("left", position + 1, queue.length)),
      ),
      characterCard(character, true),
      conversation(data, turns, { history: result.history, speaker: character?.name, bare: true }),
      lastApproved(data, result, question, verdict),
      h(
        ".asking",
        null,
        h("p.question", { lang: langOf(asked) }, asked),
        (verdict.judgement || verdict.hint) &&
          h("p.aside", null, `${t("judgeSaid")}: ${verdict.judgement?.reason ?? verdict.hint}`),
        h("label.noting", null, note, keycap("M")),
        h(
          ".buttons",
          null,
          button(".yes", "pass", "Y", () => answer("pass")),
          button(".no", "fail", "N", () => answer("fail")),
          h(".gap"),
          undoButton,
          button("", "previous", "K", () => move(-1), queue.length < 2),
          button("", "next", "J", () => move(1), queue.length < 2),
        ),
      ),
    );
    // The reply in question is the last of what may be a long conversation.
    requestAnimationFrame(() => card.scrollIntoView({ block: "end" }));
  }

  const keys = {
    y: () => answer("pass"),
    n: () => answer("fail"),
    u: undo,
    j: () => move(1),
    k: () => move(-1),
    m: () => note.focus(),
  };
  document.onkeydown = (event) => {
    // Enter also confirms a kana conversion, and must not leave the field then.
    if (event.isComposing || event.keyCode === 229 || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.matches("input, select")) {
      if (["Enter", "Escape"].includes(event.key)) event.target.blur();
    } else if (Object.hasOwn(keys, event.key.toLowerCase()) && !event.repeat) {
      event.preventDefault();
      keys[event.key.toLowerCase()]();
    }
  };
  const oninput = (event) => remembered.set("reviewer", (reviewer = event.target.value));
  draw();
  return [
    h(
      ".toolbar.narrow",
      null,
      h("label.picker", null, t("reviewer"), h("input", { type: "text", value: reviewer, oninput })),
      status,
    ),
    card,
  ];
}
