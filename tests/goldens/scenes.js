// The scenes whose hashes are pinned. They use nothing but the package, so any runtime can load this file.
import { addField } from '../../bindings/frc/field.js';
import { swerveRobot, tankRobot } from '../../bindings/frc/presets.js';
import { REBUILT_2026 } from '../../bindings/frc/rebuilt-2026.js';
import {
  BlockMaterials,
  Material,
  SiegeWorld,
  SimBodyBuilder,
  SimWorld,
  StructureEngine,
} from '../../bindings/index.js';
import { avalanche } from './avalanche.js';
import { great } from './great.js';
import { hamlet } from './hamlet.js';
import { terrain } from './terrain.js';
import { throng } from './throng.js';
import { walking } from './walking.js';
import { yard } from './yard.js';

const { STONE, TIMBER, STEEL } = BlockMaterials;

/** A whole number below `count` that follows from the others. */
export function pick(count, ...seeds) {
  let bits = 0x9e3779b9;
  for (const seed of seeds) {
    bits = Math.imul(bits ^ seed, 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
    bits ^= bits >>> 13;
  }
  return (bits >>> 0) % count;
}

/** The cells of four walls, with a floor every so often. */
function hollow([left, back], side, height, storey) {
  const xyz = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < side; x++) {
      for (let z = 0; z < side; z++)
        if (x % (side - 1) === 0 || z % (side - 1) === 0 || y % storey === storey - 1) xyz.push(left + x, y, back + z);
    }
  }
  return xyz;
}

const keep = () => hollow([0, 0], 9, 14, 5);

const STRUCTURE_EVENTS = [
  (engine, at) => engine.breakBlock(at),
  (engine, at) => engine.settle() && engine.setBlock(at, TIMBER, 0x885522),
  (engine, at, tick) => tick % 3 === 0 && engine.detonate({ center: at, power: 2.5 }),
  (engine, at) => engine.impact({ origin: at, direction: [1, -0.3, 0.2], energy: 9 }),
  (engine, at) => engine.graph.hasNode(at) && engine.reinforce(at, 1.7).setHeat(at, 0.6),
  (engine, at) => engine.revert(engine.edit(() => engine.breakBlock(at))),
  (engine, at) => {
    const far = [at[0], at[1] + 2, at[2]];
    if (engine.graph.hasNode(at) && engine.graph.hasNode(far)) engine.graph.connect(at, far);
  },
  (engine) => engine.settle(),
];

const structure = {
  setup: () => new StructureEngine({ groundY: -1, maxCascadeSteps: 4, debrisImpactScale: 0.4 }),
  update(engine, tick) {
    if (tick % 220 === 0) engine.addBlocks(keep(), { ...STONE, maxLoad: 130 });
    const at = [pick(9, tick, 1), pick(12, tick, 2), pick(9, tick, 3)];
    STRUCTURE_EVENTS[pick(STRUCTURE_EVENTS.length, tick)](engine, at, tick);
  },
};

// Its budget is small, so that solves pause, and a copy must take them up where they were.
const elastic = {
  setup: () =>
    new StructureEngine({ model: 'elastic', groundY: -1, maxCascadeSteps: 4, workPerEvent: 3000, sidewaysLoadX: 0.05 }),
  update(engine, tick) {
    if (tick % 220 === 0) engine.addBlocks(keep(), { ...STONE, maxLoad: 200, tensile: 12 });
    if (tick % 5 === 0) structure.update(engine, tick);
  },
};

const SHAPES = [
  (builder) => builder.sphereCollider(0.25),
  (builder) => builder.boxCollider(0.3, 0.2, 0.15),
  (builder) => builder.capsuleCollider(0.15, 0.3),
  (builder) =>
    builder.hullCollider([
      [0.4, 0, 0],
      [-0.2, 0.3, 0],
      [-0.2, -0.3, 0],
      [0, 0, 0.4],
      [0, 0, -0.2],
    ]),
  (builder) => builder.boxCollider(0.3, 0.1, 0.1).sphereCollider(0.15, { position: [0.3, 0, 0] }),
];

