import { concatenate } from '../runtime/bytes.js';
import { checkChoice, checkNumber, checkOptions } from '../runtime/checks.js';
import { CONNECTION_OPTIONS, Connection } from './links/connection.js';
import { CLOCK, decodeAnnouncements, decodeUpdates, encodeUpdate, SUBPROTOCOLS } from './nt-frames.js';
import { schemasOf } from './structs.js';
import { checkString, checkValue, VALUE_TYPES } from './values.js';

/** @import { MangonelError } from '../runtime/errors.js' */
/** @import { Value } from './values.js' */
/** @typedef {'connecting' | 'connected' | 'closed'} LinkStatus */
/**
 * @typedef {object} NetworkTablesOptions
 * @property {string} url Such as 'ws://127.0.0.1:5810'. There is no default.
 * @property {string} [name] By which the server knows this client: 'mangonel'.
 * @property {number} [retry] Seconds between attempts to connect: 1.
 * @property {number} [timeout] Seconds of silence after which a connection is given up: 3.
 * @property {(status: LinkStatus) => void} [onStatus]
 * @property {(error: MangonelError) => void} [onError] By default, it warns on the console.
 */
/**
 * @typedef {object} TopicValue
 * @property {string} type
 * @property {unknown} value A struct comes as its bytes.
 * @property {number} age Seconds since it came. A topic's first value also counts how long the server had held it.
 */
/** @typedef {{ type: string, value: unknown, time: number, held: number }} Arrival Both times are in microseconds. */
/** @typedef {{ pubuid: number, type: string, value: Value }} Publication */

/** Seconds between the server's sendings: the least that it allows. */
const PERIOD = 0.005;

const microseconds = () => Math.round(performance.now() * 1000);

/**
 * Tells a client's listener of a fault in what the server sent.
 * @type {(client: NetworkTablesClient, message: string, cause: unknown) => void}
 */
export let complainTo;

/**
 * A topic's latest value, which is the same object until another comes.
 * @type {(client: NetworkTablesClient, name: string) => Arrival | undefined}
 */
export let arrivalOf;

/**
 * A NetworkTables 4 client. It connects to the one address that it is given, and again whenever that drops.
 *
 * After reconnecting, it publishes and subscribes again.
 */
export class NetworkTablesClient {
  #connection;
  /**
   * The latest that the server has told. Its clock stops while a simulated program is paused, so no offset from ours
   * would hold; and it drops a value that is stamped earlier than the last.
   * @type {number | undefined}
   */
  #serverTime;
  /** @type {string[]} */
  #prefixes = [];
  /** @type {Map<string, Publication>} */
  #published = new Map();
  /** @type {Uint8Array[]} */
  #outbox = [];
  /** @type {Map<number, { name: string, type: string }>} */
  #topics = new Map();
  /** @type {Map<string, Arrival>} */
  #values = new Map();

  static {
    complainTo = (client, message, cause) => client.#connection.complain(message, cause);
    arrivalOf = (client, name) => client.#values.get(name);
  }

