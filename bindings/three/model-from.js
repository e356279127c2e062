/** @import { BufferAttribute, Color, InterleavedBufferAttribute, Material, Mesh, Object3D, Texture } from 'three' */
/** @import { MeshImage, MeshMaterial, MeshSurface, Model, ModelPart, PieceMesh } from '../models/model.js' */
/** @import { Range } from './model-instances.js' */
import { DoubleSide, Vector3 } from 'three';
import { groupsOf, once } from '../models/collections.js';
import { checkLimit, LIMITS } from '../models/limits.js';
import { modelOf } from '../models/model.js';
import { invalid } from '../runtime/checks.js';
import { instancesOf } from './model-instances.js';
import { pixelsOf, textureOf } from './model-textures.js';

/** @typedef {Material & Partial<Pick<import('three').MeshPhysicalMaterial, 'color' | 'map' | 'transmission'>>} AnyMaterial */

/**
 * A model of the visible meshes in and under an object, where they are in the world. Instanced and batched meshes give a
 * part for each instance, and skinned or morphed ones their present pose. The views draw its pieces with the meshes'
 * own materials, so do not dispose of those.
 *
 * Colours are read from each material's `color` and `map`, from the vertices, and from an InstancedMesh's instances. A
 * map whose pixels cannot be read, because it is compressed, still loading or from another origin, is named in
 * `missingImages`.
 * @param {Object3D} object Its world matrices are brought up to date. It is otherwise unchanged.
 * @returns {Model}
 */
export function modelFrom(object) {
  if (object?.isObject3D !== true) throw invalid('object', object, 'a three.js Object3D, such as `gltf.scene`');
  const reader = new SceneReader(object, { withImages: true });
  if (reader.parts.length === 0) throw invalid('The number of visible triangles in the object', 0, 'above 0');
  const model = modelOf(reader.parts, reader.missingImages);
  if (!model) throw invalid('A position or a transform in the object', Number.NaN, 'a finite number');
  return model;
}

/**
 * The same parts, for drawing with their own materials: no image is read.
 * @param {Object3D} object
 */
export const partsUnder = (object) => new SceneReader(object, { withImages: false }).parts;

class SceneReader {
  /** @type {ModelPart[]} */
  parts = [];
  /** @type {string[]} */
  missingImages = [];
  /** @type {Map<string, PieceMesh>} */
  #meshes = new Map();
  /** @type {Map<Material, MeshMaterial>} */
  #materials = new Map();
  /** @type {Map<unknown, MeshImage | undefined>} */
  #images = new Map();
  #triangles = 0;
  #withImages;

  /**
   * @param {Object3D} object
   * @param {{ withImages: boolean }} options
   */
  constructor(object, { withImages }) {
    this.#withImages = withImages;
    object.updateWorldMatrix(true, false);
    object.updateMatrixWorld(true);
    this.visit(object, '');
  }

  /**
   * The object itself is read even if it is hidden, as it will be once its pieces are drawn in its place.
   * @type {(object: Object3D, nameAbove: string) => void}
   */
  visit(object, nameAbove) {
    const name = object.name || nameAbove;
    const { isMesh, isLOD, levels } = /** @type {Mesh & import('three').LOD} */ (object);
    if (isMesh) this.#add(this.#partsOf(/** @type {Mesh} */ (object), name));
    const shown = isLOD
      ? levels.slice(0, 1).map((level) => level.object)
      : object.children.filter((each) => each.visible);
    for (const siblings of groupsOf(shown, (child) => meshNameOf(child) ?? child).values()) {
      const whole = siblings.length > 1 && this.#joined(/** @type {Mesh[]} */ (siblings), name);
      if (whole) this.#add(whole);
      else for (const child of siblings) this.visit(child, name);
    }
  }

