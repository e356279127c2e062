import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} path From the project's root. */
export const readText = (path) => readFileSync(join(PROJECT, path), 'utf8');
