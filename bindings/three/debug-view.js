import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  LineBasicMaterial,
  LineSegments,
  Object3D,
} from 'three';
import { SimWorld } from '../index.js';
import { invalid } from '../runtime/checks.js';

/** Draws a world's `debugLines` over everything else. */
export class DebugView extends Object3D {
  #world;
  #options;
  #lines = new LineSegments(
    geometryFor(0),
    new LineBasicMaterial({ vertexColors: true, depthTest: false, transparent: true, fog: false, toneMapped: false }),
  );

  /**
   * @param {SimWorld} world
   * @param {Parameters<SimWorld['debugLines']>[0]} [options] Which lines, as for `debugLines`.
   */
  constructor(world, options) {
    super();
    if (!(world instanceof SimWorld)) throw invalid('world', world, 'a SimWorld');
    this.#world = world;
    this.#options = options;
    this.#lines.frustumCulled = false;
    this.add(this.#lines);
    this.update();
  }

  /** Catches up with the world. Call it before each frame. */
  update() {
    const { count, positions, colors } = this.#world.debugLines(this.#options);
    if (this.#lines.geometry.attributes.position.count < 2 * count) {
      this.#lines.geometry.dispose();
      this.#lines.geometry = geometryFor(2 * count);
    }
    const { position, color } = this.#lines.geometry.attributes;
    position.array.set(positions);
    const linear = new Color();
    for (let line = 0; line < count; line++) {
      linear.setHex(colors[line]).toArray(color.array, 6 * line);
      linear.toArray(color.array, 6 * line + 3);
    }
    position.needsUpdate = true;
    color.needsUpdate = true;
    this.#lines.geometry.setDrawRange(0, 2 * count);
  }

  /**
   * Frees the view's GPU memory, and takes it out of its scene.
   * @override
   */
  dispose() {
    this.#lines.geometry.dispose();
    this.#lines.material.dispose();
    this.removeFromParent();
    super.dispose?.();
  }
}

/** @param {number} lines How many it has room for. */
function geometryFor(lines) {
  const attribute = () => new BufferAttribute(new Float32Array(6 * lines), 3).setUsage(DynamicDrawUsage);
  return new BufferGeometry().setAttribute('position', attribute()).setAttribute('color', attribute());
}
