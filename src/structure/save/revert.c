// Changing a structure back to an image. The bricks that differ first lose their nodes, then get the image's, and last
// its edge overrides.
#include "base/status.h"
#include "structure/edit/change.h"
#include "structure/graph/edges.h"
#include "structure/save/image.h"

typedef struct difference {
  int32_t present;              // a brick, or zero
  const mg_brick_image *wanted; // or null
} difference;

typedef struct plan {
  MG_ARRAY(difference) differences;
  int32_t makeup_count, edge_count; // in those bricks' images
} plan;

// Each region takes on the image that it is to match, with the bricks that do not noted as changed. So that stays true
// if memory runs out.
static mg_status find_differences(mg_lattice *lattice, const mg_structure_image *image, plan *found) {
  MG_EACH(mg_region, region, &lattice->regions) region->wanted = NULL;
  for (int32_t i = 0, region; i < image->regions.count; i++) {
    MG_TRY(mg_lattice_claim_region(lattice, image->regions.items[i]->at, &region));
    lattice->regions.items[region].wanted = image->regions.items[i];
  }
  MG_EACH(mg_region, region, &lattice->regions) {
    if (region->wanted && region->image == region->wanted && !region->changed) continue;
    MG_TRY(mg_array_ensure(&found->differences, found->differences.count + MG_SLOTS));
    for (int32_t slot = 0; slot < MG_SLOTS; slot++) {
      const mg_brick_image *brick = region->wanted ? region->wanted->bricks[slot] : NULL;
      bool is_current = region->image && !(region->changed >> slot & 1);
      if (brick ? is_current && region->image->bricks[slot] == brick : !region->bricks[slot]) continue;
      region->changed |= (uint64_t)1 << slot;
      mg_array_push(&found->differences, (difference){region->bricks[slot], brick});
      if (brick) found->makeup_count += brick->makeup_count, found->edge_count += brick->edges.count;
    }
    region->has_changed_rows = true;
    if (region->wanted) region->wanted->users++;
    mg_release_image(region->image);
    region->image = region->wanted;
  }
  return MG_OK;
}

// With `replaces`, a serial number that has since gone to another shape gets its own again.
static mg_status define_pieces(mg_pieces *pieces, const mg_structure_image *image, bool replaces) {
  MG_EACH(const mg_piece, piece, &image->pieces) {
    const mg_piece *present = mg_piece_numbered(pieces, piece->serial);
    if (!present || (replaces && present->leaf == MG_NONE))
      MG_TRY(mg_pieces_define(pieces, piece->serial, piece->solid, piece->mesh));
  }
  return MG_OK;
}

// After this, nothing that follows can fail; nor can laying the image's burdens.
static mg_status make_room(mg_structure *structure, const mg_structure_image *image, const plan *changes) {
  mg_graph *graph = &structure->graph;
  MG_TRY(mg_array_ensure(&graph->lattice.bricks, graph->lattice.bricks.count + changes->differences.count));
  // A block that is not as new needs a record of its own, beside its material's.
  MG_TRY(mg_array_ensure(&graph->makeups.records, graph->makeups.records.count + 2 * changes->makeup_count));
  MG_TRY(mg_map_make_room(&graph->makeups.by_hash, changes->makeup_count));
  MG_TRY(mg_array_ensure(&structure->weak_pairs, image->weak_pairs.count));
  MG_TRY(mg_array_ensure(&structure->burdens, image->burden_count));
  MG_TRY(mg_array_ensure(&structure->pulls, image->burden_count));
  if (image->burden_count > 0) MG_TRY(mg_graph_allow_burdens(graph));
  MG_TRY(define_pieces(&graph->pieces, image, false));
  if (changes->edge_count == 0) return MG_OK;
  // Any hub may go to any node.
  MG_EACH(mg_hub, hub, &graph->hubs) MG_TRY(mg_array_ensure(&hub->ends, image->most_ends));
  MG_TRY(mg_array_ensure(&graph->bonds.pool, graph->bonds.pool.count + changes->edge_count));
  MG_TRY(mg_array_ensure(&graph->bonds.pool.vacant, graph->bonds.pool.capacity));
  return mg_map_make_room(&graph->bonds.by_ends, changes->edge_count);
}

