/** @import { Quality } from './quality.js' */
import { PerspectiveCamera, Raycaster, Scene, Vector2, WebGLRenderer } from 'three';

const FIELD_OF_VIEW = 46;

/** A scene, a camera, and a loop that draws only when something has changed. */
export class Stage {
  scene = new Scene();
  camera = new PerspectiveCamera(FIELD_OF_VIEW);
  #renderer;
  #isStale = true;

  /**
   * @param {HTMLCanvasElement} canvas Fills the window.
   * @param {Quality} quality
   */
  constructor(canvas, { antialias, shadows, maxPixelRatio }) {
    this.canvas = canvas;
    this.#renderer = new WebGLRenderer({ canvas, antialias });
    this.#renderer.shadowMap.enabled = shadows;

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

  /** Called every frame, for a stage whose camera moves by itself. */
  moveCamera() {}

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
      this.moveCamera();
      if (!this.#isStale) return;
      this.#isStale = false;
      prepare();
      this.#renderer.render(this.scene, this.camera);
    });
  }
}
