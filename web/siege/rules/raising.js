// Makes the siege that a setting describes.
/** @import { Setting } from './battle.js' */
import { SiegeWorld } from 'mangonel';
import { raiseBuild } from '../../common/fittings.js';
import { layLand, NEAR_REACH } from './ground.js';
import { meadow, plotOf } from './lands.js';

/** Metres of level ground round the middles of a file's blocks and pieces. */
const VERGE = 6;

/** @typedef {{ siege: SiegeWorld, report?: ReturnType<SiegeWorld['loadLevel']> }} Raised */

/**
 * Rolling country round a file's level. One that is too wide for that stays on level ground.
 * @type {(setting: Setting) => Setting['land']}
 */
export function meadowFor({ level: { xyz, pieces = [] }, blockSize = 1, scale = 1 }) {
  const { min, max } = plotOf(0, 0, 0, 0);
  /** @type {(x: number, z: number) => void} */
  function include(x, z) {
    [min.x, max.x] = [Math.min(min.x, x * blockSize - VERGE), Math.max(max.x, x * blockSize + VERGE)];
    [min.z, max.z] = [Math.min(min.z, z * blockSize - VERGE), Math.max(max.z, z * blockSize + VERGE)];
  }
  for (let i = 0; i < xyz.length; i += 3) include(xyz[i], xyz[i + 2]);
  for (const { position = [0, 0, 0] } of pieces) {
    const [x, , z] = 'x' in position ? [position.x, 0, position.z] : Array.from(position);
    include(x, z);
  }
  const fits = Math.max(max.x - min.x, max.z - min.z) < 1.5 * NEAR_REACH * scale;
  return fits ? meadow({ min, max }, -blockSize / 2, scale) : undefined;
}

/** @typedef {Omit<Setting, 'land'> & { hasMeadow: boolean }} Order A setting as plain data, for a worker to raise. */

/** @param {Setting} setting The site's own scenes are quick to raise, and what is as built is not made to stand. */
export const isSlowToRaise = ({ scene, asBuilt }) => !scene && !asBuilt;

/**
 * The pieces' meshes stay behind, since they are large and count only by which are the same. `withRaised` puts them back.
 * @type {(setting: Setting) => Order}
 */
export function orderOf({ land, raised: _before, level, ...setting }) {
  const standIns = new Map(level.pieces?.map(({ mesh }, piece) => [mesh, mesh && { piece }]));
  const pieces = level.pieces?.map((piece) => ({ ...piece, mesh: standIns.get(piece.mesh) }));
  return { ...setting, level: { ...level, pieces }, hasMeadow: land !== undefined };
}

/** @type {(order: Order) => NonNullable<Setting['raised']>} */
export function raiseOrder({ hasMeadow, ...setting }) {
  const { siege, report } = raise({ ...setting, land: hasMeadow ? meadowFor(setting) : undefined });
  const raised = { save: siege.save(), meshes: siege.structure.meshes, report };
  siege.dispose();
  return raised;
}

/** @type {(setting: Setting, raised: ReturnType<typeof raiseOrder>) => Setting} */
export function withRaised(setting, raised) {
  const meshes = raised.meshes.map((standIn) => standIn && setting.level.pieces?.[Reflect.get(standIn, 'piece')].mesh);
  return { ...setting, raised: { ...raised, meshes } };
}

/** @type {(setting: Setting) => Raised} */
export function raise({ level, model, asBuilt, fittings, land, rig, blockSize, scale = 1, raised }) {
  if (raised) return { siege: SiegeWorld.load(raised.save, { meshes: raised.meshes }), report: raised.report };
  if (asBuilt) return { siege: raiseBuild({ level, model, fittings }) };
  const siege = new SiegeWorld({ structure: { model, bondGap: level.bondGap }, blockSize, ground: !land });
  try {
    if (land) layLand(siege, land, scale);
    const report = siege.loadLevel(level, land && { seat: false });
    rig?.(siege);
    return { siege, report };
  } catch (error) {
    siege.dispose();
    throw error;
  }
}
