// Files as the usual optimisers leave them.
import { NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco3d from 'draco3d';
import { MeshoptEncoder } from 'meshoptimizer/encoder';

await MeshoptEncoder.ready;
const io = new NodeIO()
  .registerExtensions([EXTMeshoptCompression, KHRDracoMeshCompression])
  .registerDependencies({ 'meshopt.encoder': MeshoptEncoder, 'draco3d.encoder': await draco3d.createEncoderModule() });

async function compressed(file, extension) {
  const document = await io.readBinary(Uint8Array.from(file.glb()));
  document.createExtension(extension).setRequired(true);
  return Buffer.from(await io.writeBinary(document));
}

export const withMeshopt = (file) => compressed(file, EXTMeshoptCompression);
export const withDraco = (file) => compressed(file, KHRDracoMeshCompression);
