// Making a level stand that nobody designed to, and putting it beside another or in its place.
#include <float.h>

#include "base/status.h"
#include "structure/balance/footings.h"
#include "structure/edit/bonding.h"
#include "structure/edit/change.h"
#include "structure/edit/event.h"
#include "structure/edit/lifetime.h"
#include "structure/edit/patch.h"
#include "structure/events/cascade.h"

static mg_status strengthen(mg_structure *structure, int32_t block, double needed, mg_fit *fit) {
  const mg_makeup *makeup = mg_makeup_of(&structure->graph, block);
  if (makeup->capacity >= needed || makeup->material.exempt) return MG_OK;
  mg_condition condition = makeup->condition;
  // A little over, or rounding could leave the block just short.
  condition.fitting *= needed / makeup->capacity * (1 + 4 * DBL_EPSILON);
  if (!isfinite(condition.fitting)) return MG_OK; // it has no strength to multiply
  MG_TRY(mg_set_condition(structure, block, &condition));
  fit->strengthened++;
  return MG_OK;
}

mg_status mg_structure_fit(mg_structure *structure, double margin, mg_fit *fit) {
  if (!(margin >= 1 && margin <= MG_MAX_QUANTITY)) return MG_INVALID_ARGUMENT;
  mg_event_begin_everywhere(structure);
  mg_status status = mg_drop_floating(structure, (mg_cascade_rules){MG_UNCAPPED, false});
  *fit = (mg_fit){.dropped = structure->event.collapsed_count};
  MG_TRY(status);
  double *needs = mg_alloc((size_t)structure->graph.end, sizeof *needs);
  if (!needs) return MG_OUT_OF_MEMORY;
  status = structure->model->find_needs(structure, margin, needs);
  for (int32_t node = MG_FIRST_NODE; status == MG_OK && node < structure->graph.end; node++) {
    if (mg_is_block(&structure->graph, node)) status = strengthen(structure, node, needs[node], fit);
  }
  mg_free(needs);
  return status == MG_OK && structure->model->note_fitted ? structure->model->note_fitted(structure) : status;
}

void mg_structure_number_after(mg_structure *addition, const mg_structure *structure) {
  addition->graph.pieces.next_serial = structure->graph.pieces.next_serial;
}

static mg_status copy_and_bond(mg_structure *structure, const mg_graph *added) {
  const mg_lattice *lattice = &structure->graph.lattice;
  for (int32_t node = MG_FIRST_NODE; node < added->end; node++)
    if (mg_is_node(added, node) && mg_lattice_get(lattice, mg_cell_of(added, node))) return MG_CONFLICT;
  MG_TRY(mg_copy_graph(added, NULL, true, structure));
  for (int32_t node = MG_FIRST_NODE; structure->graph.pieces.count > 0 && node < added->end; node++)
    if (mg_is_node(added, node))
      MG_TRY(mg_bond_node(structure, mg_lattice_get(lattice, mg_cell_of(added, node)), added));
  return MG_OK;
}

mg_status mg_structure_merge(mg_structure *structure, const mg_structure *addition) {
  mg_toppling *toppling = &structure->toppling;
  if (mg_structure_is_editing(structure)) return MG_CONFLICT;
  MG_TRY(mg_array_make_room(&toppling->anchors, addition->toppling.anchors.count));
  MG_TRY(mg_array_make_room(&structure->weak_pairs, addition->weak_pairs.count));
  MG_TRY(mg_structure_begin_edit(structure));
  MG_TRY(mg_end_edit(structure, copy_and_bond(structure, &addition->graph)));
  MG_EACH(const mg_strut, pair, &addition->weak_pairs) mg_array_push(&structure->weak_pairs, *pair);
  MG_TRY(mg_structure_set_weak_joins(structure, structure->weak_pairs.items, structure->weak_pairs.count));
  MG_EACH(const mg_anchor, anchor, &addition->toppling.anchors) mg_array_push(&toppling->anchors, *anchor);
  mg_order_anchors(toppling);
  toppling->holds_nothing &= addition->toppling.holds_nothing;
  mg_structure_number_after(structure, addition);
  return MG_OK;
}

// The replacement gets the old regions too, so that it can tell views that they are now empty.
mg_status mg_structure_prepare_replacement(const mg_structure *structure, mg_structure *replacement) {
  if (mg_structure_is_editing(structure) || mg_structure_is_editing(replacement)) return MG_CONFLICT;
  const mg_lattice *old = &structure->graph.lattice;
  for (int32_t region = 1; region < old->regions.count; region++) {
    MG_TRY(mg_lattice_claim_region(&replacement->graph.lattice, old->regions.items[region].at, &(int32_t){0}));
  }
  return MG_OK;
}

void mg_structure_replace(mg_structure *structure, mg_structure *replacement) {
  const mg_structure *old = replacement;
  mg_swap_bytes(structure, replacement, sizeof *structure);

  mg_lattice *lattice = &structure->graph.lattice;
  lattice->revision = old->graph.lattice.revision + 1;
  MG_EACH(mg_region, region, &lattice->regions)
    region->revision = lattice->revision, region->bounded_at = region->digested_at = 0;
  structure->history.keeps_journal = old->history.keeps_journal;
  lattice->forgotten_until = lattice->tidied_at = old->graph.lattice.forgotten_until;
  structure->history.journal.count = structure->history.entries_reviewed = 0;
  structure->host = old->host;
  structure->toppling.is_allowed = old->toppling.is_allowed;

  // To whoever follows this structure's stress, every block is new.
  structure->reported.count = 0;
  int32_t count = mg_graph_list_blocks(&structure->graph);
  for (int32_t i = 0; i < count; i++) mg_set_add(&structure->graph.unreported, structure->graph.queue[i]);
  mg_structure_destroy(replacement);
}
