// A link is the socket to the host, which mends itself. Nothing is queued, so no stale move is sent.
//
// One timer holds whatever is to happen next. When the host has been quiet for a while, or the
// device wakes up, the link pings it. If no answer comes in time or the socket closes, the link
// connects again, waiting longer after each failure.

const QUIET_MS = 8000;
const ANSWER_MS = 4000;
const WAKING_MS = 1500;
const RETRY_MS = [100, 500, 1000, 2000, 3000];

/** @typedef {Record<string, any>} Frame */

export class Link {
  /**
   * @param {() => object} hello What to say first.
   * @param {(frame: Frame) => void} onFrame
   * @param {() => void} onCut
   */
  constructor(hello, onFrame, onCut) {
    this.hello = hello;
    this.onFrame = onFrame;
    this.onCut = onCut;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.timer = 0;
    this.failures = 0;
    this.heardAt = 0;
    this.stopped = false;
    const wake = () => document.hidden || this.probe(WAKING_MS);
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", wake);
    this.connect();
  }

  /** @param {object} message */
  send(message) {
    // After a sleep the socket may be dead and still look open.
    if (Date.now() - this.heardAt > 2 * QUIET_MS) this.probe(WAKING_MS);
    else if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  stop() {
    this.stopped = true;
    this.drop();
  }

  connect() {
    const [, way, code = ""] = location.pathname.split("/");
    // Unlike decodeURIComponent, this takes any code. The host says what is wrong with it.
    const query = new URLSearchParams(`table=${code.replace(/[&+]/g, encodeURIComponent)}`);
    if (way === "watch") query.set("watch", "1");
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket?${query}`);
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ hello: this.hello() }));
    socket.onclose = () => this.retry();
    socket.onmessage = (event) => {
      const frame = JSON.parse(event.data);
      this.heardAt = Date.now();
      if (frame.pong) this.failures = 0;
      this.later(QUIET_MS, () => this.probe(ANSWER_MS));
      this.onFrame(frame);
    };
    this.later(3 * ANSWER_MS, () => this.retry());
  }

  /**
   * Check that the host is still there, and connect again if it is not.
   * @param {number} patience How long to wait for its answer, in milliseconds.
   */
  probe(patience) {
    if (this.stopped || this.socket?.readyState === WebSocket.CONNECTING) return;
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send('{"ping":1}');
      this.later(patience, () => this.retry());
    } else {
      this.drop();
      this.connect();
    }
  }

  retry() {
    this.drop();
    this.onCut();
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    // A whole class is cut off at once, and should not come back at once.
    this.later(wait * (0.5 + Math.random()), () => this.connect());
  }

  drop() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  /**
   * Set the one timer, in place of whatever it was set for.
   * @param {number} wait
   * @param {() => void} then
   */
  later(wait, then) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(then, wait);
  }
}
