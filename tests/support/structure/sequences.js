// Seeded random edits and events, made on the engine and on the naive world, which must agree.
import assert from 'node:assert/strict';
import { StructureEngine } from 'mangonel';
import { assertMatches } from './matching.js';
import * as events from './naive-events.js';
import * as queries from './naive-queries.js';
import { NaiveWorld } from './naive-world.js';

const STEPS = 30;

/** Park and Miller's minimal standard generator. */
class Dice {
  constructor(seed) {
    this.state = (seed * 2654435761) % 2147483647 || 1;
  }

  between(low, high) {
    this.state = (this.state * 48271) % 2147483647;
    return low + ((high - low) * this.state) / 2147483647;
  }

  chance = (share) => this.between(0, 1) < share;
  whole = (low, high) => Math.floor(this.between(low, high + 1));
  pick = (items) => items[this.whole(0, items.length - 1)];
}

const randomKnobs = (dice) => ({
  momentMultiplier: dice.pick([1, 1, 0.13, 0]),
  beamMomentReduction: dice.pick([1, 1, 1, 0.93]),
  bendingDepthEnabled: dice.chance(0.2),
  maxCascadeSteps: dice.pick([2, 9, 50]),
  debrisImpactScale: dice.pick([0, 0, 3.7]),
  impactMaxPenetration: dice.whole(1, 6),
});

class Trial {
  /** Nodes in the order in which they were first added, as arguments of NaiveWorld.add. */
  built = [];

  constructor(seed) {
    const dice = new Dice(seed);
    this.dice = dice;
    this.size = { x: dice.whole(3, 9), y: dice.whole(3, 7), z: dice.whole(1, 4) };
    // Each straddles regions, and the last is where their keys repeat.
    this.origin = { x: dice.pick([-3, 14, -(2 ** 25) - 2]), y: dice.pick([0, -18]), z: dice.pick([-1, 31]) };
    const strength = dice.pick([25, 150, 2000, 1e5]);
    this.materials = [0, 1, 2, 3, 4].map((i) => ({
      mass: i === 0 ? 0 : dice.between(0.5, 6),
      maxLoad: strength * dice.between(0.5, 2),
      blastResistance: dice.between(0.5, 3),
      exempt: i === 1 && dice.chance(0.3),
    }));
    this.engine = new StructureEngine({ ...randomKnobs(dice), groundY: dice.chance(0.4) ? this.origin.y - 1 : null });
    this.world = new NaiveWorld(this.engine.config);

    const density = dice.between(0.45, 0.95);
    for (let i = 0; i < this.size.x * this.size.y * this.size.z; i++) {
      const [x, y, z] = [i % this.size.x, Math.floor(i / this.size.x) % this.size.y, i / this.size.x / this.size.y];
      const cell = { x: this.origin.x + x, y: this.origin.y + y, z: this.origin.z + Math.floor(z) };
      const isGround = y === 0 && this.engine.groundY === undefined;
      if (dice.chance(density)) this.add(cell, isGround ? undefined : dice.pick(this.materials), true);
    }
  }

  cell() {
    const [x, y, z] = [...'xyz'].map((axis) => this.origin[axis] + this.dice.whole(0, this.size[axis] - 1));
    return { x, y, z };
  }

  add(cell, material, onGrid) {
    this.built.push([cell, material, onGrid]);
    this.world.add(cell, material, onGrid);
    addTo(this.engine, cell, material, onGrid);
  }
}

function addTo(engine, cell, material, onGrid) {
  if (onGrid) return material ? engine.addBlock(cell, material) : engine.addGround(cell);
  return material ? engine.graph.addNode(cell, material) : engine.graph.addGroundNode(cell);
}

