#include "geometry/meshes/catalog.h"

#include "base/hash.h"
#include "base/status.h"
#include "geometry/meshes/bvh.h"

// The sizes of a source's arrays, the most strictly aligned first.
typedef struct sizes {
  size_t materials, numbers, indices, material_indices;
} sizes;

static sizes sizes_of(const mg_mesh_data *s) {
  return (sizes){(size_t)s->material_count * sizeof *s->materials, (size_t)s->number_count * sizeof *s->numbers,
                 (size_t)s->index_count * sizeof *s->indices, (size_t)s->material_index_count};
}

// ---- Checks

bool mg_numbers_are_valid(const float *numbers, int32_t count) {
  int32_t valid = 0;
  for (int32_t i = 0; i < count; i++) valid += fabsf(numbers[i]) <= (float)MG_MAX_SIZE;
  return valid == count;
}

static mg_status check_triangles(const mg_mesh_data *s) {
  if (s->field.columns != 0 || s->field.is_y_up || s->number_count < 0 || s->number_count % 3 != 0 ||
      s->index_count < 3 || s->index_count % 3 != 0)
    return MG_INVALID_ARGUMENT;
  if (s->number_count / 3 > MG_MAX_MESH_VERTICES || s->index_count / 3 > MG_MAX_MESH_TRIANGLES)
    return MG_LIMIT_EXCEEDED;
  for (int32_t i = 0; i < s->index_count; i++)
    if (s->indices[i] >= (uint32_t)s->number_count / 3) return MG_INVALID_ARGUMENT;
  return MG_OK;
}

static mg_status check_field(const mg_mesh_data *s) {
  const mg_height_field_def *f = &s->field;
  if (f->columns < 2 || f->rows < 2 || s->index_count != 0) return MG_INVALID_ARGUMENT;
  if (f->columns > MG_MAX_FIELD_SIDE || f->rows > MG_MAX_FIELD_SIDE) return MG_LIMIT_EXCEEDED;
  bool fits = is_size(f->column_spacing) && is_size(f->column_spacing * (f->columns - 1)) && is_size(f->row_spacing) &&
              is_size(f->row_spacing * (f->rows - 1));
  return fits && s->number_count == f->columns * f->rows ? MG_OK : MG_INVALID_ARGUMENT;
}

static mg_status check_materials(const mg_mesh_data *s) {
  int32_t parts = s->type == MG_SHAPE_MESH ? s->index_count / 3 : (s->field.columns - 1) * (s->field.rows - 1);
  if (s->material_count > MG_MAX_MESH_MATERIALS) return MG_LIMIT_EXCEEDED;
  if (s->material_count < 0 || (s->material_index_count != 0 && s->material_index_count != parts))
    return MG_INVALID_ARGUMENT;
  for (int32_t i = 0; i < s->material_count; i++)
    if (!mg_surface_is_in_range(&s->materials[i])) return MG_INVALID_ARGUMENT;
  for (int32_t i = 0; i < s->material_index_count; i++) {
    uint8_t index = s->material_indices[i];
    if (index != 0 && index != MG_HOLE && index >= s->material_count) return MG_INVALID_ARGUMENT;
  }
  return MG_OK;
}

static mg_status check(const mg_mesh_data *source) {
  if (source->type != MG_SHAPE_MESH && source->type != MG_SHAPE_HEIGHT_FIELD) return MG_INVALID_ARGUMENT;
  MG_TRY(source->type == MG_SHAPE_MESH ? check_triangles(source) : check_field(source));
  MG_TRY(check_materials(source));
  return mg_numbers_are_valid(source->numbers, source->number_count) ? MG_OK : MG_INVALID_ARGUMENT;
}

// ---- Fingerprints. Each is a sum over the items, so that a change of a few heights costs only those.

