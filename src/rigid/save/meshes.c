#include "rigid/save/meshes.h"

#include "base/status.h"
#include "geometry/meshes/catalog.h"
#include "rigid/state/save_ranges.h"

typedef struct mesh_row {
  mg_mesh_id id;
  int32_t holds;
  mg_mesh_data data;
} mesh_row;

#define MG_ROW mesh_row
static const mg_field MESH_FIELDS[] = {
    MG_KEY("mesh", id, MG_ID),
    MG_FIELD("type", data.type, MG_SHAPE_MESH, MG_SHAPE_HEIGHT_FIELD),
    MG_FIELD("holds", holds, 0, MG_ID_SLOTS),
    MG_FIELD("columns", data.field.columns, 0, MG_MAX_FIELD_SIDE),
    MG_FIELD("rows", data.field.rows, 0, MG_MAX_FIELD_SIDE),
    MG_FIELD("columnSpacing", data.field.column_spacing, 0, MG_MAX_SIZE),
    MG_FIELD("rowSpacing", data.field.row_spacing, 0, MG_MAX_SIZE),
    MG_FIELD("isYUp", data.field.is_y_up, MG_FLAG),
    MG_FIELD("numbers", data.number_count, MG_COUNT),
    MG_FIELD("indices", data.index_count, MG_COUNT),
    MG_FIELD("materials", data.material_count, MG_COUNT),
    MG_FIELD("materialIndices", data.material_index_count, MG_COUNT),
};
static const mg_table MESHES = MG_TABLE("meshes", MG_ID_SLOTS, MESH_FIELDS);
#undef MG_ROW

// ---- Each kind of array is a table, in which the meshes' arrays follow one another

typedef struct number_row {
  float number;
} number_row;
typedef struct index_row {
  uint32_t vertex;
} index_row;
typedef struct material_row {
  mg_surface surface;
} material_row;
typedef struct part_row {
  uint8_t material;
} part_row;

#define MG_ROW number_row
static const mg_field NUMBER_FIELDS[] = {MG_FIELD("number", number, MG_WITHIN(MG_MAX_SIZE))};
static const mg_table NUMBERS = MG_TABLE("meshNumbers", INT32_MAX, NUMBER_FIELDS);
#undef MG_ROW
#define MG_ROW index_row
static const mg_field INDEX_FIELDS[] = {MG_FIELD("vertex", vertex, 0, MG_MAX_MESH_VERTICES)};
static const mg_table INDICES = MG_TABLE("meshIndices", INT32_MAX, INDEX_FIELDS);
#undef MG_ROW
#define MG_ROW material_row
static const mg_field MATERIAL_FIELDS[] = {MG_SURFACE_FIELDS("", surface)};
static const mg_table MATERIALS = MG_TABLE("meshMaterials", INT32_MAX, MATERIAL_FIELDS);
#undef MG_ROW
#define MG_ROW part_row
static const mg_field PART_FIELDS[] = {MG_FIELD("material", material, 0, UINT8_MAX)};
static const mg_table PARTS = MG_TABLE("meshMaterialIndices", INT32_MAX, PART_FIELDS);

typedef struct array_kind {
  const mg_table *table;
  size_t items_at, count_at; // in an mg_mesh_data
} array_kind;

#define ARRAY_KIND(table, items, count)                                                                                \
  { &table, offsetof(mg_mesh_data, items), offsetof(mg_mesh_data, count) }
enum { KIND_COUNT = 4 };
static const array_kind KINDS[KIND_COUNT] = {
    ARRAY_KIND(NUMBERS, numbers, number_count),
    ARRAY_KIND(INDICES, indices, index_count),
    ARRAY_KIND(MATERIALS, materials, material_count),
    ARRAY_KIND(PARTS, material_indices, material_index_count),
};

static mg_rows array_of(const mg_mesh_data *data, const array_kind *kind) {
  mg_rows array;
  memcpy(&array.items, (const char *)data + kind->items_at, sizeof array.items);
  memcpy(&array.count, (const char *)data + kind->count_at, sizeof array.count);
  return array;
}

// ---- Writing

