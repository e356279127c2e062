import { BoxGeometry, Color, InstancedMesh, Matrix4, MeshLambertMaterial, Quaternion, Vector3 } from 'three';

/** @typedef {{ position: Vector3, velocity: Vector3, axis: Vector3, color: Color, size: Vector3, floor: number, drag: number, age: number }} Chip */
/** @typedef {{ sides: number[], drag: number }} Shape Its sides as shares of a cube's, and its drag in 1/s. */

/** @type {Shape} */
const CUBE = { sides: [1, 1, 1], drag: 0 };
const MOST_CHIPS = 700;
const LIFE_SECONDS = 1.8;
const GRAVITY = 9.8;
/** Radians a second. */
const SPIN = 7;

/** The splinters that a block leaves for a moment. They are only for show, and take no part in the physics. */
export class Chips extends InstancedMesh {
  /** @type {(x: number, z: number) => number} The height on which they come to lie. */
  floorAt = () => -0.5;
  /** Of their sizes. Their speeds go with its root. */
  size = 1;
  /** @type {Chip[]} */
  #chips = [];

  constructor() {
    super(new BoxGeometry(), new MeshLambertMaterial(), MOST_CHIPS);
    this.setColorAt(0, new Color());
    this.count = 0;
    this.frustumCulled = false;
  }

  /** @type {(point: import('mangonel').Vector, color: number, count: number, speed: number, shape?: Shape) => void} */
  burst(point, color, count, fullSpeed, { sides, drag } = CUBE) {
    if (count === 0 || this.#chips.length >= MOST_CHIPS) return;
    const [floor, speed] = [this.floorAt(point.x, point.z), fullSpeed * Math.sqrt(this.size)];
    for (let i = 0; i < count && this.#chips.length < MOST_CHIPS; i++) {
      const way = new Vector3().randomDirection();
      this.#chips.push({
        position: new Vector3().copy(point).addScaledVector(way, 0.5 * this.size),
        velocity: way.multiplyScalar(speed * Math.random()).setY(way.y + speed / 3),
        axis: new Vector3().randomDirection(),
        color: new Color(color),
        size: new Vector3(...sides).multiplyScalar(this.size * (0.18 + 0.35 * Math.random())),
        floor,
        drag,
        age: 0,
      });
    }
  }

  /**
   * @param {number} seconds
   * @returns {boolean} Whether there was anything to move.
   */
  advance(seconds) {
    if (this.count === 0 && this.#chips.length === 0) return false;
    this.#chips = this.#chips.filter((chip) => chip.age + seconds < LIFE_SECONDS);
    const [matrix, turn, scale] = [new Matrix4(), new Quaternion(), new Vector3()];
    for (const [i, chip] of this.#chips.entries()) {
      chip.age += seconds;
      chip.velocity.y -= GRAVITY * seconds;
      chip.velocity.multiplyScalar(Math.exp(-chip.drag * seconds));
      if (chip.position.y > chip.floor) chip.position.addScaledVector(chip.velocity, seconds);
      scale.copy(chip.size).multiplyScalar(1 - (chip.age / LIFE_SECONDS) ** 4);
      this.setMatrixAt(i, matrix.compose(chip.position, turn.setFromAxisAngle(chip.axis, SPIN * chip.age), scale));
      this.setColorAt(i, chip.color);
    }
    this.count = this.#chips.length;
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
    return true;
  }
}
