// Walks a character at random through a place in which y is up, and checks it against an oracle at every tick.
import assert from 'node:assert/strict';
import { Box3, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { SiegeWorld, SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { bombardment, createCastle } from '../../../bindings/scenes/index.js';
import { drawFrom } from '../everyday/draw.js';
import { modelBytes } from '../needs.js';
import { G, run } from '../rigid.js';
import { blockOracle, triangleOracle } from './oracles.js';

const JUMP_SPEED = 5;
const SECONDS_PER_REVIEW = 5;
const AXIS_SAMPLES = 9;
const PIT_SPACING = 0.04;

const worldOf = (engine) => engine.world ?? engine;
const feetOf = (player) => new Vector3().copy(player.getPosition());

/** Whether, in a copy, walking, crawling or jumping in any of eight directions takes it a metre along the ground. */
function canGetAway(engine) {
  return Array.from({ length: 24 }).some((_, way) => {
    const copy = engine.clone();
    const [player] = worldOf(copy).getCharacters();
    const start = feetOf(player);
    player.crouch(way >= 8).walk(3 * Math.cos((way * Math.PI) / 4), 0, 3 * Math.sin((way * Math.PI) / 4));
    run(copy, 150, () => way >= 16 && player.jump(JUMP_SPEED));
    const distance = feetOf(player).sub(start).setY(0).length();
    copy.dispose();
    return distance > 1;
  });
}

/**
 * Whether the oracle too finds no way out: no path, on a fine lattice, by which a crouching capsule gets a metre away
 * with its feet no higher than a jump.
 */
function isInPit(oracle, feet, { radius, height, crouchHeight = 0.6 * height }) {
  const near = oracle.around(feet.clone().setY(feet.y + 1));
  const isFree = (at) =>
    [radius, crouchHeight / 2, crouchHeight - radius].every(
      (rise) => near.distance(at.clone().setY(at.y + rise)) > 0.99 * radius,
    );
  const seen = new Set();
  for (const pending = [new Vector3()]; pending.length > 0; ) {
    const cell = pending.pop();
    const offset = cell.clone().multiplyScalar(PIT_SPACING);
    if (seen.has(`${cell.toArray()}`) || offset.y > JUMP_SPEED ** 2 / (2 * G)) continue;
    seen.add(`${cell.toArray()}`);
    if (!isFree(offset.clone().add(feet))) continue;
    if (Math.hypot(offset.x, offset.z) > 1) return false;
    for (const axis of 'xyz')
      for (const step of [-1, 1]) pending.push(Object.assign(cell.clone(), { [axis]: cell[axis] + step }));
  }
  return true;
}

/** Whether a copy comes to stand in a pit, and can jump there. Then only the walls hold it. */
function standsInPit(engine, oracle) {
  const copy = engine.clone();
  const [player] = worldOf(copy).getCharacters();
  player.walk(0, 0, 0);
  run(copy, 100);
  const feet = feetOf(player);
  player.jump(JUMP_SPEED);
  run(copy, 3);
  const isFreeInPit = feetOf(player).y > feet.y + 0.1 && isInPit(oracle, feet, player.getConfig());
  copy.dispose();
  return isFreeInPit;
}

/**
 * `bounds` is where it should stay: outside, it heads back to its start, and out of a pit it is put back
 * there. Returns how far it walked, in how many squares of
 * a metre, the deepest that it was in anything, and for how many ticks it stood on each body.
 */
export function wander({ engine, oracle, start, bounds }, { seed, seconds, mostDepth }) {
  const draw = drawFrom(seed);
  const world = worldOf(engine);
  const player = world.addCharacter({ position: start });
  const { radius } = player.getConfig();
  const { timestep } = world.config;
  const result = { metres: 0, squares: new Set(), depth: 0, highest: -Infinity, grounds: new Map(), pits: 0 };
  let [feet, reviewed, roamed] = [feetOf(player), feetOf(player), 0];

  function chooseWay() {
    const isOut = !bounds.containsPoint(feet.clone().setY(start.y));
    const heading = isOut
      ? Math.atan2(start.z - feet.z, start.x - feet.x) + draw.signed()
      : draw.between(0, 2 * Math.PI);
    const speed = draw.oneOf([0, 1.5, 3, 6, 6, 9]);
    player.walk(speed * Math.cos(heading), 0, speed * Math.sin(heading)).crouch(draw.signed() > 0.7);
  }

  for (let tick = 1; tick <= seconds / timestep; tick++) {
    if (draw.between(0, 1.2) < timestep) chooseWay();
    if (draw.between(0, 2) < timestep) player.jump(JUMP_SPEED);
    engine.step();

    const [last, height] = [feet, player.getHeight()];
    feet = feetOf(player);
    const where = `at tick ${tick} of seed ${seed}, at ${feet.toArray()}`;
    const above = (point, rise) => point.clone().setY(point.y + rise);
    const near = oracle.around(above(feet, height / 2));
    for (let i = 0; i < AXIS_SAMPLES; i++) {
      const depth = radius - near.distance(above(feet, radius + ((height - 2 * radius) * i) / (AXIS_SAMPLES - 1)));
      assert.ok(depth < mostDepth, `It is ${depth} m into something ${where}`);
      result.depth = Math.max(result.depth, depth);
    }
    assert.ok(!near.crosses(above(last, 2 * radius), above(feet, 2 * radius)), `It passed through something ${where}`);
    assert.ok(feet.y > bounds.min.y - mostDepth, `It fell out ${where}`);

    const ground = player.getGround()?.body;
    if (ground) assert.ok(near.distance(above(feet, radius)) < radius + 0.05, `It stands on nothing ${where}`);
    result.grounds.set(ground, (result.grounds.get(ground) ?? 0) + 1);
    result.metres += feet.distanceTo(last);
    result.highest = Math.max(result.highest, feet.y);
    result.squares.add(`${Math.floor(feet.x)} ${Math.floor(feet.z)}`);

    roamed = Math.max(roamed, feet.clone().sub(reviewed).setY(0).length());
    if (tick % Math.round(SECONDS_PER_REVIEW / timestep) !== 0) continue;
    if (!(roamed > 2 || canGetAway(engine))) {
      assert.ok(standsInPit(engine, oracle), `It is stuck ${where}`);
      player.teleport(start);
      feet = feetOf(player);
      result.pits++;
    }
    [reviewed, roamed] = [feet, 0];
  }
  return { ...result, squares: result.squares.size };
}

/** The level of three.js's first-person example, as one mesh. A fence keeps a jump from clearing its outer wall. */
export async function collisionWorld(timestep) {
  const { scene } = await new GLTFLoader()
    .register(() => ({ name: 'no textures', loadTexture: async () => null }))
    .parseAsync(Uint8Array.from(modelBytes('levels/collision-world.glb')).buffer, '');
  const positions = [];
  scene.updateMatrixWorld(true);
  scene.traverse(({ geometry, matrixWorld }) => {
    if (geometry) positions.push(...geometry.toNonIndexed().applyMatrix4(matrixWorld).attributes.position.array);
  });
  const engine = new SimWorld({ gravity: [0, -G, 0], timestep });
  const indices = Array.from({ length: positions.length / 3 }, (_, i) => i);
  engine.addBody(new SimBodyBuilder().meshCollider({ positions, indices }).isStatic());
  const bounds = new Box3().setFromArray(positions);
  for (const [normal, offset] of [
    [[1, 0, 0], bounds.min.x],
    [[-1, 0, 0], -bounds.max.x],
    [[0, 0, 1], bounds.min.z],
    [[0, 0, -1], -bounds.max.z],
  ])
    engine.addBody(new SimBodyBuilder('fence').planeCollider(...normal, offset).isStatic());
  return { engine, oracle: triangleOracle(positions), start: new Vector3(0, 0, 0), bounds };
}

/** The castle, once a bombardment has brought down a third of it and the boulders are cleared away. */
export function ruinedCastle(blockSize, seed) {
  const level = createCastle();
  const engine = new SiegeWorld({ blockSize, origin: 'corner' });
  engine.loadLevel(level);
  const boulders = [];
  const scaled = ({ x, y, z }) => [x, y, z].map((each) => each * blockSize);
  for (const { from, target } of bombardment(level, { seed })) {
    if (engine.stats().standing < (2 * level.blockCount) / 3) break;
    boulders.push(engine.launchAt(scaled(from), scaled(target)));
    run(engine, 25);
  }
  for (const boulder of boulders) engine.world.removeBody(boulder);
  run(engine, 500);
  const bounds = new Box3(new Vector3(), new Vector3(...scaled(level.size)));
  const { point } = engine.world.raycast({ origin: [bounds.max.x / 2, 99, 0.7 * bounds.max.z], direction: [0, -1, 0] });
  return { engine, oracle: blockOracle(engine), start: new Vector3().copy(point).setY(point.y + 2), bounds };
}
