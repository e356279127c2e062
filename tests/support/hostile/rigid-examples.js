// Good arguments for the functions of worlds, bodies, forces and joints.
import { COLLIDER_EXAMPLES } from './collider-examples.js';
import { forEach, none, pose, pose2d, turn, vector } from './samples.js';

const surface = { friction: 0.5, restitution: 0.5, rollingResistance: 0.1 };
const filter = { group: 1, mask: 1 };
const locks = { alongX: true, alongY: false, alongZ: true, aboutX: true, aboutY: false, aboutZ: true };
const water = { density: 900, drag: 1, damping: 1, current: vector };
const spring = { stiffness: 9, damping: 1, rest: 0.1 };
const air = { radius: 0.1, area: 0.03, airDensity: 1.2, dragCoefficient: 0.4, liftSlope: 1, maxLiftCoefficient: 0.3 };

export const RIGID_EXAMPLES = {
  ...COLLIDER_EXAMPLES,
  'new SimWorld': (s) => [structuredClone(s.SimWorld.config)],
  'SimWorld.load': (s) => [s.SimWorld.save()],
  'SimWorld.advance': [0.05],
  'SimWorld.addBody': (s) => [s.SimBodyBuilder],
  'SimWorld.removeBody': (s) => [s.SimBody],
  'SimWorld.getBody': (s) => [s.SimBody.id],
  'SimWorld.findBody': ['ball'],
  'SimWorld.findRobot': ['RED_1'],
  'SimWorld.readPoses': [new Float32Array(70), 0.5],
  ...forEach('SimWorld', 'setGravity addGravityForce', [vector]),
  'SimWorld.addDragForce': (s) => [s.SimBody, 1, 1],
  'SimWorld.addMagnusForce': (s) => [s.SimBody, 1],
  'SimWorld.addAerodynamicForce': (s) => [s.SimBody, air],
  'SimWorld.addForceGenerator': (s) => [s.SimBody, none],
  'SimWorld.removeForce': (s) => [s.ForceGenerator],
  'SimWorld.addJoint': (s) => [
    {
      type: 'hinge',
      bodyA: s.SimBody,
      bodyB: s.otherBody,
      anchor: vector,
      axis: [0, 1, 0],
      limits: { lower: -1, upper: 1 },
      motor: { speed: 1, maxTorque: 1, target: 0.5 },
      spring,
      friction: 1,
      breakForce: 99,
      breakTorque: 99,
      collide: true,
    },
  ],
  'SimWorld.removeJoint': (s) => [s.SimJoint],
  'SimWorld.debugLines': [{ colliders: true, contacts: true, joints: true }],

  'new SimBodyBuilder': ['name'],
  ...forEach('SimBodyBuilder', 'position linearVelocity angularVelocity centerOfMass', [vector]),
  ...forEach('SimBodyBuilder', 'mass density gravityScale userValue contactForceThreshold', [2]),
  'SimBodyBuilder.isEnabled': [false],
  'SimBodyBuilder.locks': [locks],
  'SimBodyBuilder.water': [water],
  ...forEach('SimBodyBuilder', 'isStatic isKinematic noGravity noCollision fixedRotation contactEvents', [true]),
  'SimBodyBuilder.rotation': [{ roll: 1, pitch: 1, yaw: 1 }],
  'SimBodyBuilder.pose': [pose],
  'SimBodyBuilder.inertia': [
    [1, 1, 1],
    [0, 0, 0],
  ],
  'SimBodyBuilder.material': [surface],
  'SimBodyBuilder.collisionFilter': [filter],
  'SimBodyBuilder.robotId': ['RED_1'],

  ...forEach(
    'SimBody',
    'setPosition setLinearVelocity setAngularVelocity applyAngularImpulse applyTorque setCenterOfMass',
    [vector],
  ),
  ...forEach('SimBody', 'applyImpulse applyForce', [vector, vector]),
  'SimBody.setRotation': [turn],
  'SimBody.setPose': [pose2d],
  'SimBody.setMass': [2],
  'SimBody.setInertia': [1, 1, 1],
  'SimBody.setMaterial': [surface],
  'SimBody.setCollisionFilter': [filter],
  'SimBody.setFlags': [{ noGravity: true, noCollision: true, fixedRotation: true, contactEvents: true }],
  ...forEach('SimBody', 'setGravityScale setUserValue setContactForceThreshold', [2]),
  'SimBody.setType': ['kinematic'],
  'SimBody.setEnabled': [false],
  'SimBody.setLocks': [locks],
  'SimBody.setWater': [water],
  'SimBody.moveTo': [vector, turn],
  'SimJoint.setMotor': [{ speed: 1, maxTorque: 1 }],
  'SimJoint.setLimits': [{ lower: -1, upper: 1 }],
  'SimJoint.setLength': [3],
  'SimJoint.setSpring': [spring],
  'SimJoint.setTwist': [{ lower: -1, upper: 1 }],
  ...forEach('SimJoint', 'setFriction setCone setSteering setBrake', [1]),
  'ForceGenerator.attach': [none],
  ...forEach('Actuator', 'setForce setTorque', [vector]),
  'Actuator.setForceAtPoint': [vector, vector],
  'new BodyTracker': (s) => [s.SimBody, { history: 9 }],
  'BodyTracker.isAtRest': [0.1, 0.1],
};

const joint = (type, options) => (s) => [
  { type, bodyA: s.SimBody, bodyB: s.otherBody, breakForce: 99, breakTorque: 99, collide: true, ...options },
];
const limits = { lower: -1, upper: 1 };
const driven = { anchor: vector, axis: [0, 1, 0], limits, spring };
const stretched = { anchorA: [1, 5, 1.1], anchorB: [2, 5, 1], length: 2 };

/** More examples of the functions whose options depend on a type, by the name of each form. */
export const RIGID_FORMS = {
  'SimWorld.addJoint': {
    slider: joint('slider', { ...driven, motor: { speed: 1, maxForce: 1, target: 0.5 }, friction: 1 }),
    ball: joint('ball', { anchor: vector, axis: [0, 1, 0], cone: 1, coneAxis: [0, 1, 1], twist: limits, friction: 1 }),
    weld: joint('weld', { anchor: vector }),
    rope: joint('rope', stretched),
    spring: joint('spring', { ...stretched, spring: { stiffness: 9, damping: 1 }, limits: { lower: 0.5, upper: 3 } }),
    wheel: joint('wheel', {
      ...driven,
      up: [0, 0, 1],
      motor: { speed: 1, maxTorque: 1, target: 0.5 },
      steering: 0.1,
      brake: 1,
    }),
  },
};

export const RIGID_RECEIVERS = {
  'SimBody.setHeights': 'terrain',
  'SimJoint.setLength': 'rope',
  ...forEach('SimJoint', 'setCone setTwist setFriction', 'shoulder'),
  ...forEach('SimJoint', 'setSteering setBrake', 'wheel'),
  'SimBody.moveTo': 'platform',
  'SimBody.setWater': 'pool',
};
