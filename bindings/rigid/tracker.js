import { checkNumber, checkOptions, invalid } from '../runtime/checks.js';
import { SimBody } from './body.js';
import { lengthOf } from './geometry.js';
import { linkOf } from './registry.js';

/** @import { Vector } from '../runtime/checks.js' */
/** @import { Pose3d } from './geometry.js' */
/** @typedef {{ pose: Pose3d, velocity: { linear: Vector, angular: Vector } }} Sample */

/** @param {Vector} vector */
const copy = ({ x, y, z }) => ({ x, y, z });

/** Follows a body: it takes a sample after every tick, until it is disposed of or the body is removed. */
export class BodyTracker {
  #body;
  #capacity;
  /**
   * A ring, once it is full.
   * @type {Sample[]}
   */
  #samples = [];
  #oldest = 0;
  #distance = 0;
  /** @type {Vector} */
  #last;
  #listener = () => this.#sample();

  /**
   * @param {SimBody} body
   * @param {{ history?: number }} [options] `history`: how many of the latest samples to keep; 500.
   */
  constructor(body, options) {
    if (!(body instanceof SimBody)) throw invalid('body', body, 'a SimBody');
    const { history = 500 } = checkOptions('BodyTracker', options, ['history']);
    this.#capacity = checkNumber('history', history, { min: 1, max: 1e6, integer: true });
    this.#body = body;
    this.#last = body.getPosition();
    linkOf(body).registry.afterTick.add(this.#listener);
  }

  /** The length of its path in metres, from sample to sample. After moving it by hand, `reset`. */
  getDistance() {
    return this.#distance;
  }

  /**
   * Oldest first.
   * @returns {Pose3d[]}
   */
  getPoseHistory() {
    return this.#inOrder().map(({ pose }) => ({ translation: copy(pose.translation), rotation: { ...pose.rotation } }));
  }

  /** Oldest first. */
  getVelocityHistory() {
    return this.#inOrder().map(({ velocity }) => ({ linear: copy(velocity.linear), angular: copy(velocity.angular) }));
  }

  /**
   * @param {number} [linearSpeed] In m/s.
   * @param {number} [angularSpeed] In rad/s.
   */
  isAtRest(linearSpeed = 0.01, angularSpeed = 0.05) {
    const mostLinear = checkNumber('linearSpeed', linearSpeed, { min: 0 });
    const mostAngular = checkNumber('angularSpeed', angularSpeed, { min: 0 });
    return (
      lengthOf(this.#body.getLinearVelocity()) <= mostLinear && lengthOf(this.#body.getAngularVelocity()) <= mostAngular
    );
  }

  /** Forgets the history and the distance, and goes on from where the body is. */
  reset() {
    this.#last = this.#body.getPosition();
    this.#samples = [];
    this.#oldest = 0;
    this.#distance = 0;
  }

  /** Stops sampling. What it has gathered can still be read. */
  dispose() {
    linkOf(this.#body).registry.afterTick.delete(this.#listener);
  }

  [Symbol.dispose]() {
    this.dispose();
  }

  #inOrder() {
    return [...this.#samples.slice(this.#oldest), ...this.#samples.slice(0, this.#oldest)];
  }

  #sample() {
    const body = this.#body;
    if (body.isRemoved()) {
      this.dispose();
      return;
    }
    const sample = {
      pose: body.getPose(),
      velocity: { linear: body.getLinearVelocity(), angular: body.getAngularVelocity() },
    };
    const [from, to] = [this.#last, sample.pose.translation];
    this.#distance += lengthOf({ x: to.x - from.x, y: to.y - from.y, z: to.z - from.z });
    this.#last = to;
    if (this.#samples.length < this.#capacity) {
      this.#samples.push(sample);
    } else {
      this.#samples[this.#oldest] = sample;
      this.#oldest = (this.#oldest + 1) % this.#capacity;
    }
  }
}
