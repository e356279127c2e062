// A chunk breaks only if it stays overloaded for a few ticks, so that the jolt of a gentle landing does it no harm.
// Hard blows are for shatter.c.
#include "siege/strength/breaking.h"

#include "siege/bodies/fixings.h"
#include "siege/bodies/fragments.h"
#include "siege/rubble/chunks.h"
#include "siege/rubble/shards.h"
#include "siege/strength/bonds.h"
#include "siege/strength/layout.h"
#include "siege/strength/loading.h"
#include "siege/strength/lone_piece.h"
#include "siege/strength/sections.h"
#include "siege/strength/statics.h"

enum { TICKS_BETWEEN_LOOKS = 4, TICKS_TO_CONFIRM = 2, TICKS_TO_BREAK = 6 };
// In blocks.
enum { WORK_PER_TICK = 1000, MOST_SAVED_WORK = 4000 };
// Planes are enough for a chunk with fewer blocks than this, and one with more than that would take too long to solve.
enum { LEAST_SOLVED = 4, MOST_SOLVED = 2000 };
// m/s. A chunk is solved once it is slower than the first, and again after it has been faster than the second. It is
// also solved when it falls asleep, unless it is held just as it was.
#define RESTING_SPEED 0.05
#define SHIFTING_SPEED 0.3
// The fragments rest on each other across a break whose normal is this near to the vertical.
#define UPRIGHT_COSINE 0.7

void mg_strength_free(mg_strength *strength) {
  mg_array_free(&strength->blocks);
  mg_array_free(&strength->struts);
  mg_array_free(&strength->contacts);
  mg_array_free(&strength->parts);
  mg_array_free(&strength->levels);
  mg_array_free(&strength->order);
  mg_array_free(&strength->parents);
  mg_array_free(&strength->weak);
  mg_array_free(&strength->weakest);
  mg_array_free(&strength->sections);
  mg_array_free(&strength->joints);
  mg_array_free(&strength->sorter);
  mg_array_free(&strength->owners);
  mg_array_free(&strength->network);
  mg_array_free(&strength->bodies);
}

// A body with many supports can share its weight among them in many ways, and stands if any of those lets it. The
// solver's way may be a poor one, so a section that fails by it gets a second chance.
static mg_status find_failure(mg_siege *siege, const mg_fragment *chunk, mg_failure_site *worst) {
  MG_TRY(mg_load_chunk(siege, chunk, false));
  MG_TRY(mg_find_weak_sections(&siege->strength, worst));
  if (worst->stress <= 1 || siege->strength.contacts.count == 0) return MG_OK;
  MG_TRY(mg_load_chunk(siege, chunk, true));
  return mg_find_weak_sections(&siege->strength, worst);
}

// The block that a joint pulls out of a chunk, or MG_NONE.
static int32_t find_torn_block(const mg_siege *siege, const mg_fragment *chunk) {
  const mg_body *body = mg_rigid_body(siege->world, chunk->body);
  mg_joint_end end;
  MG_EACH_JOINT_OF(end, siege->world, body) {
    int32_t index = end.has_cell ? mg_blocks_find(chunk->blocks, chunk->count, end.cell) : MG_NONE;
    if (index == MG_NONE) continue;
    const mg_loaded_block *block = &siege->strength.blocks.items[index];
    uint8_t faces = 0;
    for (int face = 0; face < MG_FACES; face++) faces |= (uint8_t)((block->next[face] != MG_NONE) << face);
    if (mg_fixing_tears_out(siege, &end, body->rotation, block->strengths, faces)) return index;
  }
  return MG_NONE;
}

// Each fragment's boxes are a little short. Left so, the upper ones would drop on to the lower, and the jolt would
// break them again.
static void close_gap(mg_siege *siege, mg_id_list fragments, mg_vec3 point, mg_vec3 normal) {
  double rise = -vec_dot(normal, vec_unit(mg_rigid_def(siege->world)->gravity));
  if (fabs(rise) < UPRIGHT_COSINE) return;
  mg_vec3 up = rise > 0 ? normal : vec_neg(normal);
  MG_EACH(const mg_body_id, id, &fragments) {
    const mg_body *body = mg_rigid_body(siege->world, *id);
    if (vec_dot(vec_sub(body->center, point), up) > 0)
      mg_rigid_shift(siege->world, body, vec_scale(up, -2 * MG_CHUNK_CLEARANCE * siege->def.block_size));
  }
}

