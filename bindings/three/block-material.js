import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MeshLambertMaterial } from 'three';
import { blockTexture } from '../mesh/tiles.js';
import { addPatterns } from './patterns.js';

/** @param {{ vertexColors: boolean, hasPatterns?: boolean }} options */
export function createBlockMaterial({ vertexColors, hasPatterns }) {
  const { rgba, width, height } = blockTexture();
  const map = new DataTexture(rgba, width, height);
  map.magFilter = LinearFilter;
  map.minFilter = LinearMipmapLinearFilter;
  map.generateMipmaps = true;
  map.needsUpdate = true;
  const material = new MeshLambertMaterial({ map, vertexColors });
  if (hasPatterns) addPatterns(material);
  return material;
}

/** @param {MeshLambertMaterial} material */
export function disposeMaterial(material) {
  material.map?.dispose();
  material.dispose();
}
