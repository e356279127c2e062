/** @import { Robot, RobotConfig } from 'mangonel' */
import { CylinderGeometry, Group, PlaneGeometry, SphereGeometry } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import {
  ALLIANCE_COLORS,
  ALUMINIUM,
  BLACK,
  box,
  finish,
  lettered,
  PAINT,
  POLYCARBONATE,
  solid,
  tube,
  upright,
} from './materials.js';
import { mechanismModels } from './mechanism-models.js';

const BUMPER = { thickness: 0.085, height: 0.125 };
const RAIL = 0.025;
const TREAD = finish('#23262b', { roughness: 1 });
const GOLD = finish('#f0a81f');
const GREEN = finish('#3fb56b');
const SIGNAL = finish('#ff7a1a', { emissive: '#ff6a00' });
/** Of the intake's roller, in rad/s. */
const ROLLER_SPEED = 14;

/** @type {Map<string, import('three').Material>} */
const numbers = new Map();

/**
 * About the y axis, with a bar across it that shows it turning.
 * @type {(radius: number, width: number, material: import('three').Material) => Group}
 */
const roller = (radius, width, material) =>
  new Group().add(
    solid(new CylinderGeometry(radius, radius, width, 20), material),
    box([2.02 * radius, width + 0.004, 0.5 * radius], GOLD),
  );

/** @type {(config: RobotConfig, id: NonNullable<Robot['body']['robotId']>) => import('three').Mesh[]} */
function bumpers({ length, width, clearance, bumperOffset }, { alliance, name }) {
  const { thickness, height } = BUMPER;
  const number = numbers.get(name) ?? lettered(name.replace('_', ' '), ALLIANCE_COLORS[alliance], 4);
  numbers.set(name, number);
  return [0, 1, 2, 3].flatMap((side) => {
    const heading = (side * Math.PI) / 2;
    const [reach, span] = side % 2 ? [width / 2, length] : [length / 2, width];
    /** @param {number} out */
    const at = (out) => [bumperOffset + out * Math.cos(heading), out * Math.sin(heading), clearance + height / 2];
    const pad = solid(
      new RoundedBoxGeometry(thickness, span, height, 2, 0.02),
      PAINT[alliance],
      at(reach - thickness / 2),
    );
    return [pad.rotateZ(heading), upright(solid(new PlaneGeometry(0.34, 0.085), number, at(reach + 0.002)), heading)];
  });
}

/** An open frame, so that the wheels and the balls can be seen. @param {RobotConfig} config */
function frame({ length, width, height, clearance, bumperOffset: middle }) {
  const [x, y] = [length / 2 - BUMPER.thickness, width / 2 - BUMPER.thickness];
  const [foot, top] = [clearance + BUMPER.height, height - RAIL / 2];
  return [-1, 1].flatMap((side) => [
    ...[-1, 1].map((end) =>
      box([RAIL, RAIL, height - clearance], ALUMINIUM, [middle + end * x, side * y, (height + clearance) / 2]),
    ),
    box([2 * x, RAIL, RAIL], ALUMINIUM, [middle, side * y, top]),
    box([RAIL, 2 * y, RAIL], ALUMINIUM, [middle + side * x, 0, top]),
    box([2 * x, RAIL, 2 * RAIL], ALUMINIUM, [middle, 0.45 * side * y, clearance + RAIL]),
    box([2 * x, 0.003, top - foot], POLYCARBONATE, [middle, side * y, (top + foot) / 2]),
    box([0.003, 2 * y, top - foot], POLYCARBONATE, [middle + side * x, 0, (top + foot) / 2]),
  ]);
}

/** A robot as its configuration has it, whose wheels steer and roll, and whose rollers turn. */
export class RobotModel extends Group {
  #robot;
  #wheels;
  #intakeRoller = new Group();
  #flywheel = new Group();
  /** It turns with any turret, and tilts with any hood. */
  barrel = new Group();
  #mechanisms;
  #shooter;

