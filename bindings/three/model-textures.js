// The textures of three.js materials, as a model keeps them.
/** @import { Texture } from 'three' */
/** @import { MeshImage, MeshTexture } from '../models/model.js' */
import { ClampToEdgeWrapping, MirroredRepeatWrapping, NearestFilter } from 'three';

/** Only colours are taken from an image, so a large one is drawn smaller. */
const LONGEST_DRAWN_SIDE = 2048;

/** @type {(map: Texture, image: MeshImage) => MeshTexture} */
export function textureOf(map, image) {
  if (map.matrixAutoUpdate) map.updateMatrix();
  const [a, b, , c, d, , e, f] = map.matrix.elements;
  // WebGL does not flip a bitmap.
  const isFlipped = map.flipY && !(globalThis.ImageBitmap && map.image instanceof ImageBitmap);
  return {
    image,
    transform: isFlipped ? [a, -b, c, -d, e, 1 - f] : [a, b, c, d, e, f],
    wrap: [map.wrapS, map.wrapT].map((mode) =>
      mode === ClampToEdgeWrapping ? 'clamp' : mode === MirroredRepeatWrapping ? 'mirror' : 'repeat',
    ),
    pixelated: map.magFilter === NearestFilter,
  };
}

/** @type {(source: any) => MeshImage | undefined} */
export function pixelsOf(source) {
  if (!(source?.width > 0 && source.height > 0)) return undefined;
  const { data } = source;
  if (data) {
    const isRgba = data.BYTES_PER_ELEMENT === 1 && data.length === 4 * source.width * source.height;
    return isRgba ? { width: source.width, height: source.height, rgba: new Uint8Array(data) } : undefined;
  }
  const [width, height] = [source.width, source.height].map((side) => Math.min(side, LONGEST_DRAWN_SIDE));
  try {
    const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext('2d')
    );
    canvas.drawImage(source, 0, 0, width, height);
    return { width, height, rgba: new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer) };
  } catch {
    return undefined;
  }
}
