#include "siege/bodies/fragments.h"

#include "base/hash.h"
#include "siege/state/events.h"

// m: a body this far outside the bounds of the blocks has left the world.
#define WORLD_REACH 10000.0
// s. A fragment that has only just come loose is still too, but not for this long.
#define SETTLING_TIME 0.1

mg_fragment *mg_fragment_of(const mg_siege *siege, mg_body_id body) {
  const mg_fragments *fragments = &siege->fragments;
  int32_t index = mg_id_index(body);
  bool is_fragment =
      index < fragments->at.count && fragments->at.items[index].body == body && mg_rigid_body(siege->world, body);
  return is_fragment ? &fragments->at.items[index] : NULL;
}

void mg_fragment_free(mg_fragment *fragment) {
  for (int32_t i = fragment->count - fragment->piece_count; fragment->blocks && i < fragment->count; i++)
    mg_solid_release(fragment->blocks[i].solid);
  mg_free(fragment->blocks);
  mg_free(fragment->edges);
  *fragment = (mg_fragment){0};
}

mg_status mg_fragment_create(mg_siege *siege, const mg_body_def *def, const mg_collider_spec *colliders, int32_t count,
                             mg_fragment *fragment) {
  mg_fragments *fragments = &siege->fragments;
  assert((fragment->kind == MG_FRAGMENT_RUBBLE) == (fragment->count > 0));
  assert((fragment->kind == MG_FRAGMENT_STRUT) == (def->type == MG_BODY_STATIC));
  MG_TRY(mg_array_reserve(&fragments->at, mg_rigid_index_limit(siege->world) + 1));
  MG_TRY(mg_rigid_add_body(siege->world, def, colliders, count, &fragment->body));
  if (def->type == MG_BODY_DYNAMIC) mg_rigid_claim(siege->world, fragment->body);
  if (fragment->piece_count > 0) mg_rigid_keep_overlaps(siege->world, fragment->body);
  int32_t index = mg_id_index(fragment->body);
  while (fragments->at.count <= index) mg_array_push(&fragments->at, (mg_fragment){0});
  // The host may have removed the slot's last fragment.
  mg_fragment_free(&fragments->at.items[index]);
  fragment->first_blow = MG_NONE;
  fragment->born = fragment->judged = mg_rigid_ticks(siege->world);
  fragments->at.items[index] = *fragment;
  fragments->has_grown = true;
  fragments->has_heat |= fragment->is_hot;
  return MG_OK;
}

void mg_fragment_destroy(mg_siege *siege, mg_body_id body) {
  mg_fragment *fragment = mg_fragment_of(siege, body);
  assert(mg_rigid_body(siege->world, body) && body != siege->blocks_body && body != siege->ground_body);
  assert(!fragment || fragment->first_blow == MG_NONE); // or `struck_chunks` would still list it
  if (fragment) mg_fragment_free(fragment);
  mg_joint_end end;
  MG_EACH_JOINT_OF(end, siege->world, mg_rigid_body(siege->world, body)) mg_rigid_break_joint(siege->world, &end);
  mg_rigid_remove_body(siege->world, mg_rigid_body(siege->world, body));
}

void mg_fragments_clear(mg_siege *siege) {
  mg_id_list roster = mg_rigid_roster(siege->world);
  MG_EACH(const mg_body_id, id, &roster) {
    if (mg_fragment_of(siege, *id)) mg_fragment_destroy(siege, *id);
  }
  siege->fragments.fallen = siege->fragments.destroyed = 0;
  mg_palette_free(&siege->fragments.palette);
}

void mg_fragments_free(mg_fragments *fragments) {
  MG_EACH(mg_fragment, fragment, &fragments->at) mg_fragment_free(fragment);
  mg_array_free(&fragments->at);
  mg_array_free(&fragments->struts);
  mg_array_free(&fragments->new_struts);
  mg_palette_free(&fragments->palette);
  mg_array_free(&fragments->fates);
  mg_array_free(&fragments->hot_chunks);
  mg_array_free(&fragments->blows);
  mg_array_free(&fragments->struck_chunks);
  mg_array_free(&fragments->falling);
  mg_array_free(&fragments->gathered);
  mg_array_free(&fragments->parents);
  mg_array_free(&fragments->spare);
  mg_array_free(&fragments->labels);
  mg_array_free(&fragments->cover.boxes);
  mg_map_free(&fragments->cover.open_faces);
  mg_array_free(&fragments->colliders);
  mg_array_free(&fragments->new_chunks);
  mg_array_free(&fragments->lent);
  mg_array_free(&fragments->wounds);
  mg_array_free(&fragments->falling_edges);
  mg_array_free(&fragments->held_edges);
}

static int32_t blocks_in(const mg_siege *siege, mg_body_id body) {
  const mg_fragment *fragment = mg_fragment_of(siege, body);
  return fragment ? fragment->count : 0;
}

static void remove_with_event(mg_siege *siege, const mg_body *body, mg_siege_event_type type) {
  mg_body_id id = body->handle.id;
  mg_siege_emit(siege,
                (mg_siege_event){.type = type, .point = body->center, .body = id, .count = blocks_in(siege, id)});
  mg_fragment_destroy(siege, id);
}

// Removes up to `excess` fragments of at most `size` blocks, oldest first, and returns how many are still too many.
static int32_t remove_rubble(mg_siege *siege, int32_t excess, int64_t size, bool moving_too) {
  mg_id_list roster = mg_rigid_roster(siege->world);
  MG_EACH(const mg_body_id, id, &roster) {
    int32_t blocks = excess > 0 ? blocks_in(siege, *id) : 0;
    if (blocks == 0 || blocks > size) continue;
    const mg_body *body = mg_rigid_body(siege->world, *id);
    bool has_settled = !body_is_awake(body) || body->rest_time >= SETTLING_TIME;
    if (!moving_too && !has_settled) continue;
    remove_with_event(siege, body, MG_SIEGE_CULL);
    excess--;
  }
  return excess;
}

static void enforce_cap(mg_siege *siege) {
  int32_t excess = -siege->def.max_rubble;
  mg_id_list roster = mg_rigid_roster(siege->world);
  MG_EACH(const mg_body_id, id, &roster) excess += blocks_in(siege, *id) > 0;
  for (int moving_too = 0; moving_too < 2; moving_too++)
    for (int64_t size = 1; excess > 0 && size < 2LL * MG_MAX_NODES; size *= 2)
      excess = remove_rubble(siege, excess, size, moving_too);
}

void mg_fragments_cull(mg_siege *siege) {
  mg_aabb world =
      aabb_grow((mg_aabb){siege_center_of(siege, siege->low), siege_center_of(siege, siege->high)}, WORLD_REACH);
  for (int32_t i = mg_rigid_awake_count(siege->world) - 1; i >= 0; i--) {
    const mg_body *body = mg_rigid_awake_body(siege->world, i);
    bool is_inside = vec_is_zero(vec_sub(body->center, vec_max(world.low, vec_min(body->center, world.high))));
    if (!is_inside && body_is_dynamic(body)) remove_with_event(siege, body, MG_SIEGE_ESCAPE);
  }
  if (siege->fragments.has_grown) enforce_cap(siege);
  siege->fragments.has_grown = false;
}
