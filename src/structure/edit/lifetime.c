// An engine's life, and its fingerprint.
#include "structure/edit/lifetime.h"

#include "base/status.h"
#include "geometry/meshes/catalog.h"
#include "structure/edit/change.h"
#include "structure/edit/def.h"
#include "structure/edit/weak_joins.h"
#include "structure/graph/edges.h"
#include "structure/state/state.h"

mg_status mg_structure_create(const mg_structure_def *def, mg_structure **created) {
  mg_structure *structure = mg_alloc(1, sizeof *structure);
  if (!structure) return MG_OUT_OF_MEMORY;
  mg_status status = mg_graph_init(&structure->graph);
  if (status == MG_OK) status = mg_structure_configure(structure, def);
  if (status == MG_OK) {
    *created = structure;
  } else {
    mg_structure_destroy(structure);
  }
  return status;
}

static void free_sections(mg_sections *sections) {
  mg_slabs_free(&sections->slabs);
  mg_array_free(&sections->swept);
  mg_array_free(&sections->levels);
  mg_array_free(&sections->parents);
  mg_array_free(&sections->merged);
  mg_array_free(&sections->parts);
  mg_array_free(&sections->hanging);
  mg_array_free(&sections->depths);
  mg_array_free(&sections->bearings);
  mg_array_free(&sections->outline);
  mg_array_free(&sections->overhangs);
  mg_array_free(&sections->unbalanced);
}

void mg_structure_destroy(mg_structure *structure) {
  if (!structure) return;
  mg_graph_free(&structure->graph);
  mg_mesh_release(structure->ground.heights);
  mg_array_free(&structure->history.open_edits);
  mg_array_free(&structure->history.log);
  mg_array_free(&structure->history.journal);
  mg_array_free(&structure->event.lost);
  mg_array_free(&structure->event.damaged);
  mg_array_free(&structure->event.intensities);
  mg_array_free(&structure->arms);
  mg_array_free(&structure->toppling.topples);
  mg_array_free(&structure->toppling.anchors);
  free_sections(&structure->sections);
  mg_array_free(&structure->burdens);
  mg_array_free(&structure->pulls);
  mg_array_free(&structure->weak_pairs);
  mg_array_free(&structure->reported);
  mg_array_free(&structure->picked);
  mg_array_free(&structure->regions);
  mg_array_free(&structure->lent);
  mg_seams_free(&structure->seams);
  mg_bytes_free(&structure->taken);
  mg_free(structure);
}

static bool is_copied(const mg_graph *graph, const mg_node_set *within, int32_t node) {
  return within ? mg_set_has(within, node) : graph->distance[node] != MG_VACANT;
}

static mg_status copy_definition(const mg_piece *piece, bool shares_solid, mg_pieces *copy) {
  if (shares_solid) return mg_pieces_define(copy, piece->serial, piece->solid, piece->mesh);
  mg_solid *solid;
  MG_TRY(mg_solid_copy(piece->solid, &solid));
  mg_status status = mg_pieces_define(copy, piece->serial, solid, piece->mesh);
  mg_solid_release(solid);
  return status;
}

static mg_status copy_edge(const mg_graph *graph, int32_t node, mg_edge_override edge, mg_structure *copy) {
  mg_cell from = mg_cell_of(graph, node), to = mg_graph_far_cell(graph, node, edge.other);
  const mg_bond *bond = mg_bond_between(graph, node, edge.other);
  if (!bond) return mg_change_edge(copy, from, to, edge.joined, false);
  MG_TRY(mg_find_ends(copy, from, to, &node, &edge.other));
  MG_TRY(mg_make_bond(copy, node, edge.other, &bond->face, bond->is_cracked));
  mg_bond_between(&copy->graph, node, edge.other)->open[MG_DECIDING] = bond->open[MG_DECIDING];
  return MG_OK;
}

