// Wind presses on what it can reach, by area. A force reaches a standing block only through a joint, so each patch of
// the windward side gets a small body that is jointed there, and the wind pushes those.
/** @import { SiegeWorld, SimBody, Vector } from 'mangonel' */
/** @import { Ordeal } from './trial.js' */
import { SimBodyBuilder } from 'mangonel';
import { Box3, Vector3 } from 'three';
import { keyOf } from '../kit/selection.js';

/** Of air in kg/m³, and of a flat wall. */
const [DENSITY, DRAG_COEFFICIENT] = [1.225, 1.3];
/** Ticks: for the wind to rise or drop, and the whole gale. */
const [RISE, DURATION] = [100, 400];
const [MOST_RAYS, MOST_SAILS] = [20_000, 400];
/** In metres, between rays and across a patch. */
const [LEAST_SPACING, LEAST_PATCH] = [0.25, 1];
const SAIL_MASS = 10;

/** @type {(speed: number) => number} In pascals. */
const pressureOf = (speed) => 0.5 * DENSITY * DRAG_COEFFICIENT * speed * Math.abs(speed);

/**
 * The patches that the wind meets first, each on a block, a piece or a door. Ground and other things shelter the rest.
 * @type {(siege: SiegeWorld, direction: Vector3) => { cell?: Vector, body?: SimBody, point: Vector3, area: number }[]}
 */
export function exposedPatches(siege, direction) {
  const bounds = siege.structure.bounds();
  if (!bounds) return [];
  const box = new Box3(new Vector3().copy(bounds.min), new Vector3().copy(bounds.max)).expandByScalar(0.5);
  const [middle, size] = [box.getCenter(new Vector3()), box.getSize(new Vector3())];
  const across = new Vector3(-direction.z, 0, direction.x);
  const width = Math.abs(across.x) * size.x + Math.abs(across.z) * size.z;
  const spacing = Math.max(LEAST_SPACING, Math.sqrt((width * size.y) / MOST_RAYS));
  const patch = Math.max(LEAST_PATCH, Math.sqrt((width * size.y) / MOST_SAILS));
  const corner = middle
    .addScaledVector(direction, -size.length())
    .addScaledVector(across, -width / 2)
    .setY(box.min.y);
  /** @type {Map<string, ReturnType<typeof exposedPatches>[number]>} */
  const patches = new Map();
  for (let u = spacing / 2; u < width; u += spacing) {
    for (let v = spacing / 2; v < size.y; v += spacing) {
      const origin = corner
        .clone()
        .addScaledVector(across, u)
        .setY(corner.y + v);
      const { cell, body, point } = siege.raycast({ origin, direction }) ?? {};
      if (!point || !(cell || body?.name === 'door')) continue;
      const owner = cell ? (patch > LEAST_PATCH ? '' : keyOf(cell)) : body?.id;
      const key = `${owner} ${Math.floor(u / patch)} ${Math.floor(v / patch)}`;
      const found = patches.get(key) ?? { cell, body, point: new Vector3().copy(point), area: 0 };
      found.area += spacing * spacing;
      if (patch === LEAST_PATCH) found.point.lerp(point, (spacing * spacing) / found.area);
      patches.set(key, found);
    }
  }
  return [...patches.values()];
}

/** @type {Ordeal} Its strength is the wind's speed, in m/s. */
export function gale(siege, { direction, strength }) {
  const { world } = siege;
  const sails = new Set(
    exposedPatches(siege, direction).map(({ cell, body: door, point, area }) => {
      if (!cell) return { body: /** @type {SimBody} */ (door), area };
      const sail = new SimBodyBuilder('sail').sphereCollider(0.1).mass(SAIL_MASS).noGravity().noCollision();
      const body = world.addBody(sail.position(point));
      return { body, area, joint: siege.addJoint({ type: 'ball', cell, bodyB: body, anchor: point }) };
    }),
  );
  return {
    name: `a gale of ${strength} m/s`,
    act(tick) {
      const share = Math.max(0, Math.min(1, tick / RISE, (DURATION - tick) / RISE));
      for (const sail of sails) {
        const { body, area, joint } = sail;
        if (tick >= DURATION || body.isRemoved() || joint?.isRemoved()) {
          if (joint && !body.isRemoved()) world.removeBody(body);
          sails.delete(sail);
        } else {
          const speed = share * strength - direction.dot(body.getLinearVelocity(new Vector3()));
          body.applyForce(direction.clone().multiplyScalar(area * pressureOf(speed)));
        }
      }
      return { isOver: tick >= DURATION, force: share };
    },
  };
}
