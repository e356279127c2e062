#include "rigid/save/colliders.h"

#include "base/hash.h"
#include "base/status.h"
#include "rigid/api/collider.h"
#include "rigid/contact/broad_phase.h"
#include "rigid/save/meshes.h"
#include "rigid/state/save_ranges.h"
#include "rigid/state/world.h"

typedef struct collider_row {
  mg_body_id body;
  int32_t place, slot;
  mg_collider_def def; // with the pose of its shape's own origin
  bool has_moved;
  float max_motion;
  mg_box fat;
  mg_box swept; // zero if it is what a refit would give, as nearly all are
} collider_row;

#define MG_ROW collider_row
static const mg_field COLLIDER_FIELDS[] = {
    MG_KEY("body", body, MG_ID),
    MG_KEY("collider", place, MG_COUNT),
    MG_FIELD("type", def.type, 0, MG_SHAPE_TYPE_COUNT - 1),
    MG_FIELD("sensor", def.sensor, MG_FLAG),
    MG_FIELD("radius", def.radius, 0, MG_MAX_SIZE),
    MG_FIELD("halfHeight", def.half_height, 0, MG_FAR),
    MG_FIELD("halfExtents", def.half_extents, 0, MG_FAR),
    MG_FIELD("normal", def.normal, MG_WITHIN(2)),
    MG_FIELD("points", def.point_count, 0, MG_MAX_HULL_CORNERS),
    MG_FIELD("position", def.position, MG_WITHIN(MG_FAR)),
    MG_FIELD("rotation", def.rotation, MG_WITHIN(2)),
    MG_SURFACE_FIELDS("", def.surface),
    MG_FLAGGED(MG_FIELD_ADDED | MG_FIELD_UNHASHED, "mesh", def.mesh, MG_BITS, 0),
    MG_ADDED_FIELD("hasFilter", def.has_filter, 0, MG_FLAG),
    MG_ADDED_FIELD("group", def.group, 0, MG_BITS),
    MG_ADDED_FIELD("mask", def.mask, 0, MG_BITS),
    MG_CACHE("slot", slot, MG_COUNT),
    MG_CACHE("hasMoved", has_moved, MG_FLAG),
    MG_CACHE("maxMotion", max_motion, 0, HUGE_VAL),
    MG_CACHED_LANES("fatLow", fat.low, 3, MG_WITHIN(100 * MG_FAR)),
    MG_CACHED_LANES("fatNegatedHigh", fat.negated_high, 3, MG_WITHIN(100 * MG_FAR)),
    MG_CACHED_LANES("sweptLow", swept.low, 3, MG_WITHIN(100 * MG_FAR)),
    MG_CACHED_LANES("sweptNegatedHigh", swept.negated_high, 3, MG_WITHIN(100 * MG_FAR)),
};
enum { MOST_COLLIDERS = 1 << 22 };
static const mg_table COLLIDERS = MG_TABLE("colliders", MOST_COLLIDERS, COLLIDER_FIELDS);
#undef MG_ROW

typedef struct point_row {
  mg_body_id body;
  int32_t collider;
  mg_vec3 point;
} point_row;

#define MG_ROW point_row
static const mg_field POINT_FIELDS[] = {
    MG_KEY("body", body, MG_ID),
    MG_KEY("collider", collider, MG_COUNT),
    MG_FIELD("point", point, MG_WITHIN(MG_MAX_SIZE)),
};
static const mg_table POINTS = MG_TABLE("hullPoints", MOST_COLLIDERS, POINT_FIELDS);
#undef MG_ROW

// New pairs are put in order by their colliders' slots, so a copy must use the same slots, now and later.
typedef struct slot_row {
  int32_t slot;
} slot_row;

#define MG_ROW slot_row
static const mg_field SLOT_FIELDS[] = {MG_CACHE("slot", slot, MG_COUNT)};
static const mg_table VACANCIES = MG_TABLE("vacantColliders", MOST_COLLIDERS, SLOT_FIELDS);

static mg_box zero_box(void) { return (mg_box){f4_zero(), f4_zero()}; }

// ---- Writing

static mg_collider_def def_of(const mg_collider *collider) {
  mg_collider_def def = mg_collider_describe(collider);
  def.position = collider->local_origin;
  def.point_count = mg_shape_points(&collider->shape).count;
  return def;
}

static collider_row row_of(const mg_world *world, const mg_collider *collider) {
  mg_box usual = mg_collider_sweep(world, collider);
  bool is_usual = box_contains(usual, collider->swept) && box_contains(collider->swept, usual);
  return (collider_row){.body = world_id_at(world, collider->body),
                        .place = collider->place,
                        .slot = (int32_t)(collider - world->colliders.items),
                        .def = def_of(collider),
                        .has_moved = collider->has_moved,
                        .max_motion = collider->max_motion,
                        .fat = collider->fat,
                        .swept = is_usual ? zero_box() : collider->swept};
}