static mg_status fill_brick(mg_structure *structure, const mg_brick_image *wanted) {
  mg_graph *graph = &structure->graph;
  int32_t shared[MG_SLOTS];
  mg_place first;
  for (int32_t i = 0; i < wanted->makeup_count; i++) {
    const mg_makeup *makeup = &wanted->makeups[i];
    shared[i] = MG_GROUND_MAKEUP;
    if (makeup->shared != MG_GROUND_MAKEUP)
      MG_TRY(mg_makeups_share(&graph->makeups, &makeup->material, makeup->bulk, &shared[i]));
  }
  MG_TRY(mg_lattice_claim(&graph->lattice, &(mg_cursor){0}, wanted->origin, &first));
  for (uint32_t slot = 0; slot < MG_SLOTS; slot++) {
    if (!(wanted->filled >> slot & 1)) continue;
    const mg_node_image *node = &wanted->nodes[slot];
    int32_t record = shared[node->makeup];
    MG_TRY(mg_makeups_assign(&graph->makeups, &record, record, &wanted->makeups[node->makeup].condition));
    mg_add_node(structure, first + slot, record, node->tag, node->on_grid);
  }
  return MG_OK;
}

static mg_status override_edge(mg_structure *structure, const mg_edge_image *edge) {
  mg_graph *graph = &structure->graph;
  int32_t node, other;
  MG_TRY(mg_find_ends(structure, edge->from, edge->to, &node, &other));
  if (mg_graph_are_joined(graph, node, other) == edge->joined) return MG_OK; // from its other end
  if (!mg_is_bond_between(graph, node, other))
    return mg_change_edge(structure, edge->from, edge->to, edge->joined, false);
  MG_TRY(mg_make_bond(structure, node, other, &edge->bond.face, edge->bond.is_cracked));
  mg_bond_between(graph, node, other)->open[MG_DECIDING] = edge->bond.open[MG_DECIDING];
  return MG_OK;
}

static mg_status carry_out(mg_structure *structure, const mg_structure_image *image, const plan *changes) {
  mg_graph *graph = &structure->graph;
  MG_EACH(const difference, at, &changes->differences) {
    for (int32_t slot = 0; slot < MG_SLOTS; slot++) {
      int32_t node = graph->lattice.bricks.items[at->present].nodes[slot];
      if (node) MG_TRY(mg_remove_node(structure, node, MG_CAUSE_EDIT));
    }
  }
  MG_TRY(define_pieces(&graph->pieces, image, true));
  MG_EACH(const difference, at, &changes->differences) {
    if (at->wanted) MG_TRY(fill_brick(structure, at->wanted));
  }
  MG_EACH(const difference, at, &changes->differences) {
    for (int32_t i = 0; at->wanted && i < at->wanted->edges.count; i++)
      MG_TRY(override_edge(structure, &at->wanted->edges.items[i]));
  }
  assert(graph->node_count == image->node_count);
  MG_EACH(mg_region, region, &graph->lattice.regions) region->changed = 0;
  graph->pieces.next_serial = image->next_serial;
  if (structure->weak_pairs_hash == image->weak_pairs_hash) return MG_OK;
  return mg_structure_set_weak_joins(structure, image->weak_pairs.items, image->weak_pairs.count);
}

mg_status mg_revert_to_image(mg_structure *structure, const mg_structure_image *image, bool is_atomic) {
  mg_graph *graph = &structure->graph;
  plan changes = {0};
  mg_seams seams = {0};
  mg_tidy_materials(structure);
  mg_status status = find_differences(&graph->lattice, image, &changes);
  if (status == MG_OK) status = mg_graph_make_room(graph, image->node_count - graph->node_count);
  if (status == MG_OK) status = mg_seams_add_all(&seams, &image->seams);
  if (status == MG_OK && is_atomic) status = make_room(structure, image, &changes);
  if (status == MG_OK) {
    mg_seams_swap(&structure->seams, &seams);
    structure->history.undoing = true;
    status = carry_out(structure, image, &changes);
    structure->history.undoing = false;
    assert(status == MG_OK || !is_atomic);
  }
  mg_seams_free(&seams);
  mg_free(changes.differences.items);
  return status;
}
