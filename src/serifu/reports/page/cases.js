// A run's cases, with filter and search, beside the one that is open.
const filter = { status: null, text: "" };
const searchable = new WeakMap();
const plainly = (text) => text.normalize("NFKC").toLowerCase();

function searchText(result) {
  if (!searchable.has(result)) {
    const turns = result.attempts.flatMap((attempt) => attempt.turns.flatMap((turn) => [turn.input, turn.reply?.text]));
    searchable.set(
      result,
      plainly([result.suite, result.id, result.description, ...result.tags, ...result.details, ...turns].join("\n")),
    );
  }
  return searchable.get(result);
}

const passCount = (result) => (result.attempts.length > 1 ? ` ${result.passes}/${result.attempts.length}` : null);

function runFacts(report) {
  const { totals } = report;
  const agreement = totals.judge_agreement;
  const facts = [
    when(report.started),
    totals.models.join(", "),
    totals.input_tokens + totals.output_tokens > 0 &&
      t("tokens", totals.input_tokens.toLocaleString(), totals.output_tokens.toLocaleString()),
    "p50" in totals.latency && t("latency", totals.latency.p50.toFixed(2), totals.latency.p95.toFixed(2)),
  ].filter(Boolean);
  const fold = (title, lines) =>
    h(
      "details.fold",
      null,
      h("summary", null, title),
      paged(lines, (line) => h("p", null, line)),
    );
  return [
    report.faults.map((fault) => h("p.alert", { role: "alert" }, sign("ERROR"), fault)),
    facts.length > 0 &&
      h(
        "p.facts",
        null,
        facts.map((fact) => h("span", null, fact)),
      ),
    agreement &&
      fold(
        t("agreement", percent(agreement.agreement), agreement.count, agreement.kappa?.toFixed(2) ?? "–"),
        agreement.disagreements.map(
          (each) => `${each.case}: ${each.question} (${t("judgeSaid")}: ${t(each.judge.toUpperCase())})`,
        ),
      ),
    report.warnings.length > 0 &&
      fold(
        t("warnings", report.warnings.length),
        report.warnings.map((each) =>
          [each.at && placeText(each.at), each.case, each.message].filter(Boolean).join(": "),
        ),
      ),
  ];
}

function casesView(data, chosen) {
  const { cases } = data.report;
  const [chips, list, detail] = [h(".chips"), h("nav.list", { "aria-label": t("cases") }), h("section.detail.card")];
  const split = h(".split", null, list, detail);
  const firstProblem = cases.findIndex((result) => !["PASS", "SKIP"].includes(result.status));
  let open = cases[chosen] ? Number(chosen) : Math.max(0, firstProblem);
  split.classList.toggle("opened", Boolean(cases[chosen]));

  function row(index) {
    const result = cases[index];
    const onclick = (event) => {
      event.preventDefault();
      open = index;
      history.replaceState(null, "", event.currentTarget.hash);
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      event.currentTarget.setAttribute("aria-current", "true");
      split.classList.add("opened");
      drawDetail();
    };
    const preview = result.description || result.attempts[0]?.turns[0].input || result.skip || "";
    return h(
      "a.row",
      { href: `#/cases/${data.id}/${index}`, "aria-current": index === open ? "true" : null, onclick },
      sign(result.status),
      h(
        "div",
        null,
        h(".id", null, result.id, h("small", null, passCount(result))),
        h(".preview", { lang: langOf(preview) }, preview.slice(0, 200)),
      ),
    );
  }

  function drawList() {
    const words = plainly(filter.text).split(/\s+/).filter(Boolean);
    const found = [...cases.keys()].filter((index) => words.every((word) => searchText(cases[index]).includes(word)));
    const having = (status) => found.filter((index) => !status || cases[index].status === status);
    const chip = (status) => {
      const onclick = () => {
        filter.status = status;
        drawList();
        chips.querySelector("[aria-pressed=true]").focus();
      };
      const count = having(status).length;
      if (status && !count && status !== filter.status) return null;
      return h(
        "button.chip",
        { "aria-pressed": status === filter.status, onclick },
        status && sign(status),
        t(status ?? "all"),
        h("b", null, count),
      );
    };
    refill(chips, [null, ...Object.keys(STATUSES)].map(chip));
    const shown = having(filter.status);
    refill(list, shown.length ? paged(shown, row) : h("p.empty", null, t("nothingFound")));
  }

  function drawDetail(attemptIndex) {
    const result = cases[open];
    if (!result) return;
    attemptIndex ??= Math.max(
      0,
      result.attempts.findIndex((attempt) => attempt.status === result.status),
    );
    const answered = () => {
      drawList();
      drawDetail(attemptIndex);
    };
    refill(
      detail,
      h("button.back", { onclick: () => split.classList.remove("opened") }, `← ${t("back")}`),
      caseDetail(data, open, attemptIndex, drawDetail, answered),
    );
  }

  const oninput = (event) => {
    filter.text = event.target.value;
    drawList();
  };
  list.addEventListener("keydown", (event) => {
    const next = { ArrowDown: event.target.nextElementSibling, ArrowUp: event.target.previousElementSibling }[
      event.key
    ];
    if (!next) return;
    event.preventDefault();
    next.focus();
    if (next.matches(".row")) next.click();
  });
  drawList();
  drawDetail();
  const search = h("input", {
    type: "search",
    placeholder: t("search"),
    "aria-label": t("search"),
    value: filter.text,
    oninput,
  });
  return [runFacts(data.report), h(".toolbar", null, chips, search), split];
}

function caseDetail(data, index, attemptIndex, showAttempt, answered) {
  const result = data.report.cases[index];
  const { reliability } = result;
  const attempt = result.attempts[attemptIndex];
  const character = data.characters[result.suite];
  const buttonsFor = (verdict, turn, position) => {
    const question = { case: index, attempt: attemptIndex, turn, verdict: position };
    const button = (word, answer = word) =>
      h("button", { onclick: () => sendAnswer(data, question, answer, "").then(answered, showProblem) }, t(word));
    return h(".buttons", null, verdict.review ? button("withdraw", "withdrawn") : [button("pass"), button("fail")]);
  };
  const attemptChip = (each, position) =>
    h(
      "button.chip",
      { "aria-pressed": position === attemptIndex, onclick: () => showAttempt(position) },
      sign(each.status),
      t("attempt", each.repeat),
    );
  return [
    h(
      "header",
      null,
      h("h2", null, result.id),
      badge(result.status, passCount(result)),
      reliability?.flaky && h("span.tag", null, t("flaky")),
    ),
    h(
      "p.facts",
      null,
      result.at && h("span.place", null, placeText(result.at)),
      result.tags.map((tag) => h("span.tag", null, tag)),
    ),
    [result.description, result.skip].map((text) => text && h("p", null, text)),
    reliability && [
      h(
        "p.facts",
        null,
        t("interval", result.passes, result.attempts.length, ...reliability.wilson_95.map(percent)),
        h(
          "span",
          null,
          `pass^${reliability.pass_k.slice(0, 3).length} ${percent(reliability.pass_k.slice(0, 3).pop())}`,
        ),
      ),
      h(".chips", null, result.attempts.map(attemptChip)),
    ],
    characterCard(character),
    result.metadata &&
      h(
        "details.fold",
        null,
        h("summary", null, t("metadata")),
        h("p", null, JSON.stringify(result.metadata, null, 2)),
      ),
    attempt &&
      conversation(data, attempt.turns, {
        history: result.history,
        speaker: character?.name,
        buttonsFor: isLive ? buttonsFor : null,
      }),
  ];
}
