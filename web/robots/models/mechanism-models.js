// The parts of a robot that are bodies of their own, drawn in the robot's frame from their motors' positions.
/** @import { Robot, RobotConfig } from 'mangonel' */
import { Group } from 'three';
import { ALUMINIUM, BLACK, box, finish, tube } from './materials.js';

/** @typedef {{ model: Group, update: () => void }} MechanismModel */

const ORANGE = finish('#ff7a1a');

/**
 * A mast from a height, whose top follows what it carries.
 * @type {(from: readonly number[], radius: number) => { mast: Group, reach: (z: number) => void }}
 */
function mastFrom(from, radius) {
  const mast = new Group().add(tube([0, 0, 0], [0, 0, 1], radius, ALUMINIUM));
  mast.position.fromArray(from);
  return { mast, reach: (z) => mast.scale.setZ(Math.max(z - from[2], 0.001)) };
}

/** @type {(robot: Robot, config: RobotConfig, climber: NonNullable<RobotConfig['climber']>) => MechanismModel} */
function climberModel(robot, { clearance, bumperOffset }, { position: { x, y, z }, size }) {
  const half = size / 2;
  const hook = new Group().add(
    box([size, half, half], ORANGE, [0, 0, half / 2]),
    ...[-1, 1].map((side) => box([half, half, size], ORANGE, [1.5 * side * half, 0, 0])),
  );
  // The mast holds the prong that is nearer to the robot.
  const foot = [x + 1.5 * half * (x < bumperOffset ? 1 : -1), y, clearance];
  const { mast, reach } = mastFrom(foot, 0.013);
  const sleeve = tube(foot, foot.with(2, Math.max(z - half, clearance + 0.01)), 0.022, BLACK);
  return {
    model: new Group().add(hook, mast, sleeve),
    update() {
      hook.position.set(x, y, z + (robot.climber?.getState().position ?? 0));
      reach(hook.position.z);
    },
  };
}

/** @type {(robot: Robot, config: RobotConfig) => MechanismModel} An arm rides on any elevator. */
function liftModel(robot, { arm, elevator, clearance }) {
  const [carriage, bar] = [new Group(), new Group()];
  const { x, y, z } = elevator?.position ?? { x: 0, y: 0, z: 0 };
  const { mast, reach } = mastFrom([x, y, clearance], 0.025);
  if (elevator) carriage.add(box(Array(3).fill(elevator.size), BLACK));
  if (arm)
    bar
      .add(box([arm.size, 0.08 * arm.size, 0.08 * arm.size], ORANGE, [arm.size / 2, 0, 0]))
      .position.copy(arm.position);
  mast.visible = elevator !== undefined;
  return {
    model: new Group().add(carriage.add(bar), mast),
    update() {
      carriage.position.set(x, y, z + (robot.elevator?.getState().position ?? 0));
      bar.rotation.y = -(robot.arm?.getState().position ?? 0);
      reach(carriage.position.z);
    },
  };
}

/** @type {(robot: Robot, config: RobotConfig) => MechanismModel[]} */
export const mechanismModels = (robot, config) => [
  ...(config.climber ? [climberModel(robot, config, config.climber)] : []),
  ...(config.arm || config.elevator ? [liftModel(robot, config)] : []),
];
