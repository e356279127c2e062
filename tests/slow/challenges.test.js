import { test } from 'node:test';
import { init } from 'mangonel';
import { SCENES } from '../../web/siege/rules/scenes.js';
import { assertSolved } from '../support/battles.js';

await init();

for (const scene of SCENES) {
  for (const { id } of scene.challenges)
    test(`${scene.id}/${id} is won by its solution, even with slips, and lost by doing nothing`, () =>
      assertSolved(scene, id));
}
