// Lays patterns over blocks and pieces, from the three sides of their own frames and at their true size.
/** @import { Color, Material } from 'three' */
import { DataArrayTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat, RepeatWrapping } from 'three';
import { PATTERNS, patternTexture } from '../mesh/patterns.js';

const numberOf = (/** @type {import('../mesh/patterns.js').Pattern} */ name) => `${PATTERNS.indexOf(name)}.0`;

/**
 * An instance has a colour and nothing else of its own, so its pattern's number goes in the red, which is at most 1.
 * @type {(color: Color, pattern: number) => Color}
 */
export function withPattern(color, pattern) {
  color.r += 2 * pattern;
  return color;
}

const vertexPart = () => `
  #include <color_vertex>
  #if defined(USE_INSTANCING_COLOR) || defined(USE_BATCHING_COLOR)
    float pattern = floor(vColor.r / 2.0);
    vColor.r -= 2.0 * pattern;
    #ifdef USE_BATCHING
      mat4 placement = modelMatrix * getBatchingMatrix(getIndirectIndex(gl_DrawID));
    #else
      mat4 placement = modelMatrix * instanceMatrix;
    #endif
    vec3 size = vec3(length(placement[0].xyz), length(placement[1].xyz), length(placement[2].xyz));
    vec3 place = position * size + 0.5 + floor(fract(97.0 * vColor.g) * 2.0);
    // The grain of a beam runs along it.
    if (pattern == ${numberOf('timber')} && size.x > max(size.y, size.z)) place = place.yxz;
    else if (pattern == ${numberOf('timber')} && size.z > size.y) place = place.xzy;
  #else
    vec3 place = (modelMatrix * vec4(position, 1.0)).xyz + 0.5;
  #endif
  vPattern = vec4(place, pattern);`;

/** @param {number} metres */
const fragmentPart = (metres) => `
  float layer = floor(vPattern.w + 0.5);
  vec3 facing = abs(cross(dFdx(vPattern.xyz), dFdy(vPattern.xyz)));
  vec2 onFace = facing.x > max(facing.y, facing.z) ? vPattern.zy : facing.y > facing.z ? vPattern.xz : vPattern.xy;
  float brightness = texture(patterns, vec3(onFace / ${metres}.0, layer)).r * 255.0 / 128.0;
  #ifdef USE_MAP
    // Of a block's own tile a pattern keeps the cracks, and little of the joints.
    float tile = texture2D(map, vMapUv).r;
    brightness *= layer > 0.0 ? mix(tile, smoothstep(0.1, 0.62, tile), 0.75) : tile;
  #endif
  diffuseColor.rgb *= brightness;
  if (layer == ${numberOf('glass')}) totalEmissiveRadiance += 0.35 * brightness * vColor.rgb;`;

/** @type {{ texture: DataArrayTexture, metres: number } | undefined} */
let shared;
let users = 0;

function createTexture() {
  const { bytes, side, meters: metres } = patternTexture();
  const texture = Object.assign(new DataArrayTexture(bytes, side, side, PATTERNS.length), {
    format: RedFormat,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
  return { texture, metres };
}

/**
 * Has a lit material draw patterns. A mesh that is not instanced gives them by an attribute, `pattern`.
 * @type {(material: Material) => void}
 */
export function addPatterns(material) {
  shared ??= createTexture();
  const { texture, metres } = shared;
  const attribute = material.vertexColors ? 'attribute float pattern;' : '';
  material.onBeforeCompile = (shader) => {
    shader.uniforms.patterns = { value: texture };
    shader.vertexShader = `${attribute}\nvarying vec4 vPattern;\n${shader.vertexShader}`.replace(
      '#include <color_vertex>',
      vertexPart(),
    );
    shader.fragmentShader =
      `uniform highp sampler2DArray patterns;\nvarying vec4 vPattern;\n${shader.fragmentShader}`.replace(
        '#include <map_fragment>',
        fragmentPart(metres),
      );
  };
  users++;
  material.addEventListener('dispose', function release() {
    material.removeEventListener('dispose', release);
    if (--users === 0) texture.dispose();
  });
}