static void write_points(mg_writer *writer, const mg_world *world, const mg_word_array *bodies, int32_t count) {
  point_row *rows = mg_writer_rows(writer, &POINTS, count), *row = rows;
  if (!rows || count == 0) return;
  MG_EACH(const uint64_t, index, bodies) {
    const mg_body *body = &world->bodies.items[*index];
    MG_EACH_COLLIDER(collider, world, body) {
      mg_point_list points = mg_shape_points(&collider->shape);
      for (int32_t i = 0; i < points.count; i++)
        *row++ = (point_row){body->handle.id, collider->place, points.items[i]};
    }
  }
  mg_write_table(writer, &POINTS, rows, count);
}

void mg_write_colliders(mg_writer *writer, mg_world *world, const mg_word_array *bodies) {
  collider_row *rows = mg_writer_rows(writer, &COLLIDERS, mg_pool_size(&world->colliders));
  if (!rows) return;
  int32_t count = 0, point_count = 0;
  MG_EACH(const uint64_t, index, bodies) {
    MG_EACH_COLLIDER(collider, world, &world->bodies.items[*index]) {
      rows[count] = row_of(world, collider);
      point_count += rows[count++].def.point_count;
    }
  }
  assert(count == mg_pool_size(&world->colliders)); // every collider belongs to one body
  mg_write_table(writer, &COLLIDERS, rows, count);
  write_points(writer, world, bodies, point_count);
  mg_write_meshes(writer, &world->geometry);
  mg_write_table(writer, &VACANCIES, world->colliders.vacant.items, world->colliders.vacant.count);
}

uint64_t mg_hash_collider(uint64_t hash, const mg_collider *collider) {
  mg_point_list points = mg_shape_points(&collider->shape);
  MG_EACH(const mg_vec3, point, &points) hash = mg_hash_vec(hash, *point);
  if (shape_has_triangles(&collider->shape)) hash = mg_hash_word(hash, collider->shape.mesh->fingerprint);
  return mg_hash_row(hash, &COLLIDERS, &(collider_row){.def = def_of(collider)});
}

// ---- Reading

typedef struct source {
  mg_reader *reader;
  const mg_grid *grid;
  const point_row *points;
  int32_t points_left;
} source;

static mg_status take_shape(source *from, mg_world *world, const collider_row *row, mg_shape *shape) {
  const mg_shape_traits *traits = mg_traits_of(row->def.type);
  mg_vec3 points[MG_MAX_HULL_CORNERS];
  if (!shape_allows(traits, world_body_of(world, row->slot)->type)) return MG_INVALID_ARGUMENT;
  assert(row->def.point_count <= MG_MAX_HULL_CORNERS);
  int32_t count = traits->takes_points ? row->def.point_count : 0;
  if (count > from->points_left) return MG_INVALID_ARGUMENT;
  for (int32_t i = 0; i < count; i++, from->points++, from->points_left--) {
    if (from->points->body != row->body || from->points->collider != row->place) return MG_INVALID_ARGUMENT;
    points[i] = from->points->point;
  }
  return mg_shape_restore(&(mg_shape_source){row->def, points, from->grid, &world->geometry}, shape);
}

// A slot is zeroed until it is taken, and has no pairs after that.
static bool slot_is_free(const mg_world *world, int32_t slot) {
  return slot < world->colliders.count && world->colliders.items[slot].first_pair != MG_NONE;
}

static mg_status place_collider(source *from, mg_world *world, const collider_row *row, int32_t i) {
  const mg_reader *reader = from->reader;
  MG_TRY(mg_expect(reader, slot_is_free(world, row->slot), &COLLIDERS, "slot", i));
  MG_TRY(mg_expect(reader, quat_is_unit(row->def.rotation), &COLLIDERS, "rotation", i));
  MG_TRY(mg_expect(reader, mg_surface_is_in_range(&row->def.surface), &COLLIDERS, NULL, i));
  mg_collider *collider = &world->colliders.items[row->slot];
  *collider = (mg_collider){.fat = row->fat,
                            .swept = row->swept,
                            .max_motion = row->max_motion,
                            .body = mg_id_index(row->body),
                            .next = MG_NONE,
                            .first_pair = MG_NONE,
                            .place = row->place,
                            .sensor = row->def.sensor,
                            .has_moved = row->has_moved,
                            .has_filter = row->def.has_filter,
                            .filter = {row->def.group, row->def.mask},
                            .surface = row->def.surface,
                            .local_origin = row->def.position,
                            .local_rotation = row->def.rotation};
  mg_status status = take_shape(from, world, row, &collider->shape);
  return status == MG_OUT_OF_MEMORY ? status : mg_expect(reader, status == MG_OK, &COLLIDERS, "type", i);
}