function buildMachines(world) {
  const block = (name, ...position) =>
    world.addBody(new SimBodyBuilder(name).position(position).boxCollider(0.25, 0.1, 0.1).mass(2));
  const paddle = world.addBody(new SimBodyBuilder('paddle').position(0, 0, 0.3).boxCollider(1.5, 0.1, 0.2).mass(20));
  world.addJoint({ type: 'hinge', bodyB: paddle, axis: [0, 0, 1], motor: { speed: 1, maxTorque: 300 } });
  world.addJoint({ type: 'slider', bodyB: block('lift', 3, 0, 1), axis: [0, 0, 1], limits: { lower: -0.5, upper: 1 } });
  let above;
  for (let link = 0; link < 5; link++) {
    const body = block(`link ${link}`, -3 + 0.6 * link, 2, 3.5);
    world.addJoint({ type: 'ball', bodyA: above, bodyB: body, anchor: [-3.3 + 0.6 * link, 2, 3.5] });
    above = body;
  }
  const [bob, sign] = [block('bob', 2, -2, 2), block('sign', 2.5, -2, 2)];
  world.addJoint({ type: 'rope', bodyB: bob, anchorA: [1, -2, 3] });
  world.addJoint({ type: 'weld', bodyA: bob, bodyB: sign, breakForce: 400 });

  // A closed linkage, whose rod is a light link between two heavy bodies.
  const [crank, rod, piston] = [block('crank', -4, -4, 2), block('rod', -3.4, -4, 2), block('piston', -2.8, -4, 2)];
  const axis = [0, 1, 0];
  world.addJoint({ type: 'hinge', bodyB: crank.setMass(40), axis, motor: { speed: 3, maxTorque: 200 } });
  world.addJoint({ type: 'hinge', bodyA: crank, bodyB: rod, anchor: [-3.8, -4, 2], axis });
  world.addJoint({ type: 'ball', bodyA: rod, bodyB: piston.setMass(40), anchor: [-3, -4, 2] });
  world.addJoint({ type: 'slider', bodyB: piston, axis: [1, 0, 0] });
}

const rigid = {
  setup() {
    const world = new SimWorld({ substeps: 2, contactEvents: true });
    world.addBody(new SimBodyBuilder('floor').planeCollider(0, 0, 1, 0).material(Material.CARPET));
    world.addBody(new SimBodyBuilder('gate').isStatic().position(0, 0, 2).boxCollider(2, 2, 0.1, { sensor: true }));
    buildMachines(world);
    for (let i = 0; i < 4; i++)
      world.addBody(
        new SimBodyBuilder(`crate ${i}`)
          .position(6, 6, 0.5 + i)
          .boxCollider(0.5, 0.5, 0.5)
          .mass(5),
      );
    return world;
  },
  update(world, tick) {
    if (tick % 20 === 0) {
      const builder = new SimBodyBuilder(`thing ${tick}`)
        .position(pick(200, tick, 1) / 100 - 1, pick(200, tick, 2) / 100 - 1, 4)
        .rotation({ roll: pick(7, tick, 3), pitch: 0.3, yaw: pick(7, tick, 4) })
        .angularVelocity(1, pick(9, tick, 5), 0)
        .material({ friction: 0.6, restitution: 0.4, rollingResistance: 0.1 });
      const body = world.addBody(SHAPES[pick(SHAPES.length, tick)](builder));
      if (tick % 60 === 0) world.addAerodynamicForce(body, { radius: 0.25 });
      const old = world.findBody(`thing ${tick - 600}`);
      if (old) world.removeBody(old);
    }
    if (tick % 150 === 0)
      world
        .findBody('lift')
        .getActuator()
        .setForce(0, 0, tick % 300 === 0 ? 30 : 0);
    if (tick % 400 === 399) world.getJoints()[0].setMotor({ speed: tick % 800 === 399 ? -2 : 1, maxTorque: 300 });
    if (tick === 700) world.findBody('sign').applyImpulse(40, 0, 0);
    if (tick === 1300) world.findBody('crate 1').applyImpulse(-30, -30, 0);
  },
};

// A harbour: water, locks, a ferry that is told where to be, and bodies that change type or are switched off.
const harbour = {
  setup() {
    const world = new SimWorld();
    world.addBody(new SimBodyBuilder('bed').planeCollider(0, 0, 1, -3).contactForceThreshold(2000));
    world.addBody(new SimBodyBuilder('sea').planeCollider(0, 0, 1, 0, { sensor: true }).water());
    world.addBody(new SimBodyBuilder('ferry').isKinematic().boxCollider(1.5, 1, 0.2));
    return world;
  },
  update(world, tick) {
    const leg = Math.abs((tick % 400) - 200) / 100;
    if (tick % 500 < 400) world.findBody('ferry').moveTo([2 - leg, 0, 0], { roll: 0, pitch: 0, yaw: 1 - leg / 2 });
    if (tick % 600 === 300) world.findBody('sea').setWater({ current: [0, tick % 1200 === 300 ? 0.3 : 0, 0] });
    if (tick % 50 !== 0) return;
    const builder = new SimBodyBuilder(`cargo ${tick}`)
      .position(pick(400, tick, 1) / 100 - 2, pick(300, tick, 2) / 100 - 1.5, 2)
      .rotation({ roll: pick(7, tick, 3), pitch: 0.3, yaw: 0 })
      .density([5, 400, 800, 2500][pick(4, tick, 4)])
      .gravityScale(1 + pick(2, tick, 5))
      .locks([{}, { alongY: true, aboutX: true, aboutZ: true }, { aboutZ: true }][pick(3, tick, 6)])
      .userValue(tick / 3);
    world.addBody(SHAPES[pick(SHAPES.length, tick)](builder));
    const [recent, older, oldest] = [100, 250, 700].map((age) => world.findBody(`cargo ${tick - age}`));
    if (tick % 150 === 0) recent?.setType(tick % 300 === 0 ? 'kinematic' : 'static');
    if (tick % 150 === 50) recent?.setEnabled(false);
    older?.setType('dynamic').setEnabled(true);
    if (oldest) world.removeBody(oldest);
  },
};

