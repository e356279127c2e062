#include "geometry/shapes/polytope.h"

#include "geometry/shapes/ray.h"

// Bits 0, 1 and 2 of a box corner's index say whether it is on the high side in x, y and z.
static const uint8_t BOX_LOOPS[] = {0, 4, 6, 2, 1, 3, 7, 5, 0, 1, 5, 4, 2, 6, 7, 3, 0, 2, 3, 1, 4, 5, 7, 6};
static const mg_edge BOX_EDGES[] = {{0, 4, 0, 2}, {4, 6, 0, 5}, {6, 2, 0, 3}, {2, 0, 0, 4}, {1, 3, 1, 4}, {3, 7, 1, 3},
                                    {7, 5, 1, 5}, {5, 1, 1, 2}, {0, 1, 2, 4}, {5, 4, 2, 5}, {6, 7, 3, 5}, {3, 2, 3, 4}};
static const mg_spoke BOX_SPOKES[] = {{4, 0}, {2, 4}, {1, 2}, {3, 1}, {5, 2}, {0, 4}, {6, 3}, {0, 0},
                                      {3, 4}, {1, 4}, {7, 1}, {2, 3}, {0, 2}, {6, 0}, {5, 5}, {7, 5},
                                      {1, 1}, {4, 2}, {4, 5}, {2, 0}, {7, 3}, {3, 3}, {5, 1}, {6, 5}};
static const uint16_t BOX_FIRST_SPOKES[] = {0, 3, 6, 9, 12, 15, 18, 21, 24};

mg_polytope mg_shape_polytope(const mg_shape *shape, mg_box_storage *storage) {
  if (shape->type == MG_SHAPE_HULL) return *shape->hull;
  assert(shape->type == MG_SHAPE_BOX);
  mg_vec3 half = shape->half_extents;
  for (int i = 0; i < 8; i++)
    storage->corners[i] = vec(i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y, i & 4 ? half.z : -half.z);
  for (int i = 0; i < 6; i++)
    storage->faces[i] = (mg_face){vec_axis(i / 2, i & 1 ? 1 : -1), vec_at(half, i / 2), (uint16_t)(4 * i), 4};
  return (mg_polytope){storage->corners, storage->faces, BOX_EDGES, BOX_LOOPS, 8, 6, 12, BOX_SPOKES, BOX_FIRST_SPOKES};
}

bool mg_polytope_raycast(const mg_shape *shape, mg_vec3 origin, mg_vec3 direction, mg_shape_hit *hit) {
  mg_box_storage storage;
  mg_polytope solid = mg_shape_polytope(shape, &storage);
  mg_ray_span inside = MG_WHOLE_RAY;
  for (int32_t i = 0; i < solid.face_count; i++)
    ray_span_cut(&inside, solid.faces[i].normal, solid.faces[i].offset, origin, direction);
  return inside.entry <= inside.exit && ray_hit_record(hit, inside.entry, inside.normal);
}

void mg_polytope_outline(const mg_shape *shape, mg_line_sink sink) {
  mg_box_storage storage;
  mg_polytope solid = mg_shape_polytope(shape, &storage);
  for (int32_t i = 0; i < solid.edge_count; i++)
    sink.add(sink.context, solid.corners[solid.edges[i].from], solid.corners[solid.edges[i].to]);
}
