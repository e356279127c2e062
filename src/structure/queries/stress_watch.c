// Telling a view where stress has moved, without keeping anything for it.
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

mg_status mg_structure_stress_digests(mg_structure *structure, int32_t shades, mg_region_digest_list *list) {
  if (shades < 1) return MG_INVALID_ARGUMENT;
  MG_TRY(mg_structure_solve(structure));
  const mg_lattice *lattice = &structure->graph.lattice;
  void *memory;
  MG_TRY(mg_lend(structure, lattice->regions.count, sizeof(mg_region_digest), &memory));
  mg_region_digest *digests = memory;
  *list = (mg_region_digest_list){digests, 0};
  for (int32_t i = 1; i < lattice->regions.count; i++) {
    const mg_region *region = &lattice->regions.items[i];
    if (mg_region_has_names(region)) continue;
    digests[list->count++] = (mg_region_digest){region->at, (double)digest_of(structure, region, shades)};
  }
  return MG_OK;
}
