// What some tests need and a machine may lack. Each `needs…` is a test's options: `test(name, needsGit, () => {})`.
import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

/** Opens the reason for the one kind of skip that CI allows: the files are other people's, and not in the project. */
export const NO_REAL_FILES = 'no real files';

/** Options that skip a test unless `available`. `remedy` says how to get what is missing. */
export const needs = (available, remedy) => (available ? {} : { skip: remedy });

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(isProgram);
}

export const CHROMIUM =
  process.env.CHROMIUM ??
  findProgram(
    'chromium',
    'chromium-browser',
    'google-chrome',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  );
export const needsChromium = needs(CHROMIUM, 'install Chromium (apt install chromium), or set CHROMIUM to its path');

export const FIREFOX =
  process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox');
export const needsFirefox = needs(FIREFOX, 'install Firefox (apt install firefox-esr), or set FIREFOX to its path');

export const needsGit = needs(findProgram('git'), 'install git (apt install git)');

const MODELS = resolve(PROJECT, process.env.MANGONEL_MODELS ?? '../shared/models');
export const needsModels = needs(
  existsSync(MODELS),
  `${NO_REAL_FILES}: set MANGONEL_MODELS to a folder of sample models`,
);
export const modelBytes = (name) => readFileSync(join(MODELS, name));

const LEVELS = resolve(PROJECT, process.env.MANGONEL_LEVELS ?? '../shared/levels');
export const needsLevels = needs(
  existsSync(LEVELS),
  `${NO_REAL_FILES}: set MANGONEL_LEVELS to a folder of sample levels`,
);
export const levelPath = (name) => join(LEVELS, name);
export const levelBytes = (name) => readFileSync(levelPath(name));
