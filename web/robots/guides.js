// What is drawn over the match to explain it: the shot's arc, the trail, the path, and the ghost of the odometry.
/** @import { Vector } from 'mangonel' */
/** @import { Match } from './match.js' */
import {
  BoxGeometry,
  CircleGeometry,
  EdgesGeometry,
  Group,
  IcosahedronGeometry,
  InstancedMesh,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
} from 'three';
import { nextShot } from './shots.js';

const MOST_DOTS = 600;
const GHOST_COLOR = '#7df0ff';
const [HIT_COLOR, MISS_COLOR] = ['#5dff8f', '#ffffff'];
/** Metres over the floor, clear of it in the depth buffer. */
const HOVER = 0.012;

/** A line of dots, which stays bold on any screen, as WebGL's lines do not. */
class Dots extends InstancedMesh {
  /**
   * @param {import('three').BufferGeometry} geometry
   * @param {string} color
   */
  constructor(geometry, color) {
    const paint = new MeshBasicMaterial({ color });
    super(geometry, paint, MOST_DOTS);
    this.color = paint.color;
    this.frustumCulled = false;
  }

  /** @type {(points: readonly Vector[], sizeAt?: (share: number) => number) => void} */
  show(points, sizeAt = () => 1) {
    const matrix = new Matrix4();
    this.count = Math.min(points.length, MOST_DOTS);
    for (let dot = 0; dot < this.count; dot++) {
      const { x, y, z } = points[Math.floor((dot * points.length) / this.count)];
      const size = sizeAt(dot / this.count);
      this.setMatrixAt(dot, matrix.makeScale(size, size, size).setPosition(x, y, z));
    }
    this.instanceMatrix.needsUpdate = true;
  }
}

export class Guides extends Group {
  arc = new Dots(new IcosahedronGeometry(0.018, 0), MISS_COLOR);
  trail = new Dots(new CircleGeometry(0.03, 8), '#f0bd4f');
  path = new Dots(new CircleGeometry(0.022, 8), '#5dff8f');
  ghost = new Group();
  #match;

  /** @param {Match} match */
  constructor(match) {
    super();
    const { length, width, height, bumperOffset } = match.robot.getConfig();
    const outline = new EdgesGeometry(
      new BoxGeometry(length, width, height).translate(bumperOffset, 0, height / 2 + HOVER),
    );
    const nose = new CircleGeometry(0.13, 3).translate(bumperOffset + length / 2 + 0.32, 0, HOVER);
    this.ghost.add(
      new LineSegments(outline, new LineBasicMaterial({ color: GHOST_COLOR })),
      new Mesh(nose, new MeshBasicMaterial({ color: GHOST_COLOR })),
    );
    this.path.show(
      (match.run?.trajectories ?? []).flatMap(({ samples }) => samples).map(({ x, y }) => ({ x, y, z: HOVER })),
    );
    this.add(this.arc, this.trail, this.path, this.ghost);
    this.#match = match;
  }

  /** @param {import('three').Vector3} lag From the robot as it is drawn, between two ticks, to where it is. */
  update(lag) {
    const { world, robot, tracker } = this.#match;
    const { arc, scores } = nextShot(world, robot, this.#match.hub);
    this.arc.show(arc.filter((_, tick) => tick % 2 === 0));
    this.arc.color.set(scores ? HIT_COLOR : MISS_COLOR);
    this.arc.position.copy(lag).negate();
    const trail = tracker.getPoseHistory().map(({ translation }) => ({ ...translation, z: translation.z + HOVER }));
    this.trail.show(trail, (share) => share);
    const { x, y, heading } = robot.getOdometry();
    this.ghost.position.set(x - lag.x, y - lag.y, 0);
    this.ghost.rotation.z = heading;
  }
}
