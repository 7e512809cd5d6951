// The frame of the page, and which view the address asks for.
const embedded = document.getElementById("data");
const isLive = !embedded;
const [tabs, tools, main, problem] = [
  h("nav.tabs"),
  h(".tools"),
  h("main"),
  h("p.alert.floating", { role: "alert", hidden: "" }),
];
let current = embedded && { ...JSON.parse(embedded.textContent), id: "report" };
let sources = null;
let view = "cases";
let drawing = 0;

async function ask(path, body) {
  const options = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Error(t("unreachable"));
  });
  const answer = await response.json().catch(() => ({ error: `HTTP ${response.status}` }));
  if (!response.ok) throw new Error(answer.error);
  problem.hidden = true;
  return answer;
}

function showProblem(error) {
  refill(problem, sign("ERROR"), error.message).hidden = false;
}

function drawTabs() {
  const waiting = current && isLive ? waitingQuestions(current).length : 0;
  const tab = (name, ...extra) => {
    const href = current && ["cases", "review"].includes(name) ? `#/${name}/${current.id}` : `#/${name}`;
    return h("a", { href, "aria-current": name === view ? "page" : null }, t(name), extra);
  };
  const title = () => h("span.aside", null, current.report.suites.map((suite) => suite.name).join(", "));
  refill(
    tabs,
    isLive
      ? [tab("runs"), tab("cases"), tab("review", waiting > 0 && h("b.count", null, waiting)), tab("compare")]
      : title(),
  );
}

function drawTools() {
  const root = document.documentElement;
  root.lang = language;
  root.dataset.theme ??=
    remembered.get("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  const switchLanguage = () => {
    remembered.set("language", (language = language === "ja" ? "en" : "ja"));
    drawTools();
    draw();
  };
  const switchTheme = () =>
    remembered.set("theme", (root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark"));
  refill(
    tools,
    h("button", { onclick: switchLanguage }, t("otherLanguage")),
    h("button", { onclick: switchTheme, "aria-label": t("theme"), title: t("theme") }, "◐"),
  );
}

async function content(name, first, second) {
  if (!isLive) return () => casesView(current, second);
  if (!sources || !["cases", "review"].includes(name)) {
    const listing = await ask("sources");
    reviewer ??= listing.reviewer;
    const newestFirst = (a, b) => (Date.parse(b.started) || 0) - (Date.parse(a.started) || 0);
    sources = listing.sources.toReversed().sort(newestFirst);
  }
  const usable = sources.filter((source) => source.summary);
  view = ["runs", "cases", "review", "compare"].includes(name) ? name : sources.length === 1 ? "cases" : "runs";
  if (view === "runs" || !usable.length) {
    current = null;
    return () => runsView(sources);
  }
  if (view === "compare") {
    const comparison = await compareView(sources, first, second);
    return () => comparison;
  }
  const waiting = view === "review" && usable.find((source) => source.summary.to_review);
  const { id } = usable.find((source) => source.id === first) ?? (waiting || usable[0]);
  if (current?.id !== id) current = { ...(await ask(`sources/${id}`)), id };
  return () => [
    h(
      view === "review" ? ".toolbar.narrow" : ".toolbar",
      null,
      sourcePicker(t("showing"), usable, id, (other) => `#/${view}/${other}`),
    ),
    view === "review" ? reviewView(current) : casesView(current, second),
  ];
}

async function draw() {
  const turn = ++drawing;
  document.onkeydown = null;
  const slow = setTimeout(() => refill(main, h("p.empty", null, t("loading"))), 300);
  try {
    const build = await content(...location.hash.split("/").slice(1));
    if (turn === drawing) refill(main, build());
  } catch (error) {
    if (turn === drawing) refill(main, h("p.alert", { role: "alert" }, sign("ERROR"), error.message));
  }
  clearTimeout(slow);
  drawTabs();
}

document.body.append(
  h("header.top", null, h("h1", null, "serifu", h("small", { lang: "ja" }, "台詞")), tabs, tools),
  main,
  problem,
);
addEventListener("hashchange", draw);
drawTools();
draw();
