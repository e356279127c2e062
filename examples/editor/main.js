// A level editor with live stress, undo, a preview of what would fall, and a play button.
import { BlockMaterials, init, SiegeWorld, StructureEngine } from 'mangonel';
import { SiegeView, StructureView } from 'mangonel/three';
import * as THREE from 'three';

// ---- What an editor has already: a scene, a camera and a pointer
const element = (/** @type {string} */ query) => /** @type {HTMLCanvasElement} */ (document.querySelector(query));
const renderer = new THREE.WebGLRenderer({ canvas: element('canvas'), antialias: true });
const camera = new THREE.PerspectiveCamera(40, innerWidth / innerHeight);
const scene = new THREE.Scene();
const raycaster = new THREE.Raycaster();
renderer.setSize(innerWidth, innerHeight);
renderer.setClearColor(0xdfe8f0);
camera.position.set(9, 10, 20);
camera.lookAt(0, 3, 0);
scene.add(new THREE.HemisphereLight(0xffffff, 0x807060, 3), new THREE.GridHelper(21, 21).translateY(-0.5));

// ---- The design, in the colours of its stress. It starts as a post with an arm
await init();
const design = new StructureEngine({ groundY: -1 });
for (let y = 0; y < 6; y++) design.setBlock([0, y, 0], BlockMaterials.STONE);
for (let x = 1; x < 5; x++) design.setBlock([x, 5, 0], BlockMaterials.STONE);
const designView = new StructureView(design, { showStress: true });
scene.add(designView);

// ---- Edits and undo
/** @type {import('mangonel').Patch[][]} */
const [done, undone] = [[], []];

/** @param {boolean} erases */
function paint(erases) {
  const hit = designView.pick(raycaster);
  const cell = erases ? hit?.cell : hit?.adjacent;
  if (!cell) return;
  done.push(design.edit(() => (erases ? design.removeBlock(cell) : design.setBlock(cell, BlockMaterials.STONE))));
  undone.length = 0;
}

/** @type {(from: typeof done, to: typeof done, method: 'revert' | 'apply') => void} */
function travel(from, to, method) {
  const patch = from.pop();
  if (!patch) return;
  design[method](patch);
  to.push(patch);
}

// ---- What would fall without the block under the pointer
const ghosts = new THREE.Group();
const ghost = new THREE.Mesh(
  new THREE.BoxGeometry(1.1, 1.1, 1.1),
  new THREE.MeshBasicMaterial({ color: 0xffffff, transparent: true, opacity: 0.6 }),
);
designView.add(ghosts);

function refresh() {
  designView.update();
  const cell = play ? undefined : designView.pick(raycaster)?.cell;
  const falling = cell ? design.preview({ remove: [cell] }).collapsed : [];
  ghosts.clear();
  for (const { x, y, z } of falling) ghosts.add(ghost.clone().translateX(x).translateY(y).translateZ(z));
  const { grade, peakPercent } = design.assess();
  const preview = cell ? ` Without this block, ${falling.length} would fall.` : '';
  element('#status').textContent = `${design.size} blocks, grade ${grade}, peak ${peakPercent}%.${preview}`;
}

// ---- Play works on a copy, so stopping has nothing to restore
/** @type {{ siege: SiegeWorld, view: SiegeView } | undefined} */
let play;

function togglePlay() {
  play?.view.dispose();
  play?.siege.dispose();
  const siege = play ? undefined : SiegeWorld.from(design);
  play = siege && { siege, view: new SiegeView(siege) };
  if (play) scene.add(play.view);
  designView.visible = !play;
  element('#play').textContent = play ? 'Stop' : 'Play';
}

// ---- Input and frames
element('#undo').onclick = () => travel(done, undone, 'revert');
element('#redo').onclick = () => travel(undone, done, 'apply');
element('#play').onclick = togglePlay;
element('canvas').onclick = ({ shiftKey }) => {
  const target = play?.view.pick(raycaster)?.point;
  if (target) play?.siege.launchAt(camera.position, target);
  if (!play) paint(shiftKey);
};
for (const type of /** @type {const} */ (['pointermove', 'pointerdown', 'click'])) {
  addEventListener(type, ({ clientX: x, clientY: y }) => {
    raycaster.setFromCamera(new THREE.Vector2((2 * x) / innerWidth - 1, 1 - (2 * y) / innerHeight), camera);
    refresh();
  });
}
refresh();

let last = performance.now();
renderer.setAnimationLoop(() => {
  const now = performance.now();
  play?.view.update(play.siege.advance((now - last) / 1000).alpha);
  last = now;
  renderer.render(scene, camera);
});
