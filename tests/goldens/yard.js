// A golden siege of small blocks, with joints on them and rubble that burns and breaks, in the form of those in scenes.js.
import { BlockMaterials, SiegeWorld, SimBodyBuilder } from '../../bindings/index.js';

const { STONE, BRICK, TIMBER } = BlockMaterials;
const BLOCK_SIZE = 0.25;
const [GROUND, STANDING, RUBBLE] = [2, 4, 8];

function box(low, high) {
  const xyz = [];
  for (let y = low[1]; y <= high[1]; y++)
    for (let z = low[2]; z <= high[2]; z++) for (let x = low[0]; x <= high[0]; x++) xyz.push(x, y, z);
  return xyz;
}

const metres = (...cell) => cell.map((at) => at * BLOCK_SIZE);
const ball = ({ world }, name, mass, cell) =>
  world.addBody(
    new SimBodyBuilder(name)
      .sphereCollider(0.15)
      .mass(mass)
      .position(metres(...cell)),
  );

/** It lies loose on its post, and is too long to bear itself. A strut braces one half, and a lantern hangs from the other. */
function layBeam(siege) {
  const { structure } = siege;
  structure.addBlocks(box([-20, 6, 20], [20, 6, 20]), { ...TIMBER, tensile: 20, friction: 0.3 });
  structure.graph.disconnect([0, 5, 20], [0, 6, 20]);
  structure.graph.connect([-20, 6, 20], [-17, 6, 20]);
  siege.addJoint({ type: 'rope', cell: [18, 6, 20], bodyB: ball(siege, 'lantern', 4, [18, 3, 20]) });
}

/** A bell in a timber frame, a brick wall with a door, and a post. */
export const yard = {
  setup() {
    const siege = new SiegeWorld({
      blockSize: BLOCK_SIZE,
      structure: { fireDamagePerTick: 0.002 },
      maxRubble: 60,
      groundGroup: GROUND,
      blocksGroup: STANDING,
      rubbleGroup: RUBBLE,
    });
    const { structure, world } = siege;
    structure.addBlocks(
      [...box([0, 0, 0], [0, 9, 0]), ...box([8, 0, 0], [8, 9, 0]), ...box([0, 10, 0], [8, 10, 0])],
      TIMBER,
    );
    structure.addBlocks(box([16, 0, 0], [27, 9, 1]), BRICK).addBlocks(box([0, 0, 20], [0, 5, 20]), STONE);
    siege.addJoint({ type: 'rope', cell: [4, 10, 0], bodyB: ball(siege, 'bell', 40, [6, 6, 0]) });
    const door = world.addBody(new SimBodyBuilder('door').boxCollider(0.4, 0.9, 0.04).mass(30).position(7.4, 1, 0));
    siege.addJoint({ type: 'hinge', cell: [27, 4, 0], bodyB: door, axis: [0, 1, 0] });
    return siege;
  },
  update(siege, tick) {
    const { structure, world } = siege;
    if (tick === 5) layBeam(siege);
    if (tick === 20) siege.igniteAt(metres(4, 10, 0));
    if (tick === 40) structure.setTag(20, 5, 0, 0xc04020);
    if (tick === 150) structure.removeBlocks([...box([0, 0, 0], [0, 1, 0]), 8, 0, 0]);
    if (tick === 300) {
      const { point } = siege.raycast({ origin: metres(-10, 20, 20), direction: [0, -1, 0] });
      siege.igniteAt(point);
    }
    if (tick >= 400 && tick % 200 === 0)
      siege.launchAt([5, 1, -8], metres(18 + ((tick / 200) % 9), 3, 0), { radius: 0.3, mass: 400, speed: 30 });
    if (tick === 500) world.findBody('door').applyImpulse(0, 0, 60);
    if (tick === 900) siege.douse(-10, 2, 20, { radius: 6 });
    if (tick === 1300) siege.detonate({ point: metres(26, 2, 0), power: 1.5 });
    if (tick === 1700) world.findBody('bell').setPosition(2e4, 0, 0);
  },
};
