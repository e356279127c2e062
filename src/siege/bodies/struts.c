// Each strut of the structure is a thin static capsule, which bodies can rest on, strike and cut.
#include "siege/bodies/struts.h"

#include "siege/bodies/fragments.h"
#include "siege/state/events.h"

#define STRUT_RADIUS 0.15 // blocks

static int compare_ends(const mg_strut_body *kept, const mg_strut *listed) {
  int order = mg_compare_cells(kept->from, listed->from);
  return order != 0 ? order : mg_compare_cells(kept->to, listed->to);
}

mg_collider_spec mg_strut_collider(const mg_siege *siege, mg_vec3 from, mg_vec3 to) {
  // A half turn about this axis takes z to the strut, which in canonical order never points along -z.
  mg_vec3 between = vec_unit_or(vec_add(vec(0, 0, 1), vec_unit(vec_sub(to, from))), vec(1, 0, 0));
  return (mg_collider_spec){.shape =
                                shape_capsule(STRUT_RADIUS * siege->def.block_size, vec_length(vec_sub(to, from)) / 2),
                            .surface = MG_STONE_SURFACE,
                            .local_origin = vec_lerp(from, to, 0.5),
                            .local_rotation = quat_of(between, 0)};
}

static mg_status create_body(mg_siege *siege, const mg_strut *strut, mg_body_id *body) {
  assert(mg_cell_precedes(strut->from, strut->to));
  mg_collider_spec capsule =
      mg_strut_collider(siege, siege_center_of(siege, strut->from), siege_center_of(siege, strut->to));
  mg_body_def def;
  MG_TRY(mg_body_default_def(&def));
  def.type = MG_BODY_STATIC;
  def.filter.group = siege->def.blocks_group;
  def.state = (mg_body_state){.position = capsule.local_origin, .rotation = capsule.local_rotation};
  capsule.local_origin = VEC_ZERO, capsule.local_rotation = QUAT_IDENTITY;
  mg_fragment fragment = {.kind = MG_FRAGMENT_STRUT};
  MG_TRY(mg_fragment_create(siege, &def, &capsule, 1, &fragment));
  mg_rigid_hide(siege->world, mg_rigid_body(siege->world, fragment.body));
  *body = fragment.body;
  return MG_OK;
}

// Merges the two lists. A strut whose body could not be made is left out, and tried again on the next tick.
mg_status mg_struts_follow(mg_siege *siege) {
  mg_fragments *fragments = &siege->fragments;
  uint64_t hash = mg_structure_struts_hash(siege->structure);
  if (hash == fragments->struts_hash && !fragments->struts_are_stale) return MG_OK;
  mg_strut_list wanted;
  MG_TRY(mg_structure_struts(siege->structure, &wanted));
  MG_TRY(mg_array_renew(&fragments->new_struts, wanted.count));
  mg_status status = MG_OK;
  int32_t old = 0, kept = 0;
  for (int32_t i = 0; i < wanted.count; i++) {
    const mg_strut *strut = &wanted.items[i];
    for (; old < fragments->struts.count && compare_ends(&fragments->struts.items[old], strut) < 0; old++)
      mg_fragment_destroy(siege, fragments->struts.items[old].body);
    mg_strut_body next = {strut->from, strut->to, 0};
    if (old < fragments->struts.count && compare_ends(&fragments->struts.items[old], strut) == 0) {
      next.body = fragments->struts.items[old++].body;
    } else if (status == MG_OK) {
      status = create_body(siege, strut, &next.body);
    }
    if (next.body != 0) fragments->new_struts.items[kept++] = next;
  }
  for (; old < fragments->struts.count; old++) mg_fragment_destroy(siege, fragments->struts.items[old].body);
  mg_strut_bodies spare = fragments->struts;
  fragments->struts = fragments->new_struts;
  fragments->struts.count = kept;
  fragments->new_struts = spare;
  fragments->struts_hash = hash;
  fragments->struts_are_stale = status != MG_OK;
  return status;
}

mg_status mg_strut_cut(mg_siege *siege, mg_body_id strut, mg_body_id by, mg_vec3 point, bool *is_new) {
  const mg_strut_body *found = siege->fragments.struts.items;
  while (found->body != strut) {
    found++;
    assert(found < siege->fragments.struts.items + siege->fragments.struts.count);
  }
  uint64_t before = mg_structure_struts_hash(siege->structure);
  mg_status status = mg_structure_set_edge(siege->structure, &found->from, &found->to, false);
  *is_new = mg_structure_struts_hash(siege->structure) != before;
  if (*is_new)
    mg_siege_emit(
        siege,
        (mg_siege_event){.type = MG_SIEGE_CUT, .point = point, .cell = found->from, .other = found->to, .body = by});
  // An end may have been broken earlier in this tick.
  return status == MG_NOT_FOUND ? MG_OK : status;
}