static mg_status read_vacancies(mg_reader *reader, mg_world *world, int32_t living) {
  mg_rows rows;
  MG_TRY(mg_read_table(reader, &VACANCIES, &rows));
  int32_t count = living + rows.count;
  if (count == 0) return MG_OK;
  MG_TRY(mg_pool_make_room(&world->colliders, count));
  MG_TRY(mg_array_ensure(&world->moved, world->colliders.capacity));
  memset(world->colliders.items, 0, (size_t)count * sizeof(mg_collider));
  world->colliders.count = count;
  for (int32_t i = 0; i < rows.count; i++) {
    int32_t slot = ((const slot_row *)rows.items)[i].slot;
    MG_TRY(mg_expect(reader, slot_is_free(world, slot), &VACANCIES, "slot", i));
    world->colliders.items[slot].body = world->colliders.items[slot].first_pair = MG_NONE;
    mg_pool_release(&world->colliders, slot);
  }
  return MG_OK;
}

mg_status mg_read_colliders(mg_reader *reader, const mg_grid *grid, mg_world *world, const mg_word_array *bodies) {
  mg_rows table, points;
  MG_TRY(mg_read_table(reader, &COLLIDERS, &table));
  MG_TRY(mg_read_table(reader, &POINTS, &points));
  MG_TRY(read_vacancies(reader, world, table.count));
  MG_TRY(mg_read_meshes(reader, &world->geometry));
  source from = {reader, grid, points.items, points.count};
  collider_row *rows = table.items;
  int32_t i = 0;
  MG_EACH(const uint64_t, index, bodies) {
    mg_body *body = &world->bodies.items[*index];
    int32_t *link = &body->first_collider;
    for (int32_t place = 0; place < body->collider_count; place++, i++) {
      bool is_next = i < table.count && rows[i].body == body->handle.id && rows[i].place == place;
      MG_TRY(mg_expect(reader, is_next, &COLLIDERS, "body", i));
      if (!mg_reader_has_caches(reader)) rows[i].slot = i;
      MG_TRY(place_collider(&from, world, &rows[i], i));
      *link = rows[i].slot;
      link = &world->colliders.items[rows[i].slot].next;
    }
  }
  MG_TRY(mg_expect(reader, i == table.count, &COLLIDERS, "body", i));
  MG_TRY(mg_check_read_meshes(reader, &world->geometry));
  return mg_expect(reader, from.points_left == 0, &POINTS, "body", points.count - from.points_left);
}

static mg_status enter_afresh(mg_world *world, int32_t slot) {
  const mg_body *body = world_body_of(world, slot);
  MG_TRY(mg_tree_make_room(world_tree_of(world, body), 1));
  mg_collider_enter(world, slot);
  // The moving ones will find it. If it looked for them, it would wake them.
  if (body->type == MG_BODY_STATIC) world->moved.count--, world->colliders.items[slot].has_moved = false;
  return MG_OK;
}

static mg_status enter_as_it_was(mg_world *world, int32_t slot) {
  mg_collider *collider = &world->colliders.items[slot];
  mg_tree *tree = world_tree_of(world, world_body_of(world, slot));
  MG_TRY(mg_tree_make_room(tree, 1));
  if (box_contains(zero_box(), collider->swept)) collider->swept = mg_collider_sweep(world, collider);
  if (collider->has_moved) mg_array_push(&world->moved, slot);
  collider->leaf = MG_NONE;
  if (!body_is_enabled(world_body_of(world, slot))) return MG_OK;
  collider->leaf = shape_traits(&collider->shape)->is_bounded ? mg_tree_gather(tree, collider->fat, slot) : MG_NONE;
  if (collider->leaf == MG_NONE) mg_array_push(&world->unbounded, slot);
  return MG_OK;
}

mg_status mg_enter_read_colliders(const mg_reader *reader, mg_world *world) {
  bool has_caches = mg_reader_has_caches(reader);
  for (int32_t slot = 0; slot < world->colliders.count; slot++) {
    if (world->colliders.items[slot].body == MG_NONE) continue;
    MG_TRY(mg_array_ensure(&world->unbounded, world->unbounded.count + 1));
    MG_TRY(has_caches ? enter_as_it_was(world, slot) : enter_afresh(world, slot));
  }
  if (!has_caches) return MG_OK;
  MG_TRY(mg_tree_build(&world->static_tree));
  return mg_tree_build(&world->moving_tree);
}
