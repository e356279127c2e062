// Crushed stone flows out of a crater, which a rigid cube cannot: left in its hole, it would stop the boulder and prop
// up the wall. So it is put at once in the nearest free place to which there is a way.
#include "siege/rubble/ejecta.h"

#include "siege/bodies/foundations.h"
#include "siege/bodies/fragments.h"

// m: about the most that a lump measures, unless that is under two blocks.
#define LUMP_SIZE 0.5
// The share of the energy that broke a block with which it flies off, and the most that it gets of the striker's speed.
#define THROWN_SHARE 0.1
#define MOST_SPEED_SHARE 0.2
// In blocks: the room that is left for a striker to be deflected.
#define WAY_MARGIN 0.25
// m. A search that finds no place is made again in longer steps, until it reaches this far.
#define FARTHEST_THROW 4.0
// The reach is in steps, at first of half a lump, along each axis.
enum { REACH = 4, SIDE = 2 * REACH + 1, PLACES = SIDE * SIDE * SIDE, MOST_GRAIN = 8 };

static int32_t grain_of(const mg_siege *siege) {
  return (int32_t)real_clamp(floor(LUMP_SIZE / siege->def.block_size + 0.5), 2, MOST_GRAIN);
}

uint64_t mg_lump_label(const mg_siege *siege, mg_cell cell) {
  int32_t grain = grain_of(siege);
  return mg_hash_cell(0, (mg_cell){(int32_t)floor_divide(cell.x, grain), (int32_t)floor_divide(cell.y, grain),
                                   (int32_t)floor_divide(cell.z, grain)}) |
         1;
}

// A search outwards from a lump.
typedef struct search {
  const mg_siege *siege;
  const mg_fragment *lump;
  const mg_hit *hit; // that knocked it out, or null
  int32_t stride;    // cells
  mg_cell low, high; // its bounds
  mg_shape box;      // a little smaller than those
  mg_frame frame;    // of that box, in the place at hand
} search;

static const mg_hit *nearest_hit(const mg_siege *siege, mg_vec3 point) {
  const mg_hit *nearest = NULL;
  MG_EACH(const mg_hit, hit, &siege->hits) {
    if (!nearest || vec_length_squared(vec_sub(hit->point, point)) < vec_length_squared(vec_sub(nearest->point, point)))
      nearest = hit;
  }
  return nearest;
}

static mg_cell moved(const search *s, mg_cell cell, mg_cell step) {
  return (mg_cell){cell.x + s->stride * step.x, cell.y + s->stride * step.y, cell.z + s->stride * step.z};
}

// The share of a place that blocks or the ground fill.
static double solid_share(const search *s, mg_cell step) {
  uint8_t solid[MOST_GRAIN * MOST_GRAIN * MOST_GRAIN];
  mg_cell low = moved(s, s->low, step), high = moved(s, s->high, step);
  mg_vec3 span = vec_add(cells_between(low, high), vec_splat(1));
  int32_t ground_y;
  if (mg_structure_ground_y(s->siege->structure, &ground_y) && low.y <= ground_y) return 1;
  if (mg_is_buried(s->siege, vec_lerp(siege_center_of(s->siege, low), siege_center_of(s->siege, high), 0.5))) return 1;
  return mg_structure_read_solid(s->siege->structure, low, high, solid) / (span.x * span.y * span.z);
}

static bool is_clear_of(void *context, const mg_collider *collider) {
  const search *s = context;
  mg_body_id body = mg_rigid_body_of(s->siege->world, collider)->handle.id;
  mg_contact contacts[MG_MAX_PATCHES];
  return collider->sensor || body == s->lump->body || collider->shape.type == MG_SHAPE_GRID ||
         !mg_overlap(&collider->shape, &collider->frame, &s->box, &s->frame, contacts);
}

// A place that a block has only just left, or that has one right over it, is a hole to be kept clear.
static bool is_free(search *s, mg_cell step) {
  if (solid_share(s, (mg_cell){step.x, step.y + 1, step.z}) > 0) return false;
  for (int32_t i = 0; i < s->lump->count; i++)
    if (mg_find_by_cell(&s->siege->fragments.falling, moved(s, s->lump->blocks[i].cell, step))) return false;
  s->frame.origin = vec_lerp(siege_center_of(s->siege, moved(s, s->low, step)),
                             siege_center_of(s->siege, moved(s, s->high, step)), 0.5);
  return mg_rigid_visit_colliders(s->siege->world, mg_shape_bounds(&s->box, &s->frame), true, is_clear_of, s);
}

