#include "siege/state/siege.h"

#include "invariants/invariants.h"
#include "siege/bodies/fragments.h"
#include "siege/rubble/edges.h"
#include "siege/save/fragments.h"

static void check_fragment(const mg_siege *siege, const mg_fragment *fragment) {
  const mg_body *body = mg_rigid_body(siege->world, fragment->body);
  CHECK((fragment->kind == MG_FRAGMENT_RUBBLE) == (fragment->count > 0));
  CHECK(fragment->kind == MG_FRAGMENT_STRUT ? mg_is_fixture(siege, fragment->body, MG_SHAPE_CAPSULE, 0)
                                            : body_is_dynamic(body));
  CHECK_EQ(fragment->first_blow, MG_NONE);
  for (int32_t i = 1; i < fragment->count; i++)
    CHECK(mg_compare_cells(fragment->blocks[i - 1].cell, fragment->blocks[i].cell) <= 0);
  for (int32_t i = 0; i < fragment->count; i++) {
    const mg_block *block = &fragment->blocks[i];
    CHECK(block->material < siege->fragments.palette.materials.count);
    CHECK(block->celsius > 0 ? fragment->is_hot && siege->fragments.has_heat : !block->is_burning);
  }
  for (int32_t i = 0; i < fragment->edge_count; i++)
    CHECK(mg_chunk_holds(fragment, fragment->edges[i].from, fragment->edges[i].to));
}

void check_siege(const mg_siege *siege) {
  const mg_world *world = siege->world;
  check_structure(siege->structure);
  check_world(world);
  CHECK(mg_is_fixture(siege, siege->ground_body, MG_SHAPE_PLANE, 0));
  CHECK(mg_is_fixture(siege, siege->blocks_body, MG_SHAPE_GRID, siege->standing.parts.count));
  int32_t struts = 0;
  MG_EACH(const mg_fragment, fragment, &siege->fragments.at) {
    if (mg_fragment_of(siege, fragment->body) != fragment) continue;
    check_fragment(siege, fragment);
    struts += fragment->kind == MG_FRAGMENT_STRUT;
  }
  MG_EACH(const mg_strut_body, strut, &siege->fragments.struts) struts -= mg_fragment_of(siege, strut->body) != NULL;
  CHECK_EQ(struts, 0);
  const mg_hot_array *hot = &siege->fire.blocks;
  for (int32_t i = 1; i < hot->count; i++) CHECK(mg_cell_precedes(hot->items[i - 1].cell, hot->items[i].cell));
  CHECK(siege->fire.journal_seen <= mg_structure_journal(siege->structure).count);
  CHECK(siege->events_reported <= siege->events.count);
}
