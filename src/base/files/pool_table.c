#include "base/files/pool_table.h"

#include "base/status.h"

#define MG_ROW mg_handle
static const mg_field FIELDS[] = {MG_FIELD("lastId", id, MG_ID)};

static mg_handle *handle_at(mg_slots pool, int32_t index) {
  assert(index >= 0 && index < *pool.capacity);
  char *items;
  memcpy(&items, pool.items, sizeof items);
  return (mg_handle *)(items + (size_t)index * pool.item_size);
}

static bool is_used_up(mg_handle handle) { return !handle.alive && handle.id > UINT32_MAX - MG_ID_SLOTS; }

void mg_write_vacancies(mg_writer *writer, const char *table, mg_slots pool) {
  mg_table vacancies = MG_TABLE(table, MG_ID_SLOTS, FIELDS);
  mg_handle *rows = mg_writer_rows(writer, &vacancies, *pool.count);
  if (!rows) return;
  int32_t count = 0;
  MG_EACH(const int32_t, index, pool.vacant) {
    assert(!handle_at(pool, *index)->alive && !is_used_up(*handle_at(pool, *index)));
    rows[count++] = *handle_at(pool, *index);
  }
  for (int32_t index = 0; index < *pool.count; index++)
    if (is_used_up(*handle_at(pool, index))) rows[count++] = *handle_at(pool, index);
  mg_write_table(writer, &vacancies, rows, count);
}

mg_status mg_read_vacancies(mg_reader *reader, const char *table, mg_slots pool, int32_t living) {
  assert(*pool.count == 0 && pool.vacant->count == 0 && living <= MG_ID_SLOTS);
  mg_table vacancies = MG_TABLE(table, MG_ID_SLOTS - living, FIELDS);
  mg_rows rows;
  MG_TRY(mg_read_table(reader, &vacancies, &rows));
  int32_t count = rows.count + living;
  if (count == 0) return MG_OK;
  MG_TRY(mg_array_grow(pool.items, pool.capacity, count, pool.item_size));
  MG_TRY(mg_array_ensure(pool.vacant, *pool.capacity));
  memset(handle_at(pool, 0), 0, (size_t)count * pool.item_size);
  *pool.count = count;
  for (int32_t i = 0; i < rows.count; i++) {
    mg_handle last = ((const mg_handle *)rows.items)[i], *slot = mg_claim_slot(pool, last.id);
    MG_TRY(mg_expect(reader, slot, &vacancies, "lastId", i));
    *slot = last;
    if (!is_used_up(last)) mg_array_push(pool.vacant, mg_id_index(last.id));
  }
  return MG_OK;
}

void *mg_claim_slot(mg_slots pool, uint32_t id) {
  mg_handle *slot = mg_id_index(id) < *pool.count ? handle_at(pool, mg_id_index(id)) : NULL;
  return slot && slot->id == 0 ? slot : NULL;
}
