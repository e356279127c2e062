// A field is data. This builds it in a world, and reads how its game stands.

import { livingId } from '../rigid/body.js';
import { SimBodyBuilder } from '../rigid/builder.js';
import { aerodynamicCoefficients } from '../rigid/forces.js';
import { COUNT, OFFSET } from '../rigid/ranges.js';
import { registryOf, SimWorld } from '../rigid/world.js';
import { GOAL_DEF, GOAL_STATE, MAX_GOALS } from '../robot/abi.js';
import { readPieces } from '../robot/parts.js';
import { checkBox, checkList } from '../robot/plans.js';
import { checkBoolean, checkChoice, checkNumber, checkOptions, checkVector, invalid } from '../runtime/checks.js';
import { checkMember } from '../runtime/definitions.js';
import { MangonelError } from '../runtime/errors.js';
import { encode, I32 } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';

/** @import { SimBody } from '../rigid/body.js' */
/** @import { ColliderLike } from '../rigid/colliders.js' */
/** @import { SurfaceMaterial } from '../rigid/material.js' */
/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @typedef {{ min: VectorLike, max: VectorLike }} Box */
/**
 * @typedef {object} FieldPart A static body.
 * @property {string} name
 * @property {string} [kind] What to draw it as.
 * @property {'red' | 'blue'} [alliance]
 * @property {readonly ColliderLike[]} colliders In the field's frame.
 * @property {SurfaceMaterial} [material]
 */
/**
 * @typedef {object} PieceData
 * @property {string} [name]
 * @property {ColliderLike} collider
 * @property {number} mass
 * @property {SurfaceMaterial} [material]
 * @property {import('../rigid/forces.js').AerodynamicOptions} [aerodynamics]
 */
/**
 * @typedef {object} GoalData It counts the pieces that enter its box, keeps them for a time, and gives them back.
 * @property {string} name
 * @property {string} [kind]
 * @property {'red' | 'blue'} [alliance]
 * @property {Box} box
 * @property {boolean} [inverted] It takes what is outside its box.
 * @property {Box} [store] Where it stacks what it keeps; by default, its box.
 * @property {{ position: VectorLike, spread?: VectorLike, velocity?: VectorLike }} exit
 * @property {number} [delay] Seconds for which it keeps a piece; by default, until `feed`.
 * @property {number} [interval] Seconds between pieces coming back, at the least.
 * @property {number} [stock] How many pieces it starts with.
 */
/**
 * @typedef {object} FieldData With z up.
 * @property {string} [name]
 * @property {number} [length] Along x.
 * @property {number} [width]
 * @property {readonly FieldPart[]} parts
 * @property {PieceData} [piece]
 * @property {readonly VectorLike[]} [pieces] Where the loose ones start.
 * @property {readonly GoalData[]} [goals]
 * @property {Record<string, { pose: import('../rigid/geometry.js').Pose2d, routine: import('../robot/plans.js').Routine }>} [stations]
 *   By the name of a RobotId: where that robot starts, and a way for it to play.
 * @property {import('./game/tags-2026.js').TagLayout} [tagLayout] Its AprilTags.
 * @property {import('./game/rules.js').Rules} [rules] Of its match, for a `Referee`.
 */

const MOST_ITEMS = 10_000;
const LOOSE = -1;
const ZERO = [0, 0, 0];

/** @param {unknown} world */
function checkWorld(world) {
  if (world instanceof SimWorld) return registryOf(world);
  throw invalid('world', world, 'a SimWorld');
}

/**
 * @template T
 * @param {string} name Of the part of a field that is being checked, which a refusal then opens with.
 * @param {() => T} check
 */
function within(name, check) {
  try {
    return check();
  } catch (error) {
    throw error instanceof MangonelError ? new MangonelError(error.code, `In ${name}: ${error.message}`) : error;
  }
}

/** @param {FieldPart} part */
function builderOfPart(part) {
  const { name, colliders, material = {} } = checkOptions('A part', part, PART_KEYS);
  const builder = new SimBodyBuilder(name).isStatic().material(material);
  for (const collider of checkList('colliders', colliders, MOST_ITEMS)) builder.collider(collider);
  return builder;
}
const PART_KEYS = ['name', 'kind', 'alliance', 'colliders', 'material'];

