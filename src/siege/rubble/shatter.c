// A chunk that is about to take a hard blow breaks up near it first. The fragments go on with its momentum, and meet
// the ground or each other in the ordinary way, so a tall chunk crumbles as it comes down and does not stop dead.
#include "siege/rubble/shatter.h"

#include "base/hash.h"
#include "siege/bodies/fragments.h"
#include "siege/rubble/chunks.h"
#include "siege/rubble/jolt.h"
#include "siege/rubble/scatter.h"
#include "siege/rubble/shards.h"

// m/s: at this speed sound stone breaks into single blocks where it is struck. At half of it the fragments are two
// blocks across, and so on up to the largest; they also grow by that much with every few blocks from the blow.
#define PULVERIZING_SPEED 20.0
#define BLOCKS_PER_GRAIN 3.0
enum { LARGEST_GRAIN = 6 };
// A blow faster than this, in m/s for sound stone, also jolts the whole chunk, which is what breaks a fallen tower
// along its length. The change that it makes to a block's velocity counts as a blow of this share of that speed.
#define SHOCK_SPEED 10.0
#define SHOCK_SHARE 0.7
// m/s. Weight crushes too: a blow counts as faster by this times the fourth root of the blocks that it could break.
#define CRUSHING_SPEED 2.0
// In the structure's units: the energy for each block in the cube of a blow's reach.
#define ENERGY_PER_BLOCK 4.0
// The work is bounded. Fragments are twice as large once this many bodies are awake, and a tick rebuilds only so many
// blocks, beyond its first chunk; a chunk that is passed over takes its blow whole, and one that is larger than that is
// not jolted.
#define CROWD 200.0
enum { MAX_BLOWS = 24, BLOCKS_PER_TICK = 8000, BLOCKS_PER_PIECE = 8 };

static double squared_distance(mg_vec3 a, mg_vec3 b) { return vec_length_squared(vec_sub(a, b)); }

double mg_least_blow(const mg_siege *siege, const mg_fragment *fragment) {
  if (!fragment || fragment->count == 0) return HUGE_VAL;
  if (fragment->count == 1) return mg_shattering_energy(siege, fragment->blocks) * siege_joules_per_unit(siege);
  return fragment->piece_count > 0 ? 0 : ENERGY_PER_BLOCK / 8 * siege_joules_per_unit(siege);
}

mg_status mg_note_blow(mg_siege *siege, mg_body_id body, mg_predicted_blow predicted) {
  mg_fragments *fragments = &siege->fragments;
  mg_fragment *fragment = mg_fragment_of(siege, body);
  if (predicted.energy < mg_least_blow(siege, fragment)) return MG_OK;
  const mg_body *chunk = mg_rigid_body(siege->world, body);
  mg_vec3 local = quat_unrotate(chunk->rotation, vec_sub(predicted.point, body_origin(chunk)));
  mg_vec3 local_impulse = quat_unrotate(chunk->rotation, predicted.impulse);
  mg_blow blow = {.point = vec_add_scaled(fragment->center, local, 1 / siege->def.block_size),
                  .speed = predicted.speed,
                  .is_landing = predicted.is_landing,
                  .energy = predicted.energy / siege_joules_per_unit(siege),
                  .delta_velocity = vec_scale(local_impulse, chunk->inverse_mass),
                  .delta_spin = vec_scale(mat_apply(&chunk->local_inverse_inertia, vec_cross(local, local_impulse)),
                                          siege->def.block_size),
                  .next = fragment->first_blow};
  int32_t count = 0;
  for (int32_t i = fragment->first_blow; i != MG_NONE; i = fragments->blows.items[i].next, count++) {
    const mg_blow *other = &fragments->blows.items[i];
    assert(i < fragments->blows.count && other->next < i); // a chunk's blows are listed newest first
    if (other->speed >= 0.9 * blow.speed && squared_distance(other->point, blow.point) < 4) return MG_OK;
  }
  assert(count <= MAX_BLOWS);
  if (count == MAX_BLOWS) return MG_OK;
  MG_TRY(mg_array_make_room(&fragments->blows, 1));
  MG_TRY(mg_array_make_room(&fragments->struck_chunks, 1));
  if (count == 0) mg_array_push(&fragments->struck_chunks, body);
  fragment->first_blow = fragments->blows.count;
  mg_array_push(&fragments->blows, blow);
  return MG_OK;
}

