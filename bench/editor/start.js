// From import to first step. It imports nothing itself, so that none of that is done before the clock starts.
/** @import { Figures } from '../lib/isolate.js' */
import { readFileSync } from 'node:fs';

/** @type {Record<string, () => Promise<number>>} Each returns its bytes of wasm memory. */
const STARTS = {
  async mangonel() {
    const { init, SimBodyBuilder, SimWorld } = await import('../../bindings/index.js');
    await init();
    const world = new SimWorld();
    world.addBody(new SimBodyBuilder().sphereCollider(1).mass(1));
    world.step();
    return (await import('../../bindings/runtime/wasm.js')).heap.bytes.length;
  },
  async havok() {
    const { default: load } = await import('@babylonjs/havok');
    const havok = await load({ wasmBinary: new Uint8Array(readFileSync(HAVOK_WASM)).buffer });
    const [, world] = havok.HP_World_Create();
    const [, body] = havok.HP_Body_Create();
    havok.HP_Body_SetShape(body, havok.HP_Shape_CreateSphere([0, 0, 0], 1)[1]);
    havok.HP_Body_SetMotionType(body, havok.MotionType.DYNAMIC);
    havok.HP_World_AddBody(world, body, false);
    havok.HP_World_Step(world, 0.02);
    return havok.HEAPU8.length;
  },
};

export const HAVOK_WASM = new URL('../node_modules/@babylonjs/havok/lib/esm/HavokPhysics.wasm', import.meta.url);

/** @type {(engine: string) => Promise<Figures>} */
export async function start(engine) {
  const begin = performance.now();
  const bytes = await STARTS[engine]();
  return { 'first step ms': performance.now() - begin, 'memory MB': bytes / 1e6 };
}
