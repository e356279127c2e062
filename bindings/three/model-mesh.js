// The surfaces of a model's meshes, as three.js draws them.
/** @import { Material } from 'three' */
/** @import { MeshMaterial, MeshSurface, MeshTexture } from '../models/model.js' */
import {
  BufferAttribute,
  BufferGeometry,
  ClampToEdgeWrapping,
  Color,
  DataTexture,
  DoubleSide,
  FrontSide,
  LinearFilter,
  LinearMipmapLinearFilter,
  MeshStandardMaterial,
  MirroredRepeatWrapping,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
} from 'three';

const WRAPPINGS = { repeat: RepeatWrapping, clamp: ClampToEdgeWrapping, mirror: MirroredRepeatWrapping };
/** A scene with no environment to reflect would draw a pure metal black. */
const MOST_METALNESS = 0.3;

/**
 * A new geometry, which the caller disposes of. It always has colours, so that one material suits any surface.
 * @param {MeshSurface} surface
 */
export function geometryOf({ positions, normals, uvs, colors, indices }) {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  geometry.setAttribute('position', new BufferAttribute(positions, 3));
  geometry.setAttribute('color', new BufferAttribute(colors ?? new Float32Array(positions.length).fill(1), 3));
  // A program's own material may take its map from any set of coordinates.
  if (uvs) for (const name of ['uv', 'uv1']) geometry.setAttribute(name, new BufferAttribute(uvs, 2));
  if (normals) return geometry.setAttribute('normal', new BufferAttribute(normals, 3));
  const flat = geometry.toNonIndexed();
  flat.computeVertexNormals();
  return flat;
}

/** @param {MeshTexture} texture */
function mapOf({ image, transform: [a, b, c, d, e, f], wrap, pixelated }) {
  const map = new DataTexture(image.rgba, image.width, image.height);
  [map.wrapS, map.wrapT] = wrap.map((each) => WRAPPINGS[each]);
  map.colorSpace = SRGBColorSpace;
  map.magFilter = pixelated ? NearestFilter : LinearFilter;
  map.minFilter = LinearMipmapLinearFilter;
  map.generateMipmaps = true;
  map.matrixAutoUpdate = false;
  map.matrix.set(a, c, e, b, d, f, 0, 0, 1);
  map.needsUpdate = true;
  return map;
}

/**
 * The program's own material if there is one, which is `material.original`. Otherwise a new one, which the caller
 * disposes of, with its `map`.
 * @param {MeshMaterial} material
 * @returns {Material}
 */
export function materialOf(material) {
  if (material.original) return /** @type {Material} */ (material.original);
  const {
    name,
    color,
    texture,
    opacity = 1,
    alphaCutoff = 0,
    blended = false,
    roughness = 1,
    metalness = 0,
  } = material;
  return new MeshStandardMaterial({
    name,
    color: new Color().fromArray(color),
    map: texture ? mapOf(texture) : null,
    vertexColors: true,
    opacity,
    transparent: blended || opacity < 1,
    alphaTest: alphaCutoff,
    side: material.doubleSided ? DoubleSide : FrontSide,
    roughness,
    metalness: Math.min(metalness, MOST_METALNESS),
  });
}
