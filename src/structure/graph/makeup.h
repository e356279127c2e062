// A block's makeup is its material, its bulk and its condition. All that are alike and as new share a record, whose
// number is the material's id; any other block has a record to itself. Record 0 is the makeup of ground.
#ifndef MG_STRUCTURE_GRAPH_MAKEUP_H
#define MG_STRUCTURE_GRAPH_MAKEUP_H

#include "base/array.h"
#include "base/map.h"
#include "generated/structure.h"
#include "mangonel/structure.h"
#include "structure/graph/exact_sum.h"
#include "structure/strength.h"

#define MG_AS_NEW ((mg_condition){.damage = 0, .reinforcement = 1, .heat = 1, .fitting = 1})

enum { MG_GROUND_MAKEUP = 0 };

enum { MG_REACH_PER_CELL = 256 };

// How much there is of a node.
typedef struct mg_bulk {
  double volume;
  double area;   // its mean level section, over which the flow model spreads its load
  int32_t reach; // what it adds to the length of an arm, in parts of a cell
} mg_bulk;

#define MG_BLOCK_BULK ((mg_bulk){1, 1, MG_REACH_PER_CELL})

typedef struct mg_makeup {
  double capacity; // its strength times its area
  double mass;
  mg_exact_sum exact_mass;
  mg_material material;
  mg_condition condition;
  double strength; // in compression, of a unit of area
  mg_bulk bulk;
  int32_t shared; // the record of this material as new
  int32_t next;   // of a shared record, the next whose material has the same hash; of a free one, the next free
} mg_makeup;

typedef struct mg_makeups {
  MG_ARRAY(mg_makeup) records;
  mg_map by_hash;
  int32_t free_record;
  int32_t materials_made; // since the table was last compacted
  double block_size;      // m, for which the capacities are
} mg_makeups;

static inline mg_strengths mg_strengths_of(const mg_makeup *makeup) {
  return mg_strengths_at(&makeup->material, makeup->strength);
}

static inline double mg_tension_of(const mg_makeup *makeup) {
  return makeup->material.exempt ? MG_UNBREAKABLE : real_min(mg_strengths_of(makeup).tension, MG_UNBREAKABLE);
}

bool mg_same_material(const mg_material *a, const mg_material *b);
bool mg_same_condition(const mg_condition *a, const mg_condition *b);
uint64_t mg_makeup_hash(const mg_makeup *makeup);

mg_status mg_makeups_init(mg_makeups *makeups);
void mg_makeups_free(mg_makeups *makeups);
void mg_makeups_set_block_size(mg_makeups *makeups, double block_size);
// Finds a material's shared record, or makes it. It lasts until the table is compacted.
mg_status mg_makeups_share(mg_makeups *makeups, const mg_material *material, mg_bulk bulk, int32_t *shared);
// Turns one block's `*record` into the record of a shared material in some condition.
mg_status mg_makeups_assign(mg_makeups *makeups, int32_t *record, int32_t shared, const mg_condition *condition);
// Says that a block no longer has this record.
void mg_makeups_release(mg_makeups *makeups, int32_t record);
// Keeps just the records of these `count` owners, and of their materials, and gives each owner its record's new number.
// Needs no memory.
void mg_makeups_compact(mg_makeups *makeups, int32_t *owners, int32_t count);

#endif
