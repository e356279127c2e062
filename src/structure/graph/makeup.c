#include "structure/graph/makeup.h"

#include <math.h>

#include "base/hash.h"
#include "base/status.h"
#include "structure/host.h"

mg_material mg_make_material(double mass, double max_load) {
  mg_material material = mg_material_defaults();
  material.mass = mass;
  material.max_load = max_load;
  return material;
}

bool mg_same_material(const mg_material *a, const mg_material *b) {
  return a->mass == b->mass && a->max_load == b->max_load && a->blast_resistance == b->blast_resistance &&
         a->fire_resistance == b->fire_resistance && a->thermal_class == b->thermal_class && a->exempt == b->exempt &&
         a->tensile == b->tensile && a->shear == b->shear && a->stiffness == b->stiffness && a->friction == b->friction;
}

bool mg_same_condition(const mg_condition *a, const mg_condition *b) {
  return a->damage == b->damage && a->reinforcement == b->reinforcement && a->heat == b->heat &&
         a->fitting == b->fitting && a->cracks == b->cracks;
}

uint64_t mg_material_hash(const mg_material *material) {
  uint64_t hash = mg_hash_word(material->thermal_class, (uint64_t)material->exempt << 32);
  hash = mg_hash_real(mg_hash_real(hash, material->mass), material->max_load);
  hash = mg_hash_real(mg_hash_real(mg_hash_real(hash, material->tensile), material->shear), material->stiffness);
  if (material->friction > 0) hash = mg_hash_real(hash, material->friction);
  return mg_hash_real(mg_hash_real(hash, material->blast_resistance), material->fire_resistance);
}

uint64_t mg_makeup_hash(const mg_makeup *makeup) {
  const mg_condition *condition = &makeup->condition;
  uint64_t hash = mg_hash_word(mg_material_hash(&makeup->material), condition->cracks);
  hash = mg_hash_real(mg_hash_real(hash, condition->damage), condition->reinforcement);
  return mg_hash_real(mg_hash_real(hash, condition->heat), condition->fitting);
}

static uint64_t key_of(const mg_material *material, mg_bulk bulk) {
  return mg_hash_vec(mg_material_hash(material), vec(bulk.volume, bulk.area, bulk.reach));
}

static void work_out_capacity(mg_makeup *makeup, double block_size) {
  makeup->strength = mg_capacity(&makeup->material, &makeup->condition, block_size);
  makeup->capacity = makeup->strength * makeup->bulk.area;
}

mg_status mg_makeups_init(mg_makeups *makeups) {
  MG_TRY(mg_array_make_room(&makeups->records, 1));
  mg_array_push(&makeups->records,
                (mg_makeup){.capacity = HUGE_VAL, .condition = MG_AS_NEW, .strength = HUGE_VAL, .bulk = MG_BLOCK_BULK});
  makeups->block_size = 1;
  return MG_OK;
}

void mg_makeups_set_block_size(mg_makeups *makeups, double block_size) {
  makeups->block_size = block_size;
  for (int32_t record = MG_GROUND_MAKEUP + 1; record < makeups->records.count; record++)
    work_out_capacity(&makeups->records.items[record], block_size);
}

void mg_makeups_free(mg_makeups *makeups) {
  mg_array_free(&makeups->records);
  mg_map_free(&makeups->by_hash);
}

