// Reading pieces and bonds.
#include "base/status.h"
#include "structure/edit/bonding.h"
#include "structure/graph/edges.h"
#include "structure/state/lists.h"

mg_solid *mg_structure_solid(const mg_structure *structure, mg_cell name, uint32_t *mesh) {
  const mg_piece *piece = mg_names_piece(name) ? mg_piece_numbered(&structure->graph.pieces, name.x) : NULL;
  if (piece && mesh) *mesh = piece->mesh;
  return piece ? piece->solid : NULL;
}

mg_vec3 mg_structure_center(const mg_structure *structure, mg_cell cell) {
  const mg_solid *solid = mg_structure_solid(structure, cell, NULL);
  return solid ? solid->center : vec(cell.x, cell.y, cell.z);
}

int32_t mg_structure_piece_count(const mg_structure *structure) { return structure->graph.pieces.count; }
uint64_t mg_structure_pieces_hash(const mg_structure *structure) { return structure->graph.pieces.hash; }

mg_status mg_structure_pieces_stamp(const mg_structure *structure, double *stamp) {
  *stamp = (double)structure->graph.pieces.hash;
  return MG_OK;
}

void mg_structure_visit_pieces(const mg_structure *structure, mg_aabb box, mg_piece_visitor *visit, void *context) {
  const mg_graph *graph = &structure->graph;
  mg_tree_walk walk;
  tree_walk_start(&walk, &graph->pieces.tree);
  for (int32_t node; (node = tree_next_in_box(&walk, box_around(box))) != MG_NONE;)
    visit(context, mg_cell_of(graph, node), mg_piece_of(graph, node)->solid);
}

mg_status mg_structure_pieces(mg_structure *structure, bool with_stress, mg_node_list *list) {
  if (with_stress) MG_TRY(mg_structure_solve(structure));
  MG_TRY(mg_pick_pieces(structure));
  return mg_lend_nodes(structure, structure->picked.items, structure->picked.count, with_stress, list);
}

mg_status mg_structure_get_piece(mg_structure *structure, int32_t serial, mg_piece_report *report) {
  uint32_t mesh;
  const mg_solid *solid = mg_structure_solid(structure, mg_piece_name(serial), &mesh);
  if (!solid) return MG_NOT_FOUND;
  int32_t point_count = mg_solid_point_count(solid);
  void *memory;
  MG_TRY(mg_lend(structure, 1, (size_t)solid->count * sizeof(mg_collider_def) + (size_t)point_count * sizeof(mg_vec3),
                 &memory));
  mg_collider_def *colliders = memory;
  mg_vec3 *points = (mg_vec3 *)(colliders + solid->count);
  mg_solid_describe(solid, colliders, points);
  mg_node_state state = mg_structure_state_at(structure, mg_piece_name(serial));
  *report = (mg_piece_report){
      {solid->position, solid->rotation, state.material, state.condition.reinforcement, state.tag, mesh, solid->count},
      solid->center,
      solid->volume,
      colliders,
      points,
      point_count};
  return MG_OK;
}

// From the edge numbered `*next` after the links, which is left at the one after that found.
static const mg_bond *next_bond(const mg_graph *graph, int32_t node, int32_t *next, mg_cell *other) {
  for (mg_edges edges = mg_edges_of(graph, node); MG_FACES + *next < edges.count;) {
    int32_t far = edges.to[MG_FACES + (*next)++];
    *other = mg_cell_of(graph, far);
    if (mg_is_bond_between(graph, node, far)) return mg_bond_between(graph, node, far);
  }
  return NULL;
}

bool mg_structure_next_bond(const mg_structure *structure, mg_cell cell, int32_t *next, mg_cell *other,
                            mg_interface *face) {
  int32_t node = mg_lattice_get(&structure->graph.lattice, cell);
  const mg_bond *bond = next_bond(&structure->graph, node, next, other);
  if (bond) *face = bond->face, face->normal = mg_bond_normal_from(bond, node);
  return bond != NULL;
}

mg_status mg_structure_bonds(mg_structure *structure, int32_t x, int32_t y, int32_t z, mg_bond_report_list *list) {
  int32_t node, next = 0;
  void *memory;
  MG_TRY(mg_require_node(structure, (mg_cell){x, y, z}, &node));
  MG_TRY(mg_lend(structure, mg_edges_of(&structure->graph, node).count, sizeof(mg_bond_report), &memory));
  mg_bond_report *reports = memory;
  *list = (mg_bond_report_list){reports, 0};
  mg_cell other;
  for (const mg_bond *bond; (bond = next_bond(&structure->graph, node, &next, &other));)
    reports[list->count++] =
        (mg_bond_report){other, bond->is_cracked, bond->face.area, bond->face.center, mg_bond_normal_from(bond, node)};
  return MG_OK;
}

// The list grows in the structure's lent memory.
static mg_status list_if_explicit(mg_structure *structure, int32_t piece, int32_t other, bool joined, int32_t *count) {
  const mg_graph *graph = &structure->graph;
  mg_explicit_edge edge = {mg_cell_of(graph, other), mg_cell_of(graph, piece), joined};
  if (!mg_cell_precedes(edge.from, edge.to) || (other == MG_FOUNDATION && mg_has_uneven_ground(structure)) ||
      (mg_bond_between(graph, piece, other) != NULL) != joined)
    return MG_OK;
  bool takes_bonds = other == MG_FOUNDATION || mg_bonds_by_touch(graph, other);
  if ((takes_bonds && mg_find_interface(structure, piece, other, &(mg_interface){0})) == joined) return MG_OK;
  void *memory;
  MG_TRY(mg_lend(structure, *count + 1, sizeof edge, &memory));
  ((mg_explicit_edge *)memory)[(*count)++] = edge;
  return MG_OK;
}

mg_status mg_structure_explicit_bonds(mg_structure *structure, mg_explicit_edge_list *list) {
  mg_graph *graph = &structure->graph;
  MG_TRY(mg_pick_pieces(structure));
  int32_t count = 0, piece_count = structure->picked.count;
  for (int32_t i = 0; i < piece_count; i++) graph->queue[i] = structure->picked.items[i];
  for (const int32_t *piece = graph->queue; piece < graph->queue + piece_count; piece++) {
    mg_edges edges = mg_edges_of(graph, *piece);
    for (int32_t i = MG_FACES; i < edges.count; i++)
      MG_TRY(list_if_explicit(structure, *piece, edges.to[i], true, &count));
    MG_TRY(list_if_explicit(structure, *piece, MG_FOUNDATION, false, &count));
    MG_TRY(mg_pick_partners(structure, *piece));
    MG_EACH(const int32_t, other, &structure->picked)
      MG_TRY(list_if_explicit(structure, *piece, *other, false, &count));
  }
  *list = (mg_explicit_edge_list){(const mg_explicit_edge *)structure->lent.items, count};
  return MG_OK;
}
