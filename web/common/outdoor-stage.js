/** @import { Box3 } from 'three' */
/** @import { Quality } from './quality.js' */
import { MathUtils, Sphere, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { Landscape } from './landscape.js';
import { Stage } from './stage.js';

/** From what is framed towards the camera. */
const VIEWPOINT = new Vector3(0.52, 0.24, 1).normalize();

/** A landscape, and a camera that orbits in it. */
export class OutdoorStage extends Stage {
  #controls;
  #landscape = new Landscape();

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
    this.#controls.enableDamping = quality.antialias && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.#controls.dampingFactor = 0.15;
    this.#controls.maxPolarAngle = MathUtils.degToRad(88);
    // Panning along the ground keeps the camera above it.
    this.#controls.screenSpacePanning = false;
    this.#controls.listenToKeyEvents(canvas);
    this.#controls.addEventListener('change', () => this.invalidate());
  }

  /**
   * Points the camera at a box, and spreads the landscape around it.
   * @param {Box3} box Its floor is the ground.
   */
  frame(box) {
    const { center, radius } = box.getBoundingSphere(new Sphere());
    const halfView = Math.atan(Math.tan(MathUtils.degToRad(this.camera.fov / 2)) * Math.min(1, this.camera.aspect));
    // Looking low leaves room below for rubble and buttons, but a tall level must still fit above.
    const targetY = MathUtils.lerp(box.min.y, box.max.y, 0.33);
    const distance = Math.max(0.95 * radius, 1.2 * (box.max.y - targetY)) / Math.sin(halfView);
    this.#landscape.surround(new Vector3(center.x, box.min.y, center.z), radius);

    this.#controls.target.set(center.x, targetY, center.z);
    this.#controls.cursor.copy(this.#controls.target);
    this.#controls.maxTargetRadius = 1.5 * radius;
    this.#controls.minDistance = 3;
    this.#controls.maxDistance = 1.6 * distance;
    this.camera.position.copy(this.#controls.target).addScaledVector(VIEWPOINT, distance);
    this.camera.near = Math.max(0.2, radius / 60);
    this.camera.far = 2 * this.#landscape.reach;
    this.camera.updateProjectionMatrix();
    this.#controls.update();
    this.invalidate();
  }

  /** @override */
  moveCamera() {
    this.#controls.update();
  }
}
