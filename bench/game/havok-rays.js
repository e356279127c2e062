// Havok's two ways to cast a ray at a mesh. Both find the nearest hit, with its point and normal.
/** @import { HavokPhysicsWithBindings as Havok, HP_WorldId, RayCastInput } from '@babylonjs/havok' */
/** @import { Mesh } from './characters.js' */
/** @import { Probe } from './meshes.js' */
import { loadHavok } from '../peers/adapters/havok.js';

const EVERY_GROUP = 0xffffffff;
/** Room for a RayCastInput or a RayCastResult, whose fields lie in the order in which Havok's types list them. */
const RECORD_BYTES = 128;
/** A RayCastInput begins with its start and its end, of three floats each, and then has its filter. */
const [END_WORD, FILTER_WORD] = [3, 6];

/** @type {(H: Havok, mesh: Mesh) => HP_WorldId} */
function createWorld(H, { positions, indices }) {
  const [corners, triangles] = [positions, indices].map((array) => {
    const address = H._malloc(array.byteLength);
    H.HEAPU8.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
    return address;
  });
  const [, shape] = H.HP_Shape_CreateMesh(corners, positions.length / 3, triangles, indices.length / 3);
  H._free(corners);
  H._free(triangles);
  const [, world] = H.HP_World_Create();
  const [, body] = H.HP_Body_Create();
  H.HP_Body_SetShape(body, shape);
  H.HP_Body_SetMotionType(body, H.MotionType.STATIC);
  H.HP_World_AddBody(world, body, false);
  H.HP_World_Step(world, 1 / 60);
  return world;
}

/**
 * The call that Babylon makes, which converts the query and the hit from and to arrays.
 * @type {(mesh: Mesh, reach: number) => Promise<Probe>}
 */
export async function throughCollector(mesh, reach) {
  const H = await loadHavok();
  const world = createWorld(H, mesh);
  const [, collector] = H.HP_QueryCollector_Create(1);
  /** @type {RayCastInput} */
  const query = [[0, 0, 0], [0, 0, 0], [EVERY_GROUP, EVERY_GROUP], false, [0n]];
  return ({ x, y, z }, direction) => {
    query[0] = [x, y, z];
    query[1] = [x + reach * direction.x, y + reach * direction.y, z + reach * direction.z];
    H.HP_World_CastRayWithCollector(world, collector, query);
    if (H.HP_QueryCollector_GetNumHits(collector)[1] === 0) return undefined;
    const [, [fraction]] = H.HP_QueryCollector_GetCastRayResult(collector, 0);
    return reach * fraction;
  };
}

/**
 * The call that Havok offers for advanced use, whose query and hit stay in the module's memory.
 * @type {(mesh: Mesh, reach: number) => Promise<Probe>}
 */
export async function inMemory(mesh, reach) {
  const H = await loadHavok();
  const world = Number(createWorld(H, mesh)[0]);
  const [query, hit] = [H._malloc(RECORD_BYTES), H._malloc(RECORD_BYTES)];
  const [start, end, fraction] = [query / 4, query / 4 + END_WORD, hit / 4];
  H.HEAPU8.fill(0, query, query + RECORD_BYTES);
  H.HEAPU32.set([EVERY_GROUP, EVERY_GROUP], start + FILTER_WORD);
  return ({ x, y, z }, direction) => {
    const heap = H.HEAPF32;
    heap[start] = x;
    heap[start + 1] = y;
    heap[start + 2] = z;
    heap[end] = x + reach * direction.x;
    heap[end + 1] = y + reach * direction.y;
    heap[end + 2] = z + reach * direction.z;
    return H.HP_World_CastRay(world, query, hit, 1) > 0 ? reach * H.HEAPF32[fraction] : undefined;
  };
}
