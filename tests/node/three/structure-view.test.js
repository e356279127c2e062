import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, StructureEngine } from 'mangonel';
import { StructureView, stressColor } from 'mangonel/three';
import { Color, Scene, Triangle, Vector3 } from 'three';

await init();

const STONE = { mass: 3, maxLoad: 100 };
const STEPS = [0, 1, 2].flatMap((axis) => [-1, 1].map((sign) => [0, 0, 0].with(axis, sign)));

/** Each square that a view draws: its cell, its normal, and its corners' colours and texture coordinates. */
function squaresOf(view) {
  return view.children.flatMap(({ geometry: { attributes }, position }) =>
    Array.from({ length: attributes.position.count / 4 }, (_, square) => {
      const corners = [0, 1, 2, 3].map((corner) => 4 * square + corner);
      const read = (name) => corners.map((i) => new Vector3().fromBufferAttribute(attributes[name], i));
      const [normal] = read('normal');
      const centre = read('position').reduce((sum, corner) => sum.addScaledVector(corner, 1 / 4), position.clone());
      return {
        face: `${centre.addScaledVector(normal, -0.5).toArray()} ${normal.toArray()}`,
        colors: read('color').map((color) => new Color(...color).getHex()),
        u: corners.map((i) => attributes.uv.getX(i)),
      };
    }),
  );
}

const squareOf = (view, face) => squaresOf(view).find((square) => square.face === face);
const picture = (view) => squaresOf(view).map(JSON.stringify).sort();

/** The oracle: every face of every block that looks onto an empty cell above the ground. */
function exposedFaces(cells, groundY) {
  const faces = [...cells].flatMap((key) =>
    STEPS.filter((step) => {
      const next = key.split(',').map((coordinate, axis) => Number(coordinate) + step[axis]);
      return next[1] > groundY && !cells.has(next.join());
    }).map((step) => `${key} ${step}`),
  );
  return faces.sort();
}

for (const showStress of [false, true]) {
  test(`random edits where regions meet show exactly the exposed faces${showStress ? ', under stress' : ''}`, () => {
    const groundY = -3;
    const engine = new StructureEngine({ groundY });
    const view = Object.assign(new StructureView(engine), { showStress });
    const cells = new Set();
    let seed = 7;
    const random = (below) => {
      seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
      return Math.floor((seed / 2 ** 32) * below);
    };
    for (let edit = 0; edit < 200; edit++) {
      const cell = [random(4) - 2, random(4) - 2, 14 + random(4)];
      if (cells.delete(cell.join())) engine.removeBlock(cell);
      else {
        engine.setBlock(cell, STONE, random(0xffffff));
        cells.add(cell.join());
      }
      view.update();
      const faces = squaresOf(view).map(({ face }) => face);
      assert.deepEqual(faces.sort(), exposedFaces(cells, groundY));
      if (edit % 10 !== 0) continue;
      // Shading and stress cross regions too, so a view that has followed along must equal a new one.
      const fresh = Object.assign(new StructureView(engine), { showStress });
      fresh.update();
      assert.deepEqual(picture(view), picture(fresh));
    }
  });
}

test('every triangle faces outward', () => {
  const engine = new StructureEngine({ groundY: -1 }).addBlock(0, 0, 0, STONE).addBlock(1, 1, 0, STONE);
  const { index, attributes } = new StructureView(engine).children[0].geometry;
  assert.equal(index.count, 6 * 11);
  for (let i = 0; i < index.count; i += 3) {
    const triangle = new Triangle().setFromAttributeAndIndices(attributes.position, ...index.array.subarray(i, i + 3));
    const normal = new Vector3().fromBufferAttribute(attributes.normal, index.getX(i));
    assert.equal(triangle.getNormal(new Vector3()).dot(normal), 1);
  }
});

