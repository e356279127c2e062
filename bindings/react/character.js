/** @import { ReactNode, Ref } from 'react' */
/** @import { Object3D } from 'three' */
/** @import { Character as SimCharacter } from '../character/character.js' */
/** @import { CharacterConfig } from '../character/config.js' */
/** @import { FoundMesh } from './meshes.js' */
/** @import { Placement } from './placement.js' */
/** @import { BodySettings, CollisionHandlers, GroupProps } from './props.js' */
/** @import { Simulation } from './simulation.js' */
import { useThree } from '@react-three/fiber';
import { createElement, useEffect } from 'react';
import { Box3, Vector3 } from 'three';
import { CHARACTER_DEF } from '../character/abi.js';
import { checkCharacterConfig } from '../character/config.js';
import { MangonelError } from '../runtime/errors.js';
import { filterOf } from './body-settings.js';
import { useProvided } from './context.js';
import { Follower } from './follower.js';
import { useHandle, useResident } from './lifetime.js';
import { verticesOf } from './mesh-shapes.js';
import { useMeshes } from './meshes.js';
import { inScene, placementIn } from './placement.js';
import { HANDLER_PROPS, splitProps } from './props.js';
import { BodyContext } from './rigid-body.js';
import { sameValue } from './same-value.js';

/**
 * @typedef {Partial<CharacterConfig> & CollisionHandlers & Pick<BodySettings, 'collisionGroups' | 'contactForceThreshold'>
 *   & GroupProps & { ref?: Ref<SimCharacter> }} CharacterProps
 */

const USUAL = checkCharacterConfig('<Character>', {});
const LEAST_RADIUS = 0.01;
/** A collider component inside a character would otherwise be fixed in the world, and seem to be lost. */
const CHARACTER_LINK = {
  declared: new Set(),
  update() {
    if (this.declared.size === 0) return;
    this.declared.clear();
    throw new MangonelError('CONFLICT', 'A <Character> has only its capsule. Give it a radius and a height.');
  },
};

/**
 * The capsule of a figure that stands at the origin. It goes by the narrower side, since arms may be held out.
 * @type {(meshes: FoundMesh[], scale: Vector3) => Partial<CharacterConfig>}
 */
function capsuleOf(meshes, scale) {
  const box = new Box3();
  for (const { geometry, matrix } of meshes)
    for (const vertex of verticesOf(geometry)) box.expandByPoint(vertex.applyMatrix4(matrix).multiply(scale));
  if (box.max.y < 2 * LEAST_RADIUS) return {};
  const { x, z } = box.getSize(new Vector3());
  return { height: box.max.y, radius: Math.max(Math.min(x, z) / 2, LEAST_RADIUS) };
}

class MountedCharacter {
  #world;
  #follower;
  /** @type {{ local?: Placement, config?: object, filter?: object, measured?: unknown[] }} */
  #applied = {};
  /** @type {Partial<CharacterConfig>} */
  #capsule = {};

  /**
   * @param {Simulation} simulation
   * @param {Object3D} object
   */
  constructor(simulation, object) {
    this.#world = simulation.world;
    this.character = simulation.world.addCharacter();
    this.#follower = new Follower(simulation, this.character.body, object);
  }

  /** @type {(given: Partial<CharacterConfig>, settings: BodySettings, local: Placement, meshes: FoundMesh[]) => void} */
  update(given, settings, local, meshes) {
    const { character } = this;
    if (character.isRemoved()) return;
    const { object } = this.#follower;
    const { position, rotation, scale } = inScene(object, local);
    const last = this.#applied;
    // A figure that is animated or turned keeps its size.
    const measured = [scale, ...meshes.map(({ geometry }) => geometry)];
    if (!sameValue(measured, last.measured)) this.#capsule = capsuleOf(meshes, scale);
    const { height = USUAL.height, radius = USUAL.radius } = { ...this.#capsule, ...given };
    const fitted = { height, radius: Math.min(radius, height / 2), stepHeight: Math.min(USUAL.stepHeight, height / 2) };
    const config = checkCharacterConfig('<Character>', { ...fitted, ...given });
    const filter = filterOf(settings.collisionGroups);

    if (!sameValue(config, last.config)) character.configure(config);
    if (!sameValue(filter, last.filter)) character.body.setCollisionFilter(filter);
    if (!sameValue(local.rotation, last.local?.rotation)) character.body.setRotation(rotation);
    if (!sameValue(local.position, last.local?.position)) character.teleport(position);
    this.#applied = { local, config, filter, measured };
    this.#follower.listen(settings, [{ object }]);
  }

  remove() {
    this.#follower.stop();
    if (!this.character.isRemoved()) this.#world.removeCharacter(this.character);
  }
}

/**
 * A character that its children follow, with its feet at their origin. Its capsule fits their meshes, unless you give
 * a `radius` and a `height`. Its ref is the engine's `Character`, on which to call `walk` and `jump`.
 * @param {CharacterProps} props
 * @returns {ReactNode}
 */
export function Character({ ref, children, ...props }) {
  const { simulation } = useProvided('<Character>');
  const [config, others] = splitProps('<Character>', props, [...CHARACTER_DEF.names]);
  const own = [...HANDLER_PROPS, 'collisionGroups', 'contactForceThreshold'];
  const [settings, groupProps] = splitProps('<Character>', others, own);
  const local = placementIn(groupProps);
  const invalidate = useThree((state) => state.invalidate);
  const [watch] = useMeshes();
  const mounted = useResident(
    simulation,
    () => new MountedCharacter(simulation, /** @type {Object3D} */ (watch.root)),
    [],
  );
  useEffect(() => {
    mounted.current?.update(config, settings, local, watch.read());
    invalidate();
  });
  useHandle(ref, () => mounted.current?.character, []);
  const group = createElement('group', { ...groupProps, ref: watch.attach }, children);
  return createElement(BodyContext, { value: CHARACTER_LINK }, group);
}
