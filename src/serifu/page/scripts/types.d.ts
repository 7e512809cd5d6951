// The data that the Python modules beside this folder send. A field at its default is left out.

type Language = "en" | "ja";
type Said = string | Record<Language, string>;
type Status = "PASS" | "FAIL" | "ERROR" | "REVIEW" | "SKIP" | "PENDING";
type Decision = "pass" | "fail";
/** Literal text, the parameter that follows it, and that parameter's format. */
type Piece = [string, string | null, string];

interface Setup {
  language: Language | null;
  catalog: Record<string, Record<Language, Piece[]>>;
}

interface Answer {
  verdict: Decision;
  by: string;
  at: string;
  note: string;
}

interface Edit {
  turn: number;
  part: "input" | "reply" | "calls";
  approved: string;
  shown: string;
}

interface Approval {
  by: string;
  at: string;
  later: boolean;
  edits: Edit[];
}

interface Question {
  id: string;
  conversation: string;
  text: string;
  judgement?: { verdict: Decision | "unsure"; reason: string; model: string };
  review?: Answer;
  precedents?: { answers: Answer[]; approval?: Approval };
}

interface Verdict {
  status: Status;
  check: string;
  label: string;
  rule?: string;
  detail?: Said;
  hint?: Said;
  warning?: Said;
  spans?: [number, number][];
  place?: string;
  overall?: boolean;
  known?: boolean;
  question?: Question;
}

interface ToolCall {
  name: string;
  arguments?: unknown;
  result?: unknown;
}

interface Reply {
  text?: string;
  tool_calls?: ToolCall[];
  thought?: string;
  attachments?: string[];
}

/** A figure's span, and how it stands to the text beside it. */
type FigureMark = [number, number, "match" | "conflict" | "unsupported"];

interface FigureMarks {
  reply: FigureMark[];
  reference: FigureMark[];
  sources: FigureMark[][];
}

interface Grounds {
  reference: string;
  sources: string[];
  figures?: FigureMarks;
}

interface Turn {
  input: string;
  verdicts: Verdict[];
  reply?: Reply;
  error?: Said;
  writtenBy?: "script" | "simulator";
  grounds?: Grounds;
}

interface Attempt {
  repeat: number;
  status: Status;
  turns: Turn[];
}

interface Case {
  suite: string;
  id: string;
  status: Status;
  attempts: Attempt[];
  maskedKey?: string;
  target?: string;
  character?: string;
  place?: string;
  tags?: string[];
  description?: string;
  metadata?: Record<string, unknown>;
  skip?: string;
  history?: { role: "system" | "user" | "assistant"; content: string }[];
  system?: number;
  known?: boolean;
  reliability?: { passes: number; flaky: boolean; interval: [number, number]; k: number; passK: number };
}

interface Suite {
  key: string;
  name: string;
  target?: string;
  character?: string;
  speaker?: string;
  persona?: string;
}

interface Agreement {
  count: number;
  agreement: number;
  kappa: number | null;
  disagreements: { suite: string; case: string; turn: number; question: string; judge: Decision; person: Decision }[];
}

interface Totals {
  input_tokens: number;
  output_tokens: number;
  latency: { p50?: number; p95?: number };
  models: string[];
  judge_agreement: Agreement | null;
}

interface Overview {
  headline: Said;
  started: string;
  running: boolean;
  selection: string[];
  faults: Said[];
  warnings: Said[];
  totals: Totals;
  known: number;
  fixed: Said[];
}

interface Cell {
  target: string;
  character: string;
  passed: number;
  failed: number;
  errors: number;
  graded: number;
  rate: number | null;
  interval: [number, number] | null;
}

interface Board {
  cost: Said[];
  cells: Cell[];
  verdicts: Said[];
  tables: { title: Said; rows: Said[][] }[];
}

/** A report's run has its `board` with it, and no `id` or `revision`. */
interface Run {
  board?: Board;
  id?: string;
  revision?: string;
  overview: Overview;
  suites: Suite[];
  prompts: string[];
  cases: Case[];
}

/** A question in its place. `turn` counts from 0. */
interface Asked {
  item: Case;
  attempt: Attempt;
  turn: number;
  verdict: Verdict;
  question: Question;
}

interface Receipt {
  at: string;
  before: string;
  after: string;
  case: Case;
  overview: Overview;
}

interface Summary {
  passed: number;
  failed: number;
  errors: number;
  to_review: number;
  skipped: number;
}

interface Source {
  id: string;
  kind: "suite" | "run";
  path: string;
  started: string;
  suites: string[];
  pairs: string[];
  summary: Summary | null;
  whole: boolean;
  running: boolean;
  selection: string[];
  revision: string;
  said: Said;
}

interface Library {
  sources: Source[];
  reviewer: string;
  revision: string;
}

type ChangeKind = "regressed" | "fixed" | "unclear" | "error" | "edited" | "added" | "removed";

interface Side {
  status: Status;
  passes: number;
  attempts: number;
  turns: Turn[];
}

interface Change {
  suite: string;
  id: string;
  kind: ChangeKind;
  note: Said;
  tags: string[];
  base: Side | null;
  new: Side | null;
}

interface Comparison {
  faults: Said[];
  conditions: { suite: string; what: Said; base: string; new: string }[];
  changes: Change[];
  unchanged: number;
  outlays: [Said[], Said[]];
}

type Params = Record<string, string | undefined>;

/** `#/view/id/id?name=value` */
interface Address {
  view: string;
  ids: string[];
  params: Params;
}

/** What an element may hold. Anything falsy but 0 is left out. */
type Content = Node | string | number | false | null | undefined | Content[];
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

interface Mark {
  start: number;
  end: number;
  kind: string;
  title: string;
}
