/** @typedef {{ antialias: boolean, shadows: boolean, maxPixelRatio: number, adapts: boolean }} Quality */

/** @type {Record<'high' | 'low', Quality>} */
const QUALITIES = {
  high: { antialias: true, shadows: true, maxPixelRatio: 2, adapts: false },
  low: { antialias: false, shadows: false, maxPixelRatio: 1, adapts: false },
};

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/**
 * Low where the browser draws without a GPU. With ?quality=high or ?quality=low in the address it is that, and stays so.
 * @throws {Error} If there is no WebGL 2.
 */
export function chooseQuality() {
  // Antialiasing is fixed when a context is made, so this asks one that is thrown away.
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) {
    throw new Error('This page needs WebGL 2, which this browser lacks or has turned off. Try hardware acceleration.');
  }
  const renderer = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();

  const asked = new URLSearchParams(location.search).get('quality');
  if (asked === 'high' || asked === 'low') return QUALITIES[asked];
  return { ...(SOFTWARE_RENDERERS.test(renderer) ? QUALITIES.low : QUALITIES.high), adapts: true };
}