  /** @param {NetworkTablesOptions} options */
  constructor(options) {
    const { name = 'mangonel', ...rest } = checkOptions('NetworkTablesClient', options, [
      'name',
      ...CONNECTION_OPTIONS,
    ]);
    this.#connection = new Connection(rest, {
      server: 'NetworkTables server',
      path: `/nt/${encodeURIComponent(checkString('name', name))}`,
      subprotocols: SUBPROTOCOLS,
      probe: () => this.#askTheTime(),
      receive: (frame) => this.#receive(frame),
      forget: () => this.#forget(),
    });
  }

  /**
   * It is 'connected' once the server has told its time.
   * @returns {LinkStatus}
   */
  get status() {
    return this.#connection.status;
  }

  /** @param {string} prefix The topics whose names start with it are then kept for `get`. */
  subscribe(prefix) {
    if (this.#prefixes.includes(checkString('prefix', prefix))) return this;
    this.#prefixes.push(prefix);
    if (this.status !== 'connected') return this;
    // The values that the server holds are aged by its answer, which comes before them.
    this.#askTheTime();
    this.#sendSubscription(prefix);
    return this;
  }

  /**
   * A topic's latest value. There is none while the link is down.
   * @param {string} name
   * @returns {TopicValue | undefined}
   */
  get(name) {
    const latest = this.#values.get(checkString('name', name));
    return (
      latest && { type: latest.type, value: latest.value, age: (microseconds() - latest.time + latest.held) / 1e6 }
    );
  }

  /**
   * Publishes a value. Those that are set together go in one frame, and the last of each again on reconnecting.
   * @param {string} name
   * @param {string} type 'boolean', 'double', 'double[]', 'string', 'raw', or a struct such as 'struct:Pose3d'.
   * @param {unknown} value
   */
  set(name, type, value) {
    const known = this.#published.get(checkString('name', name));
    const checked = checkValue(
      name,
      checkChoice(`The type of ${name}`, type, known ? [known.type] : VALUE_TYPES),
      value,
    );
    if (!known) for (const schema of schemasOf(type)) this.set(schema.name, 'structschema', schema.bytes);
    const topic = { pubuid: known?.pubuid ?? this.#published.size + 1, type, value: checked };
    this.#published.set(name, topic);
    if (this.status !== 'connected') return this;
    if (!known) this.#sendPublication(name, topic);
    this.#queue(topic);
    return this;
  }

  /** For good. */
  close() {
    this.#connection.close();
  }

  [Symbol.dispose]() {
    this.close();
  }

  #askTheTime() {
    this.#connection.send(encodeUpdate(CLOCK, 0, 'int', microseconds()));
  }

  #forget() {
    this.#serverTime = undefined;
    this.#outbox = [];
    this.#topics.clear();
    this.#values.clear();
  }

  /** @param {string | ArrayBuffer} frame */
  #receive(frame) {
    try {
      if (typeof frame === 'string') for (const { id, topic } of decodeAnnouncements(frame)) this.#announce(id, topic);
      else for (const update of decodeUpdates(frame)) this.#update(update);
    } catch (cause) {
      const { message } = /** @type {Error} */ (cause);
      this.#connection.complain(`A malformed NetworkTables frame was skipped: ${message}.`, cause);
    }
    if (this.status === 'connecting' && this.#serverTime !== undefined) this.#begin();
  }

  /**
   * @param {number} id
   * @param {{ name: string, type: string } | undefined} topic
   */
  #announce(id, topic) {
    const old = this.#topics.get(id);
    if (old && old.name !== topic?.name) this.#values.delete(old.name);
    if (topic) this.#topics.set(id, topic);
    else this.#topics.delete(id);
  }

  /** @param {import('./nt-frames.js').Update} update */
  #update({ id, time, value }) {
    if (id === CLOCK) {
      checkNumber('the echo of the time', value);
      this.#serverTime = Math.max(this.#serverTime ?? time, time);
      return;
    }
    const topic = this.#topics.get(id);
    if (!topic) return;
    // Only a topic's first value can be one that the server has long held.
    const held = this.#values.has(topic.name) ? 0 : Math.max((this.#serverTime ?? time) - time, 0);
    this.#values.set(topic.name, { type: topic.type, value, time: microseconds(), held });
  }

  #begin() {
    for (const prefix of this.#prefixes) this.#sendSubscription(prefix);
    for (const [name, topic] of this.#published) {
      this.#sendPublication(name, topic);
      this.#queue(topic);
    }
    this.#connection.establish();
  }

  /**
   * A server sends only changes unless it is asked for all, and a command that holds steady would then seem stale.
   * @param {string} prefix
   */
  #sendSubscription(prefix) {
    const subuid = this.#prefixes.indexOf(prefix) + 1;
    this.#sendControl('subscribe', {
      topics: [prefix],
      subuid,
      options: { prefix: true, periodic: PERIOD, all: true },
    });
  }

  /**
   * A schema must outlast this client, since the program's own structs may be read by it.
   * @param {string} name
   * @param {Publication} topic
   */
  #sendPublication(name, { pubuid, type }) {
    this.#sendControl('publish', { name, pubuid, type, properties: type === 'structschema' ? { retained: true } : {} });
  }

  /**
   * @param {string} method
   * @param {object} params
   */
  #sendControl(method, params) {
    this.#connection.send(JSON.stringify([{ method, params }]));
  }

  /** @param {Publication} topic */
  #queue({ pubuid, type, value }) {
    if (this.#outbox.push(encodeUpdate(pubuid, this.#serverTime ?? 0, type, value)) > 1) return;
    queueMicrotask(() => {
      if (this.#outbox.length === 0) return;
      this.#connection.send(concatenate(this.#outbox));
      this.#outbox = [];
      // So that the next frame's stamp is no older than this frame.
      this.#askTheTime();
    });
  }
}
