// An oracle for rubble: what the elastic model makes of a loose body under its own weight alone.
import { SiegeWorld, StructureEngine } from '../../bindings/index.js';
import { bombardment } from '../../bindings/scenes/index.js';
import { list, rotate, run } from './rigid.js';

const inverse = ({ x, y, z, w }) => ({ x: -x, y: -y, z: -z, w });

/** The blocks of a body that anything else touches, and the ends of its struts that anything does. */
function blocksInContact(siege, body, blocks) {
  const [origin, rotation] = [list(body.getPosition()), body.getRotation()];
  const halfExtents = Array(3).fill(0.505 * siege.blockSize);
  const isTouched = ({ offset }) => {
    const position = rotate(rotation, offset).map((at, axis) => at + origin[axis]);
    return siege.world.overlap({ type: 'box', halfExtents, position, rotation }).some((other) => other !== body);
  };
  const struts = siege.strutsOf(body);
  const boxCount = body.getColliders().length - struts.length;
  const ends = body.getContacts().flatMap(({ collider }) => Object.values(struts[collider - boxCount] ?? {}));
  const isEnd = ({ x, y, z }) => ends.some((end) => end.x === x && end.y === y && end.z === z);
  return new Set(blocks.filter((block) => isEnd(block) || isTouched(block)));
}

/** Counts the blocks that would fall under nine tenths of its weight, which allows for the solves' tolerance. The body is clamped wherever it is touched, and turned so that the axis nearest to the vertical is y. */
export function lostUnderOwnWeight(siege, body) {
  const blocks = siege.blocksOf(body);
  const held = blocksInContact(siege, body, blocks);
  if (held.size === blocks.length) return 0;
  const down = rotate(inverse(body.getRotation()), [0, -1, 0]);
  const main = [0, 1, 2].reduce((best, axis) => (Math.abs(down[axis]) > Math.abs(down[best]) ? axis : best));
  const turned = (vector) => [vector[(main + 1) % 3], -Math.sign(down[main]) * vector[main], vector[(main + 2) % 3]];
  const [x, y, z] = turned(down);
  const engine = new StructureEngine({ model: 'elastic', sidewaysLoadX: x / -y, sidewaysLoadZ: z / -y });
  const cellOf = (block) => turned(list(block)).map((at) => at + 0);
  for (const block of blocks) {
    if (held.has(block)) {
      engine.addGround(cellOf(block));
      continue;
    }
    const { material, damage, reinforcement, fitting, heat } = siege.blockOf(body, block);
    engine.addBlock(cellOf(block), { ...material, mass: 0.9 * material.mass * -y });
    engine.reinforce(cellOf(block), reinforcement * fitting).setHeat(cellOf(block), heat);
    engine.addDamage(cellOf(block), damage);
  }
  for (const { from, to } of siege.strutsOf(body)) engine.graph.connect(cellOf(from), cellOf(to));
  const { collapsed } = engine.settle();
  engine.dispose();
  return collapsed.length;
}

/** Bombards a level, and waits until nothing moves. */
export function ruinOf(level, model, seed, shotCount = 4) {
  const siege = new SiegeWorld({ structure: { model } });
  siege.loadLevel(level);
  const shots = bombardment(level, { seed });
  for (let shot = 0; shot < shotCount; shot++) {
    run(siege, 25);
    siege.launchAt(...Object.values(shots.next().value), { radius: 1, mass: 11_000 });
  }
  const lastShot = siege.world.time;
  while (!siege.isAtRest() && siege.world.time < lastShot + 60) siege.step();
  return siege;
}
