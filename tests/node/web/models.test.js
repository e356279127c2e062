import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { modelFrom } from 'mangonel/three';
import { BoxGeometry, Mesh, MeshStandardMaterial } from 'three';
import { Game } from '../../../web/siege/rules/game.js';
import { raiseModel } from '../../../web/siege/rules/models.js';
import { meadowFor, orderOf, raiseOrder, withRaised } from '../../../web/siege/rules/raising.js';
import { readRecord, writeRecord } from '../../../web/siege/rules/record.js';
import { near } from '../../support/rigid.js';
import { play, point } from '../../support/site/battles.js';

await init();

const tower = new Mesh(new BoxGeometry(100, 400, 100).translate(9000, 500, -4000), new MeshStandardMaterial());

const raisedAside = (setting) => withRaised(setting, structuredClone(raiseOrder(structuredClone(orderOf(setting)))));

for (const form of ['blocks', 'pieces']) {
  for (const length of [3, 40]) {
    test(`a model in any units becomes ${length} m of ${form}, which break, rewind and are shared`, async () => {
      const steps = [];
      const sent = structuredClone(
        await raiseModel(modelFrom(tower), { name: 'tower', length, form }, (step) => steps.push(step)).then(
          withoutOriginals,
        ),
      );
      const game = new Game({ ...sent, land: meadowFor(sent) });
      const { battle, timeline } = game;
      const { min, max } = battle.state.bounds;
      const [x, z] = [(min.x + max.x) / 2, (min.z + max.z) / 2];
      assert.deepEqual(steps, ['dividing', 'raising']);
      const topAt = () => game.siege.raycast({ origin: [x + 0.01, 99, z + 0.01], direction: [0, -1, 0] }).point.y;
      near(topAt() + game.siege.blockSize / 2, length, 0.05 * length);

      timeline.act({ type: 'boulder', from: point([x, 0, z + 40 * battle.scale]), target: point([x, length / 2, z]) });
      play(timeline, 90);
      assert.ok(game.siege.stats().standing < battle.state.blocks);
      const { setting, past } = await readRecord(new Blob([writeRecord(timeline)]));
      for (const each of [setting, raisedAside(setting)]) {
        const shared = new Game(each, past);
        play(shared.timeline, past.endTick);
        assert.equal(shared.siege.hash(), past.hash);
      }

      const flow = { ...battle.setting, model: 'flow', raised: undefined };
      const [here, aside] = [flow, raisedAside(flow)].map((each) => new Game(each).siege);
      const meshes = here.structure.getPieces().map(({ mesh }) => mesh);
      assert.equal(aside.hash(), here.hash());
      assert.ok(aside.structure.getPieces().every(({ mesh }, i) => mesh === meshes[i]));

      timeline.approach(0);
      assert.equal(
        game.siege.structure.getPieces().every(({ mesh }) => mesh.surfaces.length > 0),
        true,
      );
      assert.equal(game.siege.stats().standing, battle.state.blocks);
    });
  }
}

/** A model that was read from a file has none of three's own materials, which cannot be sent from a worker. */
function withoutOriginals(setting) {
  for (const { mesh } of setting.level.pieces ?? []) for (const { material } of mesh.surfaces) delete material.original;
  return setting;
}
