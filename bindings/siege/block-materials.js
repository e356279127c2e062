/** @typedef {Readonly<import('../structure/material.js').FullMaterial>} Preset */

/**
 * @param {Omit<Preset, 'exempt'>} material
 * @returns {Preset}
 */
const preset = (material) => Object.freeze({ ...material, exempt: false });

/** Materials for a siege. A mass of 1 is 800 kg/m³, and `blastResistance` is toughness against hits and falls too. */
export const BlockMaterials = Object.freeze({
  STONE: preset({
    mass: 3,
    maxLoad: 100,
    blastResistance: 1,
    fireResistance: 4,
    thermalClass: 'masonry',
    tensile: 30,
    shear: 50,
    stiffness: 100,
  }),
  BRICK: preset({
    mass: 2.25,
    maxLoad: 60,
    blastResistance: 0.6,
    fireResistance: 6,
    thermalClass: 'masonry',
    tensile: 20,
    shear: 30,
    stiffness: 50,
  }),
  /** Light for its strength, and the only one that burns. */
  TIMBER: preset({
    mass: 0.75,
    maxLoad: 50,
    blastResistance: 0.5,
    fireResistance: 1,
    thermalClass: 'wood',
    tensile: 70,
    shear: 25,
    stiffness: 25,
    friction: 0.5,
  }),
  STEEL: preset({
    mass: 9.8,
    maxLoad: 2000,
    blastResistance: 8,
    fireResistance: 10,
    thermalClass: 'steel',
    tensile: 2000,
    shear: 1150,
    stiffness: 700,
    friction: 0.4,
  }),
  GLASS: preset({
    mass: 3.1,
    maxLoad: 30,
    blastResistance: 0.1,
    fireResistance: 0.5,
    thermalClass: 'masonry',
    tensile: 15,
    shear: 15,
    stiffness: 20,
    friction: 0.4,
  }),
  /** Carries little, but soaks up shot, and heat does not weaken it. */
  EARTH: preset({
    mass: 2,
    maxLoad: 25,
    blastResistance: 2,
    fireResistance: 100,
    thermalClass: 'inert',
    tensile: 4,
    shear: 8,
    stiffness: 10,
    friction: 0.9,
  }),
});
