/** @import { Box3 } from 'three' */
/** @import { Quality } from './quality.js' */
import { MathUtils, PerspectiveCamera, Raycaster, Scene, Sphere, Vector2, Vector3, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { Landscape } from './landscape.js';

/** From what is framed towards the camera. */
const VIEWPOINT = new Vector3(0.52, 0.24, 1).normalize();
const FIELD_OF_VIEW = 46;

/** A landscape, a camera that orbits in it, and a loop that draws only when something has changed. */
export class Stage {
  scene = new Scene();
  camera = new PerspectiveCamera(FIELD_OF_VIEW);
  #renderer;
  #controls;
  #landscape = new Landscape();
  #isStale = true;

  /**
   * @param {HTMLCanvasElement} canvas Fills the window.
   * @param {Quality} quality
   */
  constructor(canvas, { antialias, shadows, maxPixelRatio }) {
    this.canvas = canvas;
    this.#renderer = new WebGLRenderer({ canvas, antialias });
    this.#renderer.shadowMap.enabled = shadows;
    this.scene.add(this.#landscape);
    this.scene.fog = this.#landscape.fog;

    this.#controls = new OrbitControls(this.camera, canvas);
    // Gliding to a stop takes many frames, which is a long wait when each is drawn in software.
    this.#controls.enableDamping = antialias && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.#controls.dampingFactor = 0.15;
    this.#controls.maxPolarAngle = MathUtils.degToRad(88);
    // Panning along the ground keeps the camera above it.
    this.#controls.screenSpacePanning = false;
    this.#controls.listenToKeyEvents(canvas);
    this.#controls.addEventListener('change', () => this.invalidate());

    const resize = () => {
      this.#renderer.setPixelRatio(Math.min(devicePixelRatio, maxPixelRatio));
      this.#renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
      this.camera.aspect = canvas.clientWidth / Math.max(1, canvas.clientHeight);
      this.camera.updateProjectionMatrix();
      this.invalidate();
    };
    resize();
    addEventListener('resize', resize);
    canvas.addEventListener('webglcontextrestored', () => this.invalidate());
  }

  /**
   * Points the camera at a box, and spreads the landscape around it.
   * @param {Box3} box Its floor is the ground.
   */
  frame(box) {
    const { center, radius } = box.getBoundingSphere(new Sphere());
    const halfView = Math.atan(Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) * Math.min(1, this.camera.aspect));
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

  /**
   * The ray from the camera through a point of the canvas.
   * @param {number} x In CSS pixels from the left.
   * @param {number} y From the top.
   */
  rayAt(x, y) {
    const caster = new Raycaster();
    const { clientWidth, clientHeight } = this.canvas;
    this.camera.updateMatrixWorld();
    caster.setFromCamera(new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight), this.camera);
    return caster.ray;
  }

  /** Has the next frame drawn. */
  invalidate() {
    this.#isStale = true;
  }

  /**
   * @param {object} page
   * @param {(seconds: number) => void} [page.advance] Called every frame, with the time since the last.
   * @param {() => void} page.prepare Called before each frame that is drawn.
   */
  run({ advance, prepare }) {
    /** @type {number | undefined} */
    let last;
    this.#renderer.setAnimationLoop((now) => {
      advance?.(Math.max(0, now - (last ?? now)) / 1000);
      last = now;
      this.#controls.update();
      if (!this.#isStale) return;
      this.#isStale = false;
      prepare();
      this.#renderer.render(this.scene, this.camera);
    });
  }
}
