import assert from 'node:assert/strict';
import { test } from 'node:test';
import draco3d from 'draco3d';
import { readModel } from 'mangonel/models';
import { IcosahedronGeometry } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { dracoSizesOf } from '../../../bindings/models/gltf/draco.js';
import { drawFrom } from '../../support/everyday/draw.js';

const draco = await draco3d.createEncoderModule();
const METHODS = [draco.MESH_SEQUENTIAL_ENCODING, draco.MESH_EDGEBREAKER_ENCODING];
const HEADER_BYTES = 11;

/** A closed ball, as Draco's own encoder writes it. */
function ball(detail, method, { withMetadata = false } = {}) {
  const geometry = new IcosahedronGeometry(1, detail).deleteAttribute('normal').deleteAttribute('uv');
  const { attributes, index } = mergeVertices(geometry);
  const [faces, points] = [index.count / 3, attributes.position.count];
  const [builder, mesh, encoder, output] = ['MeshBuilder', 'Mesh', 'Encoder', 'DracoInt8Array'].map(
    (name) => new draco[name](),
  );
  builder.AddFacesToMesh(mesh, faces, Uint32Array.from(index.array));
  const id = builder.AddFloatAttribute(mesh, draco.POSITION, points, 3, attributes.position.array);
  if (withMetadata) {
    const metadata = new draco.Metadata();
    new draco.MetadataBuilder().AddStringEntry(metadata, 'name', 'ball'.repeat(50));
    builder.AddMetadata(mesh, metadata);
    builder.SetMetadataForAttribute(mesh, id, metadata);
  }
  encoder.SetEncodingMethod(method);
  const length = encoder.EncodeMeshToDracoBuffer(mesh, output);
  return { faces, points, bytes: Uint8Array.from({ length }, (_, at) => output.GetValue(at)) };
}

/** Its accessors say that it has one triangle. */
function understated(bytes, { primitives = 1, nodes = 1, unused } = {}) {
  const primitiveIn = (bufferView) => ({
    attributes: { POSITION: 0 },
    indices: 1,
    extensions: { KHR_draco_mesh_compression: { bufferView, attributes: { POSITION: 0 } } },
  });
  const streams = unused ? [bytes, unused] : [bytes];
  return JSON.stringify({
    asset: { version: '2.0' },
    extensionsUsed: ['KHR_draco_mesh_compression'],
    buffers: streams.map((each) => ({
      byteLength: each.length,
      uri: `data:application/octet-stream;base64,${Buffer.from(each).toString('base64')}`,
    })),
    bufferViews: streams.map(({ length }, buffer) => ({ buffer, byteLength: length })),
    accessors: [
      { count: 3, type: 'VEC3', componentType: 5126 },
      { count: 3, type: 'SCALAR', componentType: 5125 },
    ],
    meshes: streams.map((_, view) => ({ primitives: Array(primitives).fill(primitiveIn(view)) })),
    nodes: Array(nodes).fill({ mesh: 0 }),
  });
}

test("a Draco mesh's sizes are read from its header, in either method and after any metadata", () => {
  for (const method of METHODS) {
    for (const detail of [0, 3, 30]) {
      for (const withMetadata of [false, true]) {
        const { bytes, ...sizes } = ball(detail, method, { withMetadata });
        assert.equal(bytes[HEADER_BYTES - 1] > 0, withMetadata);
        assert.deepEqual(dracoSizesOf(bytes), sizes);
      }
    }
  }
});

test('Draco data past a limit is refused before it is decoded, whatever the accessors say', async () => {
  for (const method of METHODS) {
    const { bytes, faces } = ball(30, method);
    assert.equal((await readModel(understated(bytes))).triangleCount, faces);
    // A decoder would find this cut short.
    const header = bytes.subarray(0, HEADER_BYTES + 10);
    await assert.rejects(readModel(understated(header)), { code: 'CORRUPT_FILE' });
    const times = Math.ceil(4_000_001 / faces);
    for (const repeats of [{ primitives: times }, { nodes: times }]) {
      await assert.rejects(readModel(understated(header, repeats)), {
        code: 'LIMIT_EXCEEDED',
        message: /4,000,000 triangles/,
      });
    }
    assert.equal((await readModel(understated(bytes, { unused: header }))).triangleCount, faces);
  }
  const start = ball(0, draco.MESH_SEQUENTIAL_ENCODING).bytes.subarray(0, HEADER_BYTES);
  const onlyPoints = Uint8Array.of(...start, 1, 0x80, 0x80, 0x80, 0x08);
  await assert.rejects(readModel(understated(onlyPoints)), { message: /12,000,000 vertices/ });
});

test('a damaged header gives sizes, or is refused as damaged', () => {
  const { bytes } = ball(1, draco.MESH_EDGEBREAKER_ENCODING, { withMetadata: true });
  for (let seed = 1; seed <= 2000; seed++) {
    const { whole } = drawFrom(seed);
    const mutant = bytes.slice(0, whole(0, bytes.length));
    for (let i = 0; i < 3; i++) mutant[whole(5, 30)] = whole(0, 255);
    try {
      assert.ok(Object.values(dracoSizesOf(mutant)).every(Number.isSafeInteger));
    } catch (error) {
      assert.equal(error.code, 'CORRUPT_FILE', `seed ${seed}`);
    }
  }
});
