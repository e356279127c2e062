// Havok's module has no character controller. Babylon's is JavaScript on Havok's shape casts, and runs here undrawn.
/** @import { PhysicsShape } from '@babylonjs/core/Physics/v2/physicsShape.js' */
/** @import { Crowd, Level, Rules } from './characters.js' */
import '@babylonjs/core/Physics/joinedPhysicsEngineComponent.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { CharacterSupportedState, PhysicsCharacterController } from '@babylonjs/core/Physics/v2/characterController.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { PhysicsShapeBox, PhysicsShapeMesh } from '@babylonjs/core/Physics/v2/physicsShape.js';
import { Scene } from '@babylonjs/core/scene.js';
import { loadHavok } from '../peers/adapters/havok.js';

const DOWN = Vector3.Down();

/** @type {(scene: Scene, level: Level) => void} */
function addGround(scene, { blocks, mesh }) {
  /** @type {(shape: PhysicsShape) => void} */
  function addStatic(shape) {
    new PhysicsBody(new TransformNode('ground', scene), PhysicsMotionType.STATIC, false, scene).shape = shape;
  }
  for (const { half, position, tilt } of blocks) {
    const rotation = Quaternion.RotationAxis(new Vector3(0, 0, 1), tilt);
    addStatic(new PhysicsShapeBox(Vector3.FromArray(position), rotation, Vector3.FromArray(half).scale(2), scene));
  }
  if (!mesh) return;
  const surface = new Mesh('surface', scene);
  surface.setVerticesData('position', mesh.positions);
  surface.setIndices(mesh.indices);
  addStatic(new PhysicsShapeMesh(surface, scene));
}

/**
 * Each tick a controller finds its support, is given a velocity along that or in free fall, and moves. It keeps
 * its default limit of 60° on slopes: at 45° it takes the edge of a step for a wall, and no level has a slope between.
 * @type {(level: Level, rules: Rules) => Promise<Crowd>}
 */
export async function createCrowd(level, { dt, gravity, person }) {
  const scene = new Scene(new NullEngine());
  scene.useRightHandedSystem = true;
  const pull = DOWN.scale(gravity);
  scene.enablePhysics(pull, new HavokPlugin(true, await loadHavok()));
  const physics = scene.getPhysicsEngine();
  if (!physics) throw new Error('Babylon could not start Havok.');
  addGround(scene, level);
  const characters = level.starts.map(([x, y, z]) => {
    const capsule = { capsuleHeight: person.height, capsuleRadius: person.radius };
    const character = new PhysicsCharacterController(new Vector3(x, y + person.height / 2, z), capsule, scene);
    character.maxStepHeight = person.stepHeight;
    return character;
  });
  // The scene's own way to step is to draw a frame, which is no part of a tick.
  physics._step(dt);
  const support = characters[0].checkSupport(dt, DOWN);
  const velocity = new Vector3();
  return {
    step(velocityOf) {
      for (const [index, character] of characters.entries()) {
        const [x, z] = velocityOf(index);
        character.checkSupportToRef(dt, DOWN, support);
        const normal = support.averageSurfaceNormal;
        // A character keeps no upward speed in the air, or the edge of each step would throw it.
        const rise =
          support.supportedState === CharacterSupportedState.SUPPORTED
            ? -(x * normal.x + z * normal.z) / normal.y
            : Math.min(0, character.getVelocity().y) - gravity * dt;
        character.setVelocity(velocity.set(x, rise, z));
        character.integrate(dt, support, pull);
      }
      physics._step(dt);
    },
    positions: () => characters.map((character) => character.getPosition().clone()),
  };
}