/** Each changes both sides. An event returns the engine's result and the naive one. */
const CHANGES = {
  add(trial, { dice }) {
    trial.add(trial.cell(), dice.chance(0.9) ? dice.pick(trial.materials) : undefined, dice.chance(0.8));
  },
  set(trial, { dice, engine, world }) {
    const [cell, material] = [trial.cell(), dice.pick(trial.materials)];
    engine.setBlock(cell, material);
    world.add(cell, material, true);
    world.renew(world.at(cell), material);
  },
  remove(trial, { engine, world }) {
    for (const cell of [trial.cell(), trial.cell()]) {
      engine.removeBlock(cell);
      if (world.at(cell)) world.remove(world.at(cell));
    }
  },
  connect(trial, { engine, world }) {
    const [a, b] = [trial.cell(), trial.cell()].map((cell) => world.at(cell));
    if (!a || !b || a === b) return;
    engine.graph.connect(a, b);
    world.setEdge(a, b, true);
  },
  disconnect(trial, { dice, engine, world }) {
    const node = world.at(trial.cell());
    const other = node && dice.pick([...node.edges]);
    if (!other) return;
    engine.graph.disconnect(other, node);
    world.setEdge(node, other, false);
  },
  alter(trial, { dice, engine, world }) {
    const [factor, heat, amount] = [dice.between(0.5, 3), dice.between(0.2, 1.2), dice.between(0, 1.3)];
    const block = world.at(trial.cell());
    if (!block || block.ground) return;
    engine.reinforce(block, factor).setHeat(block, heat).repair(block).addDamage(block, amount);
    Object.assign(block, { reinforcement: Math.max(1, factor), heat: Math.min(1, heat), damage: 0 });
    world.damage(block, amount);
  },
  breakBlock(trial, { engine, world }) {
    const cell = trial.cell();
    return [engine.breakBlock(cell), events.breakCells(world, [cell])];
  },
  settle: (_, { engine, world }) => [engine.settle(), events.settle(world)],
  detonate(trial, { dice, engine, world }) {
    const [falloff, occlusion] = [dice.pick(['quadratic', 'linear', 'flat']), dice.pick(['raycast', 'none'])];
    const blast = { center: trial.cell(), power: dice.between(0.5, 2.6), falloff, occlusion };
    return [engine.detonate(blast), events.detonate(world, blast)];
  },
  impact(trial, { dice, engine, world }) {
    const [x, y, z] = [0, 1, 2].map(() => (dice.chance(0.4) ? 0 : dice.between(-2, 2)));
    const impact = { origin: trial.cell(), direction: { x, y, z }, energy: dice.between(0, 25) };
    return [engine.impact(impact), events.impact(world, impact)];
  },
};

function checkPreview(trial, { engine, world }, path) {
  const cells = [trial.cell(), trial.cell()];
  const before = [engine.hash(), engine.revision];
  const { collapsed } = events.breakCells(world.copy(), cells, Infinity);
  assertMatches(engine.preview({ remove: cells }), { collapsed }, `${path}, preview`);
  assert.deepEqual([engine.hash(), engine.revision], before, path);
}

function checkReads(trial, { dice, engine, world }, path) {
  const blocks = world.solve();
  assertMatches(engine.size, world.nodes.size, `${path}, size`);
  for (const block of blocks) {
    const { vertical, moment, ratio, damage, floating, overloaded } = block;
    const expected = {
      verticalStress: vertical,
      momentStress: moment,
      stressPercent: ratio,
      damage,
      floating,
      overloaded,
    };
    assertMatches(engine.graph.getNode(block), expected, `${path}, (${block.x}, ${block.y}, ${block.z})`);
  }
  const cell = trial.cell();
  const unsupported = blocks.filter(({ floating }) => floating).map(({ x, y, z }) => ({ x, y, z }));
  assertMatches(engine.unsupported(), unsupported, `${path}, unsupported`);
  assertMatches(engine.assess(), queries.assess(world), `${path}, assess`);
  assertMatches(engine.predictCollapse(cell), queries.predictCollapse(world, cell), `${path}, predictCollapse`);
  // Far out, the naive sums lose the digits that are compared.
  if (Math.abs(cell.x) < 100) assertMatches(engine.wouldTip(cell), queries.wouldTip(world, cell), `${path}, wouldTip`);
  if (dice.chance(0.1)) assertMatches(engine.weakPoints(7), queries.weakPoints(world, 7), `${path}, weakPoints`);
  if (dice.chance(0.3)) checkPreview(trial, trial, path);
}

const everyStress = (engine) => engine.blocksIn([-1e9, -1e9, -1e9], [1e9, 1e9, 1e9], { stress: true });

/**
 * Runs one sequence. A second engine, built in the opposite order and never read, follows by patches, and must end with
 * the same bits. Then everything is undone.
 * @returns How many blocks collapsed.
 */
export function runSequence(seed) {
  const trial = new Trial(seed);
  const { dice, engine, world } = trial;
  const follower = new StructureEngine(engine.config);
  for (const node of trial.built.toReversed()) addTo(follower, ...node);
  const firstHash = engine.hash();
  const patches = [];
  let collapsed = 0;
  for (let step = 0; step < STEPS; step++) {
    const name = dice.pick(Object.keys(CHANGES));
    const path = `seed ${seed}, step ${step}, ${name}`;
    const patch = engine.edit(() => {
      const [actual, expected] = CHANGES[name](trial, trial) ?? [];
      assertMatches(actual, expected, path);
      collapsed += actual?.collapsed.length ?? 0;
    });
    patches.push(patch);
    follower.apply(JSON.parse(JSON.stringify(patch)));
    if (dice.chance(0.5)) checkReads(trial, trial, path);
  }
  assert.equal(follower.hash(), engine.hash(), `seed ${seed}`);
  assert.deepEqual(everyStress(follower), everyStress(engine), `seed ${seed}`);

  const firstConfig = engine.config;
  world.config = engine.configure(randomKnobs(dice)).config;
  checkReads(trial, trial, `seed ${seed}, reconfigured`);
  engine.configure(firstConfig);
  for (const patch of patches.toReversed()) engine.revert(patch);
  assert.equal(engine.hash(), firstHash, `seed ${seed}, undone`);
  engine.dispose();
  follower.dispose();
  return collapsed;
}
