import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MANGONEL, mangonel, outputOf } from '../../support/commands.js';

const ESCAPE = '\x1b';

/** Makes the output pass for a terminal of this size, and every pause instant. */
const asTerminal = (columns, rows) => `
  import { syncBuiltinESMExports } from 'node:module';
  import timers from 'node:timers/promises';
  Object.assign(process.stdout, { isTTY: true, columns: ${columns}, rows: ${rows}, hasColors: () => true });
  timers.setTimeout = async () => {};
  syncBuiltinESMExports();`;

function demoOnTerminal({ columns = 80, rows = 24, env }) {
  const preload = `data:text/javascript,${encodeURIComponent(asTerminal(columns, rows))}`;
  return outputOf(process.execPath, ['--import', preload, MANGONEL, 'demo'], { env: { TERM: 'xterm', ...env } });
}

const blocksIn = (picture) => picture.split('==')[0].match(/░░|▒▒|▓▓|██|!!/g).length;

test('piped, the demo is four plain pictures that tell its story', () => {
  const output = mangonel('demo');
  assert.ok(!output.includes(ESCAPE));
  const [fortress, ruin, strained, saved] = output.split(/overloaded\n\n/);

  const [, fell, blocks] = ruin.match(/fells (\d+) of its (\d+)/).map(Number);
  assert.equal(blocksIn(fortress), blocks);
  assert.equal(blocksIn(ruin), blocks - fell);
  assert.ok(fell > blocks / 3);

  assert.match(strained, / Grade F/);
  assert.equal(strained.split('==')[0].match(/!!/g).length, Number(strained.match(/(\d+) blocks are overloaded/)[1]));
  assert.match(saved, / 0 fall\. Grade [SAB]/);
  assert.equal(blocksIn(saved), blocksIn(strained));
});

test('on a terminal it is in colour, and each frame is drawn over the last', () => {
  const output = demoOnTerminal({});
  assert.ok(output.includes(`${ESCAPE}[38;2;`));
  const frames = output.split(new RegExp(`${ESCAPE}\\[(\\d+)F`));
  assert.ok(frames.length > 20);
  assert.equal(Number(frames[1]), frames[0].match(/\n/g).length);
});

test('under NO_COLOR, or on a dumb or small terminal, it is plain', () => {
  const plain = mangonel('demo');
  for (const terminal of [{ env: { NO_COLOR: '1' } }, { env: { TERM: 'dumb' } }, { columns: 40 }, { rows: 10 }]) {
    assert.equal(demoOnTerminal(terminal), plain);
  }
});
