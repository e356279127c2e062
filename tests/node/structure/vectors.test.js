import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { init, StructureEngine } from 'mangonel';
import { assertMatches } from '../../support/structure/matching.js';

await init();

const cases = readFileSync(new URL('../../vectors/flow.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function build({ config, materials, ground, blocks, edges }) {
  const engine = new StructureEngine(config);
  if (!edges) {
    const [xyz, indices] = [blocks.flatMap((block) => block.slice(0, 3)), blocks.map((block) => block[3])];
    return engine.addGrounds(ground.flat()).setBlocks(xyz, indices, materials);
  }
  for (const cell of ground) engine.graph.addGroundNode(cell);
  for (const [x, y, z, material] of blocks) engine.graph.addNode(x, y, z, materials[material]);
  for (const [from, to] of edges) engine.graph.connect(from, to);
  return engine;
}

const cell = ({ x, y, z }) => [x, y, z];
const canonical = (a, b) => a[1] - b[1] || a[0] - b[0] || a[2] - b[2];

/** A result in the shape of the file's expectations. */
function flatten({ damaged, ...rest }) {
  const lists = Object.entries(rest).map(([name, value]) => [name, Array.isArray(value) ? value.map(cell) : value]);
  const cracks = damaged?.map((block) => [...cell(block), block.damage]).sort(canonical);
  return { ...Object.fromEntries(lists), ...(cracks && { damaged: cracks }) };
}

const OPERATIONS = {
  solve(engine) {
    const nodes = [...engine.solve()].filter(({ ground }) => !ground).map((block) => engine.graph.getNode(block));
    return { stress: nodes.map((node) => [...cell(node), node.verticalStress, node.momentStress]).sort(canonical) };
  },
  assess: (engine) => engine.assess(),
  reinforce: (engine, { at, factor }) => void engine.reinforce(at, factor),
  wouldTip(engine, { at }) {
    const tipping = engine.wouldTip(at);
    return { ...tipping, pivotEdgeMidpoint: tipping.pivotEdgeMidpoint && cell(tipping.pivotEdgeMidpoint) };
  },
  breakBlock: (engine, { at }) => flatten(engine.breakBlock(at)),
  settle: (engine) => flatten(engine.settle()),
  detonate: (engine, blast) => flatten(engine.detonate(blast)),
  impact: (engine, impact) => flatten(engine.impact(impact)),
};

test('all 150 conformance vectors of the flow model pass', () => {
  assert.equal(cases.length, 150);
  for (const each of cases) {
    const engine = build(each);
    for (const [i, { op, expect, ...args }] of each.steps.entries()) {
      assertMatches(OPERATIONS[op](engine, args), expect, `${each.name}: step ${i}, ${op}`);
    }
    engine.dispose();
  }
});