// How fast a blow is, as felt by a block at `at`, in cells from the first; zero out of its reach.
static double felt_speed(const mg_fragment *fragment, const mg_blow *blow, mg_vec3 at, double toughness) {
  double speed = 0, squared = squared_distance(at, blow->point), cells = blow->energy / (toughness * ENERGY_PER_BLOCK);
  // The reach is a block more than the cube root of `cells`. Most blocks are so far beyond it as to need no root.
  if (squared < 4 || squared * squared * squared < 64 * cells * cells) {
    double depth = real_max(sqrt(squared) - 1, 0);
    if (depth * depth * depth <= cells)
      speed = (blow->speed + CRUSHING_SPEED * sqrt(sqrt(cells))) / (1 + depth / BLOCKS_PER_GRAIN);
  }
  if (blow->speed * blow->speed < SHOCK_SPEED * SHOCK_SPEED * toughness || fragment->count > BLOCKS_PER_TICK)
    return speed;
  return real_max(speed, SHOCK_SHARE * vec_length(vec_add(blow->delta_velocity,
                                                          vec_cross(blow->delta_spin, vec_sub(at, fragment->center)))));
}

// The side, in blocks, of the fragment that a block ends up in; zero if no blow reaches it.
static int32_t grain_at(const mg_siege *siege, const mg_fragment *fragment, const mg_block *block, double coarseness) {
  mg_vec3 at = cells_between(fragment->blocks[0].cell, block->cell);
  double toughness = (double)block->toughness, fastest = 0;
  for (int32_t i = fragment->first_blow; i != MG_NONE; i = siege->fragments.blows.items[i].next)
    fastest = real_max(fastest, felt_speed(fragment, &siege->fragments.blows.items[i], at, toughness));
  if (fastest == 0) return 0;
  double grain = PULVERIZING_SPEED * sqrt(toughness) / fastest;
  return grain < LARGEST_GRAIN + 1 ? (int32_t)real_clamp(grain * coarseness, 1, LARGEST_GRAIN) : 0;
}

// Blocks with one label stay together. They are laid like bricks, each course and row shifted by its own amount, so
// that breaks run ragged.
static uint64_t label_of(mg_cell cell, int32_t grain) {
  assert(grain >= 0 && grain <= LARGEST_GRAIN);
  if (grain == 0) return 0;
  uint64_t course = mg_hash_word((uint64_t)grain, (uint64_t)floor_divide(cell.y, grain));
  uint64_t row = mg_hash_word(course, (uint64_t)floor_divide(cell.x + (int64_t)(course % (uint64_t)grain), grain));
  return mg_hash_word(row, (uint64_t)floor_divide(cell.z + (int64_t)(row % (uint64_t)grain), grain)) >> 1;
}

// Returns whether there is anything to break. A fragment that is already as fine as its blow would make it stays whole.
static bool label_blocks(mg_siege *siege, const mg_fragment *fragment) {
  double coarseness = 1 + mg_rigid_awake_count(siege->world) / CROWD;
  uint64_t *labels = siege->fragments.labels.items;
  int32_t finest = INT32_MAX;
  bool differ = false;
  for (int32_t i = 0; i < fragment->count; i++) {
    int32_t grain = fragment->blocks[i].solid ? 0 : grain_at(siege, fragment, &fragment->blocks[i], coarseness);
    labels[i] = label_of(fragment->blocks[i].cell, grain);
    if (grain > 0 && grain < finest) finest = grain;
    differ |= labels[i] != labels[0];
  }
  return differ && fragment->count > finest * finest * (finest + 1) / 2;
}

static const mg_blow *hardest_blow(const mg_fragments *fragments, const mg_fragment *fragment) {
  const mg_blow *blow = &fragments->blows.items[fragment->first_blow];
  for (int32_t i = blow->next; i != MG_NONE; i = fragments->blows.items[i].next)
    if (fragments->blows.items[i].energy > blow->energy) blow = &fragments->blows.items[i];
  return blow;
}

