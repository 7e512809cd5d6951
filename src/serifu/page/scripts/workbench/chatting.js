// A chat as the page holds it: what has been typed, and what the server last said.
import { afterDraw, redraw } from "../core/screen.js";
import { ask, asRefusal } from "../core/server.js";
import { bench, follow, recalled, remember } from "./bench.js";

const focusMessage = () => document.querySelector("textarea")?.focus();

/** @param {Seat} seat */
export const turnsOf = (seat) => seat.graded?.attempts[0]?.turns ?? [];

function blank() {
  const time = new Date().toLocaleString("sv").replace(/\D/g, "");
  const id = `chat-${time.slice(4, 8)}-${time.slice(8)}`;
  return { chat: "", ending: "", draft: "", id, description: "", seat: 0, withReplies: true };
}

export class Chatting {
  /** @type {Chat | null} */
  view = null;
  /** @type {import("../core/server.js").Refusal | null} */
  error = null;
  /** @type {{ id: string, path: string, pair?: string } | null} */
  saved = null;
  isKeeping = false;
  isSending = false;

  /** @param {NewChat} setup */
  constructor(setup) {
    this.setup = setup;
    this.name = `chat ${JSON.stringify(setup)}`;
    this.typed = recalled(this.name, blank());
    if (this.typed.chat) this.#attempt(async () => this.#follow(await ask(`chats/${this.typed.chat}`)));
  }

  get isBusy() {
    return this.isSending || (!this.error && Boolean(this.view?.seats.some((seat) => seat.busy)));
  }

  /** @param {Partial<Chatting["typed"]>} changes */
  type(changes) {
    this.typed = { ...this.typed, ...changes };
    remember(this.name, this.typed);
  }

  /** A message that some bot did not answer comes back to the box. */
  async send() {
    const text = this.typed.draft;
    if (!text.trim() || this.isBusy) return;
    this.isSending = true;
    this.saved = null;
    this.type({ draft: "" });
    const before = sharedTurns(this.view?.seats ?? []);
    let isAnswered = false;
    await this.#attempt(async () => {
      if (!this.typed.chat) this.type({ chat: (await ask("chats", { ...this.setup, ending: this.typed.ending })).id });
      /** @type {Chat} */
      const sent = await ask("chats/say", { chat: this.typed.chat, text });
      this.isSending = false;
      const { seats } = await this.#follow(sent);
      isAnswered = sharedTurns(seats) > before;
    });
    this.isSending = false;
    if (!isAnswered && !this.typed.draft) this.type({ draft: text });
    redraw();
  }

  stop() {
    if (!this.isSending) this.#attempt(() => ask("chats/stop", { chat: this.typed.chat }));
  }

  /** The server reads the suite when the first message is sent, so that it has the latest changes. */
  startAnew() {
    if (this.isBusy) this.stop();
    this.type({ ...blank(), draft: this.typed.draft, ending: this.typed.chat });
    this.view = null;
    this.error = null;
    this.saved = null;
    this.isKeeping = false;
    afterDraw(focusMessage);
    redraw();
  }

  /** @param {Writing[]} writings */
  mark(writings) {
    this.saved = null;
    this.#attempt(async () => {
      this.view = await ask("chats/mark", { chat: this.typed.chat, writings });
    });
  }

  /** @param {BenchSuite} suite */
  async keep(suite) {
    const { chat, seat, id, description, withReplies } = this.typed;
    await this.#attempt(async () => {
      const { path } = await ask("chats/keep", { chat, seat, id, description, withReplies, revision: suite.revision });
      this.saved = { id, path, pair: this.view?.seats[seat]?.graded?.suite };
      this.isKeeping = false;
      this.type({ id: blank().id, description: "" });
      afterDraw(focusMessage);
    });
    bench.reload();
  }

  /** @param {Chat} first */
  #follow(first) {
    return follow(first, (chat) => {
      if (chat.id !== this.typed.chat) return;
      this.view = chat;
      redraw();
    });
  }

  /** @param {() => Promise<unknown>} work */
  async #attempt(work) {
    this.error = null;
    queueMicrotask(redraw);
    this.error = await work().then(() => null, asRefusal);
    redraw();
  }
}

/** How many messages every bot has answered. @param {Seat[]} seats */
function sharedTurns(seats) {
  const counts = seats.map((seat) => turnsOf(seat).filter((turn) => !turn.error).length);
  return counts.length ? Math.min(...counts) : 0;
}

/** @type {Map<string, Chatting>} Each choice of bots has a chat of its own, so that another choice loses nothing. */
const chats = new Map();

/** @param {NewChat} setup */
export function chatFor(setup) {
  const key = JSON.stringify(setup);
  const chat = chats.get(key) ?? new Chatting(setup);
  chats.set(key, chat);
  return chat;
}
