// A level on its way into a siege.
#ifndef MG_SIEGE_LEVEL_LEVEL_H
#define MG_SIEGE_LEVEL_LEVEL_H

#include "siege/state/siege.h"

// Its arrays are the caller's, until a stage that changes one puts a copy in its place.
typedef struct mg_level_source {
  const mg_cell *cells;
  const mg_material *materials;
  const uint32_t *material_indices, *tags;
  const mg_change *changes;
  const mg_strut *weak_joins;
  const mg_structure_piece *pieces;
  int32_t count, material_count, change_count, weak_join_count, piece_count;
  mg_solid_reader shapes;
  void *copies[8]; // which it owns
  int32_t copy_count;
} mg_level_source;

// Room that lasts as long as the level, which starts as a copy of `items` unless that is null. Null if there is none.
void *mg_level_room(mg_level_source *level, const void *items, int32_t count, size_t item_size);

#endif
