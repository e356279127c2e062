/** @import { Material, Texture, TextureInfo } from '@gltf-transform/core' */
/** @import { PBRSpecularGlossiness, Transform, Transmission } from '@gltf-transform/extensions' */
/** @import { MeshImage, MeshMaterial, MeshTexture, TextureWrap } from '../model.js' */
import { damaged } from '../../formats/faults.js';

/** @type {Record<number, TextureWrap>} */
const WRAPS = { 33071: 'clamp', 33648: 'mirror' };
const NEAREST = 9728;
/** Glass that lets all light through is still drawn, by its reflections. */
const CLEAREST_GLASS = 0.25;

/** @type {(material: Material) => PBRSpecularGlossiness | null} */
const olderModelOf = (material) => material.getExtension('KHR_materials_pbrSpecularGlossiness');

/** @type {(info: TextureInfo | null) => Transform | null | undefined} */
const transformOf = (info) => info?.getExtension('KHR_texture_transform');

/**
 * What gives a material its colour.
 * @param {Material} material
 */
export function paintOf(material) {
  const older = olderModelOf(material);
  const info = older ? older.getDiffuseTextureInfo() : material.getBaseColorTextureInfo();
  return {
    factor: older ? older.getDiffuseFactor() : material.getBaseColorFactor(),
    texture: older ? older.getDiffuseTexture() : material.getBaseColorTexture(),
    info,
    uvSet: transformOf(info)?.getTexCoord() ?? info?.getTexCoord() ?? 0,
  };
}

/** @type {(numbers: number[], count: number) => number[]} */
function finite(numbers, count) {
  if (numbers.length === count && numbers.every(Number.isFinite)) return [...numbers];
  throw damaged('a material has a value that is not a number');
}

/**
 * By their series, since Math.sin and Math.cos differ between runtimes.
 * @param {number} angle
 */
function cosineAndSine(angle) {
  const x = angle % (2 * Math.PI);
  const sums = [0, 0];
  for (let power = 0, term = 1; power < 48; term *= x / ++power) sums[power % 2] += power % 4 < 2 ? term : -term;
  return sums;
}

/** @type {(image: MeshImage, info: TextureInfo) => MeshTexture} */
function textureOf(image, info) {
  const transform = transformOf(info);
  const [cos, sin] = cosineAndSine(transform?.getRotation() ?? 0);
  const [across, down] = transform?.getScale() ?? [1, 1];
  return {
    image,
    transform: finite(
      [across * cos, 0 - across * sin, down * sin, down * cos, ...(transform?.getOffset() ?? [0, 0])],
      6,
    ),
    wrap: [info.getWrapS(), info.getWrapT()].map((mode) => (Object.hasOwn(WRAPS, mode) ? WRAPS[mode] : 'repeat')),
    pixelated: info.getMagFilter() === NEAREST,
  };
}

/** @type {(material: Material, images: Map<Texture | null, MeshImage | undefined>) => MeshMaterial} */
export function readMaterial(material, images) {
  const { factor, texture, info } = paintOf(material);
  const [older, image, mode] = [olderModelOf(material), images.get(texture), material.getAlphaMode()];
  /** @type {Transmission | null} */
  const glass = material.getExtension('KHR_materials_transmission');
  const [red, green, blue, alpha] = finite(factor, 4);
  const [roughness, metalness, transmission, alphaCutoff] = finite(
    [
      older ? 1 - older.getGlossinessFactor() : material.getRoughnessFactor(),
      // With a map, which is not read, the factor is only the most that any texel has.
      older || material.getMetallicRoughnessTexture() ? 0 : material.getMetallicFactor(),
      glass?.getTransmissionFactor() ?? 0,
      mode === 'MASK' ? material.getAlphaCutoff() : 0,
    ],
    4,
  );
  return {
    name: String(material.getName()),
    color: [red, green, blue],
    ...(image && info && { texture: textureOf(image, info) }),
    opacity: (mode === 'BLEND' ? alpha : 1) * Math.max(1 - transmission, CLEAREST_GLASS),
    alphaCutoff,
    blended: mode === 'BLEND',
    doubleSided: Boolean(material.getDoubleSided()),
    roughness,
    metalness,
  };
}
