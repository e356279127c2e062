/** @import { ModelLike } from './check-model.js' */
/** @import { SizeOptions } from './sizing.js' */
import { checkOptions } from '../runtime/checks.js';
import { countTriangles } from './model.js';
import { SIZE_OPTIONS, sizedParts } from './sizing.js';
import { isMirrored, pointAt, transformed } from './vectors.js';

/**
 * All of a model's triangles as one mesh, for `meshCollider`, in the model's own frame. Those of a mirrored part are
 * turned so that they still face outwards.
 * @param {ModelLike} model
 * @param {SizeOptions} [options]
 * @returns {{ positions: Float32Array, indices: Uint32Array }}
 */
export function meshOf(model, options) {
  const parts = sizedParts(model, checkOptions('meshOf', options, SIZE_OPTIONS));
  const indices = new Uint32Array(3 * countTriangles(parts));
  const positions = new Float32Array(3 * indices.length);
  let [corners, vertices] = [0, 0];
  for (const { mesh, matrix } of parts) {
    const order = isMirrored(matrix) ? [0, 2, 1] : [0, 1, 2];
    for (const surface of mesh.surfaces) {
      // Surfaces often share a list of vertices, of which each uses a few.
      /** @type {Map<number, number>} */
      const places = new Map();
      for (let at = 0; at < surface.indices.length; at++) {
        const vertex = surface.indices[at - (at % 3) + order[at % 3]];
        let place = places.get(vertex);
        if (place === undefined) {
          place = vertices++;
          places.set(vertex, place);
          positions.set(transformed(matrix, pointAt(surface.positions, vertex)), 3 * place);
        }
        indices[corners++] = place;
      }
    }
  }
  return { positions: positions.slice(0, 3 * vertices), indices };
}