mg_status mg_makeups_share(mg_makeups *makeups, const mg_material *material, mg_bulk bulk, int32_t *shared) {
  uint64_t hash = key_of(material, bulk);
  int32_t first = mg_map_get(&makeups->by_hash, hash);
  for (*shared = first; *shared != MG_NONE; *shared = makeups->records.items[*shared].next) {
    const mg_makeup *known = &makeups->records.items[*shared];
    assert(known->shared == *shared);
    if (mg_same_material(&known->material, material) && known->bulk.volume == bulk.volume &&
        known->bulk.area == bulk.area && known->bulk.reach == bulk.reach)
      return MG_OK;
  }
  // Never a free record: undoing an edit counts on finding those that the edit freed.
  MG_TRY(mg_array_make_room(&makeups->records, 1));
  MG_TRY(mg_map_make_room(&makeups->by_hash, 1));
  *shared = makeups->records.count;
  double mass = real_min(material->mass * bulk.volume, MG_MAX_QUANTITY) + 0.0;
  mg_makeup made = {0, mass, mg_exact_from(mass), *material, MG_AS_NEW, 0, bulk, *shared, first};
  work_out_capacity(&made, makeups->block_size);
  made.material.mass += 0.0; // -0 and 0 are one material, whichever came first
  mg_array_push(&makeups->records, made);
  mg_map_set(&makeups->by_hash, hash, *shared);
  makeups->materials_made++;
  return MG_OK;
}

static mg_status take_record(mg_makeups *makeups, int32_t *record) {
  if (makeups->free_record) {
    *record = makeups->free_record;
    assert(makeups->records.items[*record].shared != *record); // a shared record is never freed
    makeups->free_record = makeups->records.items[*record].next;
    return MG_OK;
  }
  MG_TRY(mg_array_make_room(&makeups->records, 1));
  *record = makeups->records.count++;
  return MG_OK;
}

mg_status mg_makeups_assign(mg_makeups *makeups, int32_t *record, int32_t shared, const mg_condition *condition) {
  assert(makeups->records.items[shared].shared == shared);
  if (mg_same_condition(condition, &MG_AS_NEW)) {
    mg_makeups_release(makeups, *record);
    *record = shared;
    return MG_OK;
  }
  if (makeups->records.items[*record].shared == *record) MG_TRY(take_record(makeups, record));
  mg_makeup *own = &makeups->records.items[*record];
  *own = makeups->records.items[shared];
  own->condition = *condition;
  work_out_capacity(own, makeups->block_size);
  return MG_OK;
}

void mg_makeups_release(mg_makeups *makeups, int32_t record) {
  if (makeups->records.items[record].shared == record) return;
  assert(record != makeups->free_record);
  makeups->records.items[record].next = makeups->free_record;
  makeups->free_record = record;
}

// Leaves in each record's `next` the number that it will have, or MG_NONE if it is to go.
static void renumber(mg_makeups *makeups, const int32_t *owners, int32_t count) {
  mg_makeup *records = makeups->records.items;
  MG_EACH(mg_makeup, makeup, &makeups->records) makeup->next = MG_NONE;
  records[MG_GROUND_MAKEUP].next = 0;
  for (int32_t i = 0; i < count; i++) records[owners[i]].next = records[records[owners[i]].shared].next = 0;
  int32_t kept = 0;
  MG_EACH(mg_makeup, makeup, &makeups->records) {
    if (makeup->next != MG_NONE) makeup->next = kept++;
  }
}

void mg_makeups_compact(mg_makeups *makeups, int32_t *owners, int32_t count) {
  mg_makeup *records = makeups->records.items;
  renumber(makeups, owners, count);
  for (int32_t i = 0; i < count; i++) owners[i] = records[owners[i]].next;
  for (int32_t old = 1; old < makeups->records.count; old++) {
    if (records[old].shared == old) mg_map_remove(&makeups->by_hash, key_of(&records[old].material, records[old].bulk));
    records[old].shared = records[records[old].shared].next;
  }
  int32_t kept = 1;
  for (int32_t old = 1; old < makeups->records.count; old++) {
    if (records[old].next != MG_NONE) records[kept++] = records[old];
  }
  for (int32_t record = 1; record < kept; record++) {
    if (records[record].shared != record) continue;
    uint64_t hash = key_of(&records[record].material, records[record].bulk);
    records[record].next = mg_map_get(&makeups->by_hash, hash);
    mg_map_set(&makeups->by_hash, hash, record);
  }
  assert(makeups->by_hash.count < kept);
  makeups->records.count = kept;
  makeups->free_record = 0;
  makeups->materials_made = 0;
}