// A car that tows a sprung trailer and carries a crane, from which a limb hangs.
const car = {
  setup() {
    const world = new SimWorld();
    const add = (name, builder, mass, ...position) =>
      world.addBody(builder(new SimBodyBuilder(name)).mass(mass).position(position));
    world.addBody(new SimBodyBuilder('road').planeCollider(0, 0, 1, 0).material(Material.CARPET));
    const bodyA = add('chassis', (builder) => builder.boxCollider(1, 0.4, 0.1), 200, 0, 0, 0.45);
    const spring = { stiffness: 6000, damping: 500 };
    for (let i = 0; i < 4; i++) {
      const bodyB = add(`wheel ${i}`, SHAPES[0], 8, i < 2 ? 0.8 : -0.8, i % 2 ? 0.6 : -0.6, 0.25);
      world.addJoint({ type: 'wheel', bodyA, bodyB, axis: [0, 1, 0], spring, limits: { lower: -0.1, upper: 0.15 } });
    }
    const [boom, limb] = [add('boom', SHAPES[1], 6, 0.3, 0, 1.6), add('limb', SHAPES[2], 2, 0.6, 0, 1.15)];
    world.addJoint({
      type: 'hinge',
      bodyA,
      bodyB: boom,
      anchor: [0, 0, 1.6],
      axis: [0, 0, 1],
      friction: 1,
      spring: { stiffness: 5 },
    });
    const twist = { lower: -0.3, upper: 0.2 };
    world.addJoint({ type: 'ball', bodyA: boom, bodyB: limb, anchor: [0.6, 0, 1.6], cone: 0.3, twist, friction: 0.1 });
    world.addJoint({
      type: 'spring',
      bodyA,
      bodyB: add('trailer', SHAPES[1], 9, -3, 0, 0.15),
      spring: { stiffness: 200, damping: 20 },
    });
    return world;
  },
  update(world, tick) {
    if (tick % 100 !== 0) return;
    const joints = world.getJoints();
    const isBraking = tick % 700 >= 500;
    for (const wheel of joints.slice(0, 2)) wheel.setSteering(pick(7, tick) / 10 - 0.3).setBrake(isBraking ? 90 : 0);
    for (const wheel of joints.slice(2, 4)) wheel.setMotor(isBraking ? undefined : { speed: 16, maxTorque: 60 });
    joints[4].setMotor({ target: pick(5, tick, 1) - 2, speed: 2, maxTorque: 40 });
  },
};

const siege = {
  setup() {
    const made = new SiegeWorld({ structure: { maxCascadeSteps: 5 }, maxRubble: 150 });
    const blocks = made.structure;
    blocks.addBlocks(hollow([0, 0], 5, 16, 4), { ...STONE, maxLoad: 140 });
    blocks.addBlocks(hollow([9, 0], 5, 12, 4), { ...STONE, maxLoad: 140 });
    blocks.addBlocks(hollow([2, 9], 6, 8, 4), TIMBER);
    blocks.addBlocks(hollow([-12, 0], 4, 6, 3), STONE).addBlock(-10, 6, 1, STEEL);
    blocks.graph.connect([4, 11, 2], [9, 11, 2]);
    return made;
  },
  update(made, tick) {
    if (tick === 10) made.ignite(7, 4, 14);
    if (tick % 90 === 30) made.launchAt([6, 3, -25], [pick(14, tick, 1), 1 + pick(9, tick, 2), 0], { mass: 3000 });
    if (tick === 330) made.structure.detonate({ center: [0, 1, 2], power: 5 });
    if (tick === 900) made.douse(7, 5, 14, { radius: 2 });
    if (tick === 1100) made.structure.addBlocks(hollow([16, 8], 3, 10, 2), TIMBER);
    if (tick === 1150) made.ignite(16, 1, 8);
    if (tick === 1500)
      made.world.addBody(new SimBodyBuilder('anvil').position(-11, 7, 2).boxCollider(0.4, 0.4, 0.4).mass(9000));
  },
};

