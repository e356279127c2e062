// Writes small glTF files from plain descriptions, without the library that reads them.
const TYPES = { POSITION: 'VEC3', NORMAL: 'VEC3', TEXCOORD_0: 'VEC2', TEXCOORD_1: 'VEC2', COLOR_0: 'VEC3' };
const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };
const COMPONENTS = { Uint8Array: 5121, Int16Array: 5122, Uint16Array: 5123, Uint32Array: 5125, Float32Array: 5126 };

const padded = (bytes, filler = 0) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);

export class GltfFile {
  binary = Buffer.alloc(0);
  json = { asset: { version: '2.0' }, scenes: [{ nodes: [] }], nodes: [], meshes: [], accessors: [], bufferViews: [] };

  /** Adds to one of the file's lists, and returns the place. */
  add(list, entry) {
    this.json[list] ??= [];
    return this.json[list].push(entry) - 1;
  }

  view({ buffer, byteOffset, byteLength }) {
    const view = this.add('bufferViews', { buffer: 0, byteOffset: this.binary.length, byteLength });
    this.binary = padded(Buffer.concat([this.binary, Buffer.from(buffer, byteOffset, byteLength)]));
    return view;
  }

  accessor(numbers, type, more) {
    const array = Array.isArray(numbers) ? Float32Array.from(numbers) : numbers;
    const [componentType, count] = [COMPONENTS[array.constructor.name], array.length / WIDTHS[type]];
    return this.add('accessors', { bufferView: this.view(array), componentType, count, type, ...more });
  }

  /** Each attribute is its numbers, or the place of an accessor. */
  mesh({ indices, material, mode, ...given }) {
    const attributes = Object.fromEntries(
      Object.entries(given).map(([name, value]) => [name, value.length ? this.accessor(value, TYPES[name]) : value]),
    );
    const primitive = {
      attributes,
      mode,
      indices: indices && this.accessor(Uint16Array.from(indices), 'SCALAR'),
      material: material && this.add('materials', material),
    };
    return this.add('meshes', { primitives: [primitive] });
  }

  /** `image` is a file's bytes, or its address. */
  texture(image, sampler = {}) {
    const source = this.add('images', typeof image === 'string' ? { uri: image } : { bufferView: this.view(image) });
    return this.add('textures', { source, sampler: this.add('samplers', sampler) });
  }

  /** Adds a node to the scene. */
  root(node) {
    this.json.scenes[0].nodes.push(this.add('nodes', node));
    return this;
  }

  /** The text of a .gltf, whose buffer is embedded unless it is given an address. */
  text(uri = `data:application/octet-stream;base64,${this.binary.toString('base64')}`) {
    return JSON.stringify({ buffers: [{ uri, byteLength: this.binary.length }], ...this.json });
  }

  glb(filler = 0x20) {
    const json = JSON.stringify({ buffers: [{ byteLength: this.binary.length }], ...this.json });
    const word = (number) => Buffer.from(Uint32Array.of(number).buffer);
    const chunk = (type, bytes) => [word(bytes.length), Buffer.from(type), bytes];
    const body = Buffer.concat([...chunk('JSON', padded(Buffer.from(json), filler)), ...chunk('BIN\0', this.binary)]);
    return Buffer.concat([Buffer.from('glTF'), word(2), word(12 + body.length), body]);
  }
}

export const SQUARE = {
  POSITION: [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0],
  TEXCOORD_0: [0, 1, 1, 1, 1, 0, 0, 0],
  indices: [0, 1, 2, 0, 2, 3],
};

/** A file of one mesh on one node. `describe` is given the file, and returns the mesh. */
export function fileOf(describe = () => SQUARE, node = {}) {
  const file = new GltfFile();
  return file.root({ mesh: file.mesh(describe(file)), ...node });
}

/** A unit square in the plane z = 0, which shows an image upright. */
export const pictureFile = (image, { sampler, info, material } = {}) =>
  fileOf((file) => ({
    ...SQUARE,
    material: {
      pbrMetallicRoughness: { baseColorTexture: { index: file.texture(image, sampler), ...info } },
      ...material,
    },
  }));