static void write_arrays(mg_writer *writer, const mg_geometry_store *store, const array_kind *kind) {
  int64_t count = 0;
  MG_EACH(const mg_mesh_slot, slot, &store->meshes) count += slot->mesh ? array_of(&slot->mesh->source, kind).count : 0;
  if (count > MG_MAX_FILE_BYTES) writer->status = MG_LIMIT_EXCEEDED;
  char *rows = count > 0 ? mg_writer_rows(writer, kind->table, (int32_t)count) : NULL, *end = rows;
  if (!rows) return;
  MG_EACH(const mg_mesh_slot, slot, &store->meshes) {
    if (!slot->mesh) continue;
    mg_rows array = array_of(&slot->mesh->source, kind);
    size_t size = (size_t)array.count * (size_t)kind->table->row_size;
    end = (char *)memcpy(end, array.items, size) + size;
  }
  mg_write_table(writer, kind->table, rows, (int32_t)count);
}

void mg_write_meshes(mg_writer *writer, mg_geometry_store *store) {
  mesh_row *rows = mg_writer_rows(writer, &MESHES, store->meshes.count);
  if (!rows) return;
  int32_t count = 0;
  MG_EACH(const mg_mesh_slot, slot, &store->meshes) {
    if (slot->mesh) rows[count++] = (mesh_row){slot->handle.id, slot->holds, slot->mesh->source};
  }
  mg_write_table(writer, &MESHES, rows, count);
  for (int i = 0; i < KIND_COUNT; i++) write_arrays(writer, store, &KINDS[i]);
  mg_write_vacancies(writer, "vacantMeshes", mg_slots_of(&store->meshes));
}

// ---- Reading

// Points a mesh's arrays at the front of what is left of their tables.
static bool take_arrays(mg_mesh_data *data, mg_rows left[KIND_COUNT]) {
  for (int i = 0; i < KIND_COUNT; i++) {
    int32_t count = array_of(data, &KINDS[i]).count;
    if (count > left[i].count) return false;
    memcpy((char *)data + KINDS[i].items_at, &left[i].items, sizeof left[i].items);
    if (count > 0) left[i].items = (char *)left[i].items + (size_t)count * (size_t)KINDS[i].table->row_size;
    left[i].count -= count;
  }
  return true;
}

mg_status mg_read_meshes(mg_reader *reader, mg_geometry_store *store) {
  mg_rows table, left[KIND_COUNT];
  MG_TRY(mg_read_table(reader, &MESHES, &table));
  for (int i = 0; i < KIND_COUNT; i++) MG_TRY(mg_read_table(reader, KINDS[i].table, &left[i]));
  MG_TRY(mg_read_vacancies(reader, "vacantMeshes", mg_slots_of(&store->meshes), table.count));
  for (int32_t i = 0; i < table.count; i++) {
    mesh_row *row = (mesh_row *)table.items + i;
    mg_mesh_slot *slot = mg_claim_slot(mg_slots_of(&store->meshes), row->id);
    MG_TRY(mg_expect(reader, slot, &MESHES, "mesh", i));
    mg_mesh *mesh = NULL;
    mg_status status = take_arrays(&row->data, left) ? mg_mesh_recreate(reader->at_hand, row->id, &row->data, &mesh)
                                                     : MG_INVALID_ARGUMENT;
    MG_TRY(status == MG_OUT_OF_MEMORY ? status : mg_expect(reader, status == MG_OK, &MESHES, NULL, i));
    *slot = (mg_mesh_slot){{row->id, true}, row->holds, row->holds, mesh};
    mesh->id = row->id;
  }
  for (int i = 0; i < KIND_COUNT; i++) MG_TRY(mg_expect(reader, left[i].count == 0, KINDS[i].table, NULL, 0));
  return MG_OK;
}

mg_status mg_check_read_meshes(const mg_reader *reader, const mg_geometry_store *store) {
  int32_t row = 0;
  MG_EACH(const mg_mesh_slot, slot, &store->meshes) {
    if (slot->mesh) MG_TRY(mg_expect(reader, slot->users > 0, &MESHES, "holds", row++));
  }
  return MG_OK;
}