static mg_landing landing_of(const mg_siege *siege, const mg_fragment *fragment, const mg_blow *blow) {
  const mg_body *whole = mg_rigid_body(siege->world, fragment->body);
  mg_quat turn = whole->rotation;
  double size = siege->def.block_size;
  mg_vec3 center = body_origin(whole), arm = quat_rotate(turn, vec_scale(vec_sub(blow->point, fragment->center), size));
  return (mg_landing){center, vec_add(center, arm), quat_rotate(turn, blow->delta_velocity),
                      quat_rotate(turn, vec_scale(blow->delta_spin, 1 / size)), blow->speed};
}

// Whether a chunk that has lost bonds, and whose blocks all have one label, is now in several parts.
static mg_status has_come_apart(mg_fragments *fragments, const mg_fragment *chunk, bool *is_apart) {
  memset(fragments->labels.items, 0, (size_t)chunk->count * sizeof *fragments->labels.items);
  MG_TRY(mg_chunk_group(fragments, chunk));
  for (int32_t i = 1; i < chunk->count; i++) *is_apart |= fragments->parents.items[i] == i;
  return MG_OK;
}

// Zero unless one of the chunks is that piece alone.
static mg_body_id body_of_piece(const mg_siege *siege, mg_id_list chunks, mg_cell name) {
  MG_EACH(const mg_body_id, id, &chunks) {
    const mg_fragment *chunk = mg_chunk_of(siege, *id);
    if (chunk->count == 1 && mg_same_cell(chunk->blocks[0].cell, name)) return *id;
  }
  return 0;
}

static mg_status shatter(mg_siege *siege, mg_fragment fragment) {
  mg_fragments *fragments = &siege->fragments;
  assert(fragment.first_blow != MG_NONE && fragment.first_blow < fragments->blows.count);
  const mg_blow *blow = hardest_blow(fragments, &fragment);
  mg_landing landing = landing_of(siege, &fragment, blow);
  double joules = blow->energy * siege_joules_per_unit(siege);
  MG_TRY(mg_chunks_make_room(fragments, fragment.count));
  bool is_apart = label_blocks(siege, &fragment);
  mg_shattering piece = {0};
  mg_fragment *chunk = mg_chunk_of(siege, fragment.body);
  if (fragment.piece_count > 0 && mg_jolt_chunk(siege, chunk, fragment.first_blow, blow, &piece) && !is_apart)
    MG_TRY(has_come_apart(fragments, chunk, &is_apart));

  mg_id_list chunks = {&fragment.body, 1};
  if (is_apart) {
    MG_TRY(mg_chunk_divide(siege, fragment.body, &chunks));
    if (blow->is_landing) mg_scatter(siege, &landing, chunks);
    mg_chunk_retire(siege, fragment.body, chunks, landing.point, joules);
  }
  mg_body_id broken = piece.cuts > 0 ? body_of_piece(siege, chunks, piece.name) : 0;
  if (!broken) return MG_OK;
  mg_chunk_of(siege, broken)->blocks[0].cause = MG_CAUSE_SHATTERED;
  MG_TRY(mg_break_piece(siege, broken, piece.wound, piece.cuts, joules, &chunks));
  if (blow->is_landing && !is_apart) mg_scatter(siege, &landing, chunks);
  return MG_OK;
}

mg_status mg_shatter_struck_chunks(mg_siege *siege) {
  mg_fragments *fragments = &siege->fragments;
  mg_status status = MG_OK;
  int32_t work = 0;
  MG_EACH(const mg_body_id, body, &fragments->struck_chunks) {
    mg_fragment *struck = mg_fragment_of(siege, *body), fragment = *struck;
    struck->first_blow = MG_NONE;
    if (status == MG_OK && work < BLOCKS_PER_TICK) status = shatter(siege, fragment);
    work += work < BLOCKS_PER_TICK ? fragment.count + BLOCKS_PER_PIECE * fragment.piece_count : 0;
  }
  fragments->struck_chunks.count = fragments->blows.count = 0;
  return status;
}
