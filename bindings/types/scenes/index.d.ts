export { bombardment } from './bombardment.js';
export { createCastle } from './castle.js';
