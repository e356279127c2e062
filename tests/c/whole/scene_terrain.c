// Two bodies share a height field, on one of which crates are stacked, reshaped and raised, beside a kinematic mesh.
#include "whole/scene_terrain.h"

#include "base/status.h"
#include "mangonel/colliders.h"
#include "mangonel/queries.h"
#include "whole/scenes.h"

#define TERRAIN_CALL(name) mg_status name(subject *it, __attribute__((unused)) uint64_t *seed)

enum { FIELD = 101, TWIN_FIELD, DECK, FIRST_CRATE };
enum { SIDE = 4, HEIGHTS = SIDE * SIDE, CELLS = (SIDE - 1) * (SIDE - 1) };

static const mg_surface MATERIALS[] = {{0.2, 0, 0}, {0.9, 0.1, 0.1}};
static const mg_vec3 CORNERS[] = {{0.3, 0, 0}, {0, 0.3, 0}, {0, 0, 0.3}, {-0.2, -0.2, -0.2}};
static const mg_mass_def SAME_MASS = {0};

// Bodies are known by their user values, which need no memory, as a label would.
static mg_body_id find(mg_world *world, int32_t value) {
  mg_id_list bodies;
  mg_body_info info;
  CHECK_OK(mg_world_get_bodies(world, &bodies));
  for (int32_t i = 0; i < bodies.count; i++)
    if (mg_body_get_info(world, bodies.items[i], &info) == MG_OK && info.settings.user_value == value)
      return bodies.items[i];
  return 0;
}

static int32_t crate_count(mg_world *world) {
  int32_t count = 0;
  while (find(world, FIRST_CRATE + count)) count++;
  return count;
}

static mg_collider_def collider_of(mg_shape_type type) {
  mg_collider_def def;
  CHECK_OK(mg_collider_default_def(&def));
  def.type = type, def.radius = def.half_height = 0.2, def.half_extents = (mg_vec3){0.25, 0.25, 0.25};
  def.point_count = type == MG_SHAPE_HULL ? COUNT_OF(CORNERS) : 0;
  return def;
}

static mg_status add(mg_world *world, int32_t value, mg_body_type type, mg_vec3 position,
                     const mg_collider_def *shape) {
  mg_body_def def;
  CHECK_OK(mg_body_default_def(&def));
  def.type = type, def.state.position = position, def.settings.user_value = value;
  def.surface = MATERIALS[1], def.has_surface = true;
  if (type == MG_BODY_KINEMATIC) def.state.angular_velocity.y = 0.5;
  return mg_world_add_body(world, &def, shape, 1, NULL, 0, &(mg_body_id){0});
}

static mg_status let_go(mg_world *world, mg_mesh_id mesh, mg_status status) {
  CHECK_OK((status == MG_OK ? mg_world_release_mesh : mg_world_withdraw_mesh)(world, mesh));
  return status;
}

static mg_status add_field_at(mg_world *world, int32_t value, mg_vec3 position) {
  const float heights[HEIGHTS] = {0.5F};
  const uint8_t parts[CELLS] = {0, 1, 0, 1, 0, 1, 0, 1, MG_HOLE};
  mg_collider_def field = collider_of(MG_SHAPE_HEIGHT_FIELD);
  MG_TRY(mg_world_add_height_field(world, &(mg_height_field_def){SIDE, SIDE, 1, 1, true}, heights, HEIGHTS, MATERIALS,
                                   COUNT_OF(MATERIALS), parts, CELLS, &field.mesh));
  return let_go(world, field.mesh, add(world, value, MG_BODY_STATIC, position, &field));
}

static mg_status hold_pyramid(mg_world *world, float height, mg_collider_def *def) {
  const float positions[] = {-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1, 0, height, 0};
  const uint32_t indices[] = {0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4};
  const uint8_t parts[] = {0, 1, 1, 0};
  *def = collider_of(MG_SHAPE_MESH);
  return mg_world_add_mesh(world, positions, COUNT_OF(positions), indices, COUNT_OF(indices), MATERIALS,
                           COUNT_OF(MATERIALS), parts, COUNT_OF(parts), &def->mesh);
}

TERRAIN_CALL(add_field) { return add_field_at(it->world, FIELD, (mg_vec3){20, 0, 0}); }
TERRAIN_CALL(add_twin_field) { return add_field_at(it->world, TWIN_FIELD, (mg_vec3){23, 0, 0}); }

TERRAIN_CALL(add_deck) {
  mg_collider_def mesh;
  MG_TRY(hold_pyramid(it->world, 0.2F, &mesh));
  return let_go(it->world, mesh.mesh, add(it->world, DECK, MG_BODY_KINEMATIC, (mg_vec3){22.8, 0, 1.5}, &mesh));
}

