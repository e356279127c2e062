// Telling a view where stress has moved, without keeping anything for any one view.
#include "base/status.h"
#include "structure/state/lists.h"
#include "structure/state/state.h"

mg_status mg_structure_stress_stamp(mg_structure *structure, double *stamp) {
  MG_TRY(mg_structure_solve(structure));
  *stamp = (double)structure->graph.ratings;
  return MG_OK;
}

static uint64_t digest_of(const mg_structure *structure, const mg_region *region, int32_t shades) {
  const mg_graph *graph = &structure->graph;
  uint64_t digest = 0;
  for (int32_t slot = 0; slot < MG_SLOTS; slot++) {
    const mg_brick *brick = &graph->lattice.bricks.items[region->bricks[slot]];
    for (uint64_t bits = brick->filled; bits; bits &= bits - 1) {
      int32_t node = brick->nodes[__builtin_ctzll(bits)];
      double stress = mg_stress_of(graph, node);
      int32_t shade = stress <= 1 ? (int32_t)(stress * shades + 0.5) : isinf(stress) ? -2 : -1;
      digest = mg_hash_word(digest, (uint32_t)shade);
      if (structure->model->reading_of)
        digest = mg_hash_word(digest, structure->model->reading_of(structure, node).governs);
    }
  }
  return digest;
}

static void forget_stale_digests(mg_graph *graph, int32_t shades) {
  mg_lattice *lattice = &graph->lattice;
  for (int32_t first = 0; first < graph->end; first += MG_PAGE_NODES) {
    bool *is_digested = &graph->summaries[first / MG_PAGE_NODES].is_digested;
    if (*is_digested && shades == lattice->shades) continue;
    *is_digested = true;
    for (int32_t node = first; node < first + MG_PAGE_NODES; node++)
      if (mg_is_node(graph, node)) mg_region_at(lattice, graph->nodes[node].place)->digested_at = 0;
  }
  lattice->shades = shades;
}

mg_status mg_structure_stress_digests(mg_structure *structure, int32_t shades, mg_region_digest_list *list) {
  if (shades < 1) return MG_INVALID_ARGUMENT;
  MG_TRY(mg_structure_solve(structure));
  const mg_lattice *lattice = &structure->graph.lattice;
  void *memory;
  MG_TRY(mg_lend(structure, lattice->regions.count, sizeof(mg_region_digest), &memory));
  mg_region_digest *digests = memory;
  *list = (mg_region_digest_list){digests, 0};
  forget_stale_digests(&structure->graph, shades);
  for (int32_t i = 1; i < lattice->regions.count; i++) {
    mg_region *region = &lattice->regions.items[i];
    if (mg_region_has_names(region)) continue;
    if (region->digested_at != region->revision) region->digest = digest_of(structure, region, shades);
    region->digested_at = region->revision;
    digests[list->count++] = (mg_region_digest){region->at, (double)region->digest};
  }
  return MG_OK;
}
