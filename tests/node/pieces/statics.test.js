import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { init, SiegeWorld, SimBodyBuilder } from '../../../bindings/index.js';
import { near } from '../../support/elastic/shapes.js';
import { aboutY, engineOf, slab, turnedAboutY } from '../../support/pieces.js';

await init();

const UNIT = { mass: 1, maxLoad: 1000 };
const ELASTIC = { model: 'elastic' };
const cube = ([x, y, z], material, heading) =>
  slab([x - 0.5, y - 0.5, z - 0.5], [x + 0.5, y + 0.5, z + 0.5], material, heading);

const lines = readFileSync(new URL('../../vectors/elastic.jsonl', import.meta.url), 'utf8').trim();
for (const [i, line] of lines.split('\n').entries()) {
  const { name, materials, ground, blocks, expect } = JSON.parse(line);
  test(`vector, in cubic pieces turned about the vertical: ${name}`, () => {
    const heading = 0.37 + i;
    const siege = new SiegeWorld({ ground: false, structure: ELASTIC });
    for (const cell of ground) {
      const support = new SimBodyBuilder().boxCollider(0.5, 0.5, 0.5).rotation(aboutY(heading));
      siege.addFoundation(support.position(turnedAboutY(cell, heading)).isStatic());
    }
    const names = siege.structure.addPieces(blocks.map((block) => cube(block, materials[block[3]], heading)));
    const nameAt = new Map(blocks.map((block, at) => [`${block.slice(0, 3)}`, names[at]]));
    const peak = Math.max(...expect.utilisation.map((row) => row[3]));
    for (const [x, y, z, expected] of expect.utilisation) {
      const stress = siege.structure.stressAt(nameAt.get(`${x},${y},${z}`));
      assert.ok(Math.abs(stress - expected) <= 0.01 * peak, `${[x, y, z]}: ${stress}, not ${expected}, of ${peak}`);
    }
  });
}

test('a post carries its weight over its area, in both models', () => {
  for (const [side, height, heading] of [
    [0.2, 3, 0],
    [1, 10, 1],
    [3, 7, 2],
  ]) {
    for (const model of ['flow', 'elastic']) {
      const cap = slab([0, height, 0], [side, height + 1, side], { ...UNIT, mass: 5 }, heading);
      const [engine, [post]] = engineOf([slab([0, 0, 0], [side, height, side], UNIT, heading), cap], { model });
      near(engine.stressAt(post), (height + 5) / 1000, 0.01);
    }
  }
});

test('a cantilever has a stress of 3ρL²/d at its root', () => {
  for (const [length, depth, width, heading] of [
    [4, 0.3, 0.2, 0],
    [9, 0.5, 1, 0.8],
    [2, 0.1, 3, 4],
  ]) {
    const wall = slab([-4, 0, -2], [0, 4, 4], { mass: 1, maxLoad: 1e9 }, heading);
    const [engine, [, beam]] = engineOf([wall, slab([0, 2, 0], [length, 2 + depth, width], UNIT, heading)], ELASTIC);
    near(engine.stressAt(beam), (3 * length ** 2) / depth / 1000, 0.01);
  }
});

test('a beam on two narrow posts has a stress of 3ρL²/4d at its middle, and fails there when too long', () => {
  const bridge = (span, depth, material, heading) =>
    engineOf(
      [
        slab([0, 2, 0], [span, 2 + depth, 0.3], material, heading),
        ...[0, span - 0.03].map((x) => slab([x, 0, 0], [x + 0.03, 2, 0.3], { mass: 0, maxLoad: 1e5 }, heading)),
      ],
      ELASTIC,
    );
  for (const [span, depth, heading] of [
    [6, 0.2, 0],
    [15, 0.6, 2],
  ]) {
    const [engine, [beam]] = bridge(span, depth, UNIT, heading);
    near(engine.stressAt(beam), (0.75 * (span - 0.03) ** 2) / depth / 1000, 0.01);
  }
  // The longest that stands is √(4 × 0.2 × 1000 / 3) = 16.3.
  for (const [span, stands] of [
    [15.5, true],
    [17, false],
  ]) {
    const [engine, [beam]] = bridge(span, 0.2, UNIT, 1);
    engine.settle();
    assert.equal(engine.graph.hasNode(beam), stands);
  }
});

/** A half circle of wedges, 1 wide, whose middle line has that radius. */
function archOf(count, radius, thickness, material) {
  const cornersAt = (angle) =>
    [radius - thickness / 2, radius + thickness / 2].flatMap((r) =>
      [0, 1].map((z) => [r * Math.cos(angle), r * Math.sin(angle), z]),
    );
  return Array.from({ length: count }, (_, i) => ({
    colliders: [{ type: 'hull', points: [i, i + 1].flatMap((at) => cornersAt((Math.PI * at) / count)) }],
    position: [0, 0, 0],
    material,
  }));
}

test('a thin arch of wedges, built in at both feet, has the thrust that least work gives', () => {
  // With θ from the crown, the moment is M + HR(1 − cos θ) − wR²(θ sin θ + cos θ − 1). Neither turning nor spreading at
  // the feet gives two equations in M and H.
  const { PI } = Math;
  const [a, b, c] = [PI / 2, PI / 2 - 1, (3 * PI) / 4 - 2];
  const [p, q] = [2 - PI / 2, 3 - (7 * PI) / 8];
  const thrustShare = (a * q - b * p) / (a * c - b * b);
  for (const [count, radius, thickness] of [
    [40, 10, 0.3],
    [60, 30, 0.6],
  ]) {
    const [engine, names] = engineOf(archOf(count, radius, thickness, { mass: 1, maxLoad: 1e9 }), ELASTIC);
    const crown = engine.jointsAt(names[count / 2]).find(({ other }) => other.x === names[count / 2 - 1].x);
    near(-crown.normal, thrustShare * thickness * radius, 0.01);
  }
});

test('the flow model shares a load among supports by their areas', () => {
  const light = { mass: 0, maxLoad: 1000 };
  const [engine, [narrow, wide]] = engineOf([
    slab([0, 0, 0], [0.5, 2, 1], light),
    slab([2.5, 0, 0], [4, 2, 1], light),
    slab([0, 2, 0], [4, 3, 1], UNIT),
  ]);
  near(engine.stressAt(narrow), 4 / 2 / 1000, 0.01);
  near(engine.stressAt(wide), 4 / 2 / 1000, 0.01);
});
