// Generated from the Python structs by `make page-types`. The scripts' own types are in own_types.d.ts.

interface Agreement {
  count: number;
  agreement: number;
  kappa: number | null;
  disagreements: Disagreement[];
}

interface Answer {
  verdict: "fail" | "pass" | "withdrawn";
  by: string;
  at: string;
  note: string;
  points?: string[];
}

interface Attempt {
  repeat: number;
  status: "ERROR" | "FAIL" | "PASS" | "REVIEW" | "SKIP" | "PENDING";
  turns: Turn[];
}

interface BenchSuite {
  id: string;
  path: string;
  name?: string;
  revision?: string;
  problem?: Both | string;
  locked?: Both | string;
  isTable?: boolean;
  targets?: string[];
  characters?: string[];
  drafts?: number;
}

interface BlindAnswer {
  key: string;
  answer: "fail" | "pass" | "withdrawn";
  by: string;
  note?: string;
}

interface BlindChoice {
  base: string;
  new: string;
  by: string;
  key?: string;
  choice?: "first" | "second" | "tie" | "withdrawn";
}

interface BlindPair {
  key: string;
  suite: string;
  id: string;
  speaker: string;
  persona: string;
  system: string;
  history: HistoryMessage[];
  first: Turn[];
  second: Turn[];
}

interface BlindQuestion {
  key: string;
  prompt: Both | string;
  overall: boolean;
  suite: Suite;
  system: string;
  history: HistoryMessage[];
  turns: Turn[];
  standards?: (Both | string)[];
}

interface Board {
  cost: (Both | string)[];
  cells: Cell[];
  verdicts: (Both | string)[];
  tables: Table[];
}

interface Both {
  en: string;
  ja: string;
}

interface Case {
  suite: string;
  id: string;
  status: "ERROR" | "FAIL" | "PASS" | "REVIEW" | "SKIP" | "PENDING";
  attempts: Attempt[];
  maskedKey?: string;
  target?: string;
  character?: string;
  place?: string;
  tags?: string[];
  description?: string;
  metadata?: Record<string, unknown>;
  skip?: string;
  history?: HistoryMessage[];
  system?: number;
  known?: boolean;
  reliability?: Reliability;
}

interface CaseRow {
  key: string;
  id: string;
  input: string;
  isDraft: boolean;
}

