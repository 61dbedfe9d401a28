/** The live link to a table. It outlasts sleep and restarts, and sends each move until it is answered. */

/** @import { Answer, Frame } from "../common/protocol.js" */

const RETRY_MS = 400;
const PING_MS = 2500;
/** A socket that has been asked something and says nothing for this long is dead, whatever it claims. */
const SILENCE_MS = 4000;

/**
 * @typedef {object} Listener
 * @property {(frame: Frame, first: boolean) => void} frame `first` is true for the first of each socket.
 * @property {(text: string) => void} notice
 * @property {(up: boolean) => void} link
 * @property {(text: string) => void} ended The session is over, for the reason given.
 * @property {() => Promise<string>} refusal Why the server turns this browser away, or "" if it does not.
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, (answer: Answer) => void>} */
  #askers = new Map();
  /** Requests by id. They are kept for the tab, so that a reload loses none. @type {Map<string, object>} */
  #unanswered;
  #retry = 0;
  #silence = 0;
  #pings = 0;
  #ended = false;

  /** @param {string} path @param {Listener} listener */
  constructor(path, listener) {
    this.address = location.origin.replace("http", "ws") + path;
    this.listener = listener;
    this.storageKey = `niuniu-unanswered:${path}`;
    this.#unanswered = new Map(JSON.parse(sessionStorage.getItem(this.storageKey) ?? "[]"));
    setInterval(() => this.#ping(SILENCE_MS), PING_MS);
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#lost());
    document.addEventListener("visibilitychange", () => {
      this.tell({ visible: !document.hidden });
      if (!document.hidden) this.#wake();
    });
    this.#connect();
  }

  /** @param {object} request @returns {Promise<Answer>} */
  ask(request) {
    // crypto.randomUUID is missing on plain HTTP.
    const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
    this.#unanswered.set(id, request);
    this.#store();
    this.tell({ id, ...request });
    return new Promise((resolve) => this.#askers.set(id, resolve));
  }

  /** Sends something that is not worth sending late. @param {object} message */
  tell(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    this.#drop();
    if (this.#ended) return;
    const socket = new WebSocket(this.address);
    this.#socket = socket;
    this.#expectWithin(SILENCE_MS);
    let framed = false;
    socket.onopen = () => {
      this.tell({ visible: !document.hidden });
      for (const [id, request] of this.#unanswered) this.tell({ id, ...request });
    };
    socket.onmessage = (event) => {
      this.#heard();
      const message = JSON.parse(event.data);
      if (message.type === "table") {
        const first = !framed;
        framed = true;
        if (first) this.listener.link(true);
        this.listener.frame(message, first);
      } else if (message.type === "answer") this.#answered(message);
      else if (message.type === "notice") this.listener.notice(message.text);
      else if (message.type === "closed") this.#end(message.text);
    };
    socket.onclose = async () => {
      this.#lost();
      // A browser does not say why a socket was refused, so the plain route is asked.
      const refusal = framed ? "" : await this.listener.refusal();
      if (refusal) this.#end(refusal);
    };
  }

  /** @param {Answer} answer */
  #answered(answer) {
    this.#unanswered.delete(answer.id);
    this.#store();
    // A frame that the server would not read is refused in words alone.
    answer.screen ??= { lines: [[{ text: answer.text, style: "plain" }]], buttons: [], file: null };
    this.#askers.get(answer.id)?.(answer);
    this.#askers.delete(answer.id);
  }

  #store() {
    sessionStorage.setItem(this.storageKey, JSON.stringify([...this.#unanswered]));
  }

  #wake() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#connect();
    this.#heard();
    this.#ping(1000);
  }

  /** @param {number} patience In milliseconds. */
  #ping(patience) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.tell({ ping: ++this.#pings });
    this.#expectWithin(patience);
  }

  /** @param {number} patience In milliseconds. */
  #expectWithin(patience) {
    this.#silence ||= setTimeout(() => this.#lost(), patience);
  }

  #heard() {
    clearTimeout(this.#silence);
    this.#silence = 0;
  }

  #lost() {
    this.#drop();
    if (this.#ended) return;
    this.listener.link(false);
    this.#retry = setTimeout(() => this.#connect(), RETRY_MS);
  }

  #drop() {
    clearTimeout(this.#retry);
    this.#heard();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /** @param {string} text */
  #end(text) {
    this.#ended = true;
    this.#drop();
    sessionStorage.removeItem(this.storageKey);
    this.listener.ended(text);
  }
}
