// Two runs side by side.
const CHANGE_STATUS = { regressed: "FAIL", fixed: "PASS", unclear: "REVIEW", error: "ERROR" };

function sourcePicker(label, sources, chosen, link) {
  const name = (source) => (source.kind === "run" ? `${fileName(source.path)} · ${when(source.started)}` : source.path);
  const options = sources.map((source) =>
    h("option", { value: source.id, selected: source.id === chosen ? "" : null }, name(source)),
  );
  return h(
    "label.picker",
    null,
    label,
    h("select", { onchange: (event) => (location.hash = link(event.target.value)) }, options),
  );
}

function changeCard(change) {
  const side = (name) => {
    const seen = change[name];
    const count = seen?.attempts > 1 ? ` ${seen.passes}/${seen.attempts}` : null;
    const body = seen ? conversation({ criteria: {} }, seen.turns) : h("p.empty", null, t("absent"));
    return h("div", null, h("header", null, h("h3", null, t(name)), seen && badge(seen.status, count)), body);
  };
  return h(
    "section.card",
    null,
    h(
      "header",
      null,
      h("h2", null, change.id),
      kindBadge(change.kind),
      change.note && h("span.aside", null, stock(change.note)),
    ),
    h(".pair", null, side("base"), side("new")),
  );
}

function kindBadge(kind, count) {
  const status = CHANGE_STATUS[kind] ?? "SKIP";
  return h(
    `span.badge.${status}`,
    null,
    h("span", { "aria-hidden": true }, SIGNS[status]),
    t(kind),
    count != null && h("b", null, count),
  );
}

async function compareView(sources, base, next) {
  const runs = sources.filter((source) => source.kind === "run" && source.summary);
  if (runs.length < 2) return h("p.empty.card", null, t("needTwo"));
  next ??= runs[0].id;
  base ??= (runs.slice(1).find((run) => String(run.suites) === String(runs[0].suites)) ?? runs[1]).id;
  const pickers = h(
    ".toolbar",
    null,
    sourcePicker(t("base"), runs, base, (id) => `#/compare/${id}/${next}`),
    sourcePicker(t("new"), runs, next, (id) => `#/compare/${base}/${id}`),
  );
  let report;
  try {
    report = await ask(`compare/${base}/${next}`);
  } catch (error) {
    return [pickers, h("p.alert", { role: "alert" }, sign("ERROR"), error.message)];
  }
  const cells = (tag, ...texts) =>
    h(
      "tr",
      null,
      texts.map((text) => h(tag, null, text || (tag === "td" && "–"))),
    );
  return [
    pickers,
    report.faults.map((fault) => h("p.alert", { role: "alert" }, sign("ERROR"), fault)),
    h(
      ".chips",
      null,
      Object.entries(report.summary).map(
        ([kind, count]) => (count > 0 || kind === "regressed") && kindBadge(kind, count),
      ),
    ),
    h(
      "section.card",
      null,
      h("header", null, h("h2", null, t("conditions"))),
      report.conditions.length
        ? h(
            "table",
            null,
            cells("th", "", t("base"), t("new")),
            report.conditions.map((each) =>
              cells(
                "td",
                stock(each.what),
                ...(each.base && each.new ? differences(each.base, each.new) : [each.base, each.new]),
              ),
            ),
          )
        : h("p.aside", null, t("sameConditions")),
    ),
    paged(report.changes, changeCard, 30),
  ];
}
