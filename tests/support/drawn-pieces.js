// Reads back what a view draws for pieces.
import { Box3, Color, Matrix4, Triangle, Vector2, Vector3 } from 'three';

export const batchesOf = (view) => view.getObjectsByProperty('isBatchedMesh', true);

function isInstance(mesh, id) {
  try {
    return mesh.getVisibleAt(id);
  } catch {
    return false;
  }
}

/** Each instance's material, colour, box and triangles, in the world. A triangle has its corners' `uvs` and `colors`. */
export function copiesOf(view) {
  view.updateMatrixWorld();
  return batchesOf(view).flatMap((mesh) => {
    const { index, attributes } = mesh.geometry;
    const ids = Array.from({ length: mesh.maxInstanceCount }, (_, id) => id).filter((id) => isInstance(mesh, id));
    return ids.map((id) => {
      const matrix = mesh.getMatrixAt(id, new Matrix4()).premultiply(mesh.matrixWorld);
      const { start, count } = mesh.getGeometryRangeAt(mesh.getGeometryIdAt(id));
      const triangles = Array.from({ length: count / 3 }, (_, i) => {
        const corners = [0, 1, 2].map((corner) => index.getX(start + 3 * i + corner));
        const local = corners.map((at) => new Vector3().fromBufferAttribute(attributes.position, at));
        return Object.assign(new Triangle(...local.map((point) => point.clone().applyMatrix4(matrix))), {
          local,
          uvs: corners.map((at) => new Vector2().fromBufferAttribute(attributes.uv, at)),
          colors: corners.map((at) => new Vector3().fromBufferAttribute(attributes.color, at)),
        });
      });
      const box = new Box3().setFromPoints(triangles.flatMap(({ a, b, c }) => [a, b, c]));
      return { material: mesh.material, color: mesh.getColorAt(id, new Color()), triangles, box };
    });
  });
}

const sumOver = (copies, amountOf) =>
  copies.flatMap(({ triangles }) => triangles).reduce((sum, triangle) => sum + amountOf(triangle), 0);

export const areaOf = (copies) => sumOver(copies, (triangle) => triangle.getArea());

/** What they enclose, if they are closed and face outwards. */
export const volumeOf = (copies) => sumOver(copies, ({ a, b, c }) => a.dot(b.clone().cross(c)) / 6);
