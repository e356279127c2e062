/** @import { ViewOptions } from '../mesh/options.js' */
/** @import { Vector } from '../runtime/checks.js' */
/** @import { Hit, Pointing } from './picking.js' */
/** @import { Part, SimBody } from './shapes.js' */
import { Object3D } from 'three';
import { SiegeWorld } from '../index.js';
import { checkViewOptions, VIEW_OPTIONS } from '../mesh/options.js';
import { checkNumber, checkOptions, invalid } from '../runtime/checks.js';
import { BodiesView } from './bodies-view.js';
import { chunkParts } from './chunk-parts.js';
import { FallenPieces } from './fallen-pieces.js';
import { pickIn } from './picking.js';
import { colliderParts } from './shapes.js';
import { StructureView } from './structure-view.js';

const BODY_COLOR = 0x5b5753;

/**
 * Draws a siege in metres: its standing blocks, pieces and struts, its rubble and its other bodies, but not its ground.
 *
 * Rubble keeps its blocks' colours, and other bodies are dark grey. Blocks buried inside a chunk are not drawn. A chunk
 * that shows 100 blocks or more is a draw call of its own, of its open faces, moved by one matrix. All other rubble is one draw call, and
 * so are all spheres, all boxes and all fallen struts. The instanced meshes hold spare instances of zero size, so their
 * `count` can exceed what is drawn. Standing pieces are one draw call for each material, and so are fallen ones.
 */
export class SiegeView extends Object3D {
  #siege;
  #blockOptions;
  #bodyColorOf;
  #standing;
  #bodies;
  #fallen;

  /**
   * @param {SiegeWorld} siege
   * @param {ViewOptions & { bodyColorOf?: (body: SimBody) => number | null }} [options] `bodyColorOf`: the sRGB colour
   *   of a body that is not rubble, or null for one that you draw yourself. It is asked once for each body.
   */
  constructor(siege, options) {
    super();
    if (!(siege instanceof SiegeWorld)) throw invalid('siege', siege, 'a SiegeWorld');
    this.#siege = siege;
    const { bodyColorOf = () => BODY_COLOR, ...blocks } = checkOptions('SiegeView', options, [
      ...VIEW_OPTIONS,
      'bodyColorOf',
    ]);
    if (typeof bodyColorOf !== 'function') throw invalid('bodyColorOf', bodyColorOf, 'a function');
    this.#bodyColorOf = bodyColorOf;
    const coloring = checkViewOptions('SiegeView', blocks);
    this.#blockOptions = blocks;
    this.#standing = new StructureView(siege.structure, blocks);
    this.#bodies = new BodiesView(siege.world, (body) => this.#partsOf(body), coloring.hasPatterns);
    this.#fallen = new FallenPieces(this, siege, coloring);
    this.add(this.#standing, this.#bodies);
    this.update();
  }

  /** Whether standing blocks and pieces take the colour of their stress, and rubble turns grey, from the next `update` on. */
  get showStress() {
    return this.#standing.showStress;
  }

  set showStress(show) {
    if (show === this.showStress) return;
    this.#standing.showStress = show;
    this.#bodies.forgetParts();
  }

  /**
   * Catches up with the siege. Call it before each frame.
   * @param {number} [alpha] From `advance`: 0 draws bodies where they were before the last tick, 1 where they are.
   */
  update(alpha = 1) {
    checkNumber('alpha', alpha, { min: 0, max: 1 });
    // A restore may change these.
    const { blockSize, origin } = this.#siege;
    this.#standing.scale.setScalar(blockSize);
    this.#standing.position.setScalar(origin === 'corner' ? blockSize / 2 : 0);
    this.#standing.update();
    this.#bodies.update(alpha);
    this.#fallen.update(alpha, this.showStress !== false);
  }

  /**
   * Where the last `update` put a body, drawn or not, in the scene's frame. A camera or a model of your own that follows
   * this moves as smoothly as the rest.
   * @param {SimBody} body
   */
  poseOf(body) {
    return this.#bodies.poseOf(body);
  }

  /**
   * The nearest thing that a ray meets: with `cell` a standing block, with `body` rubble or another body, and with
   * neither the ground or a strut. In rubble, `block` is where the block that it met stood. Any block gives its `tag`.
   * A piece is met at its colliders, and gives its name in place of a cell.
   * @param {Pointing} ray A THREE.Raycaster or a THREE.Ray.
   * @returns {(Hit & { cell?: Vector, body?: SimBody, block?: Vector, tag?: number }) | undefined}
   */
  pick(ray) {
    return pickIn(this, ray, ({ origin, direction }) => this.#siege.raycast({ origin, direction }));
  }

  /**
   * Frees the view's GPU memory, and takes it out of its scene. The siege is left as it is.
   * @override
   */
  dispose() {
    this.#standing.dispose();
    this.#bodies.dispose();
    this.#fallen.dispose();
    this.removeFromParent();
    super.dispose?.();
  }

  /**
   * @param {SimBody} body
   * @returns {Part[]}
   */
  #partsOf(body) {
    const blocks = chunkParts(this.#siege, body, { ...this.#blockOptions, showStress: this.showStress });
    if (blocks.length > 0 || this.#siege.piecesOf(body).length > 0) return blocks;
    const color = this.#bodyColorOf(body);
    return color === null ? [] : colliderParts(body, color);
  }
}
