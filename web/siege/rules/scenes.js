// The site's scenes, and their challenges. Shared sieges name them by id, so an id is for good.
/** @import { Setting } from './battle.js' */
/** @import { Challenge } from './challenges.js' */
import {
  createCastle,
  createCathedral,
  createCottage,
  createLighthouse,
  createTown,
  createTwinTowers,
  createVillage,
} from 'mangonel/scenes';
import { FLAT_SCENES, volleys } from './flat-scenes.js';
import { CLIFF, GORGE, HILL, meadow, plotOf, RIVER, VALLEY } from './lands.js';
import { hangDrawbridge, hangRopeBridge } from './rigs.js';

/**
 * @typedef {object} Own
 * @property {string} id
 * @property {string} name
 * @property {string} blurb
 * @property {() => import('mangonel/formats').Level} create
 * @property {number} bearing From which it is first seen: radians from +z towards +x.
 * @property {number} [elevation] Likewise, in radians above the level.
 * @property {'sea' | 'river'} [water] What is painted round a scene that has no land.
 * @property {[x: number, z: number]} [entrance] Where a walker is set down.
 * @property {Challenge[]} challenges
 */
/** @typedef {Own & Pick<Setting, 'model' | 'land' | 'rig' | 'blockSize' | 'scale'>} Scene */

const [CASTLE, LIGHTHOUSE, AQUEDUCT, TOWN, BRIDGE, TOWERS] = FLAT_SCENES.map(({ water: _painted, ...scene }) => scene);
const COTTAGE_SCALE = 0.25;

/** @type {Scene[]} */
export const SCENES = [
  {
    ...CASTLE,
    id: 'hill-castle',
    blurb: 'On a hill, behind a moat and a drawbridge.',
    create: () => createCastle({ insides: true }),
    land: HILL,
    rig: hangDrawbridge,
    elevation: 0.16,
    entrance: [23, 51],
  },
  {
    ...LIGHTHOUSE,
    id: 'cliff-lighthouse',
    blurb: 'Notch its foot, and it falls into the sea.',
    create: () => createLighthouse({ insides: true }),
    land: CLIFF,
    bearing: -0.3,
    elevation: 0.12,
    entrance: [15, 20],
    challenges: [
      LIGHTHOUSE.challenges[0],
      {
        ...LIGHTHOUSE.challenges[1],
        bombardment: volleys('boulder', { x: -20, y: -0.5, z: 55 }, [15, 5, 11], [15, 16, 11], [15, 6, 11]),
      },
    ],
  },
  {
    id: 'cathedral',
    name: 'Cathedral',
    blurb: 'Its vault stands by its flying buttresses.',
    create: createCathedral,
    model: 'elastic',
    land: meadow(plotOf(0, 0, 42, 34)),
    bearing: 0.8,
    elevation: 0.2,
    entrance: [-10, 17],
    challenges: [
      {
        id: 'thrust',
        title: 'Nothing to lean on',
        brief: 'Bring down the vault with a pick. Take the props from under it, and its own thrust does the rest.',
        tools: ['pick'],
        allowance: [5, 8, 14],
        target: [
          [5, 21, 11],
          [39, 25, 23],
        ],
        share: 0.6,
      },
    ],
  },
  {
    id: 'village',
    name: 'Timber hall',
    blurb: 'Posts, trusses and thatch, with beams that snap.',
    create: createVillage,
    model: 'elastic',
    land: meadow(plotOf(0, 0, 40, 28), -0.5, 0.5),
    scale: 0.5,
    bearing: 0.25,
    elevation: 0.14,
    entrance: [20, 22],
    challenges: [
      {
        id: 'raise-the-roof',
        title: 'Bring the house down',
        brief: "Drop the great hall's roof, by snapping the posts that bear it.",
        tools: ['boulder', 'cannonball'],
        allowance: [2, 4, 6],
        target: [
          [7, 7, 0],
          [31, 12, 14],
        ],
        countsPieces: true,
        share: 0.7,
      },
    ],
  },
  {
    id: 'cottage',
    name: 'Cottage',
    blurb: 'In blocks of 10 cm, down to its books and plates.',
    create: createCottage,
    model: 'elastic',
    blockSize: 0.1,
    scale: COTTAGE_SCALE,
    land: meadow(plotOf(-1, -1, 9, 7), -0.05, COTTAGE_SCALE),
    bearing: 0.45,
    elevation: 0.12,
    entrance: [3.75, 9],
    challenges: [
      {
        id: 'chimney',
        title: 'Sweep the chimney',
        brief: 'Knock the chimney off the roof.',
        tools: ['boulder', 'cannonball', 'keg'],
        allowance: [1, 2, 4],
        target: [
          [3, 54, 24],
          [9, 59, 31],
        ],
        share: 0.9,
      },
    ],
  },
  {
    id: 'rope-bridge',
    name: 'Rope bridge',
    blurb: 'Two towers, a gorge, and planks that sway.',
    create: createTwinTowers,
    model: 'elastic',
    land: GORGE,
    rig: hangRopeBridge,
    bearing: 0.4,
    elevation: 0.14,
    entrance: [3, 15],
    challenges: [
      {
        id: 'both-ends',
        title: 'Both ends',
        brief: 'Fell both towers, and the bridge with them.',
        tools: ['boulder', 'cannonball'],
        allowance: [2, 3, 6],
        target: [
          [0, 16, 0],
          [46, 29, 8],
        ],
        share: 0.9,
      },
    ],
  },
  {
    ...AQUEDUCT,
    id: 'valley-aqueduct',
    land: VALLEY,
    elevation: 0.1,
    challenges: [
      {
        ...AQUEDUCT.challenges[0],
        allowance: [3, 4, 6],
        bombardment: volleys('boulder', { x: 48, y: 2.5, z: 55 }, [25, 2, 3], [37, 2, 3], [49, 2, 3]),
      },
    ],
  },
  {
    ...TOWN,
    id: 'meadow-town',
    create: () => createTown({ insides: true }),
    land: meadow(plotOf(0, 0, 48, 26)),
    entrance: [20, 34],
  },
  { ...BRIDGE, id: 'river-bridge', land: RIVER, elevation: 0.12 },
  { ...TOWERS, id: 'meadow-towers', land: meadow(plotOf(0, 0, 95, 4)) },
];

/** @param {string | undefined} id */
export const sceneOf = (id) => [...SCENES, ...FLAT_SCENES].find((scene) => scene.id === id);

/** @type {(sceneId: string, challengeId?: string) => Setting} */
export function settingOf(sceneId, challengeId) {
  const scene = sceneOf(sceneId);
  const challenge = scene?.challenges.find(({ id }) => id === challengeId);
  if (!scene || (challengeId !== undefined && !challenge))
    throw new Error('It names a scene that this page does not have.');
  const { id, name, model, land, rig, blockSize, scale } = scene;
  return { name, level: scene.create(), model, land, rig, blockSize, scale, scene: id, challenge };
}
