// The order of the queue: first the questions where a careless pass would cost most.
import { verdictsOf } from "../common/verdicts.js";
import { isWaiting, questionsOf } from "./questions.js";

/** @param {Verdict} verdict */
export const isMechanicalFault = (verdict) => !verdict.question && ["FAIL", "ERROR"].includes(verdict.status);

/** @param {string} text @returns {string[]} */
const numbersIn = (text) => text.normalize("NFKC").replaceAll(",", "").match(/\d+/g) ?? [];

/** Most turns of a large run come without their figures marked, and then their digits must do. @param {Turn | undefined} turn */
function hasStrayFigure(turn) {
  if (!turn?.grounds) return false;
  const { figures, reference, sources } = turn.grounds;
  if (figures) return figures.reply.some(([, , kind]) => kind !== "match");
  const given = [turn.input, reference, ...sources].flatMap(numbersIn);
  return numbersIn(turn.reply?.text ?? "").some((number) => !given.includes(number));
}

const RISKS = ["failed_before", "critical_tag", "stray_figure", "in_doubt", "", "fails_anyway"];

/** One of `RISKS`. No answer changes it, so the queue keeps its order. @param {Run} run @param {Asked} asked */
export function riskOf(run, { item, attempt, turn, verdict, question }) {
  if (attempt.turns.flatMap(verdictsOf).some(isMechanicalFault)) return "fails_anyway";
  if (question.precedents?.rejection) return "failed_before";
  if (item.tags?.some((tag) => run.overview.criticalTags.includes(tag))) return "critical_tag";
  if (hasStrayFigure(attempt.turns[turn])) return "stray_figure";
  return verdict.label === "doubt" || question.judgement?.verdict === "unsure" ? "in_doubt" : "";
}

/** @type {WeakMap<Asked, number>} */
const ranks = new WeakMap();
/** @type {WeakMap<Run, Asked[]>} */
const queues = new WeakMap();

/** Every question, answered or not. @param {Run} run */
function queueOf(run) {
  const known = queues.get(run);
  if (known) return known;
  const all = run.cases.flatMap(questionsOf);
  for (const asked of all) if (!ranks.has(asked)) ranks.set(asked, RISKS.indexOf(riskOf(run, asked)));
  all.sort((one, other) => (ranks.get(one) ?? 0) - (ranks.get(other) ?? 0));
  queues.set(run, all);
  return all;
}

/** @param {Run} run */
export const waitingIn = (run) => queueOf(run).filter(isWaiting);

/** The nearest waiting question in that direction, going round. @param {Run} run @param {Asked | string} from @param {1 | -1} step */
export function neighbour(run, from, step) {
  const all = step < 0 ? queueOf(run).toReversed() : queueOf(run);
  const position = typeof from === "string" ? -1 : all.indexOf(from);
  return all.slice(position + 1).find(isWaiting) ?? all.find(isWaiting);
}
