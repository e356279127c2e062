import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeMulti, encode } from '@msgpack/msgpack';
import { WebSocketServer } from 'ws';

export async function until(isTrue) {
  for (let waited = 0; !isTrue(); waited += 5) {
    assert.ok(waited < 20_000, `Gave up waiting for ${isTrue}`);
    await sleep(5);
  }
}

/** A NetworkTables server for one client, on a loopback port that the system picks. It lasts as long as the test. */
export async function startServer(context, { epoch = 7e12 } = {}) {
  const sockets = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(sockets, 'listening');
  const ids = new Map();
  let [lost, stoppedAt] = [0, undefined];
  const server = {
    url: `ws://127.0.0.1:${sockets.address().port}`,
    now: () => stoppedAt ?? epoch + Math.round(performance.now() * 1000) - lost,
    /** Stops its clock while some work is done, as pausing a simulated program does. */
    async pauseDuring(work) {
      stoppedAt = server.now();
      await work();
      [lost, stoppedAt] = [epoch + Math.round(performance.now() * 1000) - stoppedAt, undefined];
    },
    isMute: false,
    /** Of each connection. */
    requests: [],
    /** Since the last connection began. */
    controls: [],
    frames: [],
    values: new Map(),
    socket: undefined,
    set(name, type, value, age = 0) {
      if (!ids.has(name)) {
        ids.set(name, ids.size + 1);
        server.socket.send(JSON.stringify([{ method: 'announce', params: { name, type, id: ids.size } }]));
      }
      server.socket.send(encode([ids.get(name), server.now() - age * 1e6, 17, value]));
    },
  };
  sockets.on('connection', (socket, request) => {
    ids.clear();
    server.requests.push({ path: request.url, protocol: socket.protocol });
    Object.assign(server, { socket, controls: [], frames: [], values: new Map() });
    socket.on('message', (frame, isBinary) => {
      if (!isBinary) return server.controls.push(...JSON.parse(frame));
      for (const [id, time, type, value] of decodeMulti(frame)) {
        if (id === -1 && !server.isMute) socket.send(encode([-1, server.now(), type, value]));
        if (id === -1) return;
        const { name } = server.controls.find(({ params }) => params.pubuid === id).params;
        // As ntcore does, it drops a value that is older than the last.
        if (!(time < server.values.get(name)?.time)) server.values.set(name, { time, type, value });
      }
      server.frames.push(frame);
    });
  });
  context.after(() => {
    for (const socket of sockets.clients) socket.terminate();
    sockets.close();
  });
  return server;
}
