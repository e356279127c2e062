// Good arguments for each public function that takes any, with every option given. `s` holds the specimens.
import { fileURLToPath } from 'node:url';
import { FUEL, readTrajectory, swerveRobot } from 'mangonel/frc';
import { towerFile } from '../formats/vox.js';
import { straightPath } from '../frc/robots.js';
import { DEPLOY } from '../frc/routines.js';
import { LINK_EXAMPLES } from './link-examples.js';
import { MODEL_EXAMPLES } from './model-examples.js';
import { REACT_EXAMPLES } from './react-examples.js';
import { RIGID_EXAMPLES, RIGID_RECEIVERS } from './rigid-examples.js';
import { forEach, none, pose, pose2d, ray, vector } from './samples.js';
import { fieldData, matchRules } from './specimens.js';

const stone = {
  mass: 3,
  maxLoad: 100,
  blastResistance: 1,
  fireResistance: 1,
  thermalClass: 'wood',
  exempt: false,
  tensile: 9,
  shear: 9,
  stiffness: 9,
  friction: 0.5,
};
const cell = [0, 1, 0];
const empty = [0, 4, 0];
const listener = { onCascadeStep: none, onStressUpdated: none, onCascadeComplete: none };
const view = { colorOf: () => 1, showStress: true };
const piece = {
  colliders: [{ type: 'box', halfExtents: [0.5, 0.5, 0.5], position: [0, 0, 0] }],
  position: [2, 0, 0],
  rotation: { w: 1, x: 0, y: 0, z: 0 },
  material: stone,
  tag: 7,
  reinforcement: 2,
};
const level = {
  xyz: [0, 0, 0, 0, 2, 0, 1, 1, 0],
  tags: [1, 2, 3],
  materialIndices: [0, 0, 0],
  materials: [stone],
  origin: { x: 0, y: 0, z: 0 },
  groundY: -1,
  model: 'flow',
  ground: [0, 0, 0],
  offGrid: [0, 1, 0],
  reinforcement: [1, 2, 1],
  leftOutXyz: [0, 1, 0],
  weakJoins: [{ from: { x: 0, y: 0, z: 0 }, to: { x: 1, y: 1, z: 0 } }],
  edges: [{ from: { x: 0, y: 0, z: 0 }, to: { x: 0, y: 2, z: 0 }, joined: true }],
};
const path = () => {
  const { samples, ...rest } = readTrajectory(straightPath());
  return { ...rest, samples: [samples[0], samples.at(-1)] };
};
const siegeOptions = {
  world: { substeps: 2 },
  blockSize: 1,
  origin: 'corner',
  kilogramsPerUnit: 800,
  joulesPerUnit: 9000,
  maxRubble: 9,
  strengthScaling: 'volume',
  groundGroup: 2,
  blocksGroup: 4,
  rubbleGroup: 8,
  ground: true,
};
const robot = () =>
  swerveRobot({
    pose: { x: -3, y: 0, heading: 0, elevation: 0 },
    name: 'second',
    robotId: 'RED_1',
    intake: {},
    shooter: {},
    elevator: {},
    climber: {},
    hood: {},
    slipAngle: 0.1,
  });
const person = {
  radius: 0.25,
  height: 1.7,
  crouchHeight: 1,
  mass: 70,
  stepHeight: 0.3,
  maxSlope: 0.7,
  acceleration: 40,
  airAcceleration: 5,
  strength: 400,
  density: 1000,
};
const patchOf = (engine) => engine.edit(() => engine.setBlock(empty, stone));

