/** @import { SiegeWorld, SimBody } from 'mangonel' */
/** @import { Follow } from './engines.js' */
import { Matrix4, Object3D, Quaternion, Vector3 } from 'three';
import { Highlight } from '../../common/markers.js';

const EMBER = 0xff5a14;
const OPACITY = 0.55;

/** The glow of each block that is on fire. That of a fallen block turns and moves with its body. */
export class Embers extends Highlight {
  constructor() {
    super(OPACITY);
  }

  /** @type {(flames: ReturnType<SiegeWorld['flames']>, follow: Follow, blockSize?: number) => void} */
  update(flames, follow, blockSize = 1) {
    this.mark(
      flames.map(({ point }) => point),
      EMBER,
      blockSize,
    );
    /** @type {Map<SimBody, (point: Vector3) => Matrix4>} */
    const placings = new Map();
    for (const [i, { point, body }] of flames.slice(0, this.count).entries()) {
      if (!body) continue;
      const place = placings.get(body) ?? placingOn(body, follow);
      placings.set(body, place);
      this.setMatrixAt(i, place(new Vector3().copy(point)).scale(new Vector3().setScalar(blockSize)));
    }
  }
}

/**
 * Takes a point of a body from where the last tick left it to where the body is drawn, which is between two ticks.
 * @type {(body: SimBody, follow: Follow) => (point: Vector3) => Matrix4}
 */
function placingOn(body, follow) {
  const { translation, rotation } = body.getPose();
  const unturn = new Quaternion(rotation.x, rotation.y, rotation.z, rotation.w).invert();
  const drawn = new Object3D();
  follow(drawn, body);
  drawn.updateMatrix();
  return (point) => new Matrix4().setPosition(point.sub(translation).applyQuaternion(unturn)).premultiply(drawn.matrix);
}
