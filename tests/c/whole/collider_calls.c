// Random calls on meshes, height fields and the colliders of living bodies, and random queries.
#include "base/status.h"
#include "base/vec.h"
#include "geometry/samples.h"
#include "mangonel/colliders.h"
#include "mangonel/queries.h"
#include "whole/subject.h"

enum { SIDE = 4, HEIGHTS = SIDE * SIDE, CELLS = (SIDE - 1) * (SIDE - 1) };

// There are only a few of each, so that the same one is often added again.
static mg_status hold_mesh(mg_world *world, mg_shape_type type, uint64_t seed, mg_mesh_id *mesh) {
  const mg_surface materials[] = {{0.1, 0, 0}, {0.9, 0.5, 0.1}};
  float numbers[3 * HEIGHTS];
  uint32_t indices[3 * CELLS];
  uint8_t parts[CELLS];
  int32_t material_count = seed % 2 ? 2 : 0, part_count = seed % 2 ? CELLS : 0;
  for (int i = 0; i < 3 * HEIGHTS; i++) numbers[i] = (float)test_uniform(&seed, -1.5, 1.5);
  for (int i = 0; i < 3 * CELLS; i++) indices[i] = (uint32_t)test_below(&seed, HEIGHTS);
  for (int i = 0; i < CELLS; i++) parts[i] = (uint8_t)(i == 4 ? MG_HOLE : i % 2);
  if (type == MG_SHAPE_MESH)
    return mg_world_add_mesh(world, numbers, 3 * HEIGHTS, indices, 3 * CELLS, materials, material_count, parts,
                             part_count, mesh);
  return mg_world_add_height_field(world, &(mg_height_field_def){SIDE, SIDE, 1.5, 2, true}, numbers, HEIGHTS, materials,
                                   material_count, parts, part_count, mesh);
}

static mg_status add_ground(subject *it, uint64_t *seed) {
  mg_body_def def;
  mg_collider_def collider;
  CHECK_OK(mg_body_default_def(&def));
  CHECK_OK(mg_collider_default_def(&collider));
  def.type = test_below(seed, 3) ? MG_BODY_STATIC : MG_BODY_KINEMATIC;
  def.state.position = random_vec(seed, 0, 2), def.state.angular_velocity.y = 0.3;
  collider.type = test_below(seed, 2) ? MG_SHAPE_MESH : MG_SHAPE_HEIGHT_FIELD;
  collider.sensor = test_below(seed, 8) == 0;
  MG_TRY(hold_mesh(it->world, collider.type, (uint64_t)test_below(seed, 4), &collider.mesh));
  mg_status status = mg_world_add_body(it->world, &def, &collider, 1, NULL, 0, &(mg_body_id){0});
  CHECK_OK(mg_mesh_get(it->world, collider.mesh, &(mg_mesh_data){0}));
  if (status != MG_OK) CHECK_OK(mg_world_withdraw_mesh(it->world, collider.mesh));
  // Now and then the hold is kept, for saves to carry.
  if (status == MG_OK && test_below(seed, 4)) CHECK_OK(mg_world_release_mesh(it->world, collider.mesh));
  return status;
}

static mg_status set_heights(subject *it, uint64_t *seed) {
  mg_id_list bodies;
  mg_collider_def def = {0};
  mg_body_id ground = 0;
  MG_TRY(mg_world_get_bodies(it->world, &bodies));
  for (int32_t i = 0; i < bodies.count; i++)
    if (mg_body_get_collider(it->world, bodies.items[i], 0, &def) == MG_OK && def.type == MG_SHAPE_HEIGHT_FIELD)
      ground = bodies.items[i];
  const float heights[] = {4, -1, 3, (float)test_uniform(seed, 0, 5)};
  int32_t column = test_below(seed, SIDE);
  return mg_body_set_heights(it->world, ground, 0, &(mg_field_region){column, 1, 2, 2}, heights, COUNT_OF(heights));
}

static mg_status edit_collider(subject *it, uint64_t *seed) {
  mg_vec3 points[SAMPLE_POINTS];
  mg_body_id body = random_body(it->world, seed);
  mg_collider_def def = random_collider(seed, convex_type(test_below(seed, CONVEX_KINDS)), points);
  mg_mass_def mass = {.density = 300 * test_below(seed, 2)};
  int32_t index = test_below(seed, 4) == 0;
  def.position = random_vec(seed, -0.5, 0.5), def.sensor = test_below(seed, 6) == 0,
  def.max_corners = 6 * test_below(seed, 2);
  switch (test_below(seed, 5)) {
  case 0:
    return mg_body_add_collider(it->world, body, &def, points, SAMPLE_POINTS, &mass);
  case 1:
    return mg_body_remove_collider(it->world, body, index, &mass);
  case 2:
    return mg_body_set_collider_filter(it->world, body, index, !def.sensor, 1, (uint32_t)test_below(seed, 3));
  default:
    return mg_body_set_collider(it->world, body, index, &def, points, SAMPLE_POINTS, &mass);
  }
}

static mg_status query_with_filters(subject *it, uint64_t *seed) {
  mg_vec3 points[SAMPLE_POINTS];
  mg_collider_def shape = random_collider(seed, convex_type(test_below(seed, CONVEX_KINDS)), points);
  mg_collider_ref ignored = {random_body(it->world, seed), MG_ALL_COLLIDERS};
  mg_query query = {.max_distance = 9, .mask = UINT32_MAX, .ignored = &ignored, .ignored_count = 1};
  query.origin = random_vec(seed, 0, 5), query.direction = random_vec(seed, -1, 1);
  query.flags = (uint32_t)test_below(seed, 2 * MG_QUERY_SENSORS);
  MG_TRY(mg_world_raycast_with(it->world, &query, &(mg_ray_hit){0}));
  MG_TRY(mg_world_raycast_all(it->world, &query, &(mg_hit_list){0}));
  MG_TRY(mg_world_cast_shape(it->world, &query, &shape, points, &(mg_ray_hit){0}));
  MG_TRY(mg_world_nearest(it->world, &query, NULL, NULL, &(mg_ray_hit){0}));
  return mg_world_nearest_all(it->world, &query, &shape, points, &(mg_hit_list){0});
}

static const call CALLS[] = {
    CALL(add_ground, ALL_OR_NONE),
    CALL(set_heights, ALL_OR_NONE),
    CALL(edit_collider, ALL_OR_NONE),
    CALL(query_with_filters, READS),
};
const call_list COLLIDER_CALLS = {CALLS, COUNT_OF(CALLS)};
