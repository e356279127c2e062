#include "structure/balance/slabs.h"

#include "base/status.h"
#include "structure/balance/balance.h"

static void unlink_contact(mg_slabs *slabs, int32_t slab, int32_t link) {
  mg_slab_contact *contacts = slabs->contacts.items;
  int32_t *at = &slabs->pool.items[slab].first_contact;
  while (*at != link) at = &contacts[*at / 2].next[*at % 2];
  *at = contacts[link / 2].next[link % 2];
}

// Its blocks are left among the reshaped nodes.
static void dissolve(mg_graph *graph, mg_slabs *slabs, int32_t slab) {
  if (slab == MG_NONE) return;
  MG_EACH_SLAB_LINK(link, slabs, slab) {
    if (slab_beyond(slabs, link) != MG_NONE) unlink_contact(slabs, slab_beyond(slabs, link), link ^ 1);
    mg_pool_release(&slabs->contacts, link / 2);
  }
  MG_EACH_SLAB_BLOCK(block, slabs, slab) {
    slabs->members.items[block].slab = MG_NONE;
    mg_set_add(&graph->reshaped, block);
  }
  slabs->pool.items[slab].overhangs = false;
  mg_pool_release(&slabs->pool, slab);
}

static bool leaves_tile(mg_cell cell, int face) {
  mg_cell next = mg_cell_beyond(cell, face);
  return ((cell.x ^ next.x) | (cell.z ^ next.z)) >> MG_TILE_BITS != 0;
}

// Lists in the queue the blocks of a new slab, which swallows any that a new block has joined.
static int32_t gather(mg_graph *graph, mg_slabs *slabs, int32_t seed, int32_t slab) {
  int32_t count = 1;
  graph->queue[0] = seed;
  slabs->members.items[seed].slab = slab;
  for (int32_t head = 0; head < count; head++) {
    mg_cell cell = mg_cell_of(graph, graph->queue[head]);
    const int32_t *neighbours = mg_edges_of(graph, graph->queue[head]).to;
    for (int face = 0; face < MG_DOWN; face++) {
      int32_t next = neighbours[face];
      if (!mg_is_block(graph, next) || slab_of(slabs, next) == slab || leaves_tile(cell, face)) continue;
      dissolve(graph, slabs, slab_of(slabs, next));
      slabs->members.items[next].slab = slab;
      graph->queue[count++] = next;
    }
  }
  return count;
}

// `borne` is the one of the two ends that stands on the other, if `is_footing`.
static int32_t add_contact(mg_slabs *slabs, int32_t borne, int32_t other, bool is_footing, bool is_bond) {
  int32_t index = mg_pool_take(&slabs->contacts);
  mg_slab_contact *contact = &slabs->contacts.items[index];
  *contact = (mg_slab_contact){{slab_of(slabs, borne), slab_of(slabs, other)},
                               .is_footing = is_footing,
                               .is_bond = is_bond,
                               .blocks = {borne, is_bond ? other : borne, borne, borne}};
  for (int side = 0; side < 2 && contact->slabs[side] != MG_NONE; side++) {
    int32_t *first = &slabs->pool.items[contact->slabs[side]].first_contact;
    contact->next[side] = *first;
    *first = 2 * index + side;
  }
  return index;
}

static void add_strut_or_bond(const mg_graph *graph, mg_slabs *slabs, int32_t block, int32_t other) {
  const mg_bond *bond = mg_bond_between(graph, block, other);
  double rise = bond ? mg_bond_normal_from(bond, block).y : 0;
  bool bears_other = rise > MG_UPRIGHT_BOND && mg_is_block(graph, other);
  add_contact(slabs, bears_other ? other : block, bears_other ? block : other, bears_other || rise < -MG_UPRIGHT_BOND,
              true);
}

static void stretch_corners(const mg_graph *graph, mg_slab_contact *contact, int32_t block) {
  mg_cell cell = mg_cell_of(graph, block);
  for (int corner = 0; corner < MG_CONTACT_CORNERS; corner++) {
    mg_cell best = mg_cell_of(graph, contact->blocks[corner]);
    if ((corner & 1 ? cell.x - best.x : best.x - cell.x) + (corner & 2 ? cell.z - best.z : best.z - cell.z) > 0)
      contact->blocks[corner] = block;
  }
}

static bool overhangs(const mg_graph *graph, const mg_slabs *slabs, int32_t slab) {
  MG_EACH_SLAB_BLOCK(block, slabs, slab) {
    if (!mg_edges_of(graph, block).to[MG_DOWN]) return true;
  }
  return false;
}

