// Adding pieces, and defining those that patches bring back.
#include "base/status.h"
#include "structure/edit/bonding.h"
#include "structure/edit/change.h"
#include "structure/edit/patch.h"

static mg_status make_solid(const mg_solid_source *source, mg_solid **solid) {
  if (source->count > MG_MAX_PIECE_COLLIDERS) return MG_LIMIT_EXCEEDED;
  MG_TRY(mg_solid_create(source, solid));
  mg_aabb bounds = (*solid)->bounds;
  if (vec_within(bounds.low, MG_MAX_COORDINATE) && vec_within(bounds.high, MG_MAX_COORDINATE) &&
      vec_within(vec_sub(bounds.high, bounds.low), MG_MAX_PIECE_SIZE))
    return MG_OK;
  mg_solid_release(*solid);
  *solid = NULL;
  return MG_LIMIT_EXCEEDED;
}

static mg_status take_solid(const mg_structure_piece *piece, mg_solid_reader *shapes, mg_solid **solid) {
  return mg_take_solid(shapes, &(mg_solid_row){piece->position, piece->rotation, piece->collider_count, NULL}, solid);
}

mg_status mg_take_solid(mg_solid_reader *solids, const mg_solid_row *row, mg_solid **solid) {
  if (row->count > solids->collider_count) return MG_INVALID_ARGUMENT;
  MG_TRY(make_solid(&(mg_solid_source){row->position, row->rotation, solids->colliders, row->count, &solids->points},
                    solid));
  solids->colliders += row->count, solids->collider_count -= row->count;
  return MG_OK;
}

static mg_status add_piece(mg_structure *structure, const mg_structure_piece *piece, mg_solid_reader *shapes) {
  mg_pieces *pieces = &structure->graph.pieces;
  mg_cell name = mg_piece_name(pieces->next_serial);
  mg_node_state state = {MG_NODE_BLOCK, false, piece->tag, piece->material, MG_AS_NEW};
  state.condition.reinforcement = piece->reinforcement;
  if (!mg_material_is_in_range(&state.material) || !mg_condition_is_in_range(&state.condition))
    return MG_INVALID_ARGUMENT;
  if (!mg_names_piece(name)) return MG_LIMIT_EXCEEDED;
  mg_solid *solid;
  MG_TRY(take_solid(piece, shapes, &solid));
  mg_status status = mg_pieces_define(pieces, name.x, solid, piece->mesh);
  mg_solid_release(solid);
  MG_TRY(status);
  MG_TRY(mg_add_node_as(structure, name, &state));
  return mg_bond_node(structure, mg_lattice_get(&structure->graph.lattice, name), NULL);
}

mg_status mg_structure_add_pieces(mg_structure *structure, const mg_structure_piece *pieces, int32_t count,
                                  const mg_collider_def *colliders, int32_t collider_count, const mg_vec3 *points,
                                  int32_t point_count, mg_cell *first) {
  mg_pieces *known = &structure->graph.pieces;
  if (count < 0) return MG_INVALID_ARGUMENT;
  if (count > MG_MAX_PIECES - known->count) return MG_LIMIT_EXCEEDED;
  if (!mg_structure_is_editing(structure) && structure->history.journal.count == 0) mg_pieces_tidy(known);
  *first = mg_piece_name(known->next_serial);
  mg_solid_reader shapes = {colliders, collider_count, {points, point_count}};
  MG_TRY(mg_structure_begin_edit(structure));
  mg_status status = MG_OK;
  for (int32_t i = 0; i < count && status == MG_OK; i++) status = add_piece(structure, &pieces[i], &shapes);
  return mg_end_edit(structure, status);
}

static mg_status define(mg_structure *structure, int32_t serial, mg_solid *solid, uint32_t mesh) {
  mg_pieces *pieces = &structure->graph.pieces;
  const mg_piece *known = mg_piece_numbered(pieces, serial);
  if (known && known->solid->fingerprint == solid->fingerprint && known->mesh == mesh) return MG_OK;
  bool is_needed = known && known->leaf != MG_NONE;
  for (int32_t i = 0; known && mg_structure_is_editing(structure) && i < structure->history.log.count; i++)
    is_needed |= mg_same_cell(structure->history.log.items[i].cell, mg_piece_name(serial));
  return is_needed ? MG_CONFLICT : mg_pieces_define(pieces, serial, solid, mesh);
}

mg_status mg_structure_define_piece(mg_structure *structure, int32_t serial, const mg_structure_piece *piece,
                                    const mg_collider_def *colliders, int32_t collider_count, const mg_vec3 *points,
                                    int32_t point_count) {
  if (!mg_names_piece(mg_piece_name(serial))) return MG_INVALID_ARGUMENT;
  mg_solid *solid;
  MG_TRY(take_solid(piece, &(mg_solid_reader){colliders, collider_count, {points, point_count}}, &solid));
  mg_status status = define(structure, serial, solid, piece->mesh);
  mg_solid_release(solid);
  return status;
}
