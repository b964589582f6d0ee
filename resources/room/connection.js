/** @file The socket to the host comes back by itself, since a phone drops it at every lock. */

/** @import {Message} from "./view.js" */

const PING_AFTER_MS = 5000;
const PATIENCE_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

export class Connection {
  /** @type {?WebSocket} */
  socket = null;
  ended = false;
  retry = FIRST_RETRY_MS;
  /** One thing at a time is awaited: the next try, the next ping, or an answer. */
  timer = 0;

  /** @param {{opened(): void, heard(message: Message): void, lost(): void}} listener */
  constructor(listener) {
    this.listener = listener;
    addEventListener("online", () => this.wake());
    addEventListener("pageshow", () => this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
  }

  open() {
    const socket = new WebSocket(`ws://${location.host}/play`);
    this.socket = socket;
    this.after(PATIENCE_MS, () => this.drop());
    socket.onopen = () => {
      this.after(PING_AFTER_MS, () => this.ping());
      this.listener.opened();
    };
    socket.onmessage = (event) => {
      /** @type {Message} */
      const message = JSON.parse(event.data);
      // A busy host refuses and hangs up, and is not helped by quick tries.
      if (message.type !== "refused") this.retry = FIRST_RETRY_MS;
      this.after(PING_AFTER_MS, () => this.ping());
      this.listener.heard(message);
    };
    socket.onclose = () => this.drop();
  }

  /** @param {object} message It is lost if the socket is down, so the sender keeps what matters. */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  end() {
    this.ended = true;
    this.letGo();
  }

  /** A socket can look open long after it has died, so silence after a ping ends it. */
  ping(patience = PATIENCE_MS) {
    this.send({ type: "ping" });
    this.after(patience, () => this.drop());
  }

  wake() {
    if (this.ended || !this.timer) return;
    this.retry = FIRST_RETRY_MS;
    if (!this.socket) this.open();
    else if (this.socket.readyState === WebSocket.OPEN) this.ping(PATIENCE_MS / 2);
  }

  drop() {
    this.letGo();
    // Chance keeps a whole class from coming back in the same instant.
    this.after(this.retry * (0.5 + Math.random() / 2), () => this.open());
    this.retry = Math.min(this.retry * 2, LONGEST_RETRY_MS);
    this.listener.lost();
  }

  letGo() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} act
   */
  after(milliseconds, act) {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, milliseconds);
  }
}
