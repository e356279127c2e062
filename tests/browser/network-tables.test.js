import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'vite';
import { temporaryFolder } from '../support/folders.js';
import { startServer, until } from '../support/frc/network-tables.js';
import { needsChromium, PROJECT } from '../support/needs.js';
import { openPage, serveFolder } from '../support/site/browser.js';

const PAGE = `<link rel="icon" href="data:,">
<script type="module">
import { init, SimBodyBuilder, SimWorld } from ${JSON.stringify(join(PROJECT, 'bindings/index.js'))};
import { NetworkTablesClient, RobotLink, tankRobot } from ${JSON.stringify(join(PROJECT, 'bindings/frc/index.js'))};

await init();
const world = new SimWorld();
world.addBody(new SimBodyBuilder().planeCollider(0, 0, 1, 0));
const client = new NetworkTablesClient({ url: location.hash.slice(1), timeout: 60 });
const link = new RobotLink(client, world.addRobot(tankRobot()), { timeout: 60 });
setInterval(() => [link.update(), world.step()], 20);
document.body.className = 'ready';
</script>`;

test('a bundled page drives a robot from a NetworkTables server', needsChromium, async (context) => {
  const folder = temporaryFolder(context);
  writeFileSync(join(folder, 'index.html'), PAGE);
  await build({ root: folder, base: './', configFile: false, logLevel: 'error' });
  const server = await startServer(context);
  await openPage(context, `#${server.url}`, { root: await serveFolder(context, join(folder, 'dist')) });
  await until(() => server.controls.some(({ method }) => method === 'subscribe'));
  server.set('/Mangonel/command/speeds', 'double[]', [1.5, 0, 0]);
  const velocities = () => server.values.get('/Mangonel/state/drive/velocity')?.value ?? [0, 0];
  await until(() => velocities().every((each) => Math.abs(each - 1.5) < 0.01));
  assert.equal(server.requests.length, 1);
});
