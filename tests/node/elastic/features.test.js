// The features around the engine, on the elastic model. The goldens' scenes cover copies, isolation and replays.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engineFrom, levelFrom, readLevel, writeJson } from '../../../bindings/formats/index.js';
import { BlockMaterials, init, SiegeWorld, SimBodyBuilder } from '../../../bindings/index.js';
import { StructureMesher, tensionColor } from '../../../bindings/mesh/index.js';
import { createCastle } from '../../../bindings/scenes/index.js';
import { fileOf, mangonel } from '../../support/commands.js';
import { box, elastic, lintel, MASONRY, near } from '../../support/elastic/shapes.js';
import { DEAD, run } from '../../support/rigid.js';

await init();

const elasticSiege = () => new SiegeWorld({ structure: { model: 'elastic' } });

test('a JSON level keeps the elastic fields of its materials, and its cut joints', async () => {
  const engine = elastic().addBlocks(lintel(4, 1), { ...MASONRY, shear: 70, stiffness: 9 });
  engine.graph.disconnect([1, 5, 0], [2, 5, 0]);
  const level = await readLevel(new TextEncoder().encode(writeJson(levelFrom(engine))));
  assert.deepEqual([level.materials[0].tensile, level.materials[0].shear, level.materials[0].stiffness], [30, 70, 9]);
  assert.equal(engineFrom(level).configure({ model: 'elastic' }).hash(), engine.hash());
});

test('the commands take a model', (context) => {
  const beam = elastic({ groundY: null })
    .addGrounds([0, 5, 0, 12, 5, 0])
    .addBlocks(box([1, 5, 0], [11, 5, 0]), MASONRY);
  const file = fileOf(context, 'beam', writeJson(levelFrom(beam)));
  const facts = JSON.parse(mangonel('assess', file, '--model', 'elastic', '--json'));
  near(facts.peakPercent, (100 * 6 * 3 * (11 ** 2 - 1)) / 12 / 30, 0.01);
  const portal = fileOf(context, 'portal', writeJson(levelFrom(elastic().addBlocks(lintel(9, 1), MASONRY))));
  const strengthened = (model) =>
    JSON.parse(mangonel('siege', portal, '--model', model, '--shots', '0', '--json')).loaded.strengthened;
  assert.ok(strengthened('elastic') > strengthened('flow'));
});

test('the castle is fitted to half its capacity, stands, and falls when a tower is undermined', () => {
  const siege = elasticSiege();
  const { blocks } = siege.loadLevel(createCastle());
  run(siege, 20);
  assert.deepEqual([siege.stats().standing, siege.structure.assess().peakPercent], [blocks, 50]);
  siege.structure.removeBlocks(box([0, 0, 0], [6, 7, 12]));
  run(siege, 150);
  assert.ok(siege.stats().rubble > 100);
});

test('a body that rests on a beam bends it, and a heavy one breaks it', () => {
  const loaded = (kilograms) => {
    const design = elastic()
      .addGrounds([0, 5, 0, 10, 5, 0])
      .addBlocks(box([1, 5, 0], [9, 5, 0]), { mass: 0, maxLoad: 50 });
    const siege = SiegeWorld.from(design);
    siege.world.addBody(
      new SimBodyBuilder().boxCollider(0.4, 0.4, 0.4).material(DEAD).mass(kilograms).position(5, 5.9, 0),
    );
    run(siege, 150);
    return siege.structure;
  };
  // A fixed beam's end moment is PL/8, but for the little that its ends give.
  const light = loaded(800);
  near(light.jointsAt(1, 5, 0)[0].bending, (9 ** 2 - 1) / 8 / 9, 0.02);
  assert.equal(light.clone().assess().peakPercent, 0);
  assert.ok(loaded(16_000).size < 11);
});

test('the mesh shows the top of a cantilever in tension and its underside in compression', () => {
  const engine = elastic()
    .addGrounds(box([0, 5, 0], [0, 6, 0]))
    .addBlocks(box([1, 5, 0], [12, 6, 0]), BlockMaterials.STEEL);
  const { governs, stress } = engine.blocksIn([4, 5, 0], [4, 6, 0], { stress: true });
  const [under, top] = [0, 1].map((i) => tensionColor(stress[i], governs[i]));
  assert.ok(under >> 16 < (under & 255) && top >> 16 > (top & 255));
  const mesher = new StructureMesher(engine, { showStress: true });
  mesher.update();
  mesher.showStress = 'tension';
  const { rebuilt, repainted } = mesher.update();
  assert.ok(rebuilt.length + repainted.length > 0);
  assert.throws(() => (mesher.showStress = 'shear'), { code: 'INVALID_ARGUMENT' });
});
