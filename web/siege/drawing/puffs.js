// Dust, smoke and flame: soft discs that face the camera. Each is written once, and the GPU ages it.
import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from 'three';

/**
 * @typedef {object} Kind
 * @property {number} seconds
 * @property {number} opacity
 * @property {number} glow From 0, which hides what is behind, to 1, which adds light to it.
 * @property {number} growth Its last size over its first.
 * @property {number} rise In m/s.
 */

const MOST_PUFFS = 1200;
const ATTRIBUTES = ['placeAndBirth', 'driftAndLife', 'colorAndOpacity', 'shape'];
const STRIDE = 4 * ATTRIBUTES.length;

const VERTEX = `
  uniform float now;
  attribute vec4 placeAndBirth, driftAndLife, colorAndOpacity, shape;
  varying vec4 tint;
  varying vec3 spot;
  void main() {
    float seconds = now - placeAndBirth.w, age = seconds / driftAndLife.w;
    float size = shape.x, growth = shape.y, rise = shape.z, glow = shape.w;
    float slowed = (1.0 - exp(-2.0 * seconds)) / 2.0;
    vec3 place = placeAndBirth.xyz + slowed * driftAndLife.xyz + vec3(0.0, rise * seconds, 0.0);
    float radius = age < 1.0 ? size * mix(1.0, growth, sqrt(age)) : 0.0;
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(place, 1.0) + vec4(radius * position.xy, 0.5 * radius, 0.0));
    float opacity = colorAndOpacity.a * smoothstep(-0.05, 0.08, age) * (1.0 - age * age);
    vec3 cooled = colorAndOpacity.rgb * mix(vec3(1.0), vec3(0.9, 0.3, 0.1), min(1.0, 2.0 * glow) * age);
    tint = opacity * vec4(cooled, 1.0 - glow);
    spot = vec3(position.xy, 40.0 * driftAndLife.x + age);
  }`;

const FRAGMENT = `
  varying vec4 tint;
  varying vec3 spot;
  void main() {
    float angle = atan(spot.y, spot.x);
    float edge = 0.85 + 0.09 * sin(3.0 * angle + spot.z) + 0.06 * sin(5.0 * angle - 2.0 * spot.z);
    float lit = 0.92 + 0.12 * spot.y;
    gl_FragColor = tint * vec4(vec3(lit), 1.0) * (1.0 - smoothstep(0.15, edge, length(spot.xy)));
  }`;

export class Puffs extends Mesh {
  /** Of every length and speed. */
  size = 1;
  #buffer = new InstancedInterleavedBuffer(new Float32Array(STRIDE * MOST_PUFFS), STRIDE).setUsage(DynamicDrawUsage);
  #now;
  #geometry;
  #lastDeath = 0;
  #made = 0;

  constructor() {
    const now = { value: 0 };
    const geometry = new InstancedBufferGeometry();
    const { index, attributes } = new PlaneGeometry(2, 2);
    geometry.setIndex(index).setAttribute('position', attributes.position).instanceCount = 0;
    const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT, uniforms: { now } };
    super(geometry, new ShaderMaterial({ ...shaders, transparent: true, premultipliedAlpha: true, depthWrite: false }));
    for (const [i, name] of ATTRIBUTES.entries())
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, 4 * i));
    this.#now = now;
    this.#geometry = geometry;
    this.frustumCulled = false;
  }

  /**
   * One puff, in place of the oldest if there are too many. It spreads from the point at up to `speed`.
   * @type {(kind: Kind, point: import('mangonel').Vector, color: number, radius: number, speed: number) => void}
   */
  emit({ seconds, opacity, glow, growth, rise }, { x, y, z }, color, radius, speed) {
    const now = this.#now.value;
    const drift = new Vector3().randomDirection().multiplyScalar(this.size * speed * (0.3 + 0.7 * Math.random()));
    const life = seconds * (0.7 + 0.6 * Math.random());
    const rgb = [16, 8, 0].map((shift) => ((color >> shift) & 255) / 255);
    const values = [
      x,
      y,
      z,
      now,
      drift.x,
      0.6 * Math.abs(drift.y),
      drift.z,
      life,
      ...rgb,
      opacity,
      this.size * radius,
      growth,
      this.size * rise,
      glow,
    ];
    this.#buffer.set(values, STRIDE * (this.#made++ % MOST_PUFFS)).needsUpdate = true;
    this.#geometry.instanceCount = Math.min(this.#made, MOST_PUFFS);
    this.#lastDeath = Math.max(this.#lastDeath, now + life);
  }

  /**
   * @param {number} seconds
   * @returns {boolean} Whether there was anything to move.
   */
  advance(seconds) {
    if (this.#made === 0) return false;
    this.#now.value += seconds;
    if (this.#now.value > this.#lastDeath)
      this.#geometry.instanceCount = this.#made = this.#now.value = this.#lastDeath = 0;
    return true;
  }
}
