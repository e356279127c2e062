import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MeshLambertMaterial } from 'three';
import { blockTexture } from '../mesh/tiles.js';

/** @param {{ vertexColors: boolean }} options */
export function createBlockMaterial(options) {
  const { rgba, width, height } = blockTexture();
  const map = new DataTexture(rgba, width, height);
  map.magFilter = LinearFilter;
  map.minFilter = LinearMipmapLinearFilter;
  map.generateMipmaps = true;
  map.needsUpdate = true;
  return new MeshLambertMaterial({ map, ...options });
}

/** @param {MeshLambertMaterial} material */
export function disposeMaterial(material) {
  material.map?.dispose();
  material.dispose();
}
