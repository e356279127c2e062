/** @import { StructureEngine, Vector } from 'mangonel' */
/** @import { Box3, PerspectiveCamera } from 'three' */
/** @import { Quality } from './quality.js' */
import { Box2, MathUtils, Sphere, Vector2, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { Landscape } from './landscape.js';
import { FIELD_OF_VIEW, Stage } from './stage.js';

/** How far a full jolt moves the picture, as a share of its height, and what is left of it a frame later. */
const [SHAKE, SHAKE_KEPT] = [0.012, 0.88];
/** In metres, and in degrees. */
const [NEAR_ON_FOOT, FIELD_OF_VIEW_ON_FOOT] = [0.12, 68];
/** Metres that the camera keeps above a land of scale 1. */
const CLEARANCE = 2;
const LEAST_JOLT = 0.1;
/** The most nodes, for each block, of a structure whose pieces are only such as stairs. */
const FEW_PIECES = 1.025;
/** Cells from the middle of a block that hold all of it. */
const BLOCK_RADIUS = Math.sqrt(3) / 2;

/** @type {(structure: StructureEngine, others: Vector[], blockSize: number) => Generator<Vector>} In metres. */
function* pointsOf(structure, others, blockSize) {
  /** @type {(x: number, y: number, z: number) => Vector} */
  const inMetres = (x, y, z) => ({ x: x * blockSize, y: y * blockSize, z: z * blockSize });
  const bounds = structure.bounds();
  const xyz = bounds ? structure.blocksIn(bounds.min, bounds.max).xyz : [];
  for (let i = 0; i < xyz.length; i += 3) yield inMetres(xyz[i], xyz[i + 1], xyz[i + 2]);
  // A piece has no cells, so where there are many, the whole box stands for them.
  if (bounds && structure.size > (FEW_PIECES * xyz.length) / 3) {
    const { min, max } = bounds;
    for (const x of [min.x, max.x])
      for (const y of [min.y, max.y]) for (const z of [min.z, max.z]) yield inMetres(x, y, z);
  }
  yield* others;
}

const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** A landscape, and a camera that orbits in it. */
export class OutdoorStage extends Stage {
  #controls;
  #landscape = new Landscape();
  #jolt = 0;
  /** @type {{ scale: number, heightAt: (x: number, z: number) => number } | undefined} */
  #land;
  /** @type {PerspectiveCamera | undefined} The camera as it was, while it is lent. */
  #orbiting;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Quality} quality
   */
  constructor(canvas, quality) {
    super(canvas, quality);
    this.scene.add(this.#landscape);
    this.scene.fog = this.#landscape.fog;

    this.#controls = new OrbitControls(this.camera, canvas);
    // Gliding to a stop takes many frames, which is a long wait when each is drawn in software.
    this.#controls.enableDamping = quality.antialias && !prefersStillness();
    this.#controls.dampingFactor = 0.15;
    this.#controls.maxPolarAngle = MathUtils.degToRad(89);
    // Panning along the ground keeps the camera above it.
    this.#controls.screenSpacePanning = false;
    this.#controls.keyRotateSpeed = 6;
    this.#controls.listenToKeyEvents(canvas);
    this.#controls.addEventListener('change', () => this.invalidate());
  }

  /**
   * Points the camera at a box, and spreads the landscape around it.
   * @param {Box3} box Its floor is the ground.
   * @param {object} [options]
   * @param {number} [options.bearing] From which it is seen: radians from +z towards +x.
   * @param {number} [options.elevation] In radians above the level.
   * @param {number} [options.foreground] Metres that the camera keeps from it, at least.
   * @param {import('./water.js').Water} [options.water]
   * @param {{ scale: number, heightAt: (x: number, z: number) => number }} [options.land] If the page draws its own.
   */
  frame(box, { bearing = 0.48, elevation = 0.3, foreground = 0, water, land } = {}) {
    this.#land = land;
    const { center, radius } = box.getBoundingSphere(new Sphere());
    const halfView = MathUtils.degToRad(FIELD_OF_VIEW / 2);
    // Looking low leaves room below for rubble and buttons, but a tall level must still fit above.
    const targetY = MathUtils.lerp(box.min.y, box.max.y, 0.33);
    const fitted = Math.max(0.95 * radius, 1.2 * (box.max.y - targetY)) / Math.sin(halfView);
    const distance = Math.max(fitted, radius + foreground);
    this.#landscape.surround(
      new Vector3(center.x, box.min.y, center.z),
      Math.max(radius, 0.36 * distance),
      water,
      land?.scale,
    );

    this.#controls.target.set(center.x, targetY, center.z);
    this.#controls.cursor.copy(this.#controls.target);
    this.#controls.maxTargetRadius = 1.5 * radius;
    this.#controls.minDistance = 3;
    this.#controls.maxDistance = 1.6 * distance;
    // From lower, what stands in the foreground would hide the rest.
    const pitch = Math.max(elevation, (0.32 * foreground - (targetY - box.min.y)) / distance);
    this.camera.position.setFromSphericalCoords(distance, Math.PI / 2 - pitch, bearing).add(this.#controls.target);
    this.camera.near = Math.max(0.2, radius / 60);
    this.camera.far = 2 * this.#landscape.reach;
    this.#controls.update();
    this.invalidate();
  }

  /**
   * Keeps the panels off the part of the picture in which the camera now sees a structure.
   * @param {StructureEngine} structure
   * @param {Vector[]} surroundings Points to keep in sight with it.
   * @param {number} [blockSize]
   */
  keepInView(structure, surroundings, blockSize = 1) {
    const [picture, seen, corner] = [new Box2(), new Vector3(), new Vector2()];
    this.camera.updateMatrixWorld();
    for (const point of pointsOf(structure, surroundings, blockSize)) {
      const depth = -seen.copy(point).applyMatrix4(this.camera.matrixWorldInverse).z;
      if (depth < this.camera.near) continue;
      for (const reach of [-BLOCK_RADIUS * blockSize, BLOCK_RADIUS * blockSize])
        picture.expandByPoint(corner.set(seen.x, seen.y).addScalar(reach).divideScalar(depth));
    }
    this.lens.keepInView(picture, FIELD_OF_VIEW);
  }

  /** Whether the camera is another's to place, as it is on foot. */
  get isCameraLent() {
    return this.#orbiting !== undefined;
  }

  /** @param {boolean} isLent It comes back to where it was. */
  lendCamera(isLent) {
    if (isLent === this.isCameraLent) return;
    if (this.#orbiting) this.camera.copy(this.#orbiting);
    this.#orbiting = isLent ? this.camera.clone() : undefined;
    this.#controls.enabled = !isLent;
    if (isLent) this.camera.near = NEAR_ON_FOOT;
    this.lens.setPlain(isLent ? FIELD_OF_VIEW_ON_FOOT : undefined);
    this.invalidate();
  }

  /** @param {boolean} isHeld Whether a drag leaves it be. */
  holdCamera(isHeld) {
    this.#controls.enableRotate = !isHeld;
    this.#controls.enablePan = !isHeld;
  }

  /** @param {number} factor Of the camera's distance. */
  zoom(factor) {
    this.#controls.dollyIn(factor);
  }

  /** @param {number} jolt From 0 to 1. */
  shake(jolt) {
    if (jolt > Math.max(LEAST_JOLT, this.#jolt) && !prefersStillness()) this.#jolt = Math.min(1, jolt);
  }

  /** @override */
  moveCamera() {
    if (!this.isCameraLent) this.#orbit();
    if (this.#jolt === 0) return;
    this.#jolt = this.#jolt > LEAST_JOLT / 4 ? SHAKE_KEPT * this.#jolt : 0;
    const [x, y] = [0, 1].map(() => MathUtils.randFloatSpread(2 * SHAKE * this.#jolt));
    this.lens.jitter(x, y);
    this.invalidate();
  }

  #orbit() {
    const { position } = this.camera;
    this.#controls.update();
    const lowest = this.#land ? this.#land.heightAt(position.x, position.z) + CLEARANCE * this.#land.scale : -Infinity;
    if (position.y >= lowest) return;
    position.y = lowest;
    this.camera.lookAt(this.#controls.target);
  }
}
