// Each place at which three.js draws a mesh.
/** @import { InstancedMesh, Mesh } from 'three' */
import { Color, Matrix4 } from 'three';

/** @typedef {{ start: number, count: number, materialIndex?: number }} Range Of a geometry's corners. */

/** @type {(object: Mesh) => Iterable<{ matrix: Matrix4, range: Range, tint?: Color }>} */
export function* instancesOf(object) {
  const { matrixWorld, geometry } = object;
  if ('isBatchedMesh' in object) {
    const batch = /** @type {import('three').BatchedMesh} */ (object);
    for (let id = 0, left = batch.instanceCount; left > 0 && id < batch.maxInstanceCount; id++) {
      if (!isInBatch(batch, id)) continue;
      left--;
      const range = /** @type {Range} */ (batch.getGeometryRangeAt(batch.getGeometryIdAt(id)));
      if (batch.getVisibleAt(id))
        yield { matrix: batch.getMatrixAt(id, new Matrix4()).premultiply(matrixWorld), range };
    }
  } else if ('isInstancedMesh' in object) {
    const { count, instanceMatrix, instanceColor } = /** @type {InstancedMesh} */ (object);
    for (let id = 0; id < count; id++) {
      const matrix = new Matrix4().fromArray(instanceMatrix.array, 16 * id).premultiply(matrixWorld);
      const tint = instanceColor ? new Color().fromBufferAttribute(instanceColor, id) : undefined;
      yield { matrix, range: geometry.drawRange, tint };
    }
  } else yield { matrix: matrixWorld, range: geometry.drawRange };
}

/**
 * A batch does not list its instances. For one that was deleted it throws, or in older versions gives -1.
 * @type {(batch: import('three').BatchedMesh, id: number) => boolean}
 */
function isInBatch(batch, id) {
  try {
    return batch.getGeometryIdAt(id) >= 0;
  } catch {
    return false;
  }
}