// `grounds` are the new slab's contacts with ground that is not under it, and that is.
static void add_link(const mg_graph *graph, mg_slabs *slabs, int32_t block, int face, int32_t grounds[2]) {
  int32_t other = mg_edges_of(graph, block).to[face], *known = &grounds[face == MG_DOWN];
  bool bears_other = false;
  if (mg_is_block(graph, other)) {
    mg_slab *theirs = &slabs->pool.items[slab_of(slabs, other)];
    if (theirs->visit != slabs->visits) theirs->visit = slabs->visits, theirs->found = MG_NONE;
    known = &theirs->found;
    bears_other = face == MG_UP;
    // A new block may have filled the last gap under it.
    if (bears_other && *known == MG_NONE && theirs->overhangs)
      theirs->overhangs = overhangs(graph, slabs, slab_of(slabs, other));
  }
  int32_t borne = bears_other ? other : block;
  bool is_footing = bears_other || face == MG_DOWN;
  if (*known == MG_NONE) *known = add_contact(slabs, borne, bears_other ? block : other, is_footing, false);
  if (is_footing) stretch_corners(graph, &slabs->contacts.items[*known], borne);
}

// A block that has no slab yet will make its own contacts.
static mg_status add_contacts(const mg_graph *graph, mg_slabs *slabs, int32_t block, int32_t grounds[2]) {
  mg_edges edges = mg_edges_of(graph, block);
  MG_TRY(mg_pool_make_room(&slabs->contacts, edges.count));
  for (int32_t i = 0; i < edges.count; i++) {
    int32_t other = edges.to[i], theirs = slab_of(slabs, other);
    if (theirs == slab_of(slabs, block) || (theirs == MG_NONE && !mg_is_ground(graph, other))) continue;
    if (i < MG_FACES) add_link(graph, slabs, block, i, grounds);
    if (i >= MG_FACES) add_strut_or_bond(graph, slabs, block, other);
  }
  return MG_OK;
}

// Its blocks are taken in canonical order, so that its sums do not depend on the seed.
static mg_status make_slab(mg_graph *graph, mg_slabs *slabs, int32_t seed) {
  MG_TRY(mg_pool_make_room(&slabs->pool, 1));
  int32_t index = mg_pool_take(&slabs->pool), count = gather(graph, slabs, seed, index);
  MG_TRY(mg_graph_sort(graph, graph->queue, count));
  mg_slab *slab = &slabs->pool.items[index];
  *slab = (mg_slab){.first_block = graph->queue[0], .first_contact = MG_NONE};
  mg_cell origin = slab_origin(graph, slab);
  int32_t grounds[2] = {MG_NONE, MG_NONE};
  slabs->visits++;
  for (int32_t i = 0; i < count; i++) {
    int32_t block = graph->queue[i];
    slabs->members.items[block].next = i + 1 < count ? graph->queue[i + 1] : MG_NONE;
    slab->weight =
        weight_sum(slab->weight, weight_at(mg_makeup_of(graph, block)->mass, mg_offset_from(graph, origin, block)));
    slab->overhangs |= !mg_edges_of(graph, block).to[MG_DOWN];
    MG_TRY(add_contacts(graph, slabs, block, grounds));
  }
  return MG_OK;
}

static mg_status remake(mg_graph *graph, mg_slabs *slabs) {
  MG_TRY(mg_array_reserve(&slabs->members, graph->capacity));
  while (slabs->members.count < graph->end) {
    mg_set_add(&graph->reshaped, slabs->members.count);
    mg_array_push(&slabs->members, (mg_slab_member){MG_NONE, MG_NONE});
  }
  for (int32_t i = mg_set_list(&graph->reshaped, NULL, graph->spare) - 1; i >= 0; i--)
    dissolve(graph, slabs, slab_of(slabs, graph->spare[i]));
  for (int32_t i = mg_set_list(&graph->reshaped, NULL, graph->spare) - 1; i >= 0; i--) {
    int32_t node = graph->spare[i];
    if (mg_is_block(graph, node) && slab_of(slabs, node) == MG_NONE) MG_TRY(make_slab(graph, slabs, node));
  }
  return MG_OK;
}

mg_status mg_slabs_update(mg_graph *graph, mg_slabs *slabs) {
  mg_status status = remake(graph, slabs);
  if (status != MG_OK) mg_slabs_free(slabs);
  mg_set_clear(&graph->reshaped);
  return status;
}
