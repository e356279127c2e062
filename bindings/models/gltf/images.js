// Decodes images with libraries and not with the browser, whose pixels differ from one to another.
/** @import { MeshImage } from '../model.js' */
import { ImageUtils } from '@gltf-transform/core';
import { EXTTextureWebP } from '@gltf-transform/extensions';
import { MangonelError } from '../../runtime/errors.js';
import { checkLimit, LIMITS } from '../limits.js';
import { loadJpeg, loadWebp } from './decoders.js';
import { decodePng } from './png.js';

/** jpeg-js counts about 20 bytes for each pixel, and by default stops short of the largest image allowed. */
const MOST_JPEG_MB = 2048;

/** @type {(image: { width: number, height: number, data: ArrayBufferView }) => MeshImage} */
const plain = ({ width, height, data }) => ({
  width,
  height,
  rgba: new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
});

/** @type {Record<string, (bytes: Uint8Array, pixels: number) => Promise<MeshImage | undefined>>} */
const DECODERS = {
  'image/png': decodePng,
  async 'image/jpeg'(bytes, pixels) {
    const options = { maxResolutionInMP: (pixels + 1) / 1e6, maxMemoryUsageInMB: MOST_JPEG_MB };
    return plain((await loadJpeg()).decode(bytes, { ...options, useTArray: true }));
  },
  async 'image/webp'(bytes) {
    const image = (await loadWebp()).decode(bytes);
    return image ? plain(image) : undefined;
  },
};

/**
 * An image's format by its content, since files often state the wrong one, and its size by its header.
 * @param {Uint8Array} bytes
 */
function measure(bytes) {
  try {
    const type = ImageUtils.getMimeType(bytes) ?? '';
    const [width, height] = ImageUtils.getSize(bytes, type) ?? [0, 0];
    return { decode: DECODERS[type], width, height };
  } catch {
    return { decode: undefined, width: 0, height: 0 };
  }
}

/**
 * @param {Uint8Array[]} files
 * @returns {Promise<(MeshImage | undefined)[]>} Nothing for one that is damaged, or of another format.
 */
export async function decodeImages(files) {
  // This teaches ImageUtils the format's header.
  EXTTextureWebP.register();
  const headers = files.map(measure);
  for (const { width, height } of headers) checkLimit(LIMITS.imageSide, Math.max(width, height));
  const pixels = headers.reduce((sum, { width, height }) => sum + width * height, 0);
  checkLimit(LIMITS.pixels, pixels);
  const images = [];
  for (const [index, { decode, width, height }] of headers.entries()) {
    const image = await decode?.(files[index], width * height).catch((error) => {
      if (error instanceof MangonelError) throw error;
      return undefined;
    });
    images.push(width * height > 0 && image?.rgba.length === 4 * width * height ? image : undefined);
  }
  return images;
}
