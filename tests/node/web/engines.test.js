// The siege's engines as they are drawn, without a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { Box3, Vector3 } from 'three';
import { Engines } from '../../../web/siege/drawing/engines.js';
import { Battle } from '../../../web/siege/rules/battle.js';
import { shots } from '../../support/site/battles.js';

await init();

const GROUND = -0.5;

function follow(model, body) {
  model.position.copy(body.getPosition());
  model.quaternion.copy(body.getRotation());
}

for (const type of ['boulder', 'cannonball', 'keg', 'firepot', 'trebuchet', 'ram']) {
  test(`the engine for the ${type} stays upright, on the ground and facing its target, on any bearing`, () => {
    for (const heading of [0, 1, 2.5, Math.PI, -2, -0.7]) {
      const forward = new Vector3(Math.cos(heading), 0, -Math.sin(heading));
      const [shot] = shots(type, [300, 300], [300 + 120 * forward.x, 5, 300 + 120 * forward.z]);
      const [battle, engines] = [new Battle({ level: { xyz: [0, 0, 0] }, model: 'flow' }), new Engines()];
      battle.act({ ...shot, heading });
      if (type !== 'ram') engines.fire(shot);
      for (let tick = 0; tick < 100; tick++) {
        battle.step();
        engines.advance(0.02);
        if (tick % 10 !== 0) continue;
        engines.update(shot, battle, follow);
        // The parts that swing come after the frame that carries them.
        const frame = engines.children.find(({ visible }) => visible);
        const axis = (...xyz) => new Vector3(...xyz).applyQuaternion(frame.quaternion);
        const when = `heading ${heading}, tick ${tick}`;
        assert.ok(axis(0, 1, 0).y > 0.99 && axis(1, 0, 0).dot(forward) > 0.99, when);
        assert.ok(Math.abs(new Box3().setFromObject(frame, true).min.y - GROUND) < 0.3, when);
      }
      battle.siege.dispose();
    }
  });
}
