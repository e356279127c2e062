import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { SCENES, settingOf } from '../../web/siege/rules/scenes.js';
import { assertSolved, shots, starsOf } from '../support/site/battles.js';

await init();

for (const scene of SCENES) {
  for (const { id } of scene.challenges)
    test(`${scene.id}/${id} is won by its solution, even with slips, and lost by doing nothing`, () =>
      assertSolved(scene, id));
}

test("one boulder at the first tower's foot fells all seven more often than not", () => {
  const aims = [2.7, 2.9, 3.1, 3.3].flatMap((x) => [2.5, 2.8, 3.1].map((y) => [x, y, 4]));
  const stars = aims.map((aim) => starsOf(settingOf('meadow-towers', 'seven'), shots('boulder', [0, 50], aim)));
  assert.ok(stars.filter((each) => each === 3).length > aims.length / 2, `${stars}`);
});
