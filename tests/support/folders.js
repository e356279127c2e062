import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** An empty folder that lasts as long as the test. */
export function temporaryFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), 'mangonel-'));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
