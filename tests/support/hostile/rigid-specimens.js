// A world, and one of each body, force and joint in it.
import { BodyTracker, SimBodyBuilder, SimWorld } from 'mangonel';
import { field } from './collider-examples.js';

export const ball = (name, x) => new SimBodyBuilder(name).sphereCollider(0.2).position(x, 5, 1);

export const RIGID_MAKERS = {
  SimWorld: () => new SimWorld(),
  SimBodyBuilder: () => ball('new', 0),
  SimBody: (s) => s.SimWorld.addBody(ball('ball', 1)),
  otherBody: (s) => s.SimWorld.addBody(ball('other', 2)),
  platform: (s) => s.SimWorld.addBody(ball('platform', 3).isKinematic()),
  pool: (s) => s.SimBody && s.SimWorld.addBody(new SimBodyBuilder().isStatic().sphereCollider(9, { sensor: true })),
  terrain: (s) => s.SimWorld.addBody(new SimBodyBuilder().heightFieldCollider(field).isStatic().position(9, 9, 9)),
  SimJoint: (s) => s.SimWorld.addJoint({ type: 'hinge', bodyB: s.SimBody, anchor: [0, 5, 1], axis: [0, 1, 0] }),
  rope: (s) => s.SimWorld.addJoint({ type: 'rope', bodyB: s.SimBody, anchorA: [1, 5, 3], anchorB: [1, 5, 1] }),
  shoulder: (s) => s.SimWorld.addJoint({ type: 'ball', bodyB: s.SimBody, anchor: [0, 5, 1], friction: 0.1 }),
  wheel: (s) => s.SimWorld.addJoint({ type: 'wheel', bodyA: s.otherBody, bodyB: s.SimBody, axis: [1, 0, 0] }),
  ForceGenerator: (s) => s.SimWorld.addForceGenerator(s.SimBody, () => [0, 0, 1]),
  Actuator: (s) => s.SimBody.getActuator(),
  BodyTracker: (s) => new BodyTracker(s.SimBody),
};