test('an edit rebuilds its own region, and a neighbour only if it touches it', () => {
  const engine = new StructureEngine({ groundY: -1 });
  for (let x = 0; x < 48; x++) engine.addBlock(x, 0, 5, STONE);
  const view = new StructureView(engine);
  const rebuiltBy = (edit) => {
    const before = new Set(view.children);
    edit();
    view.update();
    return view.children.filter((mesh) => !before.has(mesh)).map((mesh) => mesh.position.x);
  };
  assert.deepEqual(
    rebuiltBy(() => {}),
    [],
  );
  assert.deepEqual(
    rebuiltBy(() => engine.removeBlock(20, 0, 5)),
    [16],
  );
  assert.deepEqual(
    rebuiltBy(() => engine.removeBlock(31, 0, 5)),
    [16, 32],
  );
});

test('a block takes the colour of its tag, or what colorOf makes of it, and is darker at its foot', () => {
  const engine = new StructureEngine({ groundY: -1 });
  engine.setBlock([0, 0, 0], STONE, 0x3366cc);
  assert.deepEqual(squareOf(new StructureView(engine), '0,0,0 0,1,0').colors, Array(4).fill(0x3366cc));
  const view = new StructureView(engine, { colorOf: (tag) => tag + 1 });
  assert.equal(squareOf(view, '0,0,0 0,1,0').colors[0], 0x3366cd);
  assert.equal(squareOf(view, '0,0,0 1,0,0').colors.filter((color) => color < 0x3366cd).length, 2);
});

test('stress colours follow load from another region, and reinforcement', () => {
  const engine = new StructureEngine({ groundY: -1 });
  for (let y = 0; y < 20; y++) engine.setBlock([0, y, 0], STONE, 0x3366cc);
  const view = new StructureView(engine);
  const colorAtFoot = () => {
    view.update();
    return squareOf(view, '0,1,0 1,0,0').colors[0];
  };
  view.showStress = true;
  assert.equal(colorAtFoot(), stressColor((19 * 3) / 100));
  engine.setBlock([0, 20, 0], { mass: 50, maxLoad: 100 });
  assert.equal(colorAtFoot(), stressColor(1.07));
  engine.reinforce([0, 1, 0], 4);
  assert.equal(colorAtFoot(), stressColor(1.07 / 4));
  view.showStress = false;
  assert.equal(colorAtFoot(), 0x3366cc);
});

test('stress colours differ across the scale, and overload has one of its own', () => {
  assert.equal(new Set([0, 0.25, 0.5, 0.75, 1, 1.01].map(stressColor)).size, 6);
  assert.equal(stressColor(Infinity), stressColor(1.01));
});

test('damage moves a block on to a cracked tile', () => {
  const engine = new StructureEngine({ groundY: -1 }).addBlock(0, 0, 0, STONE);
  const view = new StructureView(engine);
  const tile = () => 4 * Math.min(...squareOf(view, '0,0,0 0,1,0').u);
  assert.equal(tile(), 0);
  // A block absorbs 4 units of energy before it breaks.
  engine.impact({ origin: [0, 0, 0], energy: 2 });
  view.update();
  assert.equal(tile(), 2);
});

test('dispose frees all that was ever drawn, and may be repeated', () => {
  const engine = new StructureEngine({ groundY: -1 }).addBlock(5, 0, 5, STONE).addBlock(40, 0, 5, STONE);
  const view = new StructureView(engine);
  const scene = new Scene().add(view);
  const held = new Set(view.children.flatMap(({ geometry, material }) => [geometry, material, material.map]));
  for (const resource of held) resource.addEventListener('dispose', () => held.delete(resource));
  engine.removeBlock(40, 0, 5);
  view.update();
  assert.equal(held.size, 3);
  view.dispose();
  view.dispose();
  assert.deepEqual([held.size, scene.children.length], [0, 0]);
});

test('bad arguments are refused by name', () => {
  const engine = new StructureEngine();
  assert.throws(() => new StructureView({}), { code: 'INVALID_ARGUMENT', message: /StructureEngine/ });
  assert.throws(() => new StructureView(engine, { colour: 1 }), { code: 'UNKNOWN_OPTION', message: /colour/ });
  assert.throws(() => new StructureView(engine, { colorOf: 1 }), { message: /colorOf/ });
  assert.throws(() => Object.assign(new StructureView(engine), { showStress: 1 }), { message: /showStress/ });
});