  /** @param {ModelPart[]} parts */
  #add(parts) {
    for (const part of parts) checkLimit(LIMITS.parts, this.parts.push(part));
  }

  /**
   * The parts that primitives make together, if they are placed alike. Apart, none of them would be closed.
   * @type {(primitives: Mesh[], name: string) => ModelPart[] | undefined}
   */
  #joined(primitives, name) {
    const lists = primitives.map((each) => this.#partsOf(each, name || each.name));
    const placings = new Set(lists.map((parts) => parts.map(({ matrix }) => matrix).join()));
    if (placings.size > 1 || lists.some((parts) => parts.some(({ mesh }) => mesh !== parts[0].mesh))) return undefined;
    const key = primitives.map(shapeOf).join();
    const whole = () => ({ surfaces: lists.flatMap(([{ mesh }]) => mesh.surfaces) });
    return lists[0].map((part) => ({ ...part, mesh: once(this.#meshes, key, whole) }));
  }

  /** @type {(object: Mesh, name: string) => ModelPart[]} */
  #partsOf(object, name) {
    /** @type {ModelPart[]} */
    const parts = [];
    if (!object.geometry.hasAttribute('position')) return parts;
    const shape = shapeOf(object);
    for (const { matrix, range, tint } of instancesOf(object)) {
      const key = `${shape} ${range.start} ${range.count}`;
      const plain = once(this.#meshes, key, () => this.#readMesh(object, range));
      const mesh = tint ? once(this.#meshes, `${key} ${tint.toArray()}`, () => tinted(plain, tint)) : plain;
      if (mesh.surfaces.length > 0) checkLimit(LIMITS.parts, parts.push({ name, mesh, matrix: matrix.toArray() }));
    }
    return parts;
  }

  /** @type {(object: Mesh, range: Range) => PieceMesh} */
  #readMesh(object, range) {
    const { geometry, material: given } = object;
    const last = Math.min(range.start + range.count, (geometry.index ?? geometry.attributes.position).count);
    const surfaces = (Array.isArray(given) ? geometry.groups : [range]).flatMap((group) => {
      const material = Array.isArray(given) ? given[group.materialIndex ?? 0] : given;
      const start = Math.max(group.start, range.start);
      const triangles = Math.floor((Math.min(group.start + group.count, last) - start) / 3);
      if (!material?.visible || !(triangles > 0)) return [];
      this.#triangles += triangles;
      checkLimit(LIMITS.triangles, this.#triangles);
      const look = once(this.#materials, material, () => this.#readMaterial(material));
      return [{ ...readVertices(object, material, start, triangles), material: look }];
    });
    return { surfaces };
  }

  /** @type {(original: AnyMaterial) => MeshMaterial} */
  #readMaterial(original) {
    const { name, color, map, transparent, opacity, alphaTest, side, transmission = 0 } = original;
    const image = this.#withImages && map && once(this.#images, map.source, () => this.#readImage(map));
    return {
      name,
      color: color?.isColor ? color.toArray() : [1, 1, 1],
      ...(image && { texture: textureOf(map, image) }),
      opacity: (transparent ? opacity : 1) * (1 - transmission),
      alphaCutoff: alphaTest,
      doubleSided: side === DoubleSide,
      original,
    };
  }

  /** @param {Texture} map */
  #readImage(map) {
    const image = pixelsOf(map.image);
    if (!image) this.missingImages.push(map.name || `image ${this.#images.size}`);
    return image;
  }
}

/**
 * A mesh in an instance's colour, with copies of its materials.
 * @type {(mesh: PieceMesh, tint: Color) => PieceMesh}
 */
const tinted = ({ surfaces }, tint) => ({
  surfaces: surfaces.map(({ material, ...surface }) => {
    const original = /** @type {AnyMaterial} */ (material.original).clone();
    const color = original.color?.multiply(tint) ?? tint;
    return { ...surface, material: { ...material, color: color.toArray(), original } };
  }),
});

/** @param {Mesh} object */
const isPosed = (object) => 'isSkinnedMesh' in object || Boolean(object.morphTargetInfluences?.some(Boolean));

/**
 * Equal for meshes that differ only in where they are.
 * @param {Mesh} object
 */
const shapeOf = (object) =>
  `${isPosed(object) ? object.uuid : object.geometry.uuid} ${[object.material].flat().map((each) => each?.uuid)}`;

/**
 * GLTFLoader splits a mesh by material, into siblings with its name and a number. Those that are nodes of the file also
 * have a name in their `userData`.
 * @param {Object3D} object
 */
function meshNameOf(object) {
  const isPrimitive = 'isMesh' in object && !('isBatchedMesh' in object) && object.children.length === 0;
  return isPrimitive && object.name && !object.userData.name ? object.name.replace(/(_\d+)+$/, '') : undefined;
}

/**
 * Some triangles of a mesh, with only the vertices that they use.
 * @type {(object: Mesh, material: AnyMaterial, start: number, triangles: number) => Omit<MeshSurface, 'material'>}
 */
function readVertices(object, { map, vertexColors }, start, triangles) {
  const { index, attributes } = object.geometry;
  /** @type {Map<number, number>} */
  const places = new Map();
  const indices = Uint32Array.from({ length: 3 * triangles }, (_, i) =>
    once(places, index ? index.getX(start + i) : start + i, () => places.size),
  );
  const vertices = [...places.keys()];
  /** @type {(attribute: BufferAttribute | InterleavedBufferAttribute, width: number) => Float32Array} */
  const gather = (attribute, width) =>
    new Float32Array(width * vertices.length).map((_, at) =>
      attribute.getComponent(vertices[Math.floor(at / width)], at % width),
    );
  const positions = gather(attributes.position, 3);
  const posed = isPosed(object);
  if (posed)
    for (const [place, vertex] of vertices.entries())
      object.getVertexPosition(vertex, new Vector3()).toArray(positions, 3 * place);
  const uvs = attributes[`uv${map?.channel || ''}`];
  return {
    positions,
    ...(attributes.normal && !posed && { normals: gather(attributes.normal, 3) }),
    ...(uvs && { uvs: gather(uvs, 2) }),
    ...(vertexColors && attributes.color && { colors: gather(attributes.color, 3) }),
    indices,
  };
}
