/** @import { Water } from './water.js' */
import { DirectionalLight, Fog, Group, HemisphereLight, Vector3 } from 'three';
import { CLEARING, createClouds, createLand, createSky, createWoods, HORIZON, REACH } from './scenery.js';
import { createWater } from './water.js';

const TOWARDS_SUN = new Vector3(-0.55, 0.72, 0.62).normalize();
const SHADOW_TEXELS = 2048;

/** Sky, light and land, which fit themselves around whatever stands in the middle. */
export class Landscape extends Group {
  fog = new Fog(HORIZON);
  /** Metres from the middle to the sky. */
  reach = REACH;
  #scenery = new Group().add(createSky(), createClouds());
  /** @type {Map<Water | undefined, Group>} Each is made when it is first needed. */
  #countries = new Map();
  #sun = new DirectionalLight(0xffefd2, 2.7);

  constructor() {
    super();
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(SHADOW_TEXELS);
    this.add(this.#scenery, this.#sun, this.#sun.target, new HemisphereLight(0xcfe0ff, 0xb0a486, 1.8));
  }

  /**
   * @param {Vector3} middle On the ground.
   * @param {number} radius Of a sphere around what stands there.
   * @param {Water} [water]
   * @param {number} [landScale] If the page draws the land itself: how large that is, where 1 reaches to `REACH`.
   */
  surround(middle, radius, water, landScale) {
    for (const country of this.#countries.values()) country.removeFromParent();
    if (!landScale) this.#scenery.add(this.#countryWith(water));

    const scale = landScale ?? radius / CLEARING;
    this.position.copy(middle);
    this.#scenery.scale.setScalar(scale);
    this.reach = REACH * scale;
    this.fog.near = 0.1 * this.reach;
    this.fog.far = 0.95 * this.reach;

    const shaded = 1.7 * radius;
    const { shadow, position } = this.#sun;
    position.copy(TOWARDS_SUN).multiplyScalar(2 * shaded);
    Object.assign(shadow.camera, { left: -shaded, right: shaded, bottom: -shaded, top: shaded, far: 4 * shaded });
    shadow.camera.updateProjectionMatrix();
    // A texel's width keeps a lit face from shading itself.
    shadow.normalBias = (2 * shaded) / SHADOW_TEXELS;
  }

  /** @param {Water} [water] */
  #countryWith(water) {
    const country =
      this.#countries.get(water) ??
      new Group().add(createLand(water), createWoods(water), ...(water ? [createWater(REACH)] : []));
    this.#countries.set(water, country);
    return country;
  }
}
