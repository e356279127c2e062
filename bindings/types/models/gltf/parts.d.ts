import type { ModelPart } from '../model.js';
import type { Content } from './container.js';
import type { FindFile } from './files.js';
/**
 * @param {Content} content Consumed.
 * @param {FindFile} findFile
 * @returns {Promise<{ parts: ModelPart[], missingImages: string[] }>}
 */
export declare function readParts(content: Content, findFile: FindFile): Promise<{
    parts: ModelPart[];
    missingImages: string[];
}>;
