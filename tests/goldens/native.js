// Writes the scenes as a C program that makes the same calls, for builds of the library that no JavaScript can load.
import { COMMANDS } from '../../bindings/replay/commands.js';
import { Recorder } from '../../bindings/replay/index.js';
import { buildArguments, parametersOf } from '../../bindings/replay/inputs.js';
import { readRecording } from '../../bindings/replay/recording.js';
import { readInfo } from '../../bindings/replay/tables.js';
import { play, SCENES, TICKS, TICKS_PER_MARK } from './scenes.js';

const PRELUDE = `#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "mangonel/character.h"
#include "mangonel/robot.h"
#include "mangonel/siege.h"
static mg_structure *structure; static mg_world *world; static mg_siege *siege;
static uint64_t result[128], hash; static mg_bytes save;
static double real(uint64_t bits) { double value; memcpy(&value, &bits, 8); return value; }
#define EXTENSIONS &(mg_extension_list){(const mg_extension *[]){mg_character_extension(), mg_robot_extension()}, 2}
#define MUST(call) do { if (call) exit(__LINE__); } while (0)
static void mark(const char *scene) {
  uint32_t checksum; memcpy(&checksum, save.items + 8, 4); mg_bytes_free(&save);
  printf("%s %016" PRIx64 " %08" PRIx32 "\\n", scene, hash, checksum);
}
`;

/** The structs that cross the ABI as inputs hold no pointers, so they lie alike in wasm and on these machines. */
function wordsOf(view) {
  const words = new BigUint64Array(Math.ceil(view.byteLength / 8) + 1);
  new Uint8Array(words.buffer).set(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
  return Array.from(words, (word) => `${word}U`);
}

function callOf(input, data) {
  const parameters = parametersOf(input.call);
  const args = buildArguments(input, (_, id) => id).map((arg, index) => {
    if (parameters[index].kind === 'result') return '(void *)result';
    if (typeof arg !== 'number') return data(arg);
    return parameters[index].layout?.scalar === 'f64' && parameters[index].kind === 'number'
      ? `real(${wordsOf(Float64Array.of(arg))[0]})`
      : arg;
  });
  return `MUST(${input.call}(${[COMMANDS.get(input.call).part, ...args].join(', ')}));`;
}

function linesOf(name, scene, data) {
  const engine = scene.setup();
  const recorder = new Recorder(engine);
  const marks = Array.from({ length: TICKS / TICKS_PER_MARK }, (_, mark) => {
    play(scene, engine, mark * TICKS_PER_MARK, (mark + 1) * TICKS_PER_MARK);
    return recorder.tick;
  });
  const { start, inputs, endTick } = readRecording(recorder.stop());
  const { kind } = readInfo(start);
  const [load, extensions] = kind === 'structure' ? ['load', ''] : ['load_with', 'EXTENSIONS, '];
  const lines = [`MUST(mg_${kind}_${load}(${data(start)}, ${start.length}, ${extensions}(void *)result, &${kind}));`];
  if (kind === 'siege') lines.push('mg_siege_structure(siege, &structure); mg_siege_world(siege, &world);');
  for (let tick = 0, next = 0; tick < endTick; tick++) {
    for (; inputs[next]?.tick === tick; next++) lines.push(callOf(inputs[next], data));
    if (kind !== 'structure') lines.push(`MUST(mg_${kind}_step(${kind}));`);
    if (marks.includes(tick + 1))
      lines.push(`MUST(mg_${kind}_hash(${kind}, &hash) || mg_${kind}_save(${kind}, &save)); mark("${name}");`);
  }
  return lines;
}

/** Around the scenes, for a program whose argument is a count of threads. It fails if those were never used. */
const WITH_THREADS = [
  '#include "thread_pool.h"\nint main(int count, char **words) { thread_pool pool; thread_pool_start(&pool, atoi(words[1]));',
  'thread_pool_stop(&pool); return (pool.jobs_done > 0) != (atoi(words[1]) > 1); }',
];

export function nativeProgram({ hasThreads = false } = {}) {
  const arrays = [];
  const data = (view) => `(const void *)data${arrays.push(wordsOf(view)) - 1}`;
  const lines = Object.entries(SCENES).flatMap(([name, scene]) => linesOf(name, scene, data));
  const declarations = arrays.map((words, index) => `static const uint64_t data${index}[] = {${words}};`);
  const [opening, closing] = hasThreads ? WITH_THREADS : ['int main(void) {', '}'];
  return [PRELUDE, ...declarations, opening, ...lines, closing].join('\n');
}

/** What that program prints, in the form of the goldens. */
export function readMarks(output) {
  const marks = {};
  for (const [, scene, mark] of output.matchAll(/^(\w+) (.*)$/gm)) marks[scene] = [...(marks[scene] ?? []), mark];
  return marks;
}
