// Taking a region out. It is copied to a structure of its own, whose tables are its bytes.
#include "base/status.h"
#include "structure/edit/change.h"
#include "structure/edit/lifetime.h"
#include "structure/edit/patch.h"
#include "structure/graph/edges.h"
#include "structure/regions/forgetting.h"
#include "structure/state/lists.h"
#include "structure/state/state.h"

bool mg_is_out(const mg_structure *structure, mg_cell cell) {
  if (mg_structure_is_solid(structure, cell)) return false;
  MG_EACH(const mg_journal_entry, entry, &structure->history.journal) {
    if (entry->kind == MG_ENTRY_REMOVED && mg_same_cell(entry->cell, cell)) return false;
  }
  return true;
}

bool mg_region_has(const mg_aabb *box, mg_vec3 point) {
  return point.x >= box->low.x && point.x < box->high.x && point.y >= box->low.y && point.y < box->high.y &&
         point.z >= box->low.z && point.z < box->high.z;
}

mg_status mg_measure_region(const mg_structure *structure, const mg_cell *min, const mg_cell *max, mg_aabb *box) {
  mg_vec3 least = vec(min->x, min->y, min->z), greatest = vec(max->x, max->y, max->z);
  const mg_aabb all = aabb_around(VEC_ZERO, vec_splat((double)MG_MAX_COORDINATE + 0.5));
  *box = aabb_grow((mg_aabb){least, greatest}, 0.5);
  if (!mg_region_has(&all, least) || !mg_region_has(&all, greatest) || !mg_region_has(box, least))
    return MG_INVALID_ARGUMENT;
  return mg_structure_is_editing(structure) ? MG_CONFLICT : MG_OK;
}

// Leaves them in `picked`, and marked.
static mg_status pick_nodes(mg_structure *structure, const mg_aabb *box) {
  mg_graph *graph = &structure->graph;
  mg_int_array *picked = &structure->picked;
  MG_TRY(mg_pick_near(structure, *box));
  int32_t count = 0;
  MG_EACH(const int32_t, node, picked) {
    if (!mg_region_has(box, mg_center_of(graph, *node))) continue;
    mg_set_add(&graph->marked, *node);
    picked->items[count++] = *node;
  }
  picked->count = count;
  return MG_OK;
}

// Leaves one half of an edge with the node at that end.
static mg_status leave_half(mg_structure *structure, int32_t node, int32_t other, mg_half_edge *half, mg_seams *seams) {
  const mg_graph *graph = &structure->graph;
  half->from = mg_cell_of(graph, node), half->to = mg_cell_of(graph, other);
  bool is_grounded = mg_bond_between(graph, node, MG_FOUNDATION);
  half->was_grounded = is_grounded && mg_seams_find(seams, half->from) != 0;
  MG_TRY(mg_seams_add(seams, half));
  if (!half->is_joined || is_grounded || !mg_is_block(graph, node)) return MG_OK;
  return mg_change_edge(structure, half->from, MG_GROUND_NAME, true, false);
}

static mg_status cut_edges(mg_structure *structure, int32_t node, mg_seams *taken, mg_seams *left) {
  const mg_graph *graph = &structure->graph;
  // From the last, since parting an edge moves those after it. A hold goes in before those of pieces, and so may move
  // one that is yet to be cut up to the place at hand.
  for (int32_t i = mg_edges_of(graph, node).count - 1; i >= 0; i--) {
    mg_edges edges = mg_edges_of(graph, node);
    if (i >= edges.count) continue;
    int32_t other = edges.to[i] ? edges.to[i] : mg_graph_grid_link(graph, node, i);
    if (other < MG_FIRST_NODE || mg_set_has(&graph->marked, other)) continue;
    const mg_bond *bond = mg_bond_between(graph, node, other);
    mg_half_edge half = {.is_joined = edges.to[i]};
    if (bond) half.bond = *bond;
    if (half.is_joined) MG_TRY(mg_part_edge(structure, node, other, MG_CAUSE_EDIT));
    MG_TRY(leave_half(structure, node, other, &half, taken));
    MG_TRY(leave_half(structure, other, node, &half, left));
    i += i >= MG_FACES;
  }
  return MG_OK;
}

static mg_status write_region(mg_structure *structure, const mg_aabb *box, mg_structure *region, mg_seams *left,
                              mg_writer *writer) {
  MG_TRY(pick_nodes(structure, box));
  mg_graph *graph = &structure->graph;
  MG_EACH(const mg_half_edge, half, &structure->seams.halves) {
    // The name of a piece that has been lost is in no box, so its halves stay.
    int32_t piece = half->from.y == MG_PIECE_Y ? mg_lattice_get(&graph->lattice, half->from) : MG_NO_NODE;
    bool goes = mg_set_has(&graph->marked, piece) || mg_region_has(box, vec(half->from.x, half->from.y, half->from.z));
    MG_TRY(mg_seams_add(goes ? &region->seams : left, half));
  }
  MG_EACH(const int32_t, node, &structure->picked) MG_TRY(cut_edges(structure, *node, &region->seams, left));
  MG_TRY(mg_copy_graph(graph, &graph->marked, true, region));
  mg_write_structure(writer, region);
  return writer->status;
}

mg_status mg_take_region(mg_structure *structure, const mg_aabb *box, mg_writer *writer, mg_bytes *bytes) {
  bool is_hosted = structure->history.keeps_journal;
  mg_structure *region = NULL;
  mg_seams left = {0};
  mg_bytes_free(&structure->taken);
  structure->history.keeps_journal = false;
  if (writer->status == MG_OK) writer->status = mg_structure_create(&structure->def, &region);
  if (writer->status == MG_OK) writer->status = mg_structure_begin_edit(structure);
  if (writer->status == MG_OK) writer->status = write_region(structure, box, region, &left, writer);
  mg_set_clear(&structure->graph.marked);
  mg_structure_destroy(region);
  mg_status status = mg_writer_finish(writer, is_hosted ? MG_FILE_SIEGE_REGION : MG_FILE_REGION, &structure->taken);
  if (mg_structure_is_editing(structure)) status = mg_end_edit(structure, status);
  if (status == MG_OK) {
    // With no edit open and no journal, this cannot fail.
    MG_EACH(const int32_t, node, &structure->picked) (void)mg_remove_node(structure, *node, MG_CAUSE_EDIT);
    mg_seams_swap(&structure->seams, &left);
    mg_forget_empty_regions(&structure->graph.lattice);
    if (structure->history.journal.count == 0) mg_pieces_tidy(&structure->graph.pieces);
  }
  mg_seams_free(&left);
  structure->history.keeps_journal = is_hosted;
  *bytes = structure->taken;
  return status;
}

mg_status mg_structure_take_region(mg_structure *structure, const mg_cell *min, const mg_cell *max, mg_bytes *region) {
  mg_aabb box;
  MG_TRY(mg_measure_region(structure, min, max, &box));
  return structure->history.keeps_journal ? MG_CONFLICT : mg_take_region(structure, &box, &(mg_writer){0}, region);
}
