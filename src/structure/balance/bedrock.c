#include "structure/balance/bedrock.h"

#include "structure/balance/slabs.h"

// Adds those that stand on a slab, or else all that it does not stand on.
static void add_neighbours(mg_sections *sections, int32_t slab, bool only_borne) {
  mg_slabs *slabs = &sections->slabs;
  MG_EACH_SLAB_LINK(link, slabs, slab) {
    bool is_wanted = only_borne ? slab_stands_by(slabs, link ^ 1) : !slab_stands_by(slabs, link);
    if (is_wanted && slab_visit(slabs, slab_beyond(slabs, link)))
      mg_array_push(&sections->swept, slab_beyond(slabs, link));
  }
}

bool mg_gather_above_bedrock(mg_sections *sections, int32_t most) {
  mg_slabs *slabs = &sections->slabs;
  mg_int_array *swept = &sections->swept;
  swept->count = 0;
  slabs->visits++;
  for (int32_t slab = 0; slab < slabs->pool.count; slab++) {
    sections->levels.items[slab] = MG_GROUND_LEVEL;
    if (slabs->pool.items[slab].overhangs && slab_visit(slabs, slab)) mg_array_push(swept, slab);
  }
  for (int32_t i = 0; i < swept->count && swept->count <= most; i++) add_neighbours(sections, swept->items[i], true);
  for (int32_t i = swept->count - 1; i >= 0 && swept->count <= most; i--)
    add_neighbours(sections, swept->items[i], false);
  return swept->count <= most;
}