// Behind it too, where it may rebound and the next shot will come.
static bool is_in_the_way(const search *s) {
  if (!s->hit) return false;
  mg_vec3 way = vec_unit(s->hit->velocity), out = vec_sub(s->frame.origin, s->hit->point);
  mg_vec3 aside = vec_add_scaled(out, way, -vec_dot(out, way));
  return vec_length(aside) <= s->hit->radius + WAY_MARGIN * s->siege->def.block_size +
                                  vec_dot(vec_abs(vec_unit(aside)), s->box.half_extents);
}

static int32_t index_of(mg_cell step) { return ((step.y + REACH) * SIDE + step.x + REACH) * SIDE + step.z + REACH; }

// Only a blow can lift it. A place in the striker's way is a last resort, since a lump there would stop it.
static bool find_place(search *s, bool is_last_resort, mg_cell *found) {
  mg_cell queue[PLACES] = {{0, 0, 0}};
  bool is_reached[PLACES] = {[PLACES / 2] = true}, has_found = false;
  int first_face = (int)(mg_hash_cell(0, s->low) % MG_DOWN);
  for (int32_t head = 0, count = 1; head < count; head++) {
    for (int turn = 0; turn < (s->hit ? MG_FACES : MG_UP); turn++) {
      mg_cell step = mg_cell_beyond(queue[head], turn < MG_DOWN ? (first_face + turn) % MG_DOWN : turn);
      if (!vec_within(vec(step.x, step.y, step.z), REACH) || is_reached[index_of(step)]) continue;
      is_reached[index_of(step)] = true;
      double solid = solid_share(s, step);
      if (solid == 1) continue;
      queue[count++] = step;
      if (solid > 0 || !is_free(s, step)) continue;
      bool is_good = !is_in_the_way(s);
      if (is_good || !has_found) *found = step;
      has_found = is_last_resort;
      if (is_good) return true;
    }
  }
  return has_found;
}

static double thrown_speed(const search *s) {
  mg_structure_def def;
  if (!s->hit || mg_structure_get_def(s->siege->structure, &def) != MG_OK) return 0;
  const mg_block *block = s->lump->blocks;
  double joules = mg_material_of(&s->siege->fragments.palette, block)->blast_resistance * def.impact_penetration_cost *
                  siege_joules_per_unit(s->siege);
  return real_min(sqrt(2 * THROWN_SHARE * joules / (double)block->mass),
                  MOST_SPEED_SHARE * vec_length(s->hit->velocity));
}

static void measure_lump(search *s) {
  const mg_block *blocks = s->lump->blocks;
  mg_vec3 low = VEC_ZERO, high = VEC_ZERO;
  for (int32_t i = 1; i < s->lump->count; i++) {
    mg_vec3 at = cells_between(blocks[0].cell, blocks[i].cell);
    low = vec_min(low, at), high = vec_max(high, at);
  }
  mg_cell first = blocks[0].cell;
  s->low = (mg_cell){first.x + (int32_t)low.x, first.y, first.z + (int32_t)low.z};
  s->high = (mg_cell){first.x + (int32_t)high.x, first.y + (int32_t)high.y, first.z + (int32_t)high.z};
  s->box = shape_box(vec_scale(vec_add(vec_sub(high, low), vec_splat(0.9)), s->siege->def.block_size / 2));
}

bool mg_eject(mg_siege *siege, const mg_fragment *lump) {
  const mg_body *body = mg_rigid_body(siege->world, lump->body);
  search s = {.siege = siege,
              .lump = lump,
              .hit = lump->blocks[0].cause == MG_CAUSE_IMPACT ? nearest_hit(siege, body->center) : NULL,
              .stride = grain_of(siege) / 2,
              .frame = {.axes = mat_identity()}};
  measure_lump(&s);
  mg_cell step;
  for (;; s.stride *= 2) {
    bool is_last = REACH * s.stride * siege->def.block_size >= FARTHEST_THROW;
    if (find_place(&s, is_last, &step)) break;
    if (is_last) return false;
  }
  mg_vec3 shift = vec_scale(vec(step.x, step.y, step.z), s.stride * siege->def.block_size);
  mg_rigid_teleport(siege->world, body,
                    &(mg_teleport){vec_add(body->center, shift), body->center, body->rotation, body->rotation,
                                   vec_scale(vec_unit(shift), thrown_speed(&s)), VEC_ZERO});
  return true;
}