TERRAIN_CALL(add_mesh_collider) {
  mg_collider_def mesh;
  MG_TRY(hold_pyramid(it->world, -0.2F, &mesh));
  return let_go(it->world, mesh.mesh,
                mg_body_add_collider(it->world, find(it->world, DECK), &mesh, NULL, 0, &SAME_MASS));
}

TERRAIN_CALL(add_crate) {
  mg_collider_def box = collider_of(MG_SHAPE_BOX);
  int32_t below = crate_count(it->world);
  return add(it->world, FIRST_CRATE + below, MG_BODY_DYNAMIC, (mg_vec3){21.5, 0.25 + 0.5 * below, 1.5}, &box);
}

TERRAIN_CALL(raise_field) {
  const float heights[] = {2, 2, 2, 2};
  return mg_body_set_heights(it->world, find(it->world, FIELD), 0, &(mg_field_region){1, 1, 2, 2}, heights,
                             COUNT_OF(heights));
}

TERRAIN_CALL(widen_crate) {
  mg_collider_def hull = collider_of(MG_SHAPE_HULL);
  hull.position.x = 0.1;
  return mg_body_add_collider(it->world, find(it->world, FIRST_CRATE), &hull, CORNERS, COUNT_OF(CORNERS), &SAME_MASS);
}

TERRAIN_CALL(reshape_crate) {
  mg_collider_def cone = collider_of(MG_SHAPE_CONE);
  return mg_body_set_collider(it->world, find(it->world, FIRST_CRATE), 1, &cone, NULL, 0, &(mg_mass_def){.density = 9});
}

TERRAIN_CALL(filter_crate) {
  return mg_body_set_collider_filter(it->world, find(it->world, FIRST_CRATE), 0, true, 3, 7);
}
TERRAIN_CALL(trim_crate) { return mg_body_remove_collider(it->world, find(it->world, FIRST_CRATE), 2, &SAME_MASS); }

static const mg_query FROM_ABOVE = {.origin = {21.5, 9, 1.5}, .direction = {0, -1, 0}, .max_distance = 12, .mask = 1};

TERRAIN_CALL(cast_rays) {
  mg_hit_list hits;
  MG_TRY(mg_world_raycast_all(it->world, &FROM_ABOVE, &hits));
  CHECK(hits.count > crate_count(it->world));
  return MG_OK;
}

TERRAIN_CALL(cast_hull) {
  mg_collider_def hull = collider_of(MG_SHAPE_HULL);
  mg_ray_hit hit;
  MG_TRY(mg_world_cast_shape(it->world, &FROM_ABOVE, &hull, CORNERS, &hit));
  CHECK(hit.found);
  return mg_world_nearest(it->world, &FROM_ABOVE, &hull, CORNERS, &hit);
}

TERRAIN_CALL(find_near) {
  mg_collider_def hull = collider_of(MG_SHAPE_HULL);
  return mg_world_nearest_all(it->world, &FROM_ABOVE, &hull, CORNERS, &(mg_hit_list){0});
}

TEST(the_scripted_world_ends_with_its_stack_of_crates_on_raised_ground) {
  subject it = play_scene(hall_scene(MG_FILE_WORLD, MG_MODEL_FLOW), INT32_MAX);
  mg_body_state state;
  CHECK_EQ(crate_count(it.world), 3);
  CHECK_OK(mg_body_get_state(it.world, find(it.world, FIRST_CRATE + 2), &state));
  CHECK_NEAR(state.position.y, 2 + 1.25, 0.02);
  subject_destroy(&it);
}

TEST(water_in_a_mesh_that_is_a_sensor_is_refused_by_every_call) {
  subject it;
  mg_body_def def;
  mg_body_id dry, pool;
  mg_collider_def sheet, box = collider_of(MG_SHAPE_BOX);
  CHECK_OK(subject_create(MG_FILE_WORLD, MG_MODEL_FLOW, 1, &it));
  CHECK_OK(hold_pyramid(it.world, 1, &sheet));
  CHECK_OK(mg_body_default_def(&def));
  def.type = MG_BODY_STATIC, sheet.sensor = box.sensor = true;
  CHECK_OK(mg_world_add_body(it.world, &def, &sheet, 1, NULL, 0, &dry));
  def.settings.water.density = 1000;
  CHECK_OK(mg_world_add_body(it.world, &def, &box, 1, NULL, 0, &pool));
  CHECK_EQ(mg_world_add_body(it.world, &def, &sheet, 1, NULL, 0, &(mg_body_id){0}), MG_INVALID_ARGUMENT);
  CHECK_EQ(mg_body_configure(it.world, dry, &def.settings), MG_CONFLICT);
  CHECK_EQ(mg_body_add_collider(it.world, pool, &sheet, NULL, 0, &SAME_MASS), MG_CONFLICT);
  CHECK_EQ(mg_body_set_collider(it.world, pool, 0, &sheet, NULL, 0, &SAME_MASS), MG_CONFLICT);
  subject_destroy(&it);
}