export const EXAMPLES = {
  init: [{}],
  poseToJson: [pose],

  'new StructureEngine': (s) => [{ ...s.StructureEngine.config }],
  'StructureEngine.restore': (s) => [s.StructureEngine.save(), { meshes: [{}] }],
  'StructureEngine.load': (s) => [s.StructureEngine.save(), { meshes: [{}] }],
  'StructureEngine.configure': (s) => [{ ...s.StructureEngine.config, model: 'elastic' }],
  ...forEach(
    'StructureEngine',
    'removeBlock repair stressAt jointsAt wouldTip centerOfMass supportPolygon predictCollapse crackAt',
    cell,
  ),
  ...forEach('StructureEngine', 'reinforce addDamage setHeat setTag', [cell, 1]),
  ...forEach('StructureEngine', 'addBlock setBlock', [empty, stone, 7]),
  ...forEach('StructureEngine', 'heatFactor thermalShock rubbleChance', [stone, 200]),
  'StructureEngine.addGround': [empty, 7],
  'StructureEngine.addGrounds': [empty, [7]],
  'StructureEngine.addBlocks': [empty, stone, [7]],
  'StructureEngine.setBlocks': [empty, [0], [stone], [7]],
  'StructureEngine.removeBlocks': [cell],
  'StructureEngine.addPiece': [piece],
  'StructureEngine.addPieces': [[piece]],
  'StructureEngine.getPiece': (s) => s.StructureEngine.addPieces([piece]),
  'StructureEngine.setGround': [
    { heights: [0, 1, 0, 1], columns: 2, rows: 2, spacing: [4, 4], position: [-2, -1, -2], axis: 'y' },
  ],
  'StructureEngine.edit': [none],
  'StructureEngine.revert': (s) => [patchOf(s.StructureEngine)],
  'StructureEngine.apply': (s) => [patchOf(s.StructureEngine.clone())],
  'StructureEngine.breakBlock': [cell, listener],
  'StructureEngine.settle': [listener],
  'StructureEngine.detonate': [
    { center: cell, power: 2, falloff: 'flat', occlusion: 'none', radius: 2, offset: [0.25, 0, 0] },
    { onBlastComplete: none },
  ],
  'StructureEngine.impact': [{ origin: cell, direction: vector, energy: 9 }, listener],
  'StructureEngine.preview': [{ remove: [cell] }],
  'StructureEngine.weakPoints': [3],
  'StructureEngine.takeRegion': [cell, empty],
  'StructureEngine.putRegion': (s) => [s.StructureEngine.takeRegion(cell, empty), { meshes: [{}] }],
  'StructureEngine.blocksIn': [cell, empty, { stress: true }],
  'StructureEngine.changedRegions': [0],
  'StructureEngine.fireDamage': [stone, 9, { radiant: true }],
  ...forEach('StructureGraph', 'hasNode getNode neighbors', [cell]),
  ...forEach('StructureGraph', 'connect disconnect', [cell, [0, 3, 0]]),
  'StructureGraph.bondsOf': (s) => s.StructureEngine.addPieces([piece]),
  'StructureGraph.addNode': [empty, stone, 7],
  'StructureGraph.addGroundNode': [empty, 7],

  ...RIGID_EXAMPLES,

  'new SiegeWorld': [{ structure: { groundY: -1 }, ...siegeOptions }],
  'SiegeWorld.from': (s) => [s.StructureEngine, siegeOptions],
  'SimWorld.restore': (s) => [s.SimBody && s.SimWorld.snapshot()],
  'SiegeWorld.restore': (s) => [s.SiegeWorld.snapshot(), { meshes: [{}] }],
  'SiegeWorld.load': (s) => [s.SiegeWorld.save(), { meshes: [{}] }],
  'SiegeWorld.loadLevel': [
    { ...level, pieces: [piece] },
    { margin: 2, joinLoose: true, position: [9, 0, 9], heading: 0, seat: true, replace: false },
  ],
  addLevel: (s) => [
    s.SiegeWorld,
    { xyz: [0, 0, 0] },
    { margin: 2, joinLoose: true, position: [9, 0, 9], heading: 0, seat: true },
  ],
  'SiegeWorld.takeRegion': [cell, empty],
  'SiegeWorld.putRegion': (s) => [s.SiegeWorld.takeRegion(cell, empty), { meshes: [{}] }],
  'SiegeWorld.addFoundation': (s) => [s.mound],
  'SiegeWorld.piecesOf': (s) => [s.fallen.body],
  'SiegeWorld.shapeOf': (s) => [s.fallen.body, s.fallen.name],
  'SiegeWorld.launch': [{ position: [5, 2, 0], velocity: [-50, 0, 0], radius: 1, mass: 999 }],
  'SiegeWorld.launchAt': [[5, 2, 0], cell, { speed: 50, radius: 1, mass: 999 }],
  'SiegeWorld.advance': [0.05],
  'SiegeWorld.raycast': [ray],
  'SiegeWorld.blocksOf': (s) => [s.boulder],
  'SiegeWorld.strutsOf': (s) => [s.boulder],
  'SiegeWorld.blockOf': (s) => [s.chunk, [4, 6, 0]],
  'SiegeWorld.detonate': [{ point: cell, power: 2, falloff: 'flat', occlusion: 'none' }, { onBlastComplete: none }],
  'SiegeWorld.addJoint': (s) => [
    { type: 'hinge', cell, bodyB: s.boulder, anchor: cell, axis: [0, 1, 0], breakForce: 1e9, collide: true },
  ],
  'SiegeWorld.ignite': [cell],
  'SiegeWorld.igniteAt': [cell],
  'SiegeWorld.douse': [cell, { radius: 2 }],

  'SimWorld.addCharacter': [{ ...person, position: vector, name: 'player' }],
  'SimWorld.removeCharacter': (s) => [s.Character],
  ...forEach('Character', 'walk teleport', [vector]),
  'Character.jump': [4],
  'Character.crouch': [true],
  'Character.configure': [person],

  'SimWorld.addRobot': (s) => s.Field && [robot()],
  'SimWorld.removeRobot': (s) => [s.Robot],
  'Robot.drive': [{ vx: 1, vy: 1, omega: 1 }, { fieldRelative: true }],
  'Robot.setVoltages': [{ drive: [1, 1, 1, 1], steer: [1, 1, 1, 1] }],
  'Robot.follow': () => [{ type: 'swerve', samples: path().samples }, { feedback: 'truth' }],
  'Robot.play': [
    { route: [[1, 1, 0]], target: [8, 0, 1], area: { min: [4, 0, 0], max: [6, 2, 1] }, speed: 2, patience: 5 },
  ],
  ...forEach('Robot', 'setPose resetOdometry', [pose2d]),
  'Robot.configure': [{ mass: 50, battery: { voltage: 11 }, shooter: { pitch: 1 } }],
  ...forEach('Motor', 'setVoltage setVelocity setPosition', [1]),
  'Intake.preload': [1],
  'Shooter.shoot': [1],
  'Shooter.predict': [5],
  'Shooter.aim': [[3, 0, 1]],
  swerveRobot: [{ mass: 50, pose: pose2d, arm: { mass: 2 } }],
  tankRobot: [{ mass: 50, pose: pose2d, battery: { voltage: 11 } }],
  addField: (s) => [s.SimWorld, fieldData()],
  findField: (s) => s.Field && [s.SimWorld, s.Field.data],
  addPiece: (s) => [s.SimWorld, structuredClone(FUEL), vector],
  getPieces: (s) => [s.SimWorld],
  'Field.getGoal': ['bin'],
  'Field.feed': ['bin', 1],
  readRobotFile: ['{"format": "mangonel-robot", "version": 1}'],
  readAuto: () => [DEPLOY['pathplanner/autos/Out.auto']],
  readPath() {
    const { pose, name, robotId, ...config } = swerveRobot();
    return [DEPLOY['pathplanner/paths/out.path'], config];
  },
  readRobotSettings: () => [DEPLOY['pathplanner/settings.json']],
  'new DeployFolder': () => [{ 'line.traj': straightPath() }],
  'DeployFolder.wants': ['paths', true],
  'DeployFolder.read': ['pathplanner/autos/Out.auto', { mass: 50 }],
  runRoutine: (s) => [
    s.DeployFolder,
    'pathplanner/autos/Out.auto',
    {
      field: null,
      robot: { design: { mass: 50 }, actions: {}, cameras: [] },
      alliance: 'red',
      mirrored: true,
      feedback: 'truth',
      preload: 1,
      seconds: 0.1,
      log: true,
    },
  ],
  robotForRoutine: () => [{ planned: { mass: 40 } }, { gearing: 6 }],
  'new AutoRun': (s) => [
    s.SimWorld,
    s.Robot,
    s.routine,
    {
      field: s.Field,
      actions: { Go: [{ intake: 'stop', flywheel: 3, shoot: 1, arm: 1, feed: 1, wait: 1, timeout: 2, hold: false }] },
      alliance: 'red',
      mirrored: true,
      feedback: 'truth',
      seconds: 5,
    },
  ],
  'new Referee': (s) => [s.SimWorld, s.Field, { rules: matchRules(), seed: 2, saved: s.Referee.save() }],
  fieldFromMesh: [
    { positions: [0, 0, 0, 1, 1, 0, 0, 1, 1], indices: [0, 1, 2] },
    { up: 'y', origin: 'center' },
  ],
  'MatchLog.recordStation': [{ mode: 'teleop', matchTime: 3, gameData: 'R' }],
  readTrajectory: () => [straightPath()],
  mirrorTrajectory: () => [path(), { length: 16, width: 8 }],
  robotForTrajectory: () => [path(), { mass: 50 }],
  'DataLog.start': ['amps', 'double'],
  'DataLog.append': ['volts', 1, 12],
  'new MatchLog': (s) => [
    s.SimWorld,
    { origin: 'center', field: { length: 16, width: 8 }, referee: s.Referee, folder: 'Us' },
  ],
  'new NetworkTablesClient': [
    { url: 'ws://127.0.0.1:1', name: 'me', retry: 1, timeout: 1, onStatus: none, onError: none },
  ],
  ...forEach('NetworkTablesClient', 'subscribe get', ['/topic']),
  'NetworkTablesClient.set': ['/topic', 'double', 1],
  'new RobotLink': (s) => [s.NetworkTablesClient, s.Robot, { prefix: '/me', timeout: 1 }],
  ...LINK_EXAMPLES,

  readLevel: [towerFile(), { blocks: { stone: { material: stone, color: 1 } }, materialOf: () => stone, hollow: 2 }],
  engineFrom: [level, { groundY: -1, joinLoose: true }],
  levelFrom: (s) => [s.StructureEngine],
  writeJson: [level],
  writeVox: [level],
  ...MODEL_EXAMPLES,
  createCastle: [{ minBlocks: 1, insides: true }],
  createLighthouse: [{ insides: true }],
  createTown: [{ insides: true }],
  bombardment: [{ xyz: Int32Array.of(0, 0, 0), size: { x: 1, y: 1, z: 1 } }, { seed: 1 }],

  'new Recorder': (s) => [s.SimWorld, { hashEvery: 5, maxInputs: 99 }],
  'Replay.load': (s) => [s.recording, { meshes: [{}] }],
  'Replay.seek': [2],
  diff: (s) => [s.SimWorld, s.SimWorld.save(), { onProgress: none }],
  readDeployFolder: () => [fileURLToPath(new URL('../../fixtures/frc/pathplanner/own-swerve', import.meta.url))],
  assertDeterministic: (s) => [{ setup: () => s.SimWorld.clone(), update: none, restore: none, ticks: 2, saveAt: 1 }],

  ...REACT_EXAMPLES,
  stressColor: [0.5],
  tensionColor: [0.5, 1],
  rubbleInstances: (s) => [s.SiegeWorld, s.boulder, view],
  'new StructureMesher': (s) => [s.StructureEngine, view],
  'new StructureView': (s) => [s.StructureEngine, view],
  'new SiegeView': (s) => [s.SiegeWorld, { ...view, bodyColorOf: () => 1 }],
  'new WorldView': (s) => [s.SimWorld, { colorOf: () => 1 }],
  'new DebugView': (s) => [s.SimWorld, { joints: true }],
  ...Object.fromEntries(
    ['StructureMesher', 'StructureView', 'SiegeView'].map((name) => [`${name}.showStress =`, [true]]),
  ),
  ...Object.fromEntries(['StructureMesher', 'StructureView'].map((name) => [`${name}.maxY =`, [2]])),
  ...Object.fromEntries(['StructureView', 'SiegeView', 'WorldView'].map((name) => [`${name}.pick`, [ray]])),
  'WorldView.poseOf': ({ SimBody, WorldView }) => WorldView.update() ?? [SimBody],
  'SiegeView.poseOf': ({ boulder, SiegeView }) => SiegeView.update() ?? [boulder],
  ...Object.fromEntries(['SiegeView', 'WorldView'].map((name) => [`${name}.update`, [0.5]])),
  ...forEach('SimBody', 'getPosition getRotation getLinearVelocity getAngularVelocity', () => [{}]),
};

/** The specimen on which a method is called, where that of its class would refuse it. */
export const RECEIVERS = { ...RIGID_RECEIVERS, 'StructureEngine.jointsAt': 'elastic' };