// `point` is in cells from its centre of mass, and `face` is across the break if that is a plane.
static mg_status divide(mg_siege *siege, mg_body_id id, mg_vec3 point, int face) {
  mg_id_list fragments;
  MG_TRY(mg_chunk_divide(siege, id, &fragments));
  const mg_body *body = mg_rigid_body(siege->world, id);
  point = vec_add_scaled(body->center, quat_rotate(body->rotation, point), siege->def.block_size);
  mg_vec3 normal = face == MG_NONE ? VEC_ZERO : quat_rotate(body->rotation, face_normal(face));
  mg_chunk_retire(siege, id, fragments, point, 0);
  close_gap(siege, fragments, point, normal);
  return MG_OK;
}

static double speed_of(const mg_body *body) {
  return vec_length(body->velocity) + vec_length(body->spin) * body->extent;
}

static uint32_t fingerprint_of_bed(const mg_strength *strength, mg_vec3 support) {
  const double steps = 16;
  uint64_t hash = 0;
  for (int axis = 0; axis < 3; axis++) hash = mg_hash_real(hash, floor(steps * vec_at(support, axis) + 0.5));
  for (int32_t i = 0; i < strength->blocks.count; i++)
    if (mg_is_in_bed(strength, i)) hash = mg_hash_word(hash, (uint64_t)i);
  return (uint32_t)hash | 1;
}

static mg_status solve_if_at_rest(mg_siege *siege, mg_fragment *chunk) {
  const mg_body *body = mg_rigid_body(siege->world, chunk->body);
  if (chunk->count < LEAST_SOLVED || chunk->count > MOST_SOLVED || body_has_joints(body) ||
      speed_of(body) > RESTING_SPEED)
    return MG_OK;
  if (chunk->solved_on != 0 && body_is_awake(body)) return MG_OK;
  mg_vec3 support;
  if (mg_find_touched_blocks(siege, chunk, &support) == chunk->count) return MG_OK;
  uint32_t held = fingerprint_of_bed(&siege->strength, support);
  if (held == chunk->solved_on) return MG_OK;
  int32_t lost;
  MG_TRY(mg_chunks_make_room(&siege->fragments, chunk->count));
  MG_TRY(mg_settle_chunk(siege, chunk, support, siege->fragments.labels.items, &lost));
  chunk->solved_on = lost == MG_NONE ? held : 0;
  return lost == MG_NONE ? MG_OK : divide(siege, chunk->body, siege->strength.blocks.items[lost].at, MG_NONE);
}

// Notes how a look at a chunk went, and says whether it has now failed for long enough to break.
static bool is_due_to_break(const mg_siege *siege, mg_fragment *chunk, bool fails) {
  int64_t now = mg_rigid_ticks(siege->world);
  if (fails && chunk->overloaded != 0 && now - chunk->overloaded >= TICKS_TO_BREAK) return true;
  chunk->judged = now;
  chunk->overloaded = !fails ? 0 : chunk->overloaded ? chunk->overloaded : now;
  chunk->is_sound = !fails && !body_is_awake(mg_rigid_body(siege->world, chunk->body));
  return false;
}

static mg_status judge_blocks(mg_siege *siege, mg_fragment *chunk) {
  mg_failure_site worst;
  MG_TRY(find_failure(siege, chunk, &worst));
  int32_t torn = find_torn_block(siege, chunk);
  bool fails = worst.stress > 1 || torn != MG_NONE;
  if (!is_due_to_break(siege, chunk, fails)) return fails ? MG_OK : solve_if_at_rest(siege, chunk);
  MG_TRY(mg_chunks_make_room(&siege->fragments, chunk->count));
  uint64_t *labels = siege->fragments.labels.items;
  if (torn == MG_NONE) {
    mg_label_parts(&siege->strength, worst.face, labels);
    return divide(siege, chunk->body, worst.point, worst.face);
  }
  for (int32_t i = 0; i < chunk->count; i++) labels[i] = i == torn;
  return divide(siege, chunk->body, siege->strength.blocks.items[torn].at, MG_NONE);
}

