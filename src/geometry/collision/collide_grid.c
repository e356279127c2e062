// A convex shape against a grid, as against the boxes that cover the solid cells near its path.
#include "geometry/collision/collide_grid.h"

#include "geometry/collision/gather.h"
#include "geometry/shapes/grid.h"

static void collide_box(void *context, const mg_grid_box *cells, mg_sweep *sweep) {
  mg_gathering *gathering = context;
  (void)sweep;
  mg_collision_input input = *gathering->input;
  mg_shape box = shape_box(cells->half_extents);
  mg_frame frame = {frame_apply(input.frame_a, cells->center), input.frame_a->axes};
  input.a = &box, input.frame_a = &frame;
  mg_contact contact;
  if (mg_collide_swept(&input, NULL, &contact)) mg_gather(gathering, &contact);
}

static bool is_solid(const mg_grid *grid, mg_vec3 cell) {
  uint8_t solid = 0;
  if (vec_is_zero(vec_sub(cell, vec_max(vec_of_cell(grid->low), vec_min(cell, vec_of_cell(grid->high))))))
    grid->read(grid->context, cell_of_vec(cell), cell_of_vec(cell), &solid);
  return solid;
}

// The boxes end where the cells that were read do, so they show a buried shape no way out. It goes by the shortest
// straight one, but never down, where the ground may be. Returns false if its centre is not buried.
static bool find_way_out(const mg_collision_input *input, mg_vec3 center, mg_contact *contact) {
  enum { WAYS = 5, FARTHEST = 64 };
  const mg_vec3 ways[WAYS] = {{0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
  const mg_grid *grid = input->a->grid;
  mg_vec3 cell = grid_nearest_cell(grid, center), best = ways[0];
  if (!is_solid(grid, cell)) return false;
  double shortest = HUGE_VAL;
  for (int i = 0; i < WAYS; i++) {
    int cells = 1;
    while (cells < FARTHEST && is_solid(grid, vec_add_scaled(cell, ways[i], cells))) cells++;
    double distance = (vec_dot(cell, ways[i]) + cells - 0.5) * grid->cell_size - vec_dot(center, ways[i]);
    if (distance < shortest) shortest = distance, best = ways[i];
  }
  contact->advance = VEC_ZERO, contact->triangle = MG_NONE;
  patch_at_point(&contact->patch, mat_apply(&input->frame_a->axes, best),
                 (mg_contact_point){VEC_ZERO, -shortest - input->b->inner_radius}, 0);
  return true;
}

int32_t mg_collide_grid(const mg_collision_input *input, mg_contact contacts[MG_MAX_PATCHES]) {
  mg_gathering gathering;
  gathering_begin(&gathering, input, contacts);
  mg_frame frame = frame_between(input->frame_a, input->frame_b);
  mg_sweep sweep = sweep_through(aabb_grow(mg_shape_bounds(input->b, &frame), input->tolerance.margin),
                                 mat_unapply(&input->frame_a->axes, input->travel));
  mg_grid_visit(input->a->grid, &sweep, collide_box, &gathering);
  int32_t count = mg_gathering_end(&gathering);
  for (int32_t i = 0; i < count; i++)
    if (contacts[i].patch.separation <= -input->b->inner_radius)
      return find_way_out(input, frame.origin, contacts) ? 1 : count;
  return count;
}
