#include "siege/bodies/fixings.h"

#include "siege/bodies/fragments.h"
#include "siege/bodies/places.h"

// From a block's surface, in cells or in metres if that is further. A little over a half, so that an anchor in the
// middle of the next cell is in reach.
#define REACH 0.500001
#define MOST_REACH 24.0 // cells

static void take_hold(void *context, mg_joint_id joint) {
  mg_siege *siege = context;
  for (int side = 0; side < 2; side++) {
    mg_joint_end end;
    mg_cell cell;
    if (!mg_rigid_joint_end(siege->world, joint, side, &end)) continue;
    const mg_fragment *chunk = mg_chunk_of(siege, end.body);
    if (!chunk && end.body != siege->blocks_body) continue;
    // An anchor is the other body's centre by default, so it reaches as far as that body is wide.
    const mg_body *other = mg_rigid_body(siege->world, end.other);
    double reach =
        real_clamp(real_max(REACH, other ? 2 * other->extent : 0) / siege->def.block_size, REACH, MOST_REACH);
    if (mg_find_nearest_block(siege, chunk, end.point, &(double){REACH}, &cell) ||
        mg_find_nearest_block(siege, chunk, end.point, &reach, &cell))
      mg_rigid_set_joint_cell(siege->world, &end, cell);
  }
}

void mg_fixings_watch(mg_siege *siege) { mg_rigid_watch_joints(siege->world, take_hold, siege); }

// All the shards of a piece have its name, and the nearest takes the joint.
static const mg_fragment *heir_of(const mg_siege *siege, const mg_joint_end *end, mg_id_list chunks) {
  const mg_fragment *heir = NULL;
  double reach = MOST_REACH;
  MG_EACH(const mg_body_id, id, &chunks) {
    const mg_fragment *chunk = mg_chunk_of(siege, *id);
    const mg_block *block = mg_block_in(chunk, end->cell);
    if (block && !block->cuts) return chunk;
    if (block && mg_find_nearest_block(siege, chunk, end->point, &reach, &(mg_cell){0})) heir = chunk;
  }
  return heir;
}

void mg_fixings_hand_over(mg_siege *siege, mg_body_id from, mg_id_list chunks) {
  mg_joint_end end;
  MG_EACH_JOINT_OF(end, siege->world, mg_rigid_body(siege->world, from)) {
    const mg_fragment *heir = end.has_cell ? heir_of(siege, &end, chunks) : NULL;
    if (heir) mg_rigid_move_joint(siege->world, &end, mg_rigid_body(siege->world, heir->body));
  }
}

void mg_fixings_let_go(mg_siege *siege, bool all) {
  mg_joint_end end;
  MG_EACH_JOINT_OF(end, siege->world, mg_rigid_body(siege->world, siege->blocks_body)) {
    if (end.has_cell &&
        (all || (!mg_structure_is_solid(siege->structure, end.cell) && !mg_is_out(siege->structure, end.cell))))
      mg_rigid_break_joint(siege->world, &end);
  }
}

// A face resists as the pull meets it: in compression, in tension or in shear. `into` is the cosine between them.
static double resistance_of(double into, mg_strengths strengths) {
  return fabs(into) * (into > 0 ? strengths.compression : strengths.tension) +
         sqrt(real_max(1 - into * into, 0)) * strengths.shear;
}

// A pull that would only turn a piece is left to the structure's model.
static bool piece_tears_out(const mg_siege *siege, const mg_joint_end *end, mg_strengths strengths) {
  mg_vec3 way = vec_unit(end->force);
  double pulling = 0;
  int32_t next = 0;
  mg_cell other;
  for (mg_interface face; mg_structure_next_bond(siege->structure, end->cell, &next, &other, &face);)
    pulling += face.area * resistance_of(vec_dot(way, face.normal), strengths);
  return vec_length(end->force) > pulling * siege_newtons_per_unit(siege);
}

// Two faces or more resist a turn by their shear, and one alone by bending.
bool mg_fixing_tears_out(const mg_siege *siege, const mg_joint_end *end, mg_quat rotation, mg_strengths strengths,
                         uint8_t faces) {
  mg_vec3 way = vec_unit(quat_unrotate(rotation, end->force));
  double pulling = 0, count = 0;
  for (int face = 0; face < MG_FACES; face++) {
    if (!(faces >> face & 1)) continue;
    pulling += resistance_of(vec_dot(way, face_normal(face)), strengths);
    count++;
  }
  // With no face, it hangs by struts.
  if (count == 0) pulling = strengths.tension;
  double turning = count > 1 ? count * strengths.shear / 2 : strengths.tension / 6;
  return vec_length(end->force) / pulling + vec_length(end->torque) / (turning * siege->def.block_size) >
         siege_newtons_per_unit(siege);
}

mg_status mg_fixings_tear_out(mg_siege *siege) {
  if (mg_rigid_awake_count(siege->world) == 0) return MG_OK;
  mg_structure_def def;
  mg_joint_end end;
  MG_TRY(mg_structure_get_def(siege->structure, &def));
  MG_EACH_JOINT_OF(end, siege->world, mg_rigid_body(siege->world, siege->blocks_body)) {
    mg_node_state state = end.has_cell ? mg_structure_state_at(siege->structure, end.cell) : (mg_node_state){0};
    if (state.kind != MG_NODE_BLOCK) continue;
    mg_strengths strengths = mg_block_strengths(&state.material, &state.condition, def.block_size);
    uint8_t faces = mg_structure_joined_faces(siege->structure, end.cell);
    if (mg_names_piece(end.cell) ? piece_tears_out(siege, &end, strengths)
                                 : mg_fixing_tears_out(siege, &end, QUAT_IDENTITY, strengths, faces))
      MG_TRY(mg_structure_tear_out(siege->structure, end.cell));
  }
  return MG_OK;
}

mg_status mg_siege_fix_joint(mg_siege *siege, mg_joint_id joint, int32_t x, int32_t y, int32_t z) {
  mg_cell cell = {x, y, z};
  MG_TRY(mg_rigid_check_idle(siege->world));
  if (!mg_may_name_node(cell)) return MG_INVALID_ARGUMENT;
  for (int side = 0; side < 2; side++) {
    mg_joint_end end;
    if (!mg_rigid_joint_end(siege->world, joint, side, &end)) return MG_STALE_HANDLE;
    const mg_fragment *chunk = mg_chunk_of(siege, end.body);
    if ((!chunk && end.body != siege->blocks_body) || !mg_has_block(siege, chunk, cell)) continue;
    mg_rigid_set_joint_cell(siege->world, &end, cell);
    return MG_OK;
  }
  return MG_NOT_FOUND;
}

mg_status mg_siege_body_at(const mg_siege *siege, int32_t x, int32_t y, int32_t z, mg_body_id *body) {
  if (!mg_may_name_node((mg_cell){x, y, z})) return MG_INVALID_ARGUMENT;
  if (!mg_structure_is_solid(siege->structure, (mg_cell){x, y, z})) return MG_NOT_FOUND;
  *body = siege->blocks_body;
  return MG_OK;
}
