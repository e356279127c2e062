/** @import { MeshOptions } from '../structure/piece-meshes.js' */
import { WORLD_DEF } from '../rigid/abi.js';
import { livingId, SimBody } from '../rigid/body.js';
import { noteHandles } from '../rigid/handle-notes.js';
import { encodeRay } from '../rigid/queries.js';
import { MASS, POSITION, SIZE, SPEED } from '../rigid/ranges.js';
import { Embedding, followRestore, registryOf, SimWorld, shareFunctions } from '../rigid/world.js';
import { CELL, LIST, VEC3 } from '../runtime/abi.js';
import { checkNumber, checkOptions, checkVector, invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { BOOL, encode, readAll, U32 } from '../runtime/layout.js';
import { Native } from '../runtime/native.js';
import { explained } from '../runtime/refusals.js';
import { Timeline } from '../runtime/snapshots.js';
import { heap } from '../runtime/wasm.js';
import { BLAST, MAX_BLAST_RADIUS, MAX_COORDINATE, NODE_STATE, STRUT } from '../structure/abi.js';
import { callAt, cellName, checkNode, leadingCell } from '../structure/cells.js';
import { StructureEngine, structureNative, wrapStructure } from '../structure/engine.js';
import { meshesOf, setMeshes } from '../structure/piece-meshes.js';
import { meshesToLoad, meshesToRestore, restoreMeshes } from '../structure/pieces.js';
import { putRegion, takeRegion } from '../structure/regions.js';
import { FLAME, RUBBLE_BLOCK, SHOT, SIEGE_DEF, SIEGE_HIT, SIEGE_STATS } from './abi.js';
import { readEvents } from './events.js';
import { readFallenPieces, readFallenShape } from './fallen-pieces.js';
import { loadLevel } from './load-level.js';
import { checkSiegeOptions } from './options.js';

/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @import { SiegeOptions } from './options.js' */
/**
 * @typedef {object} SiegeHit On the ground or a standing strut, it has none of the optional members.
 * @property {Vector} point
 * @property {Vector} normal
 * @property {number} distance
 * @property {Vector} [cell] Of the standing block that it met, or the name of the piece.
 * @property {SimBody} [body] That it met.
 * @property {Vector} [block] Where the block stood that it met in that body, if that is rubble.
 * @property {number} [tag] Of the block, standing or fallen.
 */
/** @typedef {import('./events.js').SiegeEvent | import('../rigid/tick.js').SimEvent} Happening */

const MOST_RADIUS_IN_BLOCKS = 64;
const DURING_EDIT = { CONFLICT: 'A siege cannot do that inside structure.edit().' };

/** @param {SiegeOptions | undefined} options */
function createSiege(options) {
  const { def, world, structure } = checkSiegeOptions('SiegeWorld', options);
  const design = structure instanceof StructureEngine ? structure : new StructureEngine(structure);
  try {
    const { address } = structureNative('structure', design);
    const blockSize = options?.blockSize ?? design.config.blockSize;
    return Native.create('mg_siege', encode(SIEGE_DEF, { ...def, blockSize }), address, encode(WORLD_DEF, world));
  } finally {
    if (design !== structure) design.dispose();
  }
}

/** @type {(siege: SiegeWorld) => Native} */
export let siegeNative;

/** A structure and a rigid world, joined: bodies break blocks, and blocks that fall become bodies. y is up. */
export class SiegeWorld {
  #native;
  #structure;
  #def;
  #timeline;

  static {
    siegeNative = (siege) => siege.#native;
  }

  /**
   * Makes a siege from a copy of a design, and leaves the original untouched. Nothing is strengthened, so what is
   * overloaded, floating or out of balance falls at once. Ground nodes become unbreakable cubes. The design's `groundY`
   * is kept, or put below its lowest node. Its uneven ground becomes a foundation, and is then the only ground unless it
   * has a `groundY` too. Its `blockSize` is the siege's by default.
   * @param {StructureEngine} engine
   * @param {Omit<SiegeOptions, 'structure'>} [options]
   */
  static from(engine, options) {
    structureNative('engine', engine);
    if (checkSiegeOptions('SiegeWorld.from', options).structure !== undefined) {
      throw new MangonelError('UNKNOWN_OPTION', 'SiegeWorld.from has no option "structure"; it copies the engine\'s.');
    }
    const siege = new SiegeWorld({ ...options, structure: /** @type {{}} */ (engine) });
    setMeshes(siege.#structure, engine.meshes);
    return siege;
  }

  /** @param {SiegeOptions} [options] */
  constructor(options) {
    const native = options instanceof Native ? options : createSiege(options);
    this.#native = native;
    this.#structure = native.part('structure');
    this.#def = SIEGE_DEF.read(native.query('mg_siege_get_def'));
    const step = () => {
      explained(() => native.command('mg_siege_step'), DURING_EDIT);
      return readEvents(native, (id) => registryOf(this.world).body(id));
    };
    /**
     * The standing blocks. An edit or a blast made here changes the collider at once, and what it leaves unsupported
     * falls on the next tick.
     * @readonly
     */
    this.structure = wrapStructure(this.#structure);
    /**
     * The bodies: rubble, boulders, and any that you add. Stepping it steps the siege.
     *
     * The ground, the standing blocks and the struts are static bodies that `getBodies()` does not list. Queries and
     * events may name them, but they cannot be changed through this world.
     * @readonly
     */
    this.world = new SimWorld(/** @type {{}} */ (new Embedding(native.part('world'), step)));
    this.#timeline = new Timeline(native, () => ({
      handles: noteHandles(registryOf(this.world)),
      meshes: meshesOf(this.#structure),
    }));
  }

  /** In metres. */
  get blockSize() {
    return this.#def.blockSize;
  }

  /** Whether a block is centred on its coordinate, or has its least corner there. */
  get origin() {
    return this.#def.origin;
  }

  /**
   * Adds a static body that also bears the blocks and pieces that touch it or are sunk in it. If it is moved, reshaped or
   * removed, the next tick follows, and what it no longer bears falls.
   * @param {import('../rigid/builder.js').SimBodyBuilder | SimBody} given A static body, or its builder.
   */
  addFoundation(given) {
    const body = given instanceof SimBody ? given : this.world.addBody(given);
    try {
      const id = livingId(registryOf(this.world), 'body', body);
      explained(() => this.#native.command('mg_siege_add_foundation', id), {
        CONFLICT: 'A foundation must be a static body of your own, added outside structure.edit().',
      });
    } catch (error) {
      if (body !== given) this.world.removeBody(body);
      throw error;
    }
    return body;
  }

  /** In the order in which they were added. */
  getFoundations() {
    const ids = readAll(U32, LIST.read(this.#native.query('mg_siege_foundations')));
    return ids.map((id) => registryOf(this.world).body(id));
  }

  /**
   * Loads a level and makes it stand, so that it loses no block until something touches it. Unless `replace` is false,
   * this replaces the blocks, pieces, rubble and boulders, and sets any `groundY` to -1. If it fails, nothing changes.
   *
   * 1. The level is set on its lowest layer, and what is kept starts at cell (0, 0, 0). If a higher layer would keep
   *    over ten times as many blocks, that one is used, so a stray block underneath does no harm. It is then moved
   *    to any `position` and `heading`, and seated on the ground there.
   * 2. Blocks with no path through faces to that layer are dropped, unless `joinLoose` can attach them.
   * 3. Each block that could not carry `margin` times its resting load is strengthened until it can. That factor is
   *    separate from `reinforce`.
   * 4. Where a part is out of balance, the blocks that it stands on are anchored so that they hold `margin` times its
   *    overturning moment. A block's anchor holds until that block is damaged.
   *
   * `joinLoose` joins only parts that have no other path to the ground. Each is joined to what already stands, by the
   * firmest contact that it has: along an edge, or else at a corner, or else through a chain of left-out blocks that
   * share faces. Every block of the part with such a contact gets one weak join, up to 250,000 joins in all. Saves,
   * clones, replays and `levelFrom` keep the joins. An edge that you later `connect` between the same cells is weak
   * again.
   * @param {import('../structure/level.js').LevelInput} level One with pieces, ground nodes, reinforcement, explicit
   *   edges or weak joins is taken as designed. It keeps those and its height above the ground, and loses only what has
   *   no path to ground.
   * @param {import('./load-level.js').LoadOptions} [options]
   * @returns {import('./load-level.js').LoadReport}
   */
  loadLevel(level, options) {
    return loadLevel({ siege: this.#native, structure: this.#structure }, level, options);
  }

  /**
   * As `StructureEngine.takeRegion`, with the sleeping rubble whose centres of mass are in the box. It wakes nothing.
   * Other bodies stay, and so do joints and the rubble that has them. Fire in the box waits for its return.
   * @param {VectorLike} min In cells.
   * @param {VectorLike} max
   */
  takeRegion(min, max) {
    return takeRegion(this.#native, this.#structure, 'mg_siege_take_region', min, max);
  }

  /**
   * As `StructureEngine.putRegion`, for a region of a siege or of a structure. Its rubble returns asleep, as new bodies.
   * @param {import('../runtime/files.js').FileBytes} bytes
   * @param {MeshOptions} [options] `meshes`: those of the engine that it came from. Only
   *   bytes that were copied or stored need them, and only in an engine that does not have the same `meshes`.
   */
  putRegion(bytes, options) {
    putRegion(this.#native, this.#structure, 'mg_siege_put_region', bytes, options);
    return this;
  }

  /**
   * Throws a boulder. One that starts among blocks is pushed out at 3 m/s or less, and one under the ground is refused.
   *
   * A boulder, like any dynamic body, hits blocks with nine tenths of its kinetic energy along the normal. That energy
   * is shared by depth among the cells that it would sink into, and spent as in `StructureEngine.impact`. The body
   * loses what they absorb. If they break it goes on to the next layer, and otherwise it bounces or lodges. Bodies
   * that are jointed to it, other than by ropes and springs, strike with it. A hit slower than 3 m/s does no damage, and
   * nor does one with under a fifth of `joulesPerUnit` (5 kJ by default). Among blocks under 0.5 m, a striker whose
   * colliders add up to under 0.25 m² in section needs that much less. A quarter of the energy that breaks stone cuts a
   * strut.
   * @param {{ position: VectorLike, velocity: VectorLike, radius?: number, mass?: number }} shot By default it is 0.6 m
   *   in radius and 2,000 kg.
   */
  launch(shot) {
    const given = checkOptions('launch', shot, ['position', 'velocity', 'radius', 'mass']);
    const { radius = 0.6, mass = 2000 } = given;
    const checked = {
      position: checkVector('position', given.position, POSITION),
      velocity: checkVector('velocity', given.velocity, SPEED),
      radius: checkNumber('radius', radius, { ...SIZE, max: MOST_RADIUS_IN_BLOCKS * this.blockSize }),
      mass: checkNumber('mass', mass, MASS),
    };
    explained(() => this.#native.command('mg_siege_launch', encode(SHOT, checked), heap.result), {
      CONFLICT: () => invalid('position.y', checked.position.y, 'above the ground'),
    });
    return registryOf(this.world).body(U32.read(heap.result));
  }

  /**
   * Throws a boulder along the lower arc to a target.
   * @param {VectorLike} from
   * @param {VectorLike} target
   * @param {{ speed?: number, radius?: number, mass?: number }} [options] `speed`: 40 m/s, and raised if that cannot
   *   reach.
   */
  launchAt(from, target, options) {
    const { speed = 40, ...boulder } = checkOptions('launchAt', options, ['speed', 'radius', 'mass']);
    const position = checkVector('from', from, POSITION);
    const ends = [position, checkVector('target', target, POSITION)].map((end) => encode(VEC3, end));
    checkNumber('speed', speed, { min: SIZE.min, max: SPEED.max });
    const at = explained(() => this.#native.query('mg_siege_aim', ...ends, speed), {
      INVALID_ARGUMENT: 'target must be another point than from.',
      LIMIT_EXCEEDED: `target is out of reach at ${SPEED.max} m/s.`,
    });
    return this.launch({ ...boulder, position, velocity: VEC3.read(at) });
  }

  /**
   * As `StructureEngine.detonate`, at a point in metres, such as a ray gives. Its radius is `power` ×
   * `blastRadiusPerPower` metres, whatever the size of the blocks, and at most 128 of them.
   * @param {Omit<import('../structure/events.js').Blast, 'center' | 'offset' | 'radius'> & { point: VectorLike }} blast
   * @param {import('../structure/events.js').BlastListener} [listener]
   */
  detonate(blast, listener) {
    const { point, ...rest } = checkOptions('detonate', blast, ['point', 'power', 'falloff', 'occlusion']);
    const at = encode(VEC3, checkVector('point', point, POSITION));
    const power = checkNumber('power', rest.power, { min: 0 });
    const aimed = explained(() => this.#native.query('mg_siege_aim_blast', at, power), {
      LIMIT_EXCEEDED: () => `A power of ${power} reaches more than ${MAX_BLAST_RADIUS} blocks.`,
    });
    const { center, offset, radius } = BLAST.read(aimed);
    return this.structure.detonate({ ...rest, power, center, offset, radius: radius || undefined }, listener);
  }

  /**
   * As `SimWorld.addJoint`, with the standing block or piece in `cell` as body A. By default A's anchor is that block's centre.
   *
   * The joint loads the block, can tear it out, goes with it into rubble, and ends with a 'jointBreak' event when the
   * block is gone. A joint that `world.addJoint` makes to the standing blocks, or to rubble, does the same with the block
   * that is nearest to its anchor, within 0.5 m, half a block or the other body's width, and at most 24 blocks.
   * @param {Omit<import('../rigid/joint.js').JointOptions, 'bodyA'> & { cell: VectorLike }} options
   */
  addJoint(options) {
    if (typeof options !== 'object' || options === null) throw invalid('options', options, 'an object');
    if ('bodyA' in options) throw new MangonelError('UNKNOWN_OPTION', 'siege.addJoint takes a cell, and no "bodyA".');
    const { cell: given, ...joint } = options;
    const cell = checkNode('cell', given);
    const blocks = callAt(this.#native, 'query', 'mg_siege_body_at', cell);
    const bodyA = registryOf(this.world).body(U32.read(blocks));
    const shift = this.origin === 'corner' ? 0.5 : 0;
    const { x, y, z } = this.structure.getPiece(cell)?.center ?? cell;
    const center = [x, y, z].map((at) => (at + shift) * this.blockSize);
    const anchor = joint.type === 'rope' || joint.type === 'spring' ? 'anchorA' : 'anchor';
    const added = this.world.addJoint({ ...joint, [anchor]: joint[anchor] ?? center, bodyA });
    this.#native.command('mg_siege_fix_joint', added.id, cell.x, cell.y, cell.z);
    return added;
  }

  /**
   * Runs one tick, and returns its events: the siege's, then the world's.
   *
   * A tick's work is bounded:
   * - About `maxCascadeSteps` overloaded blocks fall, and the cascade goes on in the next tick. Floating blocks all
   *   fall at once, however many.
   * - Only changed structures are checked for toppling, at 5,000 blocks a tick. So a 20,000-block castle under
   *   bombardment is checked every four or five ticks, and its overloaded blocks wait that long to fall.
   * - The first chunk that must shatter does, and others up to 8,000 blocks in all. Fragments come out larger when many
   *   bodies are awake: twice as large at 200.
   * - Chunks are set against their loads in turn, at 1,000 blocks a tick and each at most every fourth tick. One that stays
   *   overloaded for six ticks breaks at its weakest section.
   * - Past `maxRubble`, settled fragments are removed, the smallest and oldest first, and then moving ones. Each raises a
   *   'cull' event.
   * - Four seconds after it came loose, a fragment may sleep while it still creeps by up to a sixth of a block a second,
   *   and by as much more with each four seconds up to sixteen. From two seconds on, it is damped as it rocks.
   * - A dynamic body 10 km outside the bounds of the blocks is removed, with an 'escape' event.
   * - The flow model stops a cascade once it has solved twice `workPerTick` blocks, and goes on in the next tick.
   * - The elastic model spends `workPerTick`, and works in coarser rounds than `StructureEngine.settle`, which leaves a
   *   different ruin. Joints crack and part in the same round. All that is within 50% of the worst fails, with most
   *   other cracked joints that give way. If the worst is over twice its capacity, the solve stops as soon as it is
   *   clear what is overloaded.
   * @returns {readonly Happening[]}
   */
  step() {
    return this.world.step();
  }

  /**
   * For render loops, as `SimWorld.advance`.
   * @param {number} frameSeconds
   * @returns {{ ticks: number, alpha: number, events: Happening[] }}
   */
  advance(frameSeconds) {
    return this.world.advance(frameSeconds);
  }

  /**
   * The nearest block, body or ground along a ray.
   * @param {import('../rigid/queries.js').Ray} ray
   * @returns {SiegeHit | undefined}
   */
  raycast(ray) {
    const registry = registryOf(this.world);
    const hit = SIEGE_HIT.read(this.#native.query('mg_siege_raycast', encodeRay(registry, ray)));
    const { point, normal, distance, body } = hit.ray;
    if (hit.target === 'none') return undefined;
    if (hit.target === 'ground' || hit.target === 'strut') return { point, normal, distance };
    const { cell, tag } = hit;
    if (hit.target === 'block') return { point, normal, distance, cell, tag };
    return { point, normal, distance, body: registry.body(body), ...(hit.isRubble && { block: cell, tag }) };
  }

  /**
   * The blocks of which a body is made: the cell in which each stood, its tag, and its centre in the body's frame. None
   * unless the body is rubble.
   *
   * A body of rubble has the mass, centre of mass and inertia of its blocks, and its position is its centre of mass.
   * Its colliders are a few merged boxes, a hundredth of a block short on each side so that it can slide out of its
   * hole.
   * @param {SimBody} body
   */
  blocksOf(body) {
    const list = LIST.read(this.#native.query('mg_siege_blocks_of', livingId(registryOf(this.world), 'body', body)));
    return readAll(RUBBLE_BLOCK, list).map(({ cell, tag, offset }) => ({ ...cell, tag, offset }));
  }

  /**
   * The pieces of which a body is made, which `blocksOf` leaves out. A shard is a body by itself.
   * @param {SimBody} body
   */
  piecesOf(body) {
    return readFallenPieces(this.#native, livingId(registryOf(this.world), 'body', body), meshesOf(this.#structure));
  }

  /**
   * The shape of one of those.
   * @param {SimBody} body
   * @param {VectorLike} piece Its name.
   */
  shapeOf(body, piece) {
    return readFallenShape(this.#native, livingId(registryOf(this.world), 'body', body), checkNode('piece', piece));
  }

  /**
   * One block or piece of a body of rubble, by the cell in which it stood: its material, and what has happened to it.
   * @param {SimBody} body
   * @param {VectorLike} cell
   */
  blockOf(body, cell) {
    const id = livingId(registryOf(this.world), 'body', body);
    const stood = checkNode('cell', cell);
    const at = explained(() => this.#native.query('mg_siege_block_of', id, stood.x, stood.y, stood.z), {
      NOT_FOUND: () => `The body has no block that stood at ${cellName(stood)}.`,
    });
    const { tag, material, condition } = NODE_STATE.read(at);
    const { damage, reinforcement, fitting, heat } = condition;
    return { tag, material, damage, reinforcement, fitting, heat };
  }

  /**
   * The struts that are part of a chunk, by the cells in which their ends stood. They collide as capsules, and weigh
   * nothing. When a chunk breaks, a strut goes with the fragment that has both its ends, or else is lost.
   * @param {SimBody} body
   * @returns {{ from: Vector, to: Vector }[]}
   */
  strutsOf(body) {
    const id = livingId(registryOf(this.world), 'body', body);
    return readAll(STRUT, LIST.read(this.#native.query('mg_siege_struts_of', id)));
  }

  /**
   * Sets fire to the block in a cell, and says whether it burns. Only the thermal class 'wood' does.
   *
   * Fire spreads across faces, the same way in every run. These times are multiplied by `fireResistance`:
   * - Wood catches after 90 ticks above a flame, 225 beside one or 600 below one, give or take a quarter. Flames add
   *   up.
   * - A burning block takes `fireDamagePerTick`, and at damage 0.9 is destroyed as 'burnt': about 1,500 ticks by
   *   default. Its neighbours take `fireRadiantFactor` of that damage.
   *
   * Blocks also warm up, with a time constant of 400 ticks: wood towards 200 °C, and anything else above a flame
   * towards 800 °C. They weaken by `heatFactor`, which replaces what `setHeat` gave them, and recover as they cool. A
   * loaded prop that gives way while it burns is 'burnt' too. Blocks that fall go on burning, and a flame reaches
   * any block, standing or fallen, whose centre is within 1.4 blocks of its own.
   * @param {import('../structure/cells.js').AtCell<[]>} args
   */
  ignite(...args) {
    const [{ x, y, z }] = leadingCell(args);
    explained(() => this.#native.command('mg_siege_ignite', x, y, z, heap.result), DURING_EDIT);
    return BOOL.read(heap.result);
  }

  /**
   * As `ignite`, for the block, standing or fallen, that is nearest to a point in metres and within half a block of it.
   * @param {VectorLike} point
   */
  igniteAt(point) {
    const at = encode(VEC3, checkVector('point', point, POSITION));
    explained(() => this.#native.command('mg_siege_ignite_at', at, heap.result), DURING_EDIT);
    return BOOL.read(heap.result);
  }

  /**
   * Puts out the fire around a cell, in rubble too, and returns how many blocks were burning. Blocks cool to 20 °C at once, and hot
   * ones take the damage of `thermalShock`, with a 'crack' event.
   * @param {import('../structure/cells.js').AtCell<[options?: { radius?: number }]>} args `radius`: 3 cells.
   */
  douse(...args) {
    const [{ x, y, z }, options] = leadingCell(args);
    const { radius = 3 } = checkOptions('douse', /** @type {{ radius?: number }} */ (options), ['radius']);
    checkNumber('radius', radius, { min: 0, max: MAX_COORDINATE });
    explained(() => this.#native.command('mg_siege_douse', x, y, z, radius, heap.result), DURING_EDIT);
    return U32.read(heap.result);
  }

  /**
   * The blocks that are on fire, standing or fallen. Each has the `point` of its centre, and its `body` if it is rubble.
   * @returns {{ point: Vector, cell: Vector, body?: SimBody }[]}
   */
  flames() {
    return readAll(FLAME, LIST.read(this.#native.query('mg_siege_flames'))).map(({ point, cell, body }) =>
      body ? { point, cell, body: registryOf(this.world).body(body) } : { point, cell },
    );
  }

  /** The cells of the standing blocks that are on fire. */
  burning() {
    return readAll(CELL, LIST.read(this.#native.query('mg_siege_burning')));
  }

  /**
   * Counts the blocks that are standing, in rubble, destroyed outright, or fallen and since removed. Together these are
   * all the blocks that edits have not taken away. A piece counts as a block, and as destroyed once it is in shards.
   */
  stats() {
    return SIEGE_STATS.read(this.#native.query('mg_siege_get_stats'));
  }

  /**
   * Whether the last tick left nothing moving, burning or still to fall. False until a new siege or a copy has ticked.
   *
   * A robot never sleeps, so a siege with one is never at rest.
   */
  isAtRest() {
    return BOOL.read(this.#native.query('mg_siege_is_at_rest'));
  }

  /** A fingerprint of its blocks, bodies and options. */
  hash() {
    return this.#native.hash();
  }

  /** All its state, at any moment of a collapse, for `SiegeWorld.load`. */
  save() {
    return this.#timeline.save();
  }

  /** Its state, kept in memory for `restore`. The standing blocks cost as in `StructureEngine.snapshot`. */
  snapshot() {
    return this.#timeline.snapshot();
  }

  /**
   * Goes back in place to a save, or to one of its snapshots, as `SimWorld.restore` and `StructureEngine.restore` do.
   * Its `structure` and its `world` stay the same objects.
   * @param {import('../runtime/files.js').FileBytes | import('../runtime/snapshots.js').Snapshot} target
   * @param {MeshOptions} [options] `meshes`: as for `load`. By default they are those
   *   that it had then or, for a save from elsewhere, those that it has.
   */
  restore(target, options) {
    const giveMeshes = meshesToRestore(this.#structure, options);
    this.#timeline.restore(target, ({ handles, meshes }, isKnown) => {
      this.#def = SIEGE_DEF.read(this.#native.query('mg_siege_get_def'));
      giveMeshes(meshes, isKnown);
      followRestore(this.world, handles, isKnown);
    });
    return this;
  }

  /**
   * A new siege that goes on bit for bit as the one that was saved. See `SimWorld.load` for handles and functions.
   * @param {import('../runtime/files.js').FileBytes} bytes
   * @param {MeshOptions} [options] `meshes`: as its `structure` had them.
   * @returns {SiegeWorld}
   */
  static load(bytes, options) {
    const meshes = meshesToLoad(options);
    const siege = new SiegeWorld(/** @type {{}} */ (Native.load('mg_siege', bytes)));
    restoreMeshes(siege.#structure, meshes);
    siege.#timeline.note(bytes);
    return siege;
  }

  /**
   * As `load(save())`, with the same force functions attached.
   * @returns {SiegeWorld}
   */
  clone() {
    const copy = new SiegeWorld(/** @type {{}} */ (this.#native.clone()));
    shareFunctions(this.world, copy.world);
    setMeshes(copy.#structure, meshesOf(this.#structure));
    return copy;
  }

  /** Frees its memory now, and not when it is collected. */
  dispose() {
    registryOf(this.world).checkDisposable();
    this.#native.dispose();
  }

  [Symbol.dispose]() {
    this.dispose();
  }
}
