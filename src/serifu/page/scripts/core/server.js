// What the page has loaded from `serifu view`, kept up to date.
import { redraw } from "./screen.js";
import { fetchWithToken } from "./token.js";
import { said, t } from "./words.js";

const POLL_MS = 1500;
// A slow server is left to its work for this many times as long as it took.
const REST = 3;

export class Refusal extends Error {
  /** @param {Said | undefined} words None if the server is not there. @param {RefusalBody["kind"]} [kind] */
  constructor(words, kind) {
    super(said(words));
    this.words = words;
    this.kind = kind;
  }

  text() {
    return this.words === undefined ? t("unreachable") : said(this.words);
  }
}

/** @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @param {string} path @param {object} [body] */
export async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetchWithToken(`/api/${path}`, body ? post : {}).catch(() => {
    throw new Refusal(undefined);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  /** @type {RefusalBody | null} */
  const refused = answer;
  throw new Refusal(refused?.said ?? `HTTP ${response.status}`, refused?.kind);
}

/** The one thing of its kind that the page holds. An answer that a later request has overtaken is dropped. @template T */
export class Slot {
  path = "";
  /** @type {T | null} */
  value = null;
  /** @type {Refusal | null} */
  error = null;
  #version = "";
  #requests = 0;

  /** Starts to load what is not here yet. The old value stays while a new `version` loads. @param {string} path */
  need(path, version = "") {
    if (path === this.path && version === this.#version) return this;
    if (path !== this.path) {
      this.value = null;
      this.error = null;
    }
    this.path = path;
    this.#version = version;
    this.reload();
    return this;
  }

  async reload() {
    const request = ++this.#requests;
    const outcome = await ask(this.path).catch(asRefusal);
    if (request !== this.#requests) return;
    const failed = outcome instanceof Refusal;
    // What was loaded stays readable after the server has stopped.
    if (failed && outcome.words === undefined && this.value) return;
    this.value = failed ? null : outcome;
    this.error = failed ? outcome : null;
    redraw();
  }

  /** Drops the answer to any request that is under way. */
  cancel() {
    this.#requests++;
  }

  /** @param {T} value */
  put(value) {
    this.cancel();
    this.value = value;
  }
}

/** @type {Slot<Library>} */
export const library = new Slot();
/** @type {Slot<Run>} */
export const openRun = new Slot();
/** @type {Slot<Board>} */
export const openBoard = new Slot();
/** @type {Slot<Sample>} */
export const openSample = new Slot();
/** @type {Slot<Comparison>} */
export const comparison = new Slot();

/** @type {Refusal | null} */
let outage = null;
/** Why the page can't keep up to date: the server has stopped, or wants another token. */
export const currentOutage = () => outage;

let writing = false;
export const isWriting = () => writing;

/**
 * While an answer is stored, the keys do nothing, so the watch must not draw that answer as if it were done.
 * @template T @param {() => Promise<T>} write
 */
export async function whileWriting(write) {
  writing = true;
  openRun.cancel();
  try {
    return await write();
  } finally {
    writing = false;
  }
}

/** @param {{ run?: string, wantsList: boolean }} watched */
async function catchUp({ run, wantsList }) {
  /** @type {Revisions | Refusal} */
  const revisions = await ask(run ? `revisions/${run}` : "revisions").catch(asRefusal);
  const answered = !(revisions instanceof Refusal);
  const before = outage?.text();
  outage = answered ? null : revisions;
  if (outage?.text() !== before) redraw();
  if (!answered || writing) return;
  if (openRun.path === `runs/${run}` && revisions.run !== (openRun.value?.revision ?? "")) await openRun.reload();
  if (wantsList || revisions.sources !== library.value?.revision) await library.reload();
}

/** @param {() => { run?: string, wantsList: boolean }} watched What the view of the moment depends on. */
export async function keepWatching(watched) {
  let took = 0;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, Math.max(POLL_MS, REST * took)));
    const start = performance.now();
    if (!document.hidden) await catchUp(watched());
    took = performance.now() - start;
  }
}
