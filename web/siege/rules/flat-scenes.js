// The scenes on level ground. They are not listed, but links name them.
/** @import { Vector } from 'mangonel' */
/** @import { Action } from './battle.js' */
/** @import { Scene } from './scenes.js' */
import {
  createAqueduct,
  createBridge,
  createCastle,
  createLighthouse,
  createTowers,
  createTown,
} from 'mangonel/scenes';

/** @type {(type: 'boulder' | 'cannonball', from: Vector, ...targets: number[][]) => Action[]} */
export const volleys = (type, from, ...targets) => targets.map(([x, y, z]) => ({ type, from, target: { x, y, z } }));

/** @type {Scene[]} Their water is only a picture. */
export const FLAT_SCENES = [
  {
    id: 'castle',
    name: 'Castle',
    blurb: 'Curtain walls, round towers and a keep.',
    create: createCastle,
    model: 'elastic',
    bearing: 0.42,
    challenges: [
      {
        id: 'spire',
        title: 'Strike the flag',
        brief: 'Bring down the blue spire at the back of the keep.',
        tools: ['boulder', 'cannonball', 'keg', 'trebuchet'],
        allowance: [1, 2, 4],
        target: [
          [11, 28, 6],
          [21, 40, 16],
        ],
        share: 0.9,
      },
    ],
  },
  {
    id: 'lighthouse',
    name: 'Lighthouse',
    blurb: 'Notch its foot, and it falls like a tree.',
    create: createLighthouse,
    model: 'elastic',
    bearing: 0.3,
    water: 'sea',
    challenges: [
      {
        id: 'lights-out',
        title: 'Lights out',
        brief: 'Fell the lantern, with nothing but a cannon.',
        tools: ['cannonball'],
        allowance: [3, 5, 8],
        target: [
          [12, 34, 3],
          [22, 44, 13],
        ],
        share: 0.9,
      },
      {
        id: 'keep-the-light',
        title: 'Keep the light',
        brief: 'Boulders will strike at the pink marks. Reinforce the tower so that its lantern stands.',
        tools: ['reinforce'],
        allowance: [4, 6, 9],
        target: [
          [12, 34, 3],
          [22, 44, 13],
        ],
        share: 0.9,
        bombardment: volleys('boulder', { x: 20, y: -0.5, z: 60 }, [17, 5, 12], [17, 16, 12], [17, 6, 12]),
      },
    ],
  },
  {
    id: 'aqueduct',
    name: 'Aqueduct',
    blurb: 'Each arch leans on the next.',
    create: createAqueduct,
    model: 'elastic',
    bearing: 0.45,
    water: 'river',
    challenges: [
      {
        id: 'running-water',
        title: 'Running water',
        brief: 'Boulders will strike at the pink marks. Reinforce the piers so that most of the channel stands.',
        tools: ['reinforce'],
        allowance: [4, 5, 7],
        target: [
          [0, 23, 0],
          [74, 23, 4],
        ],
        share: 0.75,
        bombardment: volleys('boulder', { x: 37, y: -0.5, z: 50 }, [13, 2, 3], [37, 2, 3], [61, 2, 3], [25, 2, 3]),
      },
    ],
  },
  {
    id: 'town',
    name: 'Timber town',
    blurb: 'Thatch, dry beams, and no gap between the houses.',
    create: createTown,
    model: 'elastic',
    bearing: 0.4,
    challenges: [
      {
        id: 'great-fire',
        title: 'The great fire',
        brief: 'Burn the roofs off the town. Flames climb fast, and cross only what touches.',
        tools: ['firepot'],
        allowance: [3, 4, 6],
        target: [
          [0, 5, 0],
          [48, 27, 26],
        ],
        share: 0.7,
      },
    ],
  },
  {
    id: 'bridge',
    name: 'Truss bridge',
    blurb: 'Struts carry the deck. Cut one.',
    create: createBridge,
    model: 'elastic',
    bearing: 0.4,
    water: 'river',
    challenges: [
      {
        id: 'span',
        title: 'No way across',
        brief: 'Drop the deck into the river, with nothing but a cannon.',
        tools: ['cannonball'],
        allowance: [1, 3, 6],
        target: [
          [24, 10, 0],
          [44, 12, 4],
        ],
        share: 0.6,
      },
    ],
  },
  {
    id: 'towers',
    name: 'Dominoes',
    blurb: 'Seven towers, each within reach of the next.',
    create: createTowers,
    model: 'elastic',
    bearing: -0.6,
    challenges: [
      {
        id: 'seven',
        title: 'Seven at a blow',
        brief: 'Fell all seven towers. One falls towards the side that has lost its footing.',
        tools: ['boulder', 'cannonball'],
        allowance: [1, 2, 4],
        target: [
          [0, 22, 0],
          [69, 28, 4],
        ],
        share: 0.9,
      },
    ],
  },
];