// The part of an array's sum that is from the words of eight bytes which hold those from `first` up to `end`.
static uint64_t sum_of_words(uint64_t salt, const void *array, size_t size, size_t first, size_t end) {
  uint64_t sum = 0, word = 0;
  size_t at = first - first % sizeof word;
  for (salt += at * MG_HASH_STEP; at < end && at + sizeof word <= size;
       at += sizeof word, salt += sizeof word * MG_HASH_STEP) {
    memcpy(&word, (const char *)array + at, sizeof word);
    sum += mg_hash_mix(word ^ salt);
  }
  if (at >= end) return sum;
  word = 0;
  memcpy(&word, (const char *)array + at, size - at);
  return sum + mg_hash_mix(word ^ salt);
}

enum { MATERIAL_SALT = 1, NUMBER_SALT, INDEX_SALT, MATERIAL_INDEX_SALT };

static uint64_t sum_of_array(uint64_t salt, const void *array, size_t size) {
  return sum_of_words(mg_hash_word(salt, size), array, size, 0, size);
}

static uint64_t fingerprint_of(const mg_mesh_data *s) {
  sizes n = sizes_of(s);
  return mg_hash_vec(s->field.is_y_up, vec(s->field.column_spacing, s->field.row_spacing, s->field.columns)) +
         sum_of_array(MATERIAL_SALT, s->materials, n.materials) + sum_of_array(NUMBER_SALT, s->numbers, n.numbers) +
         sum_of_array(INDEX_SALT, s->indices, n.indices) +
         sum_of_array(MATERIAL_INDEX_SALT, s->material_indices, n.material_indices);
}

// ---- Making

static size_t aligned(size_t size) { return (size + 15) / 16 * 16; }

static void *append(char **end, const void *items, size_t size) {
  *end += size;
  return size > 0 ? memcpy(*end - size, items, size) : *end;
}

// Its hierarchy is left to be filled in.
static mg_mesh *pack(const mg_mesh_data *source, size_t hierarchy_size) {
  sizes n = sizes_of(source);
  size_t start = aligned(sizeof(mg_mesh)) + aligned(hierarchy_size);
  char *block = mg_realloc(NULL, start + n.materials + n.numbers + n.indices + n.material_indices);
  if (!block) return NULL;
  char *end = block + start;
  mg_mesh *mesh = (mg_mesh *)block;
  *mesh = (mg_mesh){.source = *source, .hierarchy = block + aligned(sizeof *mesh)};
  mesh->source.materials = append(&end, source->materials, n.materials);
  mesh->source.numbers = append(&end, source->numbers, n.numbers);
  mesh->source.indices = append(&end, source->indices, n.indices);
  mesh->source.material_indices = append(&end, source->material_indices, n.material_indices);
  return mesh;
}

static mg_status build(const mg_mesh_data *source, uint64_t fingerprint, mg_mesh **mesh) {
  mg_bvh bvh = {0};
  bool is_field = source->type == MG_SHAPE_HEIGHT_FIELD;
  if (!is_field) MG_TRY(mg_bvh_build(source, &bvh));
  *mesh = pack(source, is_field ? mg_field_hierarchy_size(&source->field) : bvh.size);
  if (*mesh && is_field) mg_field_refit(*mesh, (mg_field_region){0, 0, source->field.columns, source->field.rows});
  if (*mesh && !is_field) memcpy((*mesh)->hierarchy, bvh.bytes, bvh.size), (*mesh)->bounds = bvh.bounds;
  if (*mesh) (*mesh)->fingerprint = fingerprint;
  mg_free(bvh.bytes);
  return *mesh ? MG_OK : MG_OUT_OF_MEMORY;
}

mg_status mg_mesh_create(const mg_mesh_data *source, mg_mesh **mesh) {
  MG_TRY(check(source));
  return build(source, fingerprint_of(source), mesh);
}

void mg_mesh_retain(mg_mesh *mesh) {
  if (mesh) mesh->sharers++;
}

void mg_mesh_release(mg_mesh *mesh) {
  if (mesh && mesh->sharers-- == 0) mg_free(mesh);
}

static bool are_equal(const void *a, size_t size_a, const void *b, size_t size_b) {
  return size_a == size_b && (size_a == 0 || memcmp(a, b, size_a) == 0);
}

