/** @import { Match } from './match.js' */
/** @import { Mesh } from 'three' */
import { getPieces } from 'mangonel/frc';
import { Group, InstancedMesh, Matrix4, SphereGeometry, Vector3 } from 'three';
import { Guides } from './guides.js';
import { FIELD } from './match.js';
import { finish } from './models/materials.js';
import { RobotModel } from './models/robot-model.js';

const FOAM = finish('#ffd21f', { roughness: 0.85 });
const POSE_LENGTH = 7;

/** All that moves in a match. */
export class MatchView extends Group {
  #match;
  #poses;
  #balls;
  #ballPlaces;
  #robotPlaces;

  /** @param {Match} match */
  constructor(match) {
    super();
    const { world } = match;
    const places = new Map(world.getBodies().map((body, index) => [body, POSE_LENGTH * index]));
    const { radius } = /** @type {{ radius: number }} */ (FIELD.piece.collider);
    this.#match = match;
    this.#poses = new Float32Array(POSE_LENGTH * places.size);
    this.#ballPlaces = getPieces(world).map(({ body }) => places.get(body) ?? 0);
    this.#robotPlaces = world.getRobots().map(({ body }) => places.get(body) ?? 0);
    this.#balls = new InstancedMesh(new SphereGeometry(radius, 12, 8), FOAM, this.#ballPlaces.length);
    Object.assign(this.#balls, { castShadow: true, receiveShadow: true, frustumCulled: false });
    /** The visitor's comes first. */
    this.robots = world.getRobots().map((robot) => new RobotModel(robot));
    this.guides = new Guides(match);
    this.add(this.#balls, ...this.robots, this.guides);
  }

  update() {
    const { world, alpha, robot } = this.#match;
    const [poses, matrix] = [this.#poses, new Matrix4()];
    world.readPoses(poses, alpha);
    for (const [ball, at] of this.#ballPlaces.entries())
      this.#balls.setMatrixAt(ball, matrix.setPosition(poses[at], poses[at + 1], poses[at + 2]));
    this.#balls.instanceMatrix.needsUpdate = true;
    for (const [index, model] of this.robots.entries()) {
      model.position.fromArray(poses, this.#robotPlaces[index]);
      model.quaternion.fromArray(poses, this.#robotPlaces[index] + 3);
      model.update(world.time);
    }
    this.guides.update(robot.body.getPosition(new Vector3()).sub(this.robots[0].position));
  }

  /** Frees what it has on the GPU. Materials that models share are kept. */
  release() {
    this.removeFromParent();
    this.traverse((part) => {
      if ('geometry' in part) /** @type {Mesh} */ (part).geometry.dispose();
      if (part instanceof InstancedMesh) part.dispose();
    });
    this.guides.traverse(
      (part) => 'material' in part && /** @type {import('three').Material} */ (part.material).dispose(),
    );
  }
}
