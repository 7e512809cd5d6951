// The suites and runs, and the pass rate over time.
function passRate(summary) {
  const graded = summary.passed + summary.failed + summary.errors + summary.to_review;
  return graded ? summary.passed / graded : 0;
}

function rateChart(runs) {
  const [width, height, left, right, top, bottom] = [Math.min(1100, innerWidth - 60), 190, 46, 30, 24, 30];
  const x = (index) => left + 14 + ((width - left - right - 14) * index) / (runs.length - 1);
  const y = (rate) => top + (height - top - bottom) * (1 - rate);
  const every = Math.ceil(runs.length / (width / 110));
  const time = (run) =>
    new Date(run.started).toLocaleString(language, {
      month: "numeric",
      day: "numeric",
      hour: "numeric",
      minute: "numeric",
    });
  const point = (run, index) => {
    const rate = passRate(run.summary);
    const anchor = index === 0 ? "start" : index === runs.length - 1 ? "end" : "middle";
    return svg(
      "a",
      { href: `#/cases/${run.id}`, "aria-label": `${when(run.started)} ${percent(rate)}` },
      svg("circle", { cx: x(index), cy: y(rate), r: 5 }, svg("title", null, `${fileName(run.path)}: ${percent(rate)}`)),
      index % every === 0 && [
        svg("text", { x: x(index), y: y(rate) - 11, "text-anchor": "middle", class: "value" }, percent(rate)),
        svg("text", { x: x(index), y: height - 6, "text-anchor": anchor }, time(run)),
      ],
    );
  };
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, class: "chart", role: "group", "aria-label": t("overTime") },
    [0, 0.5, 1].map((rate) => [
      svg("line", { x1: left, x2: width - right, y1: y(rate), y2: y(rate) }),
      svg("text", { x: left - 8, y: y(rate) + 4, "text-anchor": "end" }, percent(rate)),
    ]),
    svg("polyline", { points: runs.map((run, index) => `${x(index)},${y(passRate(run.summary))}`).join(" ") }),
    runs.map(point),
  );
}

function sourceRow(source) {
  const { summary } = source;
  const about = [when(source.started), source.suites.join(", "), !source.whole && t("incomplete")]
    .filter(Boolean)
    .join(" · ");
  const name = h(
    "div",
    null,
    h(".id", null, source.kind === "run" ? fileName(source.path) : source.path),
    h(".preview", null, source.problem || about),
  );
  if (!summary) return h(".row.source", null, name, badge("ERROR"));
  const counts = Object.entries(STATUSES).filter(([, key]) => summary[key]);
  return h(
    "a.row.source",
    { href: `#/cases/${source.id}` },
    name,
    h(
      ".chips",
      null,
      counts.map(([status, key]) => badge(status, h("b", null, summary[key]))),
    ),
    h("b.rate", { title: t("passRate") }, percent(passRate(summary))),
  );
}

function runsView(sources) {
  const suites = sources.filter((source) => source.kind === "suite");
  const runs = sources.filter((source) => source.kind === "run");
  // Runs of different suites have nothing to say about each other, so each set has its own line.
  const series = new Map();
  for (const run of runs.filter((each) => each.summary && each.started)) {
    const name = run.suites.join(", ");
    series.set(name, [run, ...(series.get(name) ?? [])]);
  }
  return [
    [...series]
      .filter(([, line]) => line.length > 1)
      .map(([name, line]) =>
        h(
          "section.card",
          null,
          h("header", null, h("h2", null, t("overTime")), h("span.tag", null, name)),
          rateChart(line.slice(-60)),
        ),
      ),
    suites.length > 0 && [h("h2.part", null, t("suites")), h(".list", null, suites.map(sourceRow))],
    h("h2.part", null, t("runs")),
    h(".list", null, runs.length ? paged(runs, sourceRow) : h("p.empty", null, t("noRuns"))),
  ];
}
