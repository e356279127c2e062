// A node:test reporter that ends a run by naming what was skipped. Under NO_SKIPS that fails the run.
import { NO_REAL_FILES } from './needs.js';

export default async function* reportSkips(events) {
  const skips = [];
  for await (const { type, data } of events) {
    if (type === 'test:pass' && data.skip) skips.push({ name: data.name, reason: String(data.skip) });
  }
  for (const { name, reason } of skips) {
    const fails = Boolean(process.env.NO_SKIPS) && !reason.startsWith(NO_REAL_FILES);
    if (fails) process.exitCode = 1;
    yield `${fails ? 'FAILED, as it was skipped:' : 'Skipped'} "${name}": ${reason}\n`;
  }
}
