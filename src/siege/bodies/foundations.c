#include "siege/bodies/foundations.h"

#include "base/hash.h"
#include "geometry/meshes/height_field.h"
#include "geometry/solids/touch.h"
#include "mangonel/colliders.h"
#include "siege/bodies/standing.h"

// Null while it bears nothing.
static const mg_body *body_of(const mg_siege *siege, const mg_foundation *foundation) {
  const mg_body *body = mg_rigid_body(siege->world, foundation->body);
  return body && body->type == MG_BODY_STATIC && body_is_enabled(body) ? body : NULL;
}

static const mg_collider *solid_from(const mg_siege *siege, const mg_collider *collider) {
  while (collider && collider->sensor) collider = mg_rigid_next_collider(siege->world, collider);
  return collider;
}

static const mg_collider *first_collider(const mg_siege *siege, const mg_foundation *foundation) {
  const mg_body *body = body_of(siege, foundation);
  return body ? solid_from(siege, mg_rigid_first_collider(siege->world, body)) : NULL;
}

#define EACH_BEARING_COLLIDER(collider, siege, foundation)                                                             \
  for (const mg_collider *collider = first_collider(siege, foundation); collider;                                      \
       collider = solid_from(siege, mg_rigid_next_collider((siege)->world, collider)))

// ---- Bearing

// In the order of the list, since a sum in any other would round differently.
static void touch_ground(void *context, mg_interface_sum *sum, const mg_facets *shape) {
  const mg_siege *siege = context;
  mg_aabb near = aabb_grow(shape->bounds, sum->gap);
  mg_box box = box_around((mg_aabb){siege_point_at(siege, vec_add(near.low, sum->origin)),
                                    siege_point_at(siege, vec_add(near.high, sum->origin))});
  MG_EACH(const mg_foundation, foundation, &siege->foundations) {
    EACH_BEARING_COLLIDER(collider, siege, foundation) {
      if (shape_traits(&collider->shape)->is_convex && !box_overlaps(collider->swept, box)) continue;
      mg_frame frame = {vec_sub(siege_cells_at(siege, collider->frame.origin), sum->origin), collider->frame.axes};
      mg_touch_shape(sum, shape, &collider->shape, &frame, 1 / siege->def.block_size);
    }
  }
}

// If memory runs out, the next tick tries again.
static void follow_pieces(void *context) {
  mg_siege *siege = context;
  if (!siege->is_in_tick && mg_rigid_check_idle(siege->world) == MG_OK) (void)mg_standing_follow(siege);
}

mg_structure_host mg_siege_as_host(mg_siege *siege) {
  return (mg_structure_host){siege->foundations.count > 0 ? touch_ground : NULL, follow_pieces, siege};
}

// ---- Following

static uint64_t hash_collider(uint64_t hash, const mg_collider *collider) {
  const mg_shape *shape = &collider->shape;
  hash = mg_hash_vec(mg_hash_vec(mg_hash_vec(hash, collider->frame.origin), collider->frame.axes.x),
                     collider->frame.axes.y);
  if (shape_has_triangles(shape)) return mg_hash_word(hash, shape->mesh->fingerprint);
  if (shape->shared) return mg_hash_word(hash, shape->shared->key);
  mg_collider_def def = mg_shape_describe(shape, VEC_ZERO, QUAT_IDENTITY);
  return mg_hash_vec(mg_hash_vec(mg_hash_vec(hash, def.half_extents), def.normal),
                     vec(def.type, def.radius, def.half_height));
}

static mg_aabb reach_of(const mg_siege *siege, const mg_collider *collider) {
  const mg_shape *shape = &collider->shape;
  if (!shape_traits(shape)->is_bounded) return MG_ALL_SPACE;
  mg_aabb bounds = mg_shape_bounds(shape, &collider->frame);
  bounds = (mg_aabb){siege_cells_at(siege, bounds.low), siege_cells_at(siege, bounds.high)};
  if (shape->type != MG_SHAPE_HEIGHT_FIELD) return bounds;
  mg_vec3 down = field_swizzle(&shape->mesh->source.field, vec(0, 0, -MG_MAX_COORDINATE));
  return aabb_sweep(bounds, mat_apply(&collider->frame.axes, down));
}

static mg_status follow(mg_siege *siege, mg_foundation *foundation) {
  uint64_t hash = 0;
  EACH_BEARING_COLLIDER(collider, siege, foundation) hash = hash_collider(hash, collider);
  if (((uint32_t)hash | 1) == foundation->fingerprint) return MG_OK;
  mg_aabb reach = AABB_EMPTY, all = MG_ALL_SPACE;
  EACH_BEARING_COLLIDER(collider, siege, foundation) reach = aabb_union(reach, reach_of(siege, collider));
  reach = (mg_aabb){vec_min(vec_max(reach.low, all.low), all.high), vec_max(vec_min(reach.high, all.high), all.low)};
  // Until all of this has been bonded again, any of it may be stale.
  foundation->reach = aabb_union(foundation->reach, reach);
  foundation->fingerprint = 0;
  MG_TRY(mg_structure_reground(siege->structure, foundation->reach));
  *foundation = (mg_foundation){foundation->body, (uint32_t)hash | 1, reach};
  return MG_OK;
}

