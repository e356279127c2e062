// A hundred characters that walk about one level. Each export measures one engine, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
import { summarize, timed } from '../lib/timing.js';
import { range } from '../peers/lib/math.js';

const COUNT = 100;
const DT = 1 / 60;
const GRAVITY = 9.81;
const SPEED = 4;
const PERSON = { radius: 0.3, height: 1.8, stepHeight: 0.4, maxSlope: Math.PI / 4 };
const WARM_UP_TICKS = 600;
const TICKS = 1200;
/** m: each character has a plot of this side, and walks a circle that strays into its neighbours'. */
const PLOT = 8;

/** @typedef {{ half: number[], position: number[], tilt: number }} Block A box, tilted about z. */
/** @typedef {{ positions: Float32Array, indices: Uint32Array }} Mesh */
/** @typedef {{ blocks: Block[], mesh?: Mesh, starts: number[][] }} Level In which y is up. */
/** @typedef {{ dt: number, gravity: number, person: typeof PERSON }} Rules */
/**
 * @typedef {object} Crowd
 * @property {(velocityOf: (index: number) => number[]) => void} step Steers each by x and z, and runs a tick.
 * @property {() => { x: number, y: number, z: number }[]} positions
 */

const PLOTS = range(COUNT).map((i) => [PLOT * ((i % 10) - 4.5), PLOT * (Math.floor(i / 10) - 4.5)]);

/**
 * A floor on which each plot has three steps, a ramp or a wall across its character's way.
 * @returns {Level}
 */
function boxes() {
  /** @type {((x: number, z: number) => Block[])[]} */
  const obstacles = [
    (x, z) =>
      range(3).map((i) => ({ half: [2 - 0.4 * i, 0.1, 2 - 0.4 * i], position: [x, 0.1 + 0.2 * i, z], tilt: 0 })),
    (x, z) => [{ half: [2, 0.5, 2], position: [x, 0, z], tilt: 0.3 }],
    (x, z) => [{ half: [0.2, 1.5, 1], position: [x, 1.5, z], tilt: 0 }],
  ];
  const floor = { half: [200, 1, 200], position: [0, -1, 0], tilt: 0 };
  const blocks = PLOTS.flatMap(([x, z], i) => obstacles[i % 3](x, z + 3));
  return { blocks: [floor, ...blocks], starts: PLOTS.map(([x, z]) => [x, 1.5, z - 2.5]) };
}

/**
 * Hills of about 100,000 triangles, in cells of half a metre.
 * @returns {Level}
 */
