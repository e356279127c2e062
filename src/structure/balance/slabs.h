// A structure as slabs, which are far fewer than its blocks. No horizontal section divides a slab, so balance can be
// judged on them, and a change remakes only those that it touches.
#ifndef MG_STRUCTURE_BALANCE_SLABS_H
#define MG_STRUCTURE_BALANCE_SLABS_H

#include "structure/graph/graph.h"
#include "structure/state/sections.h"

// A tile is 2 to this power of cells along each side. Larger ones make a sweep cheaper, and a change dearer.
enum { MG_TILE_BITS = 5, MG_MAX_SLAB_BLOCKS = 1 << 2 * MG_TILE_BITS };

// Brings them up to date with the graph's `reshaped` nodes. If memory runs out, all are forgotten.
mg_status mg_slabs_update(mg_graph *graph, mg_slabs *slabs);

// MG_NONE for ground.
static inline int32_t slab_of(const mg_slabs *slabs, int32_t node) { return slabs->members.items[node].slab; }
// The slab at the other end of a contact's link.
static inline int32_t slab_beyond(const mg_slabs *slabs, int32_t link) {
  return slabs->contacts.items[link / 2].slabs[1 - link % 2];
}
// Whether a link's own slab stands on the one beyond it.
static inline bool slab_stands_by(const mg_slabs *slabs, int32_t link) {
  return link % 2 == 0 && slabs->contacts.items[link / 2].is_footing;
}
// Whether it is new to the search at hand.
static inline bool slab_visit(mg_slabs *slabs, int32_t slab) {
  if (slab == MG_NONE || slabs->pool.items[slab].visit == slabs->visits) return false;
  slabs->pool.items[slab].visit = slabs->visits;
  return true;
}
// The cell about which its weight is taken.
static inline mg_cell slab_origin(const mg_graph *graph, const mg_slab *slab) {
  return mg_cell_holding(mg_center_of(graph, slab->first_block));
}

static inline mg_weight weight_sum(mg_weight a, mg_weight b) {
  return (mg_weight){a.mass + b.mass, a.along_x + b.along_x, a.along_z + b.along_z};
}
static inline mg_weight weight_at(double mass, mg_vec3 at) { return (mg_weight){mass, mass * at.x, mass * at.z}; }

#define MG_EACH_SLAB_LINK(link, slabs, slab)                                                                           \
  for (int32_t link = (slabs)->pool.items[slab].first_contact; link != MG_NONE;                                        \
       link = (slabs)->contacts.items[link / 2].next[link % 2])

#define MG_EACH_SLAB_BLOCK(block, slabs, slab)                                                                         \
  for (int32_t block = (slabs)->pool.items[slab].first_block; block != MG_NONE;                                        \
       block = (slabs)->members.items[block].next)

#endif
