// Putting a region in. It is read as a structure of its own, and so checked whole before anything changes.
#include "base/status.h"
#include "structure/balance/slabs.h"
#include "structure/edit/change.h"
#include "structure/edit/lifetime.h"
#include "structure/edit/patch.h"
#include "structure/graph/edges.h"
#include "structure/state/state.h"

static uint64_t key_of(mg_cell from, mg_cell to) { return mg_hash_cell(mg_hash_cell(1, from), to); }

// Does nothing if either end has gone meanwhile.
static mg_status mend(mg_structure *structure, const mg_half_edge *half) {
  mg_graph *graph = &structure->graph;
  int32_t node, other;
  if (mg_find_ends(structure, half->from, half->to, &node, &other) != MG_OK ||
      mg_graph_are_joined(graph, node, other) == half->is_joined)
    return MG_OK;
  if (half->is_joined && mg_is_bond_between(graph, node, other))
    return mg_make_bond(structure, node, other, &half->bond.face, half->bond.is_cracked);
  return mg_change_edge(structure, half->from, half->to, half->is_joined, false);
}

// Keeps the halves of one side that still wait: for a node that the other side neither has nor has lost.
static mg_status keep_waiting(const mg_structure *side, const mg_structure *other_side, mg_map *arrivals,
                              mg_structure *structure, mg_seams *waiting) {
  MG_EACH(const mg_half_edge, half, &side->seams.halves) {

    if (mg_map_get(arrivals, key_of(half->to, half->from)) != MG_NONE) {
      MG_TRY(mg_map_make_room(arrivals, 1));
      mg_map_set(arrivals, key_of(half->from, half->to), 0);
      MG_TRY(mend(structure, half));
    } else if (!mg_structure_is_solid(other_side, half->to)) {
      MG_TRY(mg_seams_add(waiting, half));
    }
  }
  return MG_OK;
}

static mg_status let_go(mg_structure *structure, const mg_seams *seams, const mg_seams *waiting) {
  mg_graph *graph = &structure->graph;
  MG_EACH(const mg_half_edge, half, &seams->halves) {
    if (!half->is_joined || mg_seams_find(waiting, half->from) != MG_NONE) continue;
    int32_t node = mg_lattice_get(&graph->lattice, half->from);
    if (node && !half->was_grounded && mg_bond_between(graph, node, MG_FOUNDATION))
      MG_TRY(mg_part_edge(structure, node, MG_FOUNDATION, MG_CAUSE_EDIT));
    if (node && structure->toppling.is_allowed) mg_set_add(&graph->suspects, node);
  }
  return MG_OK;
}

// `arrivals` has the halves of the region, and gains those of the structure that meet them.
static mg_status join_region(mg_structure *structure, const mg_structure *region, mg_map *arrivals, mg_seams *waiting) {
  MG_TRY(mg_copy_graph(&region->graph, NULL, true, structure));
  MG_TRY(mg_map_make_room(arrivals, region->seams.halves.count));
  MG_EACH(const mg_half_edge, half, &region->seams.halves) mg_map_set(arrivals, key_of(half->from, half->to), 0);
  MG_TRY(keep_waiting(structure, region, arrivals, structure, waiting));
  MG_TRY(keep_waiting(region, structure, arrivals, structure, waiting));
  MG_TRY(let_go(structure, &structure->seams, waiting));
  return let_go(structure, &region->seams, waiting);
}

// The journal does not tell of them, so this does what a review of it would.
static void note_arrivals(mg_structure *structure, const mg_graph *added) {
  mg_graph *graph = &structure->graph;
  for (int32_t each = MG_FIRST_NODE; each < added->end; each++) {
    int32_t node = mg_lattice_get(&graph->lattice, mg_cell_of(added, each));
    mg_set_add(&graph->suspects, node);
    mg_set_remove(&graph->strained, node);
    mg_set_add(&graph->crossed, node);
  }
  // Or the next look at balance would pay for all the regions since the last. It tries again if this fails.
  (void)mg_slabs_update(graph, &structure->sections.slabs);
}

mg_status mg_read_region(mg_reader *reader, const mg_structure *structure, uint32_t mesh_offset,
                         mg_structure **region) {
  MG_TRY(mg_read_structure(reader, region));
  MG_TRY(mg_reader_check_all_read(reader));
  const mg_graph *added = &(*region)->graph;
  MG_EACH(mg_piece, piece, &added->pieces.defined) piece->mesh += piece->mesh ? mesh_offset : 0;
  for (int32_t node = MG_FIRST_NODE; node < added->end; node++) {
    mg_cell cell = mg_cell_of(added, node);
    if (cell.y <= structure->graph.plane_y || mg_structure_is_solid(structure, cell)) return MG_CONFLICT;
  }
  return mg_structure_is_editing(structure) ? MG_CONFLICT : MG_OK;
}

mg_status mg_put_region(mg_structure *structure, const mg_structure *region) {
  bool is_hosted = structure->history.keeps_journal;
  mg_map arrivals = {0};
  mg_seams waiting = {0};
  MG_TRY(mg_structure_begin_edit(structure));
  structure->history.keeps_journal = false;
  mg_status status = mg_end_edit(structure, join_region(structure, region, &arrivals, &waiting));
  structure->history.keeps_journal = is_hosted;
  if (status == MG_OK) {
    mg_seams_swap(&structure->seams, &waiting);
    if (is_hosted) note_arrivals(structure, &region->graph);
  }
  mg_map_free(&arrivals);
  mg_seams_free(&waiting);
  return status == MG_NOT_FOUND ? MG_CONFLICT : status;
}

mg_status mg_structure_put_region(mg_structure *structure, const uint8_t *region, int32_t size, uint32_t mesh_offset,
                                  mg_fault *fault) {
  if (structure->history.keeps_journal) return MG_CONFLICT;
  mg_reader reader;
  mg_structure *read = NULL;
  mg_status status = mg_reader_open(&reader, region, size, MG_FILE_REGION, fault);
  if (status == MG_OK) status = mg_read_region(&reader, structure, mesh_offset, &read);
  mg_reader_close(&reader);
  if (status == MG_OK) status = mg_put_region(structure, read);
  mg_structure_destroy(read);
  return status;
}
