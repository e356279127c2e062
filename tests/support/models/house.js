import { meshOf } from 'mangonel/models';
import { GltfFile } from './gltf.js';
import { box, extruded, FACADE, modelOf, outline } from './shapes.js';

/** A .glb of four walls, 8 m by 6 m, with a doorway and a window in two of them, under a pitched roof. */
export function houseFile() {
  const file = new GltfFile();
  function meshFor(name, geometry) {
    const { positions, indices } = meshOf(modelOf(geometry));
    return file.mesh({ POSITION: positions, indices, material: { name } });
  }
  const front = meshFor('brick', extruded(FACADE, 0.3));
  const side = meshFor('brick', box([0, 0, 0.3], [0.3, 4, 5.7]));
  const roof = meshFor(
    'timber',
    extruded(
      outline([
        [0, 4],
        [0.6, 4],
        [4, 5.7],
        [7.4, 4],
        [8, 4],
        [4, 6],
      ]),
      6,
    ),
  );
  return file
    .root({ name: 'front', mesh: front })
    .root({ name: 'back', mesh: front, translation: [0, 0, 5.7] })
    .root({ name: 'west', mesh: side })
    .root({ name: 'east', mesh: side, translation: [7.7, 0, 0] })
    .root({ name: 'roof', mesh: roof })
    .glb();
}