static bool is_built_from(const mg_mesh *mesh, const mg_mesh_data *b) {
  const mg_mesh_data *a = &mesh->source;
  sizes m = sizes_of(a), n = sizes_of(b);
  return a->field.columns == b->field.columns && a->field.is_y_up == b->field.is_y_up &&
         a->field.column_spacing == b->field.column_spacing && a->field.row_spacing == b->field.row_spacing &&
         are_equal(a->numbers, m.numbers, b->numbers, n.numbers) &&
         are_equal(a->indices, m.indices, b->indices, n.indices) &&
         are_equal(a->materials, m.materials, b->materials, n.materials) &&
         are_equal(a->material_indices, m.material_indices, b->material_indices, n.material_indices);
}

mg_status mg_mesh_recreate(const mg_geometry_store *at_hand, mg_mesh_id id, const mg_mesh_data *source,
                           mg_mesh **mesh) {
  const mg_mesh_slot *slot = at_hand ? mg_pool_find(&at_hand->meshes, id) : NULL;
  if (!slot || !is_built_from(slot->mesh, source)) return mg_mesh_create(source, mesh);
  mg_mesh_retain(*mesh = slot->mesh);
  return MG_OK;
}

// With no users yet.
static mg_status add(mg_geometry_store *store, const mg_mesh_data *source, uint64_t fingerprint, mg_mesh_slot **slot) {
  mg_mesh *mesh;
  MG_TRY(mg_pool_make_room_for_id(&store->meshes));
  MG_TRY(build(source, fingerprint, &mesh));
  int32_t index = mg_pool_take(&store->meshes);
  *slot = &store->meshes.items[index];
  **slot = (mg_mesh_slot){mg_handle_next((*slot)->handle, index), .mesh = mesh};
  mesh->id = (*slot)->handle.id;
  return MG_OK;
}

mg_status mg_catalog_hold(mg_geometry_store *store, const mg_mesh_data *source, mg_mesh_id *id) {
  MG_TRY(check(source));
  uint64_t fingerprint = fingerprint_of(source);
  mg_mesh_slot *found = NULL;
  MG_EACH(mg_mesh_slot, slot, &store->meshes) {
    if (!found && slot->mesh && slot->mesh->fingerprint == fingerprint && is_built_from(slot->mesh, source))
      found = slot;
  }
  if (!found) MG_TRY(add(store, source, fingerprint, &found));
  if (found->holds == MG_ID_SLOTS) return MG_LIMIT_EXCEEDED;
  found->users++, found->holds++;
  *id = found->handle.id;
  return MG_OK;
}

mg_status mg_catalog_release(mg_geometry_store *store, mg_mesh_id id) {
  mg_mesh_slot *slot = mg_pool_find(&store->meshes, id);
  if (!slot) return MG_STALE_HANDLE;
  if (slot->holds == 0) return MG_CONFLICT;
  slot->holds--;
  mg_store_release_mesh(store, slot->mesh);
  return MG_OK;
}

// ---- Changing

mg_status mg_catalog_unshare(mg_geometry_store *store, mg_shape *shape) {
  if (store->meshes.items[mg_id_index(shape->mesh->id)].users == 1) return MG_OK;
  mg_mesh_slot *copy;
  MG_TRY(add(store, &shape->mesh->source, shape->mesh->fingerprint, &copy));
  copy->users = 1;
  mg_store_release_mesh(store, shape->mesh);
  shape->mesh = copy->mesh;
  return MG_OK;
}

void mg_field_set_heights(mg_mesh *mesh, mg_field_region region, const float *heights) {
  float *own = (float *)mesh->source.numbers; // they lie in the mesh's block
  size_t size = sizes_of(&mesh->source).numbers, row_size = (size_t)region.columns * sizeof *own;
  uint64_t salt = mg_hash_word(NUMBER_SALT, size);
  for (int32_t row = region.row; row < region.row + region.rows; row++, heights += region.columns) {
    size_t first = (size_t)(row * mesh->source.field.columns + region.column) * sizeof *own;
    mesh->fingerprint -= sum_of_words(salt, own, size, first, first + row_size);
    memcpy((char *)own + first, heights, row_size);
    mesh->fingerprint += sum_of_words(salt, own, size, first, first + row_size);
  }
  mg_field_refit(mesh, region);
}
