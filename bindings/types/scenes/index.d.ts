export { createAqueduct } from './aqueduct.js';
export { bombardment } from './bombardment.js';
export { createBridge } from './bridge.js';
export { createCastle } from './castle.js';
export { createLighthouse } from './lighthouse.js';
export { createTowers } from './towers.js';
export { createTown } from './town.js';