interface CaseRows {
  rows: CaseRow[];
  total: number;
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

interface Change {
  suite: string;
  suiteName: string;
  target: string;
  character: string;
  id: string;
  kind: "added" | "edited" | "error" | "fixed" | "regressed" | "removed" | "unclear";
  note: Both | string;
  tags: string[];
  base: Side | null;
  new: Side | null;
}

interface Chat {
  id: string;
  seats: Seat[];
  writings: Writing[];
}

interface Choosing {
  chosen: number;
  total: number;
  pair: BlindPair | null;
  last: LastChoice | null;
  tally: (Both | string)[];
}

interface Claim {
  claim: string;
  support: string;
}

interface Comparison {
  faults: (Both | string)[];
  conditions: Difference[];
  changes: Change[];
  unchanged: number;
  otherReply: number;
  outcome: (Both | string)[];
  movements: (Both | string)[];
  outlays: [(Both | string)[], (Both | string)[]];
}

interface ConditionField {
  id: string;
  option: string;
  text: string;
}

interface CorrectedRate {
  rate: number;
  interval_95: [number, number];
  uncorrected: number;
  cases: number;
  checked: number;
}

interface Cost {
  calls: number;
  tokens: number;
  amounts: Record<string, number> | null;
}

interface Difference {
  suite: string;
  what: Both | string;
  base: string;
  new: string;
}

interface Disagreement {
  suite: string;
  case: string;
  turn: number;
  question: string;
  judge: string;
  person: string;
}

interface Edit {
  turn: number;
  part: "calls" | "input" | "reply";
  approved: string;
  shown: string;
}

interface Editing {
  suite: string;
  case: string;
  pair?: string;
  replies?: string;
  rerun?: string;
  writings?: Writing[];
  removing?: string[];
  accept?: boolean;
  revision?: string;
}

interface Editor {
  id: string;
  place: string;
  revision: string;
  inputs: string[];
  hasTurns: boolean;
  conditions: WrittenCondition[];
  isDraft: boolean;
  passage: string;
  speaker: string;
  pairs: PairName[];
  locked: Both | string;
  problem: Both | string;
  origin: "none" | "rerun" | "run" | "suite";
  graded: Case | null;
}

interface FigureMarks {
  reply: [number, number, "conflict" | "match" | "unsupported"][];
  reference: [number, number, "conflict" | "match" | "unsupported"][];
  sources: [number, number, "conflict" | "match" | "unsupported"][][];
}

interface Grounds {
  reference: string;
  sources: string[];
  figures?: FigureMarks;
}

interface HistoryMessage {
  role: "assistant" | "system" | "user";
  content: string;
}

interface Judgement {
  verdict: "fail" | "pass" | "unsure";
  reason: string;
  quote: string;
  model: string;
  prompt_version: number;
  key: string;
  code?: string;
  score?: number;
  claims?: Claim[];
}

interface LastChoice {
  key: string;
  id: string;
}

interface Library {
  sources: Source[];
  reviewer: string;
  revision: string;
  sampling?: boolean;
}

interface NewChat {
  suite: string;
  targets: string[];
  character?: string;
  ending?: string;
}

interface Overview {
  outcome: "ERROR" | "FAIL" | "PASS" | "REVIEW" | "SKIP";
  headline: Both | string;
  gate: (Both | string)[];
  criticalTags: string[];
  started: string;
  running: boolean;
  selection: string[];
  faults: (Both | string)[];
  warnings: (Both | string)[];
  totals: Totals;
  correction: Both | string;
  known: number;
  fixed: (Both | string)[];
}

interface PairName {
  key: string;
  name: string;
}

interface Precedent {
  answer: Answer;
  later: boolean;
  edits: Edit[];
  masked: Edit[];
}

interface Precedents {
  answers: Answer[];
  approval?: Precedent;
  rejection?: Precedent;
}

interface Question {
  id: string;
  conversation: string;
  text: Both | string;
  prompt?: Both | string;
  standards?: (Both | string)[];
  judgement?: Judgement;
  review?: Answer;
  precedents?: Precedents;
}

interface Receipt {
  at: string;
  before: string;
  after: string;
  case: Case;
  overview: Overview;
}

interface RefusalBody {
  error: string;
  said: Both | string;
  kind?: "gone" | "overruling" | "stale";
}

interface Reliability {
  passes: number;
  flaky: boolean;
  interval: [number, number];
  k: number;
  passK: number;
}

interface Reply {
  text?: string;
  tool_calls?: ToolCall[];
  thought?: string;
  model?: string;
  finish_reason?: string;
  usage?: Usage;
  seconds?: number;
  sources?: string[];
  attachments?: string[];
  source_ids?: string[];
  first_seconds?: number;
}

interface Revisions {
  run: string;
  sources: string;
}

interface Run {
  cases: Case[];
  overview: Overview;
  suites: Suite[];
  prompts: string[];
  board?: Board;
  id?: string;
  revision?: string;
}

interface Sample {
  path: string;
  answered: number;
  total: number;
  question?: BlindQuestion;
  previous?: string;
  findings?: (Both | string)[];
}

interface SampleFindings {
  corrected: CorrectedRate | null;
  judge_agreement: Agreement | null;
  rule_agreement: Agreement | null;
}

interface Saved {
  path: string;
}

interface Seat {
  target: string;
  speaker: string;
  history: HistoryMessage[];
  cost: Cost;
  busy: boolean;
  pending?: string;
  waiting?: Both | string;
  problem?: Both | string;
  graded?: Case;
}

interface Setup {
  language: "en" | "ja" | null;
  catalog: Record<string, Record<"en" | "ja", [string, string | null, string][]>>;
}

interface Side {
  position: number | null;
  status: "ERROR" | "FAIL" | "PASS" | "REVIEW" | "SKIP";
  passes: number;
  attempts: number;
  turns: Turn[];
}

interface Source {
  id: string;
  kind: "run" | "suite";
  path: string;
  started: string;
  suites: string[];
  pairs: string[];
  shards: string[];
  bot: Both | string;
  models: string[];
  summary: Summary | null;
  gate: "ERROR" | "FAIL" | "PASS" | "REVIEW" | "SKIP" | null;
  whole: boolean;
  left_out: (Both | string)[];
  running: boolean;
  selection: string[];
  revision: string;
  problem: string;
  said: Both | string;
}

interface Submission {
  source: string;
  suite: string;
  case: string;
  question: string;
  conversation: string;
  answer: "fail" | "pass" | "withdrawn";
  by: string;
  note?: string;
  points?: string[];
  replacing?: string;
}

interface Suite {
  key: string;
  name: string;
  target?: string;
  character?: string;
  speaker?: string;
  persona?: string;
}

interface Summary {
  passed: number;
  failed: number;
  errors: number;
  to_review: number;
  skipped: number;
}

interface Table {
  title: Both | string;
  rows: (Both | string)[][];
  nameColumns: number;
  leftOut: number;
}

interface Texts {
  reply: string;
  reference: string;
  sources: string[];
  usersWords: string[];
}

interface ToolCall {
  name: string;
  arguments?: unknown;
  result?: unknown;
  status?: "awaiting_approval" | "failed";
}

interface Totals {
  input_tokens: number;
  output_tokens: number;
  latency: Record<string, number>;
  models: string[];
  flaky: string[];
  judge_agreement: Agreement | null;
  rule_agreement: Agreement | null;
  sample: SampleFindings | null;
}

interface Turn {
  input: string;
  verdicts: Verdict[];
  reply?: Reply;
  error?: Both | string;
  writtenBy?: "script" | "simulator";
  newSession?: boolean;
  lore?: string[];
  grounds?: Grounds;
}

interface Usage {
  input_tokens?: number;
  output_tokens?: number;
  cached_input_tokens?: number;
}

interface Verdict {
  status: "ERROR" | "FAIL" | "PASS" | "REVIEW" | "SKIP";
  check: string;
  label: string;
  rule?: string;
  detail?: Both | string;
  hint?: Both | string;
  warning?: Both | string;
  spans?: [number, number][];
  place?: string;
  overall?: boolean;
  known?: boolean;
  question?: Question;
}

interface Workbench {
  live: boolean;
  suites: BenchSuite[];
}

interface Writing {
  key: "judge" | "must_include" | "must_not_include" | "points" | "reference" | "review" | "must_answer" | "must_refuse" | "no_invented_figures" | "length";
  text?: string;
  turn?: number;
  replacing?: string;
}

interface WrittenCondition {
  id: string;
  key: string;
  text: string;
  fields: ConditionField[];
  rest: string;
  turn?: number;
}
