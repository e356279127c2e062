// What a blast does to bodies: it breaks the chunks within its radius, and pushes what it can see.
#include "siege/rubble/blast.h"

#include "siege/bodies/fragments.h"
#include "siege/bodies/places.h"
#include "siege/rubble/shatter.h"

// Its push carries this many times as far as its damage.
#define PUSH_REACH 2.0
// m/s for each unit of power: what a free block of stone gets at the centre, and the most that any body gets.
#define STONE_SPEED 2.5
#define TOP_SPEED 6.0
#define STONE_UNITS 3.0

typedef struct blast {
  mg_vec3 center;
  double power, radius; // m
} blast;

static double strength_at(const blast *b, double distance, double reach) {
  return b->power * real_max(1 - distance * distance / (reach * reach), 0);
}

static bool is_standing(const mg_world *world, const mg_collider *collider, const void *siege) {
  return mg_rigid_body_of(world, collider)->handle.id == ((const mg_siege *)siege)->blocks_body;
}

static bool can_see(const mg_siege *siege, mg_vec3 from, mg_vec3 to) {
  mg_ray_hit hit = {.distance = vec_length(vec_sub(to, from))};
  if (hit.distance > 0)
    mg_rigid_cast_at_statics(siege->world, &(mg_ray_query){from, vec_unit(vec_sub(to, from)), is_standing, siege},
                             &hit);
  return !hit.found;
}

// The point of a collider's box that is nearest to the blast. Other shapes are taken as their inner ball.
static mg_vec3 nearest_point(const mg_collider *collider, mg_vec3 to) {
  mg_vec3 local = frame_unapply(&collider->frame, to), half = collider->shape.half_extents;
  if (collider->shape.type != MG_SHAPE_BOX)
    return frame_apply(&collider->frame, vec_limit(local, collider->shape.inner_radius));
  return frame_apply(&collider->frame, vec_max(vec_neg(half), vec_min(local, half)));
}

static mg_status strike_body(mg_siege *siege, const blast *b, const mg_body *body) {
  MG_EACH_COLLIDER_OF(collider, siege->world, body) {
    mg_vec3 point = nearest_point(collider, b->center);
    double strength = strength_at(b, vec_length(vec_sub(point, b->center)), b->radius);
    if (strength == 0 || !can_see(siege, b->center, point)) continue;
    double energy = strength * strength * strength * siege_joules_per_unit(siege);
    MG_TRY(mg_note_blow(siege, body->handle.id,
                        (mg_predicted_blow){point, .speed = TOP_SPEED * strength, .energy = energy}));
  }
  return MG_OK;
}

static mg_status strike_nearby(mg_siege *siege, const blast *b) {
  MG_EACH(const mg_body_id, id, &siege->nearby) MG_TRY(strike_body(siege, b, mg_rigid_body(siege->world, *id)));
  return MG_OK;
}

// Each collider takes an impulse in proportion to the area that it shows, up to that of the blast itself.
static void push(mg_siege *siege, const blast *b, const mg_body *body) {
  double reach = PUSH_REACH * b->radius, most_area = b->radius * b->radius;
  double per_area =
      STONE_SPEED * STONE_UNITS * siege->def.kilograms_per_unit * siege->def.block_size * siege_fineness(siege);
  mg_vec3 impulse = VEC_ZERO, turn = VEC_ZERO;
  double strongest = 0, shown = 0;
  MG_EACH_COLLIDER_OF(collider, siege->world, body) {
    mg_vec3 point = nearest_point(collider, b->center);
    double strength = strength_at(b, vec_length(vec_sub(point, b->center)), reach);
    if (collider->sensor || strength == 0 || !can_see(siege, b->center, point)) continue;
    double area =
        real_min(mg_shape_mass_properties(&collider->shape).volume / (2 * collider->shape.inner_radius), most_area);
    mg_vec3 away = vec_unit_or(vec_sub(vec_lerp(point, collider->frame.origin, 0.5), b->center), vec(0, 1, 0));
    mg_vec3 part = vec_scale(away, strength * area * per_area);
    impulse = vec_add(impulse, part);
    turn = vec_add(turn, vec_cross(vec_sub(point, body->center), part));
    strongest = real_max(strongest, strength);
    shown += area;
  }
  if (strongest == 0) return;
  // What already flies away as fast as the blast could throw it is out of its reach.
  double gain = real_max(TOP_SPEED * strongest - real_max(vec_dot(body->velocity, vec_unit(impulse)), 0), 0);
  double share = real_min(1, gain * body->mass / real_max(vec_length(impulse), 1e-300));
  // A wall of blocks is one collider, and a wall of pieces is held to the same area.
  const mg_fragment *chunk = mg_chunk_of(siege, body->handle.id);
  if (chunk && chunk->piece_count > 0) share = real_min(share, most_area / shown);
  mg_rigid_wake(siege->world, body);
  mg_vec3 velocity = vec_add_scaled(body->velocity, impulse, share * body->inverse_mass);
  mg_vec3 spin = vec_add_scaled(body->spin, mat_apply(&body->inverse_inertia, turn), share);
  mg_rigid_set_velocity(siege->world, body, speed_limited(velocity), speed_limited(spin));
}

static mg_status find_within(mg_siege *siege, mg_vec3 center, double reach) {
  return mg_rigid_find_near(siege->world, aabb_around(center, vec_splat(reach)), &siege->nearby);
}

mg_status mg_blast_bodies(mg_siege *siege, const mg_journal_entry *entry) {
  mg_world *world = siege->world;
  double size = siege->def.block_size;
  blast b = {vec_add_scaled(siege_center_of(siege, entry->cell), vec_of_floats(entry->wound), size), entry->power,
             entry->radius * size};
  if (b.radius == 0) return MG_OK;
  MG_TRY(find_within(siege, b.center, b.radius));
  // Blows that were noted must be dealt even if memory then ran out, since their chunks may be gone by the next tick.
  mg_status status = strike_nearby(siege, &b);
  MG_TRY(mg_shatter_struck_chunks(siege));
  MG_TRY(status);
  MG_TRY(find_within(siege, b.center, PUSH_REACH * b.radius));
  MG_EACH(const mg_body_id, id, &siege->nearby) {
    const mg_body *body = mg_rigid_body(world, *id);
    if (body_is_dynamic(body)) push(siege, &b, body);
  }
  return MG_OK;
}

// A point on a face is as much in the air as in the block, and is taken to be in the block.
mg_status mg_siege_aim_blast(const mg_siege *siege, const mg_vec3 *point, double power, mg_blast *aimed) {
  mg_structure_def def;
  if (!vec_within(*point, MG_MAX_POSITION) || !real_within(power, 0, DBL_MAX)) return MG_INVALID_ARGUMENT;
  MG_TRY(mg_structure_get_def(siege->structure, &def));
  double radius = power * def.blast_radius_per_power / siege->def.block_size;
  if (radius > (double)MG_MAX_BLAST_RADIUS) return MG_LIMIT_EXCEEDED;
  mg_cell cell = siege_cell_at(siege, *point), nearest;
  mg_vec3 offset = vec_sub(siege_cells_at(siege, *point), vec_of_cell(cell));
  offset = vec_max(vec_splat(-0.5), vec_min(offset, vec_splat(0.5)));
  if (mg_find_nearest_block(siege, NULL, *point, &(double){1e-3}, &nearest) && !mg_names_piece(nearest))
    cell = nearest, offset = VEC_ZERO;
  *aimed = (mg_blast){.center = cell, .power = power, .radius = radius, .offset = offset};
  return MG_OK;
}