mg_status mg_foundations_follow(mg_siege *siege) {
  MG_EACH(mg_foundation, foundation, &siege->foundations) MG_TRY(follow(siege, foundation));
  int32_t kept = 0;
  MG_EACH(const mg_foundation, foundation, &siege->foundations) {
    if (mg_rigid_body(siege->world, foundation->body)) siege->foundations.items[kept++] = *foundation;
  }
  siege->foundations.count = kept;
  mg_structure_set_host(siege->structure, mg_siege_as_host(siege));
  return MG_OK;
}

// ---- Adding

// If memory runs out in bonding to it, the next tick goes on.
mg_status mg_siege_add_foundation(mg_siege *siege, mg_body_id body) {
  MG_TRY(mg_rigid_check_idle(siege->world));
  const mg_body *found = mg_rigid_body(siege->world, body);
  if (!found) return MG_STALE_HANDLE;
  if (found->type != MG_BODY_STATIC || body_is_hidden(found) || mg_structure_is_editing(siege->structure))
    return MG_CONFLICT;
  MG_EACH(const mg_foundation, foundation, &siege->foundations) {
    if (foundation->body == body) return MG_OK;
  }
  MG_TRY(mg_array_make_room(&siege->foundations, 1));
  mg_aabb all = MG_ALL_SPACE;
  mg_array_push(&siege->foundations, (mg_foundation){body, 0, {all.high, all.low}});
  mg_structure_set_host(siege->structure, mg_siege_as_host(siege));
  (void)mg_foundations_follow(siege);
  return MG_OK;
}

mg_status mg_siege_foundations(mg_siege *siege, mg_id_list *bodies) {
  MG_TRY(mg_array_renew(&siege->nearby, siege->foundations.count));
  siege->nearby.count = 0;
  MG_EACH(const mg_foundation, foundation, &siege->foundations) {
    if (mg_rigid_body(siege->world, foundation->body)) mg_array_push(&siege->nearby, foundation->body);
  }
  *bodies = (mg_id_list){siege->nearby.items, siege->nearby.count};
  return MG_OK;
}

// `heights` are scaled to metres in place.
static mg_status add_heights(mg_siege *siege, mg_mesh *heights, mg_vec3 position) {
  double size = siege->def.block_size;
  mg_height_field_def field = heights->source.field;
  field.column_spacing *= size, field.row_spacing *= size;
  float *numbers = (float *)heights->source.numbers;
  for (int32_t i = 0; i < heights->source.number_count; i++) numbers[i] = (float)((double)numbers[i] * size);
  mg_collider_def collider = {.rotation = QUAT_IDENTITY, .surface = MG_STONE_SURFACE, .type = MG_SHAPE_HEIGHT_FIELD};
  mg_body_def def;
  mg_body_id body;
  MG_TRY(mg_body_default_def(&def));
  def.type = MG_BODY_STATIC;
  def.filter.group = siege->def.ground_group;
  def.state.position = siege_point_at(siege, position);
  MG_TRY(mg_world_add_height_field(siege->world, &field, numbers, heights->source.number_count, NULL, 0, NULL, 0,
                                   &collider.mesh));
  MG_TRY(mg_world_add_body(siege->world, &def, &collider, 1, NULL, 0, &body));
  MG_TRY(mg_world_release_mesh(siege->world, collider.mesh));
  return mg_siege_add_foundation(siege, body);
}

mg_status mg_foundations_adopt(mg_siege *siege) {
  mg_vec3 position;
  mg_mesh *heights = mg_structure_take_ground(siege->structure, &position);
  mg_status status = heights ? add_heights(siege, heights, position) : MG_OK;
  mg_free(heights);
  return status;
}

// ---- Heights

// In metres.
static double top_of(const mg_collider *collider, mg_vec3 place) {
  const mg_shape *shape = &collider->shape;
  place.y = shape_traits(shape)->is_bounded ? mg_shape_bounds(shape, &collider->frame).high.y + 1
                                            : collider->frame.origin.y + MG_MAX_SIZE;
  mg_shape_hit hit = {.distance = 4 * MG_MAX_SIZE};
  return mg_shape_raycast(shape, &collider->frame, place, vec(0, -1, 0), &hit) ? place.y - hit.distance : -HUGE_VAL;
}

double mg_ground_height(const mg_siege *siege, double x, double z) {
  mg_vec3 place = siege_point_at(siege, vec(x, 0, z));
  double highest = -HUGE_VAL;
  MG_EACH(const mg_foundation, foundation, &siege->foundations) {
    EACH_BEARING_COLLIDER(collider, siege, foundation) highest = real_max(highest, top_of(collider, place));
  }
  return siege_cells_at(siege, vec(0, highest, 0)).y;
}

bool mg_is_buried(const mg_siege *siege, mg_vec3 point) {
  MG_EACH(const mg_foundation, foundation, &siege->foundations) {
    EACH_BEARING_COLLIDER(collider, siege, foundation) {
      mg_vec3 local = frame_unapply(&collider->frame, point);
      mg_triangle triangle;
      if (collider->shape.type == MG_SHAPE_HEIGHT_FIELD &&
          mg_field_triangle_at(collider->shape.mesh, local, &triangle) &&
          vec_dot(triangle_cross(&triangle), vec_sub(local, triangle.corners[0])) < 0)
        return true;
    }
  }
  return false;
}
