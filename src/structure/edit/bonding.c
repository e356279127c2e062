#include "structure/edit/bonding.h"

#include "base/status.h"
#include "geometry/meshes/catalog.h"
#include "structure/edit/change.h"
#include "structure/edit/patch.h"
#include "structure/state/lists.h"

mg_status mg_pick_partners(mg_structure *structure, int32_t node) {
  const mg_graph *graph = &structure->graph;
  mg_int_array *picked = &structure->picked;
  double gap = structure->def.bond_gap;
  picked->count = 0;
  if (mg_is_piece(graph, node)) {
    MG_TRY(mg_pick_near(structure, aabb_grow(mg_piece_of(graph, node)->solid->bounds, gap)));
  } else if (mg_bonds_by_touch(graph, node)) {
    MG_TRY(mg_pick_pieces_too(structure, aabb_around(mg_center_of(graph, node), vec_splat(0.5 + gap))));
    MG_TRY(mg_sort_picked(structure));
  }
  int32_t count = 0;
  MG_EACH(const int32_t, other, picked) {
    if (*other != node && mg_bonds_by_touch(graph, *other)) picked->items[count++] = *other;
  }
  picked->count = count;
  return MG_OK;
}

static bool is_same_interface(const mg_interface *a, const mg_interface *b) {
  return a->area == b->area && vec_is_zero(vec_sub(a->center, b->center)) && vec_is_zero(vec_sub(a->normal, b->normal));
}

static mg_status ground_node(mg_structure *structure, int32_t node) {
  const mg_graph *graph = &structure->graph;
  if (!mg_is_block(graph, node) || !mg_bonds_by_touch(graph, node)) return MG_OK;
  mg_interface face;
  bool touches = mg_find_interface(structure, node, MG_FOUNDATION, &face);
  if (!touches && mg_is_held(structure, node))
    touches = true, face = mg_interface_between(structure, node, MG_FOUNDATION);
  const mg_bond *bond = mg_bond_between(graph, node, MG_FOUNDATION);
  if (bond && touches && is_same_interface(&bond->face, &face)) return MG_OK;
  bool is_cracked = bond && bond->is_cracked;
  if (bond) MG_TRY(mg_part_edge(structure, node, MG_FOUNDATION, MG_CAUSE_EDIT));
  return touches ? mg_make_bond(structure, node, MG_FOUNDATION, &face, is_cracked) : MG_OK;
}

mg_status mg_bond_node(mg_structure *structure, int32_t node, const mg_graph *arrivals) {
  if (!arrivals) MG_TRY(ground_node(structure, node));
  MG_TRY(mg_pick_partners(structure, node));
  MG_EACH(const int32_t, other, &structure->picked) {
    mg_interface face;
    if (arrivals && mg_lattice_get(&arrivals->lattice, mg_cell_of(&structure->graph, *other))) continue;
    if (mg_find_interface(structure, node, *other, &face)) MG_TRY(mg_make_bond(structure, node, *other, &face, false));
  }
  return MG_OK;
}

mg_status mg_structure_reground(mg_structure *structure, mg_aabb box) {
  MG_TRY(mg_pick_near(structure, aabb_grow(box, structure->def.bond_gap)));
  MG_EACH(const int32_t, node, &structure->picked) MG_TRY(ground_node(structure, *node));
  return MG_OK;
}

// ---- Uneven ground

static mg_status make_heights(const mg_ground_def *def, const float *heights, int32_t count, mg_uneven_ground *ground) {
  if (!vec_within(def->position, MG_MAX_COORDINATE)) return MG_INVALID_ARGUMENT;
  ground->position = def->position;
  mg_mesh_data source = {.type = MG_SHAPE_HEIGHT_FIELD,
                         .field = {def->columns, def->rows, def->column_spacing, def->row_spacing, true},
                         .numbers = heights,
                         .number_count = count};
  return mg_mesh_create(&source, &ground->heights);
}

mg_status mg_structure_set_ground(mg_structure *structure, const mg_ground_def *def, const float *heights,
                                  int32_t height_count) {
  if (mg_structure_is_editing(structure) || structure->toppling.is_allowed) return MG_CONFLICT;
  mg_uneven_ground old = structure->ground, next = {0};
  if (height_count != 0) MG_TRY(make_heights(def, heights, height_count, &next));
  mg_status status = mg_structure_begin_edit(structure);
  if (status == MG_OK) {
    structure->ground = next;
    status = mg_structure_reground(structure, MG_ALL_SPACE);
    if (status != MG_OK) structure->ground = old; // from which undoing finds the old bonds again
    status = mg_end_edit(structure, status);
  }
  mg_mesh_release(status == MG_OK ? old.heights : next.heights);
  return status;
}

bool mg_structure_has_heights(const mg_structure *structure) { return structure->ground.heights != NULL; }

mg_mesh *mg_structure_take_ground(mg_structure *structure, mg_vec3 *position) {
  mg_uneven_ground ground = structure->ground;
  structure->ground = (mg_uneven_ground){0};
  *position = ground.position;
  return ground.heights;
}

void mg_structure_set_host(mg_structure *structure, mg_structure_host host) { structure->host = host; }
