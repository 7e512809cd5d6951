// A case as the editor holds it: the changes that are not saved yet, and how the reply fares under them.
import { redraw } from "../core/screen.js";
import { ask, asRefusal, Refusal } from "../core/server.js";
import { bench, follow, recalled, remember } from "./bench.js";

const PAUSE_MS = 300;
export const SWITCHES = ["must_answer", "must_refuse", "no_invented_figures"];

/** @returns {{ writings: Writing[], removing: string[] }} */
const noChanges = () => ({ writings: [], removing: [] });

export class CaseEditing {
  /** @type {Editor | null} */
  view = null;
  /** @type {Refusal | null} */
  error = null;
  /** @type {Chat | null} */
  rerun = null;
  savedTo = "";
  isSaving = false;
  isTrying = false;
  #requests = 0;
  #timer = 0;
  /** @type {string | undefined} */
  #noticed;

  /** @param {Editing} subject */
  constructor(subject) {
    this.subject = subject;
    this.name = `edit ${subject.suite} ${subject.case}`;
    this.changes = recalled(this.name, noChanges());
    this.#try();
  }

  /** A new condition that is still empty is no change yet. */
  get #request() {
    const { removing } = this.changes;
    const writings = this.changes.writings.filter(({ key, text = "", replacing }) =>
      replacing ? !removing.some((id) => replacing.startsWith(id)) : text.trim() || SWITCHES.includes(key),
    );
    return { ...this.subject, rerun: this.rerun?.id, writings, removing };
  }

  get hasChanges() {
    return this.#request.writings.length + this.changes.removing.length > 0;
  }

  get isRunning() {
    return !this.error && Boolean(this.rerun?.seats[0]?.busy);
  }

  /** @param {Partial<CaseEditing["changes"]>} changes @param {boolean} [isTyped] Grading then waits for a pause. */
  change(changes, isTyped) {
    this.changes = { ...this.changes, ...changes };
    remember(this.name, this.changes);
    this.savedTo = "";
    this.error = null;
    this.isTrying = true;
    this.#requests++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#try(), isTyped ? PAUSE_MS : 0);
    redraw();
  }

  /** While there are changes, the case stays as it was shown, and a save is refused. @param {string | undefined} revision */
  notice(revision) {
    const isNews = revision !== this.#noticed && revision !== this.view?.revision;
    this.#noticed = revision;
    if (isNews && this.view && !this.hasChanges) this.#try();
  }

  discard() {
    this.change(noChanges());
  }

  /** Says whether it was saved. @param {boolean} accept */
  async save(accept) {
    if (this.isSaving || !this.view) return false;
    this.isSaving = true;
    redraw();
    /** @type {Saved | Refusal} */
    const saved = await ask("cases/save", { ...this.#request, accept, revision: this.view.revision }).catch(asRefusal);
    this.error = saved instanceof Refusal ? saved : null;
    if (!(saved instanceof Refusal)) {
      this.changes = noChanges();
      remember(this.name, this.changes);
      this.savedTo = saved.path;
    }
    const isSaved = !this.error;
    await Promise.all([this.#try(), bench.reload()]);
    this.isSaving = false;
    redraw();
    return isSaved;
  }

  async runAnew() {
    const show = (/** @type {Chat} */ chat) => {
      this.rerun = chat;
      redraw();
    };
    this.error = null;
    try {
      const { id } = await follow(await ask("cases/rerun", this.#request), show);
      await this.#try();
      show(await ask(`chats/${id}`)); // The judge has added to the cost.
    } catch (error) {
      this.error = asRefusal(error);
      redraw();
    }
  }

  stop() {
    ask("chats/stop", { chat: this.rerun?.id }).catch(asRefusal);
  }

  async #try() {
    const request = ++this.#requests;
    /** @type {Editor | Refusal} */
    const view = await ask("cases/try", this.#request).catch(asRefusal);
    if (request !== this.#requests) return;
    if (view instanceof Refusal) this.error = view;
    else this.view = view;
    this.isTrying = false;
    redraw();
  }
}

/** @type {CaseEditing | null} */
let open = null;

/** @param {Editing} subject @param {string | undefined} revision The suite's, as the page last heard of it. */
export function editingOf(subject, revision) {
  if (!open || JSON.stringify(open.subject) !== JSON.stringify(subject)) open = new CaseEditing(subject);
  open.notice(revision);
  return open;
}
