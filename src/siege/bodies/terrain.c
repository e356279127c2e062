// The ground and the standing blocks, as two static bodies. The blocks are one grid that reads the structure itself,
// so a block costs the rigid world nothing until a body comes near it.
#include "siege/bodies/terrain.h"

#include "siege/bodies/fragments.h"
#include "siege/bodies/places.h"
#include "siege/bodies/standing.h"

static int32_t read_blocks(const void *structure, mg_cell low, mg_cell high, uint8_t *solid) {
  return mg_structure_read_solid(structure, low, high, solid);
}

static mg_status add_hidden_body(mg_siege *siege, mg_shape shape, uint32_t group, mg_body_id *id) {
  mg_body_def def;
  MG_TRY(mg_body_default_def(&def));
  def.type = MG_BODY_STATIC;
  def.filter.group = group;
  def.state.position = siege_center_of(siege, (mg_cell){0, 0, 0});
  mg_collider_spec collider = {.shape = shape, .surface = MG_STONE_SURFACE, .local_rotation = QUAT_IDENTITY};
  MG_TRY(mg_rigid_add_body(siege->world, &def, &collider, 1, id));
  mg_rigid_hide(siege->world, mg_rigid_body(siege->world, *id));
  return MG_OK;
}

static void fit_grid(mg_siege *siege) {
  double revision;
  if (mg_structure_revision(siege->structure, &revision) != MG_OK || revision == siege->revision) return;
  mg_bounds bounds = mg_structure_cell_bounds(siege->structure);
  if (bounds.empty) return;
  siege->revision = revision;
  siege->grid.low = bounds.min;
  siege->grid.high = bounds.max;
}

// A query between ticks must see the blocks as they are, or it would differ from that of a copy. A tick only takes
// blocks away, so the bounds with which it began serve it to its end.
static void fit_between_ticks(void *owner) {
  mg_siege *siege = owner;
  if (!siege->is_in_tick) fit_grid(siege);
}

void mg_terrain_make_grid(mg_siege *siege) {
  siege->grid = (mg_grid){.read = read_blocks,
                          .context = siege->structure,
                          .cell_size = siege->def.block_size,
                          .fit = fit_between_ticks,
                          .owner = siege};
  siege->revision = -1;
  fit_grid(siege);
}

mg_status mg_terrain_create(mg_siege *siege) {
  mg_terrain_make_grid(siege);
  MG_TRY(add_hidden_body(siege, shape_plane(vec(0, 1, 0)), siege->def.ground_group, &siege->ground_body));
  MG_TRY(add_hidden_body(siege, shape_grid(&siege->grid), siege->def.blocks_group, &siege->blocks_body));
  mg_terrain_follow(siege);
  return MG_OK;
}

// If the host takes the ground away, it goes out of all reach.
static void follow_ground(mg_siege *siege) {
  int32_t ground_y;
  double height = -10 * MG_MAX_POSITION;
  if (mg_structure_ground_y(siege->structure, &ground_y))
    height = siege_center_of(siege, (mg_cell){0, ground_y, 0}).y + siege->def.block_size / 2;
  const mg_body *ground = mg_rigid_body(siege->world, siege->ground_body);
  if (ground->center.y == height) return;
  mg_vec3 center = {ground->center.x, height, ground->center.z};
  mg_rigid_wake_neighbours(siege->world, ground);
  mg_rigid_teleport(siege->world, ground,
                    &(mg_teleport){center, center, ground->rotation, ground->rotation, VEC_ZERO, VEC_ZERO});
}

void mg_terrain_follow(mg_siege *siege) {
  follow_ground(siege);
  fit_grid(siege);
  int32_t size;
  if (mg_structure_size(siege->structure, &size) == MG_OK && size > mg_structure_piece_count(siege->structure))
    siege->low = siege->grid.low, siege->high = siege->grid.high;
}

static int32_t at_least(int32_t value, int32_t least) { return value > least ? value : least; }
static int32_t at_most(int32_t value, int32_t most) { return value < most ? value : most; }

void mg_terrain_cells_in(const mg_siege *siege, mg_aabb box, mg_cell *low, mg_cell *high) {
  grid_fit(&siege->grid);
  mg_cell from = siege_cell_at(siege, box.low), to = siege_cell_at(siege, box.high);
  mg_cell first = siege->grid.low, last = siege->grid.high;
  *low = (mg_cell){at_least(from.x, first.x), at_least(from.y, first.y), at_least(from.z, first.z)};
  *high = (mg_cell){at_most(to.x, last.x), at_most(to.y, last.y), at_most(to.z, last.z)};
}

mg_status mg_terrain_wake_near(mg_siege *siege, mg_aabb centers) {
  mg_world *world = siege->world;
  MG_TRY(mg_rigid_find_near(world, aabb_grow(centers, siege->def.block_size / 2 + MG_CONTACT_MARGIN), &siege->nearby));
  MG_EACH(const mg_body_id, id, &siege->nearby) {
    const mg_body *body = mg_rigid_body(world, *id);
    if (body_is_dynamic(body)) mg_rigid_wake(world, body);
  }
  return MG_OK;
}

mg_status mg_siege_raycast(mg_siege *siege, const mg_ray *ray, mg_siege_hit *hit) {
  *hit = (mg_siege_hit){0};
  MG_TRY(mg_world_raycast(siege->world, ray, &hit->ray));
  if (!hit->ray.found) return MG_OK;
  mg_body_id body = hit->ray.body;
  const mg_fragment *fragment = mg_fragment_of(siege, hit->ray.body);
  hit->target = fragment && fragment->kind == MG_FRAGMENT_STRUT ? MG_TARGET_STRUT : MG_TARGET_BODY;
  if (body == siege->blocks_body) hit->target = MG_TARGET_BLOCK;
  if (body == siege->ground_body) hit->target = MG_TARGET_GROUND;
  // At an edge the point is as much in the next cell, so it is taken from a little further along the ray.
  mg_vec3 inward = vec_sub(vec_unit(ray->direction), hit->ray.normal);
  mg_vec3 inside = vec_add_scaled(hit->ray.point, inward, 1e-6 * siege->def.block_size);
  hit->cell = siege_cell_at(siege, inside);
  if (body == siege->blocks_body && hit->ray.collider > 0) hit->cell = mg_standing_piece_at(siege, hit->ray.collider);
  if (body == siege->blocks_body) hit->tag = mg_structure_state_at(siege->structure, hit->cell).tag;
  // A chunk's struts are no blocks.
  const mg_fragment *chunk = mg_chunk_of(siege, body);
  hit->is_rubble = chunk && mg_find_nearest_block(siege, chunk, inside, &(double){1e-3}, &hit->cell);
  if (hit->is_rubble) hit->tag = mg_block_in(chunk, hit->cell)->tag;
  return MG_OK;
}
