// Every call that changes an engine, other than a step, with its parameters. The names are stored in replays. A test
// holds this list to the C headers.
import { CHARACTER_DEF } from '../character/abi.js';
import * as rigid from '../rigid/abi.js';
import * as robot from '../robot/abi.js';
import { CELL, VEC3 } from '../runtime/abi.js';
import { BYTE, F32, U32 } from '../runtime/layout.js';
import { LEVEL_SITE, SHOT } from '../siege/abi.js';
import {
  BLAST,
  CHANGE,
  GROUND_DEF,
  IMPACT,
  MATERIAL,
  STRUCTURE_DEF,
  STRUCTURE_PIECE,
  STRUT,
} from '../structure/abi.js';
import { COLLIDERS } from './collider-commands.js';
import { BITS, countOf, INTEGER, made, many, number, one, REAL, RESULT, SWITCH } from './signatures.js';
import { BODY, WORLD } from './world-commands.js';

/** @import { Commands } from './signatures.js' */

const AT_CELL = { x: INTEGER, y: INTEGER, z: INTEGER };
const CELLS = { cells: many(CELL), count: countOf('cells') };
const PER_CELL = many(U32, { mayBeNull: true, asLongAs: 'cells' });
const BLOCKS = {
  ...CELLS,
  materials: many(MATERIAL),
  materialCount: countOf('materials'),
  materialIndices: PER_CELL,
  tags: PER_CELL,
};
const SHAPES = {
  colliders: many(rigid.COLLIDER_DEF),
  colliderCount: countOf('colliders'),
  points: many(VEC3),
  pointCount: countOf('points'),
};
const CHANGES = { changes: many(CHANGE), changeCount: countOf('changes') };
const OUTCOME = { mapStress: SWITCH, outcome: RESULT };
const TAKE_REGION = { min: one(CELL), max: one(CELL), region: RESULT };
const PUT_REGION = { region: many(BYTE), size: countOf('region'), meshOffset: BITS, fault: RESULT };

/** @type {Commands} */
const STRUCTURE = {
  mg_structure_configure: { def: one(STRUCTURE_DEF) },
  mg_structure_place_blocks: { placement: INTEGER, ...BLOCKS },
  mg_structure_place_ground: { placement: INTEGER, ...CELLS, tags: PER_CELL },
  mg_structure_add_pieces: { pieces: many(STRUCTURE_PIECE), count: countOf('pieces'), ...SHAPES, first: RESULT },
  mg_structure_define_piece: { serial: INTEGER, piece: one(STRUCTURE_PIECE), ...SHAPES },
  mg_structure_set_ground: { def: one(GROUND_DEF), heights: many(F32), heightCount: countOf('heights') },
  mg_structure_remove: CELLS,
  mg_structure_set_edge: { from: one(CELL), to: one(CELL), joined: SWITCH },
  mg_structure_set_weak_joins: { pairs: many(STRUT), count: countOf('pairs') },
  mg_structure_reinforce: { ...AT_CELL, factor: REAL },
  mg_structure_add_damage: { ...AT_CELL, amount: REAL },
  mg_structure_repair: AT_CELL,
  mg_structure_set_heat: { ...AT_CELL, factor: REAL },
  mg_structure_set_tag: { ...AT_CELL, tag: BITS },
  mg_structure_begin_edit: {},
  mg_structure_commit_edit: { patch: RESULT },
  mg_structure_cancel_edit: {},
  mg_structure_apply: { changes: many(CHANGE), count: countOf('changes'), backwards: SWITCH },
  mg_structure_break: { ...AT_CELL, ...OUTCOME },
  mg_structure_settle: OUTCOME,
  mg_structure_detonate: { blast: one(BLAST), ...OUTCOME },
  mg_structure_impact: { impact: one(IMPACT), ...OUTCOME },
  mg_structure_take_region: TAKE_REGION,
  mg_structure_put_region: PUT_REGION,
};

const CHARACTER = { character: number(rigid.BODY_ID) };