/** @param {PieceData} piece */
function builderOfPiece(piece) {
  checkOptions('A piece', piece ?? null, ['name', 'collider', 'mass', 'material', 'aerodynamics']);
  if (piece.aerodynamics !== undefined) aerodynamicCoefficients(piece.aerodynamics);
  const builder = new SimBodyBuilder(piece.name).collider(piece.collider).mass(piece.mass);
  return builder.material(piece.material ?? {});
}

/** @param {GoalData} goal */
function checkGoal(goal) {
  const known = ['name', 'kind', 'alliance', 'box', 'inverted', 'store', 'exit', 'delay', 'interval', 'stock'];
  const { name, box, inverted = false, store = box, exit, ...rest } = checkOptions('A goal', goal, known);
  const { delay = Infinity, interval = 0, stock = 0 } = rest;
  const { position, spread = ZERO, velocity = ZERO } = checkOptions('exit', exit, ['position', 'spread', 'velocity']);
  if (typeof name !== 'string') throw invalid('name', name, 'a string');
  const bounds = checkBox('box', box);
  const { low: storeLow, high: storeHigh } = checkBox('store', store);
  const def = {
    ...bounds,
    storeLow,
    storeHigh,
    exit: checkMember('exit.position', position, GOAL_DEF.fields.exit),
    exitSpread: checkMember('exit.spread', spread, GOAL_DEF.fields.exitSpread),
    exitVelocity: checkMember('exit.velocity', velocity, GOAL_DEF.fields.exitVelocity),
    delay: checkMember('delay', delay, GOAL_DEF.fields.delay),
    interval: checkMember('interval', interval, GOAL_DEF.fields.interval),
    inverted: checkBoolean('inverted', inverted),
  };
  return { name, def, stock: checkNumber('stock', stock, { min: 0, max: MOST_ITEMS, integer: true }) };
}

/** @param {FieldData} data */
export function checkField(data) {
  const known = ['name', 'length', 'width', 'parts', 'piece', 'pieces', 'goals', 'stations', 'tagLayout', 'rules'];
  const { parts, piece, pieces = [], goals = [] } = checkOptions('A field', data ?? null, known);
  for (const side of /** @type {const} */ (['length', 'width']))
    if (data[side] !== undefined) checkNumber(side, data[side], { above: 0 });
  /** @type {<T>(name: string, list: unknown, most: number, check: (item: any) => T) => T[]} */
  const each = (name, list, most, check) =>
    Array.from(checkList(name, list, most, 0), (item, i) => within(`${name}[${i}]`, () => check(item)));
  const checked = {
    parts: each('parts', parts, MOST_ITEMS, builderOfPart),
    pieces: each('pieces', pieces, MOST_ITEMS, (position) => checkVector('position', position, OFFSET)),
    goals: each('goals', goals, MAX_GOALS, checkGoal),
  };
  if (piece || pieces.length > 0 || checked.goals.some(({ stock }) => stock > 0))
    within('piece', () => builderOfPiece(/** @type {PieceData} */ (piece)));
  return checked;
}

/**
 * @param {SimWorld} world
 * @param {PieceData} piece
 * @param {VectorLike} position
 */
function addPieceBody(world, piece, position) {
  const body = world.addBody(builderOfPiece(piece).position(position));
  if (piece.aerodynamics) world.addAerodynamicForce(body, piece.aerodynamics);
  return body;
}

/** The goals of a field in a world. All that it shows is read from that world. */
export class Field {
  #registry;
  #names;
  #first;

  /**
   * @param {SimWorld} world
   * @param {FieldData} data
   * @param {number} first The number of its first goal.
   * @internal
   */
  constructor(world, data, first) {
    this.#registry = registryOf(world);
    this.#names = (data.goals ?? []).map(({ name }) => name);
    this.#first = first;
    /**
     * What it was built from.
     * @readonly
     */
    this.data = data;
  }

