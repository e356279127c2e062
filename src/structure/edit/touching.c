#include "structure/edit/touching.h"

#include "geometry/solids/touch.h"
#include "structure/graph/edges.h"

typedef struct part_list {
  const mg_solid_part *items;
  int32_t count;
} part_list;

// `cube` is for a node that is no piece.
static part_list parts_of(const mg_graph *graph, int32_t node, mg_solid_part *cube) {
  if (mg_is_piece(graph, node)) {
    const mg_solid *solid = mg_piece_of(graph, node)->solid;
    return (part_list){solid->parts, solid->count};
  }
  cube->shape = shape_box(vec_splat(0.5));
  cube->frame = (mg_frame){mg_center_of(graph, node), mat_identity()};
  cube->bounds = aabb_around(cube->frame.origin, vec_splat(0.5));
  return (part_list){cube, 1};
}

static void touch_node(const mg_graph *graph, mg_interface_sum *sum, const mg_solid_part *part, int32_t other) {
  mg_solid_part cube;
  mg_facets own, theirs;
  part_list others = parts_of(graph, other, &cube);
  MG_EACH(const mg_solid_part, each, &others) {
    if (!aabb_overlaps(aabb_grow(part->bounds, sum->gap), each->bounds)) continue;
    mg_part_facets(&own, part, sum->origin);
    mg_part_facets(&theirs, each, sum->origin);
    mg_touch_facets(sum, &own, &theirs);
  }
}

// A block has a link of its own to the plane.
static void touch_ground(const mg_structure *structure, mg_interface_sum *sum, const mg_solid_part *part,
                         bool with_plane) {
  double level = structure->def.ground_y + 0.5;
  with_plane &= structure->def.has_ground_y && part->bounds.low.y <= level + sum->gap;
  if (!with_plane && !mg_has_uneven_ground(structure)) return;
  mg_facets own;
  mg_part_facets(&own, part, sum->origin);
  if (with_plane) {
    mg_shape plane = shape_plane(vec(0, 1, 0));
    mg_touch_shape(sum, &own, &plane, &(mg_frame){vec(0, level - sum->origin.y, 0), mat_identity()}, 1);
  }
  if (structure->ground.heights) {
    mg_shape field = {MG_SHAPE_HEIGHT_FIELD, .mesh = structure->ground.heights};
    mg_touch_shape(sum, &own, &field, &(mg_frame){vec_sub(structure->ground.position, sum->origin), mat_identity()}, 1);
  }
  if (structure->host.touch_ground) structure->host.touch_ground(structure->host.context, sum, &own);
}

// Blocks only approximate what they stand for, so one whose corner meets a slope bears on it with a whole face.
static mg_interface face_towards(mg_vec3 center, mg_vec3 way) {
  int axis = fabs(way.y) > MG_UPRIGHT_BOND ? 1 : fabs(way.x) > fabs(way.z) ? 0 : 2;
  mg_vec3 normal = vec_axis(axis, copysign(1, vec_at(way, axis)));
  return mg_square_interface(vec_add_scaled(center, normal, 0.5), normal, vec_axis((axis + 1) % 3, 1), 1);
}

bool mg_find_interface(const mg_structure *structure, int32_t node, int32_t other, mg_interface *face) {
  const mg_graph *graph = &structure->graph;
  int32_t first = mg_first_end(graph, node, other), second = node + other - first;
  mg_interface_sum sum = {.origin = mg_center_of(graph, first), .gap = structure->def.bond_gap};
  mg_solid_part cube;
  part_list parts = parts_of(graph, first, &cube);
  MG_EACH(const mg_solid_part, part, &parts) {
    if (second == MG_FOUNDATION) {
      touch_ground(structure, &sum, part, mg_is_piece(graph, first));
    } else {
      touch_node(graph, &sum, part, second);
    }
  }
  if (!mg_interface_of(&sum, face)) return false;
  if (second == MG_FOUNDATION && !mg_is_piece(graph, first)) *face = face_towards(sum.origin, face->normal);
  return true;
}

static mg_vec3 nearest_point(const mg_graph *graph, int32_t node, mg_vec3 to) {
  if (mg_is_piece(graph, node)) return mg_solid_nearest_point(mg_piece_of(graph, node)->solid, to);
  mg_aabb cube = aabb_around(mg_center_of(graph, node), vec_splat(0.5));
  return vec_max(cube.low, vec_min(to, cube.high));
}

static double thickness_of(const mg_graph *graph, int32_t node) {
  if (node == MG_FOUNDATION) return HUGE_VAL;
  return mg_is_piece(graph, node) ? solid_size(mg_piece_of(graph, node)->solid).z : 1;
}

mg_interface mg_interface_between(const mg_structure *structure, int32_t node, int32_t other) {
  enum { PROJECTIONS = 3 };
  const mg_graph *graph = &structure->graph;
  mg_interface face;
  if (mg_find_interface(structure, node, other, &face)) return face;
  int32_t first = mg_first_end(graph, node, other), second = node + other - first;
  mg_vec3 center = mg_center_of(graph, first), near = center, normal = vec(0, -1, 0), far = near;
  if (second == MG_FOUNDATION) {
    far.y = near.y = mg_is_piece(graph, first) ? mg_piece_of(graph, first)->solid->bounds.low.y : center.y - 0.5;
  } else {
    for (int i = 0; i < PROJECTIONS; i++)
      far = nearest_point(graph, second, near), near = nearest_point(graph, first, far);
    normal = vec_unit_or(vec_sub(far, near), vec_unit_or(vec_sub(mg_center_of(graph, second), center), normal));
  }
  return mg_square_interface(vec_lerp(near, far, 0.5), normal, vec_perpendicular(normal),
                             real_min(thickness_of(graph, first), thickness_of(graph, second)));
}
