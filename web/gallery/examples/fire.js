import { BlockMaterials, init, SiegeWorld } from 'mangonel';
import { SiegeView } from 'mangonel/three';
import * as THREE from 'three';
import { createStage } from './stage.js';
import { say } from './status.js';

/** @type {number[][]} */
const [xyz, tags] = [[], []];
for (let y = 0; y <= 17; y++) {
  for (let x = -3; x <= 3; x++) {
    for (let z = -3; z <= 3; z++) {
      const [far, near] = [Math.max, Math.min].map((f) =>
        f(Math.abs(x), Math.abs(z)),
      );
      const isFrame = y < 14 && (near === 3 || (far === 3 && y % 5 === 4));
      const isRoof = y >= 14 && (far === 17 - y || far === 16 - y);
      if (!isFrame && !isRoof) continue;
      xyz.push(x, y, z);
      tags.push(isRoof ? 0x9c4a32 : 0xb08850);
    }
  }
}

await init();
const siege = new SiegeWorld({ structure: { model: 'elastic' } });
siege.loadLevel(
  { xyz, tags, materials: [BlockMaterials.TIMBER] },
  { position: [0, 0, 0] },
);
for (const x of [-3, 3]) siege.ignite([x, 1, 3]);

const stage = createStage({ eye: [19, 12, 26], target: [0, 8, 0] });
const view = new SiegeView(siege);
// The views draw no flames, so here is a cone for each.
const flames = new THREE.InstancedMesh(
  new THREE.ConeGeometry(0.95, 2.2, 6).translate(0, 0.7, 0),
  new THREE.MeshBasicMaterial({
    color: 0xff8a1e,
    transparent: true,
    opacity: 0.7,
  }),
  siege.stats().standing,
);
flames.frustumCulled = false;
stage.scene.add(view, flames);

stage.onClick((ray) => {
  const hit = view.pick(ray);
  if (hit) siege.igniteAt(hit.point);
});

stage.onFrame((seconds) => {
  view.update(siege.advance(2 * seconds).alpha);
  const burning = siege.flames();
  for (const [i, { point }] of burning.entries()) {
    const height = 1 + 0.2 * Math.sin(5 * siege.world.time + 2 * i);
    const matrix = new THREE.Matrix4().makeScale(1, height, 1);
    flames.setMatrixAt(i, matrix.setPosition(point.x, point.y, point.z));
  }
  flames.count = burning.length;
  flames.instanceMatrix.needsUpdate = true;
  say(`${burning.length} blocks are burning, at twice the speed`);
});