const robots = {
  setup() {
    const world = new SimWorld();
    const { BLUE_1, RED_3 } = REBUILT_2026.stations;
    addField(world, { ...REBUILT_2026, pieces: REBUILT_2026.pieces.filter((_, i) => i % 10 === 0) });
    world.addRobot(swerveRobot({ pose: BLUE_1.pose, shooter: {} })).play(BLUE_1.routine);
    world.addRobot(tankRobot({ pose: RED_3.pose, shooter: {} })).play(RED_3.routine);
    world.addRobot(swerveRobot({ pose: { x: 7, y: 2 }, elevator: {}, arm: {}, intake: { mount: 'arm' } }));
    const climber = world.addRobot(swerveRobot({ pose: { x: 2, y: 3.746 }, climber: {}, turret: {}, hood: {} }));
    climber.intake.preload(4);
    climber.climber.setPosition(0.5);
    return world;
  },
  update(world, tick) {
    if (tick % 50 !== 0) return;
    const [, , robot, climber] = world.getRobots();
    climber.turret.setPosition(pick(9, tick) - 4);
    climber.hood.setVoltage(pick(3, tick) - 1);
    if (tick === 100) climber.drive({ vx: -0.22 });
    if (tick === 200) climber.stop().climber.setPosition(0);
    if (tick === 400) climber.shooter.setVelocity(5).shoot(4);
    const [vx, vy, omega, angle] = [1, 2, 3, 4].map((seed) => pick(9, seed, tick) / 2 - 2);
    const sample = { time: 0, ...robot.getOdometry(), vx, vy, omega, ax: -vx, ay: -vy, alpha: 0 };
    if (tick % 200 === 0) robot.follow({ type: 'swerve', samples: [sample, { ...sample, time: 1 }] });
    else robot.drive({ vx, vy, omega }, { fieldRelative: true });
    robot.arm.setPosition(1 + angle / 2);
    robot.elevator.setPosition(pick(3, tick) / 4);
    if (tick === 100) robot.intake.preload(1);
    if (tick === 700) robot.configure({ mass: 45, gearing: 8 }).intake.release();
  },
};

const elasticSiege = {
  setup() {
    const world = new SiegeWorld({
      structure: { model: 'elastic', workPerTick: 2000, workPerEvent: 5000 },
      world: { adaptive: false },
    });
    world.loadLevel({ xyz: hollow([0, 0], 6, 10, 5) });
    return world;
  },
  update(world, tick) {
    if (tick % 300 === 299)
      world.structure.addBlocks(hollow([0, 0], 6, 10, 5), { ...STONE, maxLoad: 200, tensile: 15 });
    if (tick % 240 === 0) world.launchAt([-14, 3, pick(6, tick)], [0, pick(8, tick, 1), pick(6, tick, 2)]);
    if (tick % 190 === 0) world.structure.removeBlock(pick(6, tick, 3), pick(3, tick, 4), 0);
  },
};

export const SCENES = {
  structure,
  elastic,
  rigid,
  harbour,
  car,
  siege,
  elasticSiege,
  robots,
  walking,
  terrain,
  yard,
  hamlet,
  great,
  throng,
  avalanche,
};
export const TICKS = 2000;
export const TICKS_PER_MARK = 250;

/** Gives a scene's inputs, and steps, from one of its ticks until another. Returns the events. */
export function play(scene, engine, from, to) {
  const events = [];
  for (let tick = from; tick < to; tick++) {
    scene.update?.(engine, tick);
    events.push(...(engine.step?.() ?? []));
  }
  return events;
}

/** What is pinned at each mark: the hash, and the checksum of a save, which covers the caches too. */
export function markOf(engine) {
  const save = engine.save();
  return `${engine.hash()} ${new DataView(save.buffer).getUint32(8, true).toString(16).padStart(8, '0')}`;
}

export function runScenes() {
  const runScene = (scene) => {
    const engine = scene.setup();
    return Array.from({ length: TICKS / TICKS_PER_MARK }, (_, mark) => {
      play(scene, engine, mark * TICKS_PER_MARK, (mark + 1) * TICKS_PER_MARK);
      return markOf(engine);
    });
  };
  return Object.fromEntries(Object.entries(SCENES).map(([name, scene]) => [name, runScene(scene)]));
}