static mg_status judge_bonds(mg_siege *siege, mg_fragment *chunk) {
  double stress;
  mg_vec3 point;
  MG_TRY(mg_load_chunk(siege, chunk, false));
  MG_TRY(mg_chunks_make_room(&siege->fragments, chunk->count));
  MG_TRY(mg_find_weak_bonds(&siege->strength, chunk, siege->fragments.labels.items, &stress, &point));
  if (!is_due_to_break(siege, chunk, stress > 1)) return MG_OK;
  mg_part_bonds_between_labels(chunk, siege->fragments.labels.items);
  return divide(siege, chunk->body, point, MG_NONE);
}

// One that will not split is left as sound.
static mg_status judge_lone_piece(mg_siege *siege, mg_fragment *chunk) {
  mg_girder_stress stress = mg_judge_lone_piece(siege, chunk);
  if (!is_due_to_break(siege, chunk, stress.ratio > 1) || !mg_has_time_for_shards(siege)) return MG_OK;
  mg_body_id body = chunk->body;
  mg_id_list shards;
  chunk->blocks[0].cause = MG_CAUSE_OVERLOADED;
  MG_TRY(mg_break_piece(siege, body, vec_add(block_center(chunk->blocks), stress.at), 1, 0, &shards));
  if (mg_chunk_of(siege, body)) is_due_to_break(siege, mg_chunk_of(siege, body), false);
  return MG_OK;
}

static mg_status judge(mg_siege *siege, mg_fragment *chunk) {
  bool is_strained;
  MG_TRY(mg_list_contacts(siege, chunk, &is_strained));
  if (!is_strained) return is_due_to_break(siege, chunk, false), MG_OK;
  MG_TRY(mg_lay_out_chunk(siege, chunk));
  return (chunk->piece_count == 0 ? judge_blocks : chunk->count > 1 ? judge_bonds : judge_lone_piece)(siege, chunk);
}

static bool can_be_overloaded(const mg_siege *siege, const mg_fragment *fragment) {
  if (fragment->count != 1) return fragment->count > 1;
  return mg_piece_can_break(siege, fragment->blocks) && mg_girder_span_count(fragment->blocks[0].solid) > 0;
}

// One whose body the host has removed may have outlived its materials.
static bool is_in_doubt(const mg_siege *siege, const mg_fragment *fragment) {
  return !fragment->is_sound && mg_rigid_body(siege->world, fragment->body) && can_be_overloaded(siege, fragment);
}

static void doubt_moving_chunks(mg_siege *siege) {
  for (int32_t i = 0; i < mg_rigid_awake_count(siege->world); i++) {
    const mg_body *body = mg_rigid_awake_body(siege->world, i);
    mg_fragment *chunk = mg_chunk_of(siege, body->handle.id);
    if (!chunk || !can_be_overloaded(siege, chunk)) continue;
    chunk->is_sound = siege->strength.is_idle = false;
    if (chunk->solved_on > 0 && speed_of(body) > SHIFTING_SPEED) chunk->solved_on = 0;
  }
}

// Chunks take turns in the order of their slots, from where the last tick's work ran out.
mg_status mg_break_overloaded_chunks(mg_siege *siege) {
  mg_strength *strength = &siege->strength;
  doubt_moving_chunks(siege);
  strength->credit =
      strength->credit < MOST_SAVED_WORK - WORK_PER_TICK ? strength->credit + WORK_PER_TICK : MOST_SAVED_WORK;
  if (strength->is_idle) return MG_OK;
  int32_t slots = siege->fragments.at.count, first = strength->turn < slots ? strength->turn : 0;
  bool has_doubts = false;
  for (int32_t i = 0; i < slots; i++) {
    int32_t slot = (first + i) % slots;
    mg_fragment *fragment = &siege->fragments.at.items[slot];
    if (!is_in_doubt(siege, fragment)) continue;
    has_doubts = true;
    if (mg_rigid_ticks(siege->world) - fragment->judged <
        (fragment->overloaded ? TICKS_TO_CONFIRM : TICKS_BETWEEN_LOOKS))
      continue;
    strength->turn = slot;
    if (strength->credit <= 0) break;
    MG_TRY(judge(siege, fragment));
  }
  strength->is_idle = !has_doubts;
  return MG_OK;
}

bool mg_chunks_are_sound(const mg_siege *siege) {
  for (int32_t slot = 0; !siege->strength.is_idle && slot < siege->fragments.at.count; slot++)
    if (is_in_doubt(siege, &siege->fragments.at.items[slot])) return false;
  return true;
}