  /**
   * How many pieces a goal has taken, and how many it keeps now.
   * @param {string} name
   */
  getGoal(name) {
    const { score, held } = GOAL_STATE.read(this.#registry.native.query('mg_goal_get_state', this.#numberOf(name)));
    return { score, held };
  }

  /** What each alliance's goals of the kind 'hub' have taken. */
  getScores() {
    const scores = { red: 0, blue: 0 };
    for (const { name, kind, alliance } of this.data.goals ?? [])
      if (kind === 'hub' && alliance) scores[alliance] += this.getGoal(name).score;
    return scores;
  }

  /**
   * Has a goal give pieces back, as a human player feeds them from an outpost.
   * @param {string} name
   * @param {number} [count]
   */
  feed(name, count = 1) {
    checkNumber('count', count, COUNT);
    this.#registry.native.command('mg_goal_feed', this.#numberOf(name), count);
    return this;
  }

  /** @param {string} name */
  #numberOf(name) {
    return this.#first + this.#names.indexOf(checkChoice('The name of a goal', name, this.#names));
  }
}

/**
 * Adds a field's parts, pieces and goals to a world.
 * @param {SimWorld} world
 * @param {FieldData} data
 */
export function addField(world, data) {
  const { native } = checkWorld(world);
  const { parts, pieces, goals } = checkField(data);
  const piece = /** @type {PieceData} */ (data.piece);
  /** @type {SimBody[]} */
  const bodies = [];
  try {
    for (const [i, builder] of parts.entries()) bodies.push(within(`parts[${i}]`, () => world.addBody(builder)));
    for (const { def, stock } of goals)
      for (let i = 0; i < stock; i++) bodies.push(addPieceBody(world, piece, def.exit));
    for (const position of pieces) bodies.push(addPieceBody(world, piece, position));
    const numbers = goals.map(({ def }) => {
      native.command('mg_world_add_goal', encode(GOAL_DEF, def), heap.result);
      return I32.read(heap.result);
    });
    const holders = goals.flatMap(({ stock }, i) => Array(stock).fill(numbers[i]));
    for (const [i, { id }] of bodies.slice(parts.length).entries())
      native.command('mg_world_add_piece', id, holders[i] ?? LOOSE);
    return new Field(world, data, numbers[0] ?? 0);
  } catch (error) {
    for (const body of bodies) world.removeBody(body);
    throw error;
  }
}

/**
 * What `addField` returned, for a world that was loaded or cloned since.
 * @param {SimWorld} world
 * @param {FieldData} data
 */
export function findField(world, data) {
  const { native } = checkWorld(world);
  const wanted = checkField(data).goals.map(({ def }) => JSON.stringify(def));
  /** @param {number} number */
  const defAt = (number) => JSON.stringify(GOAL_STATE.read(native.query('mg_goal_get_state', number)).def);
  const search = () => {
    let first = 0;
    while (!wanted.every((def, i) => def === defAt(first + i))) first++;
    return new Field(world, data, first);
  };
  return explained(search, { NOT_FOUND: 'That field is not in this world.' });
}

/**
 * Adds a loose piece, which intakes and goals can take.
 * @param {SimWorld} world
 * @param {[piece: PieceData, position: VectorLike] | [body: SimBody]} args Or makes one of a dynamic body.
 */
export function addPiece(world, ...args) {
  const registry = checkWorld(world);
  const body = args.length === 1 ? args[0] : addPieceBody(world, ...args);
  explained(() => registry.native.command('mg_world_add_piece', livingId(registry, 'body', body), LOOSE), {
    CONFLICT: 'A piece must be dynamic, unjointed, and not yet a piece or a robot.',
  });
  return body;
}

/**
 * Every piece of a world, in the order in which they were added.
 * @param {SimWorld} world
 * @returns {{ body: SimBody, position: Vector, heldBy: 'robot' | 'goal' | undefined }[]}
 */
export function getPieces(world) {
  const registry = checkWorld(world);
  return readPieces(registry).map(({ body, position, robot, goal }) => ({
    body: registry.body(body),
    position,
    heldBy: robot ? 'robot' : goal === LOOSE ? undefined : 'goal',
  }));
}
