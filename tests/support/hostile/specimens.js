// One of everything that a user can hold.
import { BlockMaterials, MangonelError, SiegeWorld, SimBodyBuilder, SimWorld, StructureEngine } from 'mangonel';
import {
  AutoRun,
  addField,
  DataLog,
  DeployFolder,
  FUEL,
  HalSimLink,
  LimelightLink,
  MatchLog,
  NetworkTablesClient,
  Referee,
  RobotLink,
  swerveRobot,
  Vision,
} from 'mangonel/frc';
import { StructureMesher } from 'mangonel/mesh';
import { Recorder, Replay } from 'mangonel/replay';
import { DebugView, SiegeView, StructureView, WorldView } from 'mangonel/three';
import { DEPLOY } from '../frc/routines.js';
import { slab } from '../pieces.js';
import { cuboid } from '../siege.js';
import { ball, RIGID_MAKERS } from './rigid-specimens.js';

/** Stands in for the platform's, so that no client here opens a socket, whatever address it is given. */
globalThis.WebSocket = class extends EventTarget {
  send() {}
  close() {}
};

export const fieldData = () => ({
  length: 16,
  width: 8,
  parts: [{ name: 'floor', colliders: [{ type: 'plane', normal: [0, 0, 1], offset: 0 }], material: { friction: 1 } }],
  piece: structuredClone(FUEL),
  pieces: [
    [5, 0, 0.1],
    [5, 1, 0.1],
  ],
  goals: [{ name: 'bin', box: { min: [8, 0, 0], max: [9, 1, 1] }, exit: { position: [0, 3, 1] }, delay: 9, stock: 1 }],
});

export const matchRules = () => ({
  periods: [{ name: 'all', seconds: 9, mode: 'teleop', inactive: 'leader' }],
  points: { hub: { teleop: 2 } },
  grace: 1,
  climbing: {
    zones: { red: { min: [0, 0, 0], max: [1, 1, 1] }, blue: { min: [2, 0, 0], max: [3, 1, 1] } },
    levels: [{ mode: 'teleop', points: 5, above: 1, maxRobots: 2 }],
  },
  bonus: () => 1,
});

const tower = (engine) => engine.addBlocks(cuboid([0, 0, 0], [1, 3, 0]), BlockMaterials.TIMBER);

/** By the name of its class, and otherwise in lower case. Each is made when it is first asked for. */
const MAKERS = {
  StructureEngine: () => tower(new StructureEngine({ groundY: -1 })),
  elastic: (s) => s.StructureEngine.configure({ model: 'elastic' }),
  StructureGraph: (s) => s.StructureEngine.graph,
  SiegeWorld() {
    const siege = new SiegeWorld();
    tower(siege.structure);
    return siege;
  },
  boulder: (s) => s.SiegeWorld.launch({ position: [9, 2, 0], velocity: [0, 0, 0] }),
  chunk({ SiegeWorld: siege }) {
    siege.structure.addBlocks([4, 6, 0, 5, 6, 0], BlockMaterials.TIMBER);
    return siege.step().find(({ type }) => type === 'collapse').body;
  },
  fallen({ SiegeWorld: siege }) {
    const [name] = siege.structure.addPieces([slab([-6, 6, 0], [-4, 7, 1])]);
    return { name, body: siege.step().find(({ type }) => type === 'collapse').body };
  },
  mound: (s) => s.SiegeWorld.world.addBody(new SimBodyBuilder().boxCollider(2, 1, 2).isStatic()),
  ...RIGID_MAKERS,
  Character: (s) => s.SimWorld.addCharacter({ position: [-5, 5, 0] }),
  Field: (s) => addField(s.SimWorld, fieldData()),
  Robot: (s) => s.Field && s.SimWorld.addRobot(swerveRobot({ intake: {}, shooter: {}, arm: {} })),
  Motor: (s) => s.Robot.driveMotors[0],
  Mechanism: (s) => s.Robot.arm,
  Intake: (s) => s.Robot.intake.preload(1),
  Shooter: (s) => s.Robot.shooter,
  DeployFolder: () => new DeployFolder(DEPLOY),
  // Not plain data, so that the arguments' tests leave what a DeployFolder has read as it is.
  routine: (s) => Object.assign(Object.create(null), s.DeployFolder.read('pathplanner/autos/Out.auto')),
  AutoRun: (s) => new AutoRun(s.SimWorld, s.Robot, s.routine),
  Referee: (s) => new Referee(s.SimWorld, s.Field, { rules: matchRules() }),
  DataLog: () => new DataLog().start('volts', 'double'),
  MatchLog: (s) => s.Robot && new MatchLog(s.SimWorld).start('volts', 'double'),
  NetworkTablesClient: () => new NetworkTablesClient({ url: 'ws://127.0.0.1:1', onError() {} }),
  RobotLink: (s) => new RobotLink(s.NetworkTablesClient, s.Robot),
  HalSimLink: (s) => new HalSimLink(s.Robot, { url: 'ws://127.0.0.1:1', devices: [], onError() {} }),
  Vision: (s) => new Vision(s.SimWorld, s.Robot, { layout: { tags: [] }, cameras: [{}] }),
  LimelightLink: (s) => new LimelightLink(s.NetworkTablesClient, s.Vision),
  Snapshot: (s) => s.SiegeWorld.snapshot(),
  Recorder: (s) => new Recorder(s.SimWorld),
  recording() {
    const world = new SimWorld();
    const recorder = new Recorder(world);
    world.addBody(ball('ball', 0));
    for (let tick = 0; tick < 3; tick++) world.step();
    const bytes = recorder.stop();
    world.dispose();
    return bytes;
  },
  Replay: (s) => Replay.load(s.recording),
  StructureMesher: (s) => new StructureMesher(s.StructureEngine),
  StructureView: (s) => new StructureView(s.StructureEngine),
  SiegeView: (s) => new SiegeView(s.SiegeWorld),
  WorldView: (s) => s.SimBody && new WorldView(s.SimWorld),
  DebugView: (s) => s.SimBody && new DebugView(s.SimWorld),
  MangonelError: () => new MangonelError('BUSY', 'Busy.'),
};

/** `made` holds only those that have been asked for. */
export function createSpecimens() {
  const made = {};
  const specimens = new Proxy(made, { get: (_, name) => (made[name] ??= MAKERS[name](specimens)) });
  return { specimens, made };
}
