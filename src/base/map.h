// A hash map from 64-bit keys to non-negative integers. It cannot be iterated, so no result can depend on its
// layout. A zeroed map is an empty one.
#ifndef MG_BASE_MAP_H
#define MG_BASE_MAP_H

#include "mangonel/base.h"

enum { MG_NONE = -1 };

typedef struct mg_map_slot {
  uint64_t key;
  int32_t value; // MG_NONE in an empty slot
} mg_map_slot;

typedef struct mg_map {
  mg_map_slot *slots;
  int32_t count, capacity; // the capacity is a power of two, and at least twice the count
} mg_map;

// Makes room for `extra` more keys.
mg_status mg_map_make_room(mg_map *map, int32_t extra);
// MG_NONE if the key is absent.
int32_t mg_map_get(const mg_map *map, uint64_t key);
// Adds or replaces. The map must have room.
void mg_map_set(mg_map *map, uint64_t key, int32_t value);
void mg_map_remove(mg_map *map, uint64_t key);
void mg_map_free(mg_map *map);

#endif
