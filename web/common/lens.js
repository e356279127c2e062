/** @import { PerspectiveCamera } from 'three' */
/** @import { Framing, Rect } from './framing.js' */
import { Box2, MathUtils, Vector2 } from 'three';
import { frameAmong, overlap, rectOf } from './framing.js';

/** What stays over the scene. Dialogs and messages come and go. */
const PANELS = '.panel:not(dialog, #notice), .pad, #hint';
/** Pixels that are left between the subject and a panel, or the window's edge. */
const CLEARANCE = 6;

/** @type {(rect: Rect, pixels: number) => Rect} */
const grown = ({ left, top, right, bottom }, pixels) => ({
  left: left - pixels,
  top: top - pixels,
  right: right + pixels,
  bottom: bottom + pixels,
});

/**
 * Zooms and shifts a camera's picture to keep its subject in the space that the page's panels leave. The camera does
 * not move, and picking goes through the same projection. A 'fit' event follows each fitting.
 */
export class Lens extends EventTarget {
  #camera;
  #canvas;
  #panels = [...document.querySelectorAll(PANELS)];
  #subject = new Box2(new Vector2(-0.5, -0.5), new Vector2(0.5, 0.5));
  #leastFieldOfView;
  /** @type {Framing} */
  #framing = { x: 0, y: 0, scale: 1 };
  /** A shake of the picture, as shares of its height. */
  #jitter = new Vector2();
  #isStale = true;
  /** @type {number | undefined} */
  #plainFieldOfView;

  /**
   * @param {PerspectiveCamera} camera
   * @param {HTMLCanvasElement} canvas Fills the window.
   */
  constructor(camera, canvas) {
    super();
    this.#camera = camera;
    this.#canvas = canvas;
    this.#leastFieldOfView = camera.fov;
  }

  /** Where the point that the camera looks at is drawn, as shares of the window from its left and its top. */
  get center() {
    const [width, height] = this.#size;
    return [this.#framing.x / width, this.#framing.y / height];
  }

  /**
   * @param {Box2} subject On the image plane, one unit in front of the camera.
   * @param {number} leastFieldOfView Degrees over the window's height, however much room there is.
   */
  keepInView(subject, leastFieldOfView) {
    [this.#subject, this.#leastFieldOfView] = [subject, leastFieldOfView];
    this.refit();
  }

  /** @param {number | undefined} fieldOfView In degrees: with one, the picture is centred and heeds no panel. */
  setPlain(fieldOfView) {
    this.#plainFieldOfView = fieldOfView;
    this.refit();
  }

  /** Takes all the room that there is now, and again once the next frame has filled in the panels. */
  refit() {
    this.#fit();
    this.#isStale = true;
  }

  /**
   * Panels grow and shrink as the visitor plays. The picture gives way only once it is covered, so that it stays under
   * their aim. Says whether it moved.
   */
  update() {
    const before = this.#framing;
    const subject = rectOf(this.#subject, before);
    const isCovered = () => !this.#plainFieldOfView && this.#panelRects().some((panel) => overlap(panel, subject));
    if (this.#isStale || isCovered()) this.#fit();
    this.#isStale = false;
    const { x, y, scale } = this.#framing;
    return x !== before.x || y !== before.y || scale !== before.scale;
  }

  /** @type {(x: number, y: number) => void} As shares of the window's height. */
  jitter(x, y) {
    this.#jitter.set(x, y);
    this.#project();
  }

  get #size() {
    return [this.#canvas.clientWidth, this.#canvas.clientHeight].map((pixels) => Math.max(4 * CLEARANCE, pixels));
  }

  #panelRects() {
    return this.#panels.map((panel) => panel.getBoundingClientRect()).filter(({ width, height }) => width * height > 0);
  }

  #fit() {
    const [width, height] = this.#size;
    const window = grown({ left: 0, top: 0, right: width, bottom: height }, -CLEARANCE);
    const panels = this.#panelRects().map((panel) => grown(panel, CLEARANCE));
    const mostScale = height / 2 / Math.tan(MathUtils.degToRad((this.#plainFieldOfView ?? this.#leastFieldOfView) / 2));
    this.#framing = this.#plainFieldOfView
      ? { x: width / 2, y: height / 2, scale: mostScale }
      : frameAmong(this.#subject, mostScale, window, panels);
    this.#project();
    this.dispatchEvent(new Event('fit'));
  }

  #project() {
    const [width, height] = this.#size;
    const { x, y, scale } = this.#framing;
    const offset = new Vector2(width / 2 - x, height / 2 - y).addScaledVector(this.#jitter, height);
    this.#camera.fov = 2 * MathUtils.radToDeg(Math.atan(height / 2 / scale));
    this.#camera.setViewOffset(width, height, offset.x, offset.y, width, height);
  }
}
