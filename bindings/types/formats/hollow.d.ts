import type { Level } from './level.js';
/**
 * Takes out each block that is the centre of a solid cube, 2 × thickness + 1 on a side. Counting diagonal neighbours
 * leaves a shell that is joined by faces, and so carries load. Ground nodes and the ends of explicit edges and bonds
 * stay, and so do pieces.
 * @param {Level} level
 * @param {number} thickness In blocks.
 * @returns {Level}
 */
export declare function hollowOut(level: Level, thickness: number): Level;
