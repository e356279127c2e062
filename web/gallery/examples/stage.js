// What the examples share: a camera, the sun and a lawn. It has no physics.
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const SKY = 0xc9dcec;

/**
 * @param {{ eye: number[], target: number[], groundY?: number,
 *   ground?: number }} view
 */
export function createStage({
  eye,
  target,
  groundY = -0.5,
  ground = 0x86a05e,
}) {
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.shadowMap.enabled = true;
  const canvas = document.body.appendChild(renderer.domElement);

  const camera = new THREE.PerspectiveCamera();
  const controls = new OrbitControls(camera, canvas);
  camera.position.fromArray(eye);
  controls.target.fromArray(target);
  const reach = controls.getDistance();
  Object.assign(controls, {
    maxPolarAngle: 1.55,
    maxDistance: 3 * reach,
  }).update();
  Object.assign(camera, { near: reach / 50, far: 10 * reach });

  const sun = new THREE.DirectionalLight(0xfff1d6, 2.2);
  sun.target.position.fromArray(target);
  sun.position.set(-0.5, 1, 0.6).multiplyScalar(reach).add(controls.target);
  sun.castShadow = true;
  sun.shadow.normalBias = reach / 500;
  sun.shadow.mapSize.set(1024, 1024);
  const side = 0.55 * reach;
  const box = {
    left: -side,
    right: side,
    top: side,
    bottom: -side,
    far: 3 * reach,
  };
  Object.assign(sun.shadow.camera, box);

  const lawn = new THREE.Mesh(
    new THREE.CircleGeometry(8 * reach).rotateX(-Math.PI / 2),
    new THREE.MeshLambertMaterial({ color: ground }),
  );
  lawn.position.y = groundY;
  lawn.receiveShadow = true;

  const scene = new THREE.Scene();
  scene.background = new THREE.Color(SKY);
  scene.fog = new THREE.Fog(SKY, 1.5 * reach, 6 * reach);
  scene.add(
    sun,
    sun.target,
    lawn,
    new THREE.HemisphereLight(0xe6f0ff, 0x8c8468, 1.5),
  );

  function resize() {
    renderer.setSize(innerWidth, innerHeight);
    camera.aspect = innerWidth / innerHeight;
    camera.zoom = Math.min(camera.aspect, 1);
    camera.updateProjectionMatrix();
  }
  addEventListener('resize', resize);
  resize();

  return {
    scene,

    /** @param {(seconds: number) => void} update Called before each frame. */
    onFrame(update) {
      let last = 0;
      renderer.setAnimationLoop((now) => {
        update(last && (now - last) / 1000);
        last = now;
        renderer.render(scene, camera);
      });
    },

    /** @param {(ray: THREE.Ray) => void} act For a click, but not a drag. */
    onClick(act) {
      let pressed = [0, 0];
      canvas.addEventListener('pointerdown', ({ x, y }) => {
        pressed = [x, y];
      });
      canvas.addEventListener('click', ({ x, y }) => {
        if (Math.hypot(x - pressed[0], y - pressed[1]) > 5) return;
        const pointer = [(2 * x) / innerWidth - 1, 1 - (2 * y) / innerHeight];
        const raycaster = new THREE.Raycaster();
        raycaster.setFromCamera(new THREE.Vector2(...pointer), camera);
        act(raycaster.ray);
      });
    },
  };
}