function hills() {
  const side = 225;
  const positions = range(side * side).flatMap((i) => {
    const [x, z] = [i % side, Math.floor(i / side)].map((cell) => (cell - side / 2) / 2);
    return [x, Math.sin(x / 3) * Math.cos(z / 4), z];
  });
  const corners = range(side * (side - 1)).filter((i) => i % side < side - 1);
  const indices = corners.flatMap((i) => [i, i + side, i + 1, i + 1, i + side, i + side + 1]);
  const mesh = { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
  return { blocks: [], mesh, starts: PLOTS.map(([x, z]) => [x, 1.5, z - 2.5]) };
}

/** @type {Record<string, () => Level>} */
export const LEVELS = { boxes, hills };

/** @param {number} tilt */
const rotationOf = (tilt) => ({ x: 0, y: 0, z: Math.sin(tilt / 2), w: Math.cos(tilt / 2) });

/** @type {(level: Level) => Promise<Crowd>} */
async function mangonel({ blocks, mesh, starts }) {
  const { init, SimBodyBuilder, SimWorld } = await import('../../bindings/index.js');
  await init();
  const world = new SimWorld({ gravity: [0, -GRAVITY, 0], timestep: DT });
  for (const { half, position, tilt } of blocks)
    world.addBody(new SimBodyBuilder().boxCollider(half).position(position).rotation(rotationOf(tilt)).isStatic());
  if (mesh) world.addBody(new SimBodyBuilder().meshCollider(mesh).isStatic());
  const characters = starts.map((position) => world.addCharacter({ ...PERSON, position }));
  return {
    step(velocityOf) {
      for (const [index, character] of characters.entries()) {
        const [x, z] = velocityOf(index);
        character.walk(x, 0, z);
      }
      world.step();
    },
    positions: () => characters.map((character) => character.getPosition()),
  };
}

/**
 * As Rapier's guide has it: a kinematic capsule for each, which one controller moves, with gravity added by the caller.
 * @type {(level: Level) => Promise<Crowd>}
 */
async function rapier({ blocks, mesh, starts }) {
  const { default: R } = await import('@dimforge/rapier3d-simd-compat');
  await R.init();
  const { radius, height, stepHeight, maxSlope } = PERSON;
  const world = new R.World({ x: 0, y: -GRAVITY, z: 0 });
  world.timestep = DT;
  for (const { half, position, tilt } of blocks) {
    const box = R.ColliderDesc.cuboid(half[0], half[1], half[2]);
    world.createCollider(box.setTranslation(position[0], position[1], position[2]).setRotation(rotationOf(tilt)));
  }
  if (mesh) world.createCollider(R.ColliderDesc.trimesh(mesh.positions, mesh.indices));
  const controller = world.createCharacterController(0.01);
  controller.enableAutostep(stepHeight, radius / 3, false);
  controller.enableSnapToGround(stepHeight);
  controller.setMaxSlopeClimbAngle(maxSlope);
  controller.setMinSlopeSlideAngle(maxSlope);
  const characters = starts.map(([x, y, z]) => {
    const body = world.createRigidBody(R.RigidBodyDesc.kinematicPositionBased().setTranslation(x, y + height / 2, z));
    return { body, capsule: world.createCollider(R.ColliderDesc.capsule(height / 2 - radius, radius), body), rise: 0 };
  });
  world.step();
  return {
    step(velocityOf) {
      for (const [index, character] of characters.entries()) {
        const [x, z] = velocityOf(index);
        character.rise -= GRAVITY * DT;
        controller.computeColliderMovement(character.capsule, { x: x * DT, y: character.rise * DT, z: z * DT });
        if (controller.computedGrounded()) character.rise = 0;
        const [from, move] = [character.body.translation(), controller.computedMovement()];
        character.body.setNextKinematicTranslation({ x: from.x + move.x, y: from.y + move.y, z: from.z + move.z });
      }
      world.step();
    },
    positions: () => characters.map(({ body }) => body.translation()),
  };
}

/** @type {(level: Level) => Promise<Crowd>} */
async function havok(level) {
  const { createCrowd } = await import('./babylon-crowd.js');
  return createCrowd(level, { dt: DT, gravity: GRAVITY, person: PERSON });
}

/** @type {Record<string, (level: Level) => Promise<Crowd>>} */
export const ENGINES = { mangonel, havok, 'rapier-simd': rapier };

/**
 * Times whole ticks, with the calls that steer. `speedShare` is how much of the speed that was asked for they made.
 * @type {(engineName: string, levelName: string, speed: number) => Promise<Figures>}
 */
async function measure(engineName, levelName, speed) {
  const crowd = await ENGINES[engineName](LEVELS[levelName]());
  /** @type {number[]} */
  const times = [];
  let metres = 0;
  for (let tick = 0; tick < WARM_UP_TICKS + TICKS; tick++) {
    const before = crowd.positions();
    const heading = (/** @type {number} */ index) => tick * DT * (1.1 + (index % 7) / 20);
    const ms = timed(() => crowd.step((index) => [speed * Math.cos(heading(index)), speed * Math.sin(heading(index))]));
    if (tick < WARM_UP_TICKS) continue;
    times.push(ms);
    for (const [i, { x, z }] of crowd.positions().entries()) metres += Math.hypot(x - before[i].x, z - before[i].z);
  }
  if (crowd.positions().some(({ y }) => !(y > -2))) throw new Error('A character fell through the level.');
  return { ...summarize(times), speedShare: metres / (COUNT * TICKS * DT * SPEED) };
}

/** @type {(engineName: string, levelName: string) => Promise<Figures>} */
export const walking = (engineName, levelName) => measure(engineName, levelName, SPEED);

/** @type {(engineName: string, levelName: string) => Promise<Figures>} */
export const standing = (engineName, levelName) => measure(engineName, levelName, 0);