// Builds the copy anew, which leaves behind all that the original keeps of nodes and materials that have gone.
mg_status mg_copy_graph(const mg_graph *graph, mg_node_set *within, bool shares_solids, mg_structure *copy) {
  MG_TRY(mg_graph_make_room(&copy->graph, within ? within->count : graph->node_count));
  int32_t count = within ? mg_set_list(within, NULL, graph->spare) : graph->end - MG_FIRST_NODE;
  for (int32_t i = 0; i < count; i++) {
    int32_t node = within ? graph->spare[i] : MG_FIRST_NODE + i;
    if (!is_copied(graph, within, node)) continue;
    if (mg_is_piece(graph, node)) MG_TRY(copy_definition(mg_piece_of(graph, node), shares_solids, &copy->graph.pieces));
    mg_node_state state = mg_graph_state(graph, node);
    MG_TRY(mg_add_node_as(copy, mg_cell_of(graph, node), &state));
  }
  for (int32_t i = 0; i < count; i++) {
    int32_t node = within ? graph->spare[i] : MG_FIRST_NODE + i;
    if (!is_copied(graph, within, node)) continue;
    mg_edge_override override;
    for (int32_t next = 0; mg_graph_next_override(graph, node, &next, &override);) {
      if (override.other > node) continue; // it will be met again from its other end
      if (override.other < MG_FIRST_NODE || is_copied(graph, within, override.other))
        MG_TRY(copy_edge(graph, node, override, copy));
    }
  }
  return MG_OK;
}

mg_status mg_structure_clone(const mg_structure *structure, mg_structure **copy) {
  mg_structure *made;
  MG_TRY(mg_structure_create(&structure->def, &made));
  mg_status status = mg_copy_graph(&structure->graph, NULL, false, made);
  mg_structure_number_after(made, structure);
  made->ground.position = structure->ground.position;
  if (status == MG_OK && structure->ground.heights)
    status = mg_mesh_create(&structure->ground.heights->source, &made->ground.heights);
  if (status == MG_OK)
    status = mg_structure_set_weak_joins(made, structure->weak_pairs.items, structure->weak_pairs.count);
  if (status == MG_OK) status = mg_seams_add_all(&made->seams, &structure->seams);
  if (status == MG_OK && structure->model->copy) status = structure->model->copy(structure, made);
  if (status == MG_OK) {
    *copy = made;
  } else {
    mg_structure_destroy(made);
  }
  return status;
}

mg_status mg_structure_solve(mg_structure *structure) { return structure->model->solve(structure); }

static uint64_t hash_node(const mg_graph *graph, int32_t node, uint64_t makeup_hash) {
  mg_edges edges = mg_edges_of(graph, node);
  uint64_t bits = (uint64_t)graph->tag[node] << 1 | graph->nodes[node].on_grid;
  for (int face = 0; face < MG_FACES; face++) bits = bits << 1 | (edges.to[face] != MG_NO_NODE);
  uint64_t hash = mg_hash_cell(mg_hash_word(makeup_hash, bits), mg_cell_of(graph, node));
  for (int32_t i = MG_FACES; i < edges.count; i++) {
    const mg_bond *bond = mg_bond_between(graph, node, edges.to[i]);
    hash = mg_hash_cell(hash, mg_cell_of(graph, edges.to[i]));
    if (bond) hash = mg_hash_vec(mg_hash_real(hash + bond->is_cracked, bond->face.area), bond->face.center);
  }
  return hash;
}

mg_status mg_structure_hash(const mg_structure *structure, uint64_t *hash) {
  const mg_graph *graph = &structure->graph;
  const mg_uneven_ground *ground = &structure->ground;
  uint64_t sum = mg_weak_joins_hash(structure) + graph->pieces.hash + mg_seams_hash(&structure->seams);
  if (ground->heights) sum += mg_hash_vec(ground->heights->fingerprint, ground->position);
  int32_t last_makeup = MG_NONE;
  uint64_t makeup_hash = 0;
  for (int32_t node = MG_FIRST_NODE; node < graph->end; node++) {
    if (graph->distance[node] == MG_VACANT) continue;
    if (graph->makeup[node] != last_makeup) makeup_hash = mg_makeup_hash(mg_makeup_of(graph, node));
    last_makeup = graph->makeup[node];
    sum += hash_node(graph, node, makeup_hash);
  }
  *hash = mg_hash_word(mg_structure_def_hash(&structure->def), sum);
  return MG_OK;
}
