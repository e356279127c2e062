#include "siege/siege.h"

#include "invariants/invariants.h"
#include "siege/save.h"

static void check_piece(const mg_siege *siege, const mg_piece *piece) {
  const mg_body *body = &siege->world->bodies.items[mg_id_index(piece->body)];
  CHECK((piece->kind == MG_PIECE_RUBBLE) == (piece->count > 0));
  CHECK(piece->kind == MG_PIECE_STRUT ? mg_is_fixture(siege, piece->body, MG_SHAPE_CAPSULE) : body_is_dynamic(body));
  CHECK_EQ(piece->first_blow, MG_NONE);
  for (int32_t i = 1; i < piece->count; i++)
    CHECK(mg_compare_cells(piece->blocks[i - 1].cell, piece->blocks[i].cell) <= 0);
}

void check_siege(const mg_siege *siege) {
  const mg_world *world = siege->world;
  check_structure(siege->structure);
  check_world(world);
  CHECK(mg_is_fixture(siege, world_id_at(world, siege->ground_body), MG_SHAPE_PLANE));
  CHECK(mg_is_fixture(siege, world_id_at(world, siege->blocks_body), MG_SHAPE_GRID));
  int32_t struts = 0;
  MG_EACH(const mg_piece, piece, &siege->pieces.at) {
    if (mg_piece_of(siege, piece->body) != piece) continue;
    check_piece(siege, piece);
    struts += piece->kind == MG_PIECE_STRUT;
  }
  MG_EACH(const mg_strut_body, strut, &siege->pieces.struts) struts -= mg_piece_of(siege, strut->body) != NULL;
  CHECK_EQ(struts, 0);
  MG_EACH(const mg_strut_body, strut, &siege->pieces.fallen_struts) {
    const mg_piece *chunk = mg_piece_of(siege, strut->body);
    CHECK(!chunk || mg_chunk_holds(chunk, strut->from, strut->to));
    CHECK(strut == siege->pieces.fallen_struts.items || mg_compare_fallen_struts(strut - 1, strut) <= 0);
  }
  const mg_hot_array *hot = &siege->fire.blocks;
  for (int32_t i = 1; i < hot->count; i++) CHECK(mg_cell_precedes(hot->items[i - 1].cell, hot->items[i].cell));
  CHECK(siege->fire.journal_seen <= mg_structure_journal(siege->structure).count);
  CHECK(siege->events_told <= siege->events.count);
}
