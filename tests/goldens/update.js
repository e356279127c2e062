// `npm run goldens`, for when the physics is meant to change. It raises the version that saves and replays carry, so
// that those from before are not taken for this one's, and then rewrites the goldens.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../support/needs.js';

const GOLDENS = join(PROJECT, 'tests/goldens/goldens.json');
const HEADER = join(PROJECT, 'src/include/mangonel/save.h');

function measure() {
  execFileSync('make', ['--silent', 'wasm'], { cwd: PROJECT, stdio: 'inherit' });
  const marks = JSON.parse(execFileSync(process.execPath, [join(PROJECT, 'tests/goldens/print.js')]));
  return `${JSON.stringify(marks, undefined, 2)}\n`;
}

if (measure() === readFileSync(GOLDENS, 'utf8')) {
  console.log('The goldens hold.');
} else {
  const raised = readFileSync(HEADER, 'utf8').replace(/(?<=MG_PHYSICS_VERSION = )\d+/, (old) => Number(old) + 1);
  writeFileSync(HEADER, raised);
  writeFileSync(GOLDENS, measure());
  console.log(`Rewrote the goldens, with ${raised.match(/MG_PHYSICS_VERSION = \d+/)[0]}.`);
}
