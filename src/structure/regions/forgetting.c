#include "structure/regions/forgetting.h"

#include "structure/state/state.h"

enum { LEAST_GROWTH = 256 };

void mg_forget_empty_regions(mg_lattice *lattice) {
  int32_t count = lattice->regions.count;
  if (count < lattice->regions_kept + lattice->regions_kept / 2 + LEAST_GROWTH) return;
  mg_region *regions = lattice->regions.items;
  for (int32_t i = 1; i < count; i++) mg_map_remove(&lattice->index, mg_region_key(regions[i].at));
  lattice->regions.count = 1;
  for (int32_t i = 1; i < count; i++) {
    mg_region region = regions[i];
    bool is_kept = region.revision > lattice->tidied_at;
    for (int32_t slot = 0; slot < MG_SLOTS; slot++) {
      if (!region.bricks[slot]) continue;
      lattice->bricks.items[region.bricks[slot]].region = lattice->regions.count;
      is_kept = true;
    }
    if (!is_kept) {
      mg_release_image(region.image);
      continue;
    }
    int32_t place;
    (void)mg_lattice_claim_region(lattice, region.at, &place); // there was room for them all
    region.alias = regions[place].alias;
    regions[place] = region;
  }
  lattice->forgotten_until = lattice->tidied_at;
  lattice->tidied_at = lattice->revision;
  lattice->regions_kept = lattice->regions.count;
}

mg_status mg_structure_forgotten_revision(const mg_structure *structure, double *revision) {
  *revision = (double)structure->graph.lattice.forgotten_until;
  return MG_OK;
}
