// A WebSocket to the one address that it is given, which is opened again whenever it drops.
import { checkNumber, invalid } from '../../runtime/checks.js';
import { MangonelError } from '../../runtime/errors.js';

/** @typedef {'connecting' | 'connected' | 'closed'} LinkStatus */
/**
 * @typedef {object} ConnectionOptions
 * @property {string} url A WebSocket address. There is no default.
 * @property {number} [retry] Seconds between attempts to connect: 1.
 * @property {number} [timeout] Seconds of silence after which a connection is given up: 3.
 * @property {(status: LinkStatus) => void} [onStatus]
 * @property {(error: MangonelError) => void} [onError] By default, it warns on the console.
 */
/**
 * @typedef {object} Protocol What is spoken over a connection.
 * @property {string} server What to call the other end.
 * @property {string} path For an address that has none.
 * @property {string[]} subprotocols
 * @property {string} [refusal] Why such a server would open a connection, and then close it without a word.
 * @property {() => void} probe Sends something that a living server answers.
 * @property {(frame: string | ArrayBuffer) => void} receive
 * @property {() => void} forget Is called when a connection has ended.
 */

export const CONNECTION_OPTIONS = ['url', 'retry', 'timeout', 'onStatus', 'onError'];
const CHECKS_PER_TIMEOUT = 4;

/**
 * @param {unknown} url
 * @param {string} path
 */
function addressOf(url, path) {
  const address = typeof url === 'string' && URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !['ws:', 'wss:'].includes(address.protocol) || address.hash)
    throw invalid('url', url, "a WebSocket address, such as 'ws://127.0.0.1:PORT'");
  if (address.pathname === '/') address.pathname = path;
  return address.href;
}

/** Node has had a WebSocket of its own since version 22. */
const socketClass = async () =>
  globalThis.WebSocket ?? /** @type {typeof WebSocket} */ (/** @type {unknown} */ ((await import('ws')).default));

export class Connection {
  /** @type {LinkStatus} */
  status = 'connecting';
  #protocol;
  #address;
  #retry;
  #timeout;
  #onStatus;
  #onError;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** Counted in checks and not in time, so that a page that was asleep does not blame the server. */
  #unanswered = 0;
  #hasComplained = false;

  /**
   * @param {Partial<ConnectionOptions>} options
   * @param {Protocol} protocol
   */
  constructor({ url, retry = 1, timeout = 3, onStatus, onError }, protocol) {
    for (const [key, listener] of Object.entries({ onStatus, onError }))
      if (listener !== undefined && typeof listener !== 'function') throw invalid(key, listener, 'a function');
    this.#protocol = protocol;
    this.#address = addressOf(url, protocol.path);
    this.#retry = checkNumber('retry', retry, { min: 0.01, max: 3600 });
    this.#timeout = checkNumber('timeout', timeout, { min: 0.05, max: 3600 });
    this.#onStatus = onStatus;
    this.#onError = onError ?? ((/** @type {Error} */ error) => console.warn(error.message));
    this.#connect();
  }

  /** For the protocol to call, once the server has shown that it speaks it. */
  establish() {
    this.#hasComplained = false;
    this.#setStatus('connected');
  }

  /** @param {string | Uint8Array<ArrayBuffer>} frame It is lost unless the socket is open. */
  send(frame) {
    if (this.#socket && this.#socket.readyState === this.#socket.OPEN) this.#socket.send(frame);
  }

  /**
   * @param {string} message
   * @param {unknown} [cause]
   */
  complain(message, cause) {
    this.#onError(new MangonelError('NETWORK', message, { cause }));
  }

  close() {
    this.#hangUp();
    this.#setStatus('closed');
  }

  async #connect() {
    const Socket = await socketClass();
    if (this.status === 'closed') return;
    try {
      this.#socket = new Socket(this.#address, this.#protocol.subprotocols);
    } catch (error) {
      // A page that came by https may not open ws:, and trying again would not help.
      this.close();
      this.complain(`Cannot open ${this.#address}: ${/** @type {Error} */ (error).message}`, error);
      return;
    }
    const socket = this.#socket;
    let failure = 'cannot be reached';
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      failure = this.#protocol.refusal ?? failure;
      this.#probe();
    };
    socket.onmessage = ({ data }) => {
      this.#unanswered = 0;
      this.#protocol.receive(data);
    };
    // A close follows each error.
    socket.onerror = () => {};
    socket.onclose = () => this.#drop(this.status === 'connected' ? 'closed the connection' : failure);
    this.#unanswered = 0;
    this.#watch();
  }

  #watch() {
    const check = () => {
      if (this.#unanswered >= CHECKS_PER_TIMEOUT) return this.#drop('has stopped answering');
      this.#watch();
      this.#probe();
    };
    this.#timer = setTimeout(check, (1000 * this.#timeout) / CHECKS_PER_TIMEOUT);
  }

  #probe() {
    this.#unanswered++;
    this.#protocol.probe();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#protocol.forget();
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = undefined;
  }

  /** @param {string} what The server did. */
  #drop(what) {
    const isNews = !this.#hasComplained;
    this.#hasComplained = true;
    this.#hangUp();
    this.#timer = setTimeout(() => this.#connect(), 1000 * this.#retry);
    this.#setStatus('connecting');
    if (isNews) this.complain(`The ${this.#protocol.server} at ${this.#address} ${what}; trying again.`);
  }

  /** @param {LinkStatus} status */
  #setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.#onStatus?.(status);
  }
}
