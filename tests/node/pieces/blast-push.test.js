import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld, SimBodyBuilder } from '../../../bindings/index.js';
import { FIRM, slab } from '../../support/pieces.js';
import { length, near, run } from '../../support/rigid.js';
import { WEIGHTLESS } from '../../support/siege.js';

await init();

const TOUGH = { ...FIRM, blastResistance: 1e6 };
const [POWER, RADIUS, DISTANCE, HEIGHT] = [1, 2, 2.5, 30];
/** A free cube of stone, 1 m to a side, gets 2.5 m/s for each unit of power. */
const IMPULSE_PER_AREA = 2.5 * 2400;
const TOP_SPEED = 6;

/** The impulse and speed that a blast gives a loose square wall of `across` by `across` tiles, which faces it. */
function pushOn({ side, across, thickness = 0.1, material = TOUGH, blockSize = 1 }) {
  const siege = new SiegeWorld({ ...WEIGHTLESS, blockSize, structure: { blastRadiusPerPower: RADIUS / POWER } });
  const tile = side / across;
  const inCells = (point) => point.map((metres) => metres / blockSize);
  for (let i = 0; i < across ** 2; i++) {
    const [x, y] = [i % across, Math.floor(i / across)].map((at) => at * tile - side / 2);
    const low = [x, HEIGHT + y, DISTANCE];
    const high = [x + tile, HEIGHT + y + tile, DISTANCE + thickness];
    siege.structure.addPiece(slab(inCells(low), inCells(high), material));
  }
  run(siege, 2);
  siege.detonate({ point: [0, HEIGHT, 0], power: POWER });
  siege.step();
  const [chunk, ...others] = siege.world.getBodies().filter((body) => siege.piecesOf(body).length > 0);
  assert.deepEqual([siege.piecesOf(chunk).length, others.length], [across ** 2, 0]);
  const speed = length(chunk.getLinearVelocity());
  return { speed, impulse: speed * chunk.getMass() };
}

/** The push carries twice as far as the blast's radius. */
const strengthAt = (distance) => Math.max(POWER * (1 - (distance / (2 * RADIUS)) ** 2), 0);

/** The push along the wall's normal for each unit of area, averaged over the tiles that the blast reaches. */
function meanPressure(side, across, thickness) {
  const tile = side / across;
  const middles = Array.from({ length: across }, (_, i) => (i + 0.5) * tile - side / 2);
  const nearest = (middle) => Math.sign(middle) * Math.max(Math.abs(middle) - tile / 2, 0);
  const pushes = middles
    .flatMap((x) => middles.map((y) => [x, y]))
    .map(([x, y]) => {
      const away = [(x + nearest(x)) / 2, (y + nearest(y)) / 2, DISTANCE + thickness / 4];
      return (strengthAt(Math.hypot(nearest(x), nearest(y), DISTANCE)) * away[2]) / Math.hypot(...away);
    })
    .filter((push) => push > 0);
  return (IMPULSE_PER_AREA * pushes.reduce((sum, push) => sum + push, 0)) / pushes.length;
}

test('a chunk of pieces that shows less than the square of the radius is pushed by its own area', () => {
  for (const side of [1.2, 1.8]) {
    for (const across of [1, 2, 3]) {
      const { impulse } = pushOn({ side, across, thickness: 0.4, material: { ...TOUGH, mass: 10 } });
      // Loose pieces are a hundredth of a cell smaller on each side.
      const area = (side - 0.02 * across) ** 2;
      near(impulse / (area * meanPressure(side, across, 0.4)), 1, 0.02);
    }
  }
});

test('a larger chunk is pushed by the square of the radius, however many pieces it has', () => {
  for (const blockSize of [0.5, 1, 2]) {
    for (const side of [3, 4, 7]) {
      for (const across of [1, 3, 6]) {
        const { impulse } = pushOn({ side, across, thickness: 0.4, blockSize });
        near(impulse / (RADIUS ** 2 * meanPressure(side, across, 0.4)), 1, 0.03);
      }
    }
  }
});

test('a light chunk of pieces goes no faster than 6 m/s for each unit of strength', () => {
  for (const side of [1, 3]) {
    for (const across of [1, 3, 5]) {
      const { speed } = pushOn({ side, across, material: { ...TOUGH, mass: 0.05 } });
      near(speed / (TOP_SPEED * strengthAt(DISTANCE)), 1, 0.02);
    }
  }
});

test('many blasts at once throw a light body no faster than one can', () => {
  for (const blasts of [1, 2, 40]) {
    const siege = new SiegeWorld({ ...WEIGHTLESS, structure: { blastRadiusPerPower: RADIUS / POWER } });
    const ball = siege.world.addBody(new SimBodyBuilder().sphereCollider(0.2).mass(1).position(0, HEIGHT, 0.2));
    for (let i = 0; i < blasts; i++) siege.detonate({ point: [0, HEIGHT, 0], power: POWER });
    siege.step();
    near(length(ball.getLinearVelocity()), TOP_SPEED * POWER, 1e-6);
  }
});