  /** @param {Robot} robot With a `robotId`. */
  constructor(robot) {
    super();
    const config = robot.getConfig();
    const id = /** @type {NonNullable<Robot['body']['robotId']>} */ (robot.body.robotId);
    const { length, width, height, wheelRadius, drivetrain } = config;
    this.#robot = robot;
    this.add(...bumpers(config, id), ...frame(config));
    this.add(
      solid(new SphereGeometry(0.028, 10, 8), SIGNAL, [
        BUMPER.thickness - length / 2,
        width / 2 - BUMPER.thickness,
        height + 0.02,
      ]),
    );
    this.#wheels = robot.getWheels().map(() => {
      const wheel = roller(wheelRadius, 0.045, TREAD);
      const module = new Group().add(wheel);
      if (drivetrain === 'swerve') {
        const top = wheelRadius + 0.012;
        module.add(
          box([0.13, 0.03, 0.012], GOLD, [0, 0, top]),
          tube([-0.035, 0, top], [-0.035, 0, top + 0.09], 0.028, BLACK),
        );
      }
      this.add(module);
      return { module, wheel };
    });
    if (config.intake) this.#fitIntake(config.intake);
    if (config.shooter) this.#fitShooter(config.shooter, config, id.alliance);
    this.#shooter = config.shooter;
    this.#mechanisms = mechanismModels(robot, config);
    for (const { model } of this.#mechanisms) this.add(model);
  }

  /** @param {number} time In seconds. */
  update(time) {
    for (const [index, { position, steer, turn }] of this.#robot.getWheels().entries()) {
      const { module, wheel } = this.#wheels[index];
      module.position.copy(position);
      module.rotation.z = steer;
      wheel.rotation.y = turn;
    }
    if (this.#robot.intake?.isRunning()) this.#intakeRoller.rotation.y = -ROLLER_SPEED * time;
    // At its true speed it would only flicker.
    this.#flywheel.rotation.y = -2 * (this.#robot.shooter?.getState().position ?? 0);
    const { yaw = 0, pitch = 0 } = this.#shooter ?? {};
    const [turned, raised] = [this.#robot.turret, this.#robot.hood].map((motor) => motor?.getState().position ?? 0);
    this.barrel.rotation.set(0, -pitch - raised, yaw + turned, 'ZYX');
    for (const mechanism of this.#mechanisms) mechanism.update();
  }

  /** @param {NonNullable<RobotConfig['intake']>} intake */
  #fitIntake({ position: { x }, halfExtents }) {
    const [front, z] = [x + 0.4 * halfExtents.x, 0.19];
    this.#intakeRoller.add(roller(0.028, 2 * halfExtents.y, GREEN)).position.set(front, 0, z);
    const arms = [-1, 1].map((side) => {
      const y = side * (halfExtents.y + 0.01);
      return tube([x - halfExtents.x - BUMPER.thickness, y, 0.3], [front, y, z], 0.016, BLACK);
    });
    this.add(this.#intakeRoller, ...arms);
  }

  /** @type {(shooter: NonNullable<RobotConfig['shooter']>, config: RobotConfig, alliance: 'red' | 'blue') => void} */
  #fitShooter({ position, wheelRadius }, { width, height, turret }, alliance) {
    const barrel = this.barrel.add(
      ...[-1, 1].map((side) => box([0.22, 0.008, 0.24], PAINT[alliance], [-0.03, 0.095 * side, -0.02])),
      box([0.26, 0.19, 0.008], BLACK, [-0.01, 0, 0.096]),
      this.#flywheel.add(roller(wheelRadius, 0.15, TREAD)),
    );
    this.#flywheel.position.set(0, 0, -0.12);
    barrel.position.copy(position);
    if (turret) this.add(tube([position.x, position.y, height - RAIL], [position.x, position.y, height], 0.19, GOLD));
    this.add(barrel, box([0.05, width - 2 * BUMPER.thickness, RAIL], ALUMINIUM, [position.x, 0, height - RAIL / 2]));
  }
}
