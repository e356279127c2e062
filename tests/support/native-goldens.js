// Builds the golden scenes as a C program.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { nativeProgram } from '../goldens/native.js';
import { outputOf } from './commands.js';
import { temporaryFolder } from './folders.js';
import { PROJECT } from './needs.js';

/** Returns the program's path. `library` is a target of make. */
export function buildGoldens(context, library, compiler, { flags = [], hasThreads = false } = {}) {
  // A make that runs the tests passes on its own options.
  const env = { ...process.env, MAKEFLAGS: '' };
  outputOf('make', [`-j${availableParallelism()}`, library], { cwd: PROJECT, env });
  const [source, program] = ['scenes.c', 'scenes'].map((name) => join(temporaryFolder(context), name));
  writeFileSync(source, nativeProgram({ hasThreads }));
  const pool = hasThreads ? ['-Iexamples', 'examples/thread_pool.c', '-pthread'] : [];
  outputOf(compiler, ['-Isrc/include', source, ...pool, library, '-lm', ...flags, '-o', program], { cwd: PROJECT });
  return program;
}