/** @type {Commands} */
const CHARACTERS = {
  mg_world_add_character: { def: one(CHARACTER_DEF), position: one(VEC3), character: made(rigid.BODY_ID) },
  mg_world_remove_character: CHARACTER,
  mg_character_configure: { ...CHARACTER, def: one(CHARACTER_DEF) },
  mg_character_walk: { ...CHARACTER, x: REAL, y: REAL, z: REAL },
  mg_character_jump: { ...CHARACTER, speed: REAL },
  mg_character_crouch: { ...CHARACTER, crouches: SWITCH },
  mg_character_teleport: { ...CHARACTER, position: one(VEC3) },
};

const ROBOT = { robot: number(rigid.BODY_ID) };

/** @type {Commands} */
const ROBOTS = {
  mg_world_add_robot: { def: one(robot.ROBOT_DEF), placement: one(robot.FLOOR_SPOT), robot: made(rigid.BODY_ID) },
  mg_world_remove_robot: ROBOT,
  mg_robot_configure: { ...ROBOT, def: one(robot.ROBOT_DEF) },
  mg_robot_place: { ...ROBOT, placement: one(robot.FLOOR_SPOT) },
  mg_robot_reset_odometry: { ...ROBOT, pose: one(robot.POSE2) },
  mg_robot_command_motor: { ...ROBOT, motor: INTEGER, mode: INTEGER, target: REAL },
  mg_robot_drive: { ...ROBOT, speeds: one(robot.SPEEDS), fieldRelative: SWITCH },
  mg_robot_follow: { ...ROBOT, samples: many(robot.SAMPLE), count: countOf('samples'), flags: BITS },
  mg_robot_play: { ...ROBOT, def: one(robot.ROUTINE_DEF), route: many(VEC3), count: countOf('route') },
  mg_robot_run_intake: { ...ROBOT, running: SWITCH },
  mg_robot_preload: { ...ROBOT, count: INTEGER },
  mg_robot_release: ROBOT,
  mg_robot_shoot: { ...ROBOT, count: INTEGER },
  mg_world_add_piece: { ...BODY, goal: INTEGER },
  mg_world_add_goal: { def: one(robot.GOAL_DEF), goal: RESULT },
  mg_goal_feed: { goal: INTEGER, count: INTEGER },
};

/** @type {Commands} */
const SIEGE = {
  mg_siege_load_level: { ...BLOCKS, margin: REAL, report: RESULT },
  mg_siege_load_design: { ...BLOCKS, ...CHANGES, margin: REAL, report: RESULT },
  mg_siege_place_level: {
    ...BLOCKS,
    ...CHANGES,
    weakJoins: many(STRUT),
    weakJoinCount: countOf('weakJoins'),
    pieces: many(STRUCTURE_PIECE),
    pieceCount: countOf('pieces'),
    ...SHAPES,
    site: one(LEVEL_SITE),
    report: RESULT,
  },
  mg_siege_add_foundation: BODY,
  mg_siege_launch: { shot: one(SHOT), boulder: made(rigid.BODY_ID) },
  mg_siege_ignite: { ...AT_CELL, isBurning: RESULT },
  mg_siege_ignite_at: { point: one(VEC3), isBurning: RESULT },
  mg_siege_fix_joint: { joint: number(rigid.JOINT_ID), ...AT_CELL },
  mg_siege_douse: { ...AT_CELL, radius: REAL, putOut: RESULT },
  mg_siege_take_region: TAKE_REGION,
  mg_siege_put_region: PUT_REGION,
};

/** By name, with the engine that each is called on. */
export const COMMANDS = new Map(
  Object.entries({
    structure: STRUCTURE,
    world: { ...WORLD, ...COLLIDERS, ...CHARACTERS, ...ROBOTS },
    siege: SIEGE,
  }).flatMap(([part, commands]) =>
    Object.entries(commands).map(([name, signature]) => [name, { part, parameters: Object.entries(signature) }]),
  ),
);

export const STEPS = ['mg_world_step', 'mg_siege_step'];
