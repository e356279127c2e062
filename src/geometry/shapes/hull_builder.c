#include "geometry/shapes/hull_builder.h"

#include "base/status.h"
#include "geometry/shapes/quickhull.h"

enum { MAX_FACES = 2 * MG_MAX_HULL_CORNERS - 4, MAX_SIDES = 3 * MG_HULL_TRIANGLES };

// A side is 3 * triangle + k, and runs from that triangle's corner k to its next.
typedef struct builder {
  const mg_vec3 *points;
  int32_t point_count;
  mg_hull_mesh mesh;
  int32_t twin[MAX_SIDES]; // the side that runs the other way
  int32_t face_of[MG_HULL_TRIANGLES];
  int32_t point_of[MG_MAX_HULL_CORNERS];
  mg_vec3 corners[MG_MAX_HULL_CORNERS], outermost[MG_MAX_HULL_CORNERS];
  mg_face faces[MG_HULL_TRIANGLES];
  mg_edge edges[MAX_SIDES / 2];
  uint8_t loops[MAX_SIDES];
  mg_spoke spokes[MAX_SIDES];
  uint16_t first_spokes[MG_MAX_HULL_CORNERS + 1];
  int32_t corner_count, face_count, edge_count, loop_count;
} builder;

static int32_t next_side(int32_t side) { return side - side % 3 + (side + 1) % 3; }
static int32_t start_of(const builder *b, int32_t side) { return b->mesh.triangles[side / 3].corners[side % 3]; }
static int32_t face_beyond(const builder *b, int32_t side) { return b->face_of[b->twin[side] / 3]; }

// Twice the area, along the normal.
static mg_vec3 area_of(const builder *b, int32_t triangle) {
  const int32_t *c = b->mesh.triangles[triangle].corners;
  return vec_cross(vec_sub(b->points[c[1]], b->points[c[0]]), vec_sub(b->points[c[2]], b->points[c[0]]));
}

static int32_t largest_free_triangle(const builder *b) {
  int32_t largest = MG_NONE;
  double most = -1;
  for (int32_t i = 0; i < b->mesh.count; i++) {
    double area = b->face_of[i] == MG_NONE ? vec_length_squared(area_of(b, i)) : -1;
    if (area > most) most = area, largest = i;
  }
  return largest;
}

// Spreads a new face from a triangle to the neighbours in its plane.
static void flood_face(builder *b, int32_t seed) {
  mg_vec3 normal = vec_unit(area_of(b, seed));
  double offset = vec_dot(normal, b->points[start_of(b, 3 * seed)]);
  assert(b->face_of[seed] == MG_NONE);
  int32_t face = b->face_count++, pending[MG_HULL_TRIANGLES] = {seed}, pending_count = 1;
  b->faces[face] = (mg_face){.normal = normal, .offset = offset};
  b->face_of[seed] = face;
  while (pending_count > 0) {
    int32_t triangle = pending[--pending_count];
    for (int32_t side = 3 * triangle; side < 3 * triangle + 3; side++) {
      int32_t twin = b->twin[side];
      mg_vec3 apex = b->points[start_of(b, next_side(next_side(twin)))];
      if (b->face_of[twin / 3] != MG_NONE || fabs(vec_dot(normal, apex) - offset) > b->mesh.tolerance) continue;
      b->face_of[twin / 3] = face;
      pending[pending_count++] = twin / 3;
    }
  }
}

// The next side along the rim of the face.
static int32_t next_on_rim(const builder *b, int32_t side) {
  int32_t face = b->face_of[side / 3];
  assert(face_beyond(b, side) != face);
  for (side = next_side(side); face_beyond(b, side) == face;) side = next_side(b->twin[side]);
  return side;
}

static mg_status add_to_loop(builder *b, int32_t point) {
  int32_t corner = 0;
  while (corner < b->corner_count && b->point_of[corner] != point) corner++;
  if (corner == MG_MAX_HULL_CORNERS) return MG_LIMIT_EXCEEDED;
  if (corner == b->corner_count) b->corner_count++;
  b->point_of[corner] = point;
  b->corners[corner] = b->points[point];
  assert(b->loop_count < 3 * b->mesh.count); // each side gives at most one corner
  b->loops[b->loop_count++] = (uint8_t)corner;
  return MG_OK;
}

// Walks a face's rim. It has a corner wherever the face beyond changes.
static mg_status trace_face(builder *b, int32_t face) {
  int32_t start = 0, first = b->loop_count, beyond[MAX_SIDES], count = 0;
  while (b->face_of[start / 3] != face || face_beyond(b, start) == face) start++;
  int32_t side = start;
  do {
    int32_t next = next_on_rim(b, side);
    if (face_beyond(b, next) != face_beyond(b, side)) {
      MG_TRY(add_to_loop(b, start_of(b, next)));
      beyond[count++] = face_beyond(b, next);
    }
    side = next;
  } while (side != start);
  b->faces[face].first = (uint16_t)first;
  b->faces[face].count = (uint16_t)count;
  for (int32_t i = 0; i < count; i++)
    if (beyond[i] > face)
      b->edges[b->edge_count++] =
          (mg_edge){b->loops[first + i], b->loops[first + (i + 1) % count], (uint8_t)face, (uint8_t)beyond[i]};
  return MG_OK;
}

static mg_vec3 centroid_of(const builder *b) {
  mg_vec3 apex = b->corners[0], moment = VEC_ZERO;
  double volume = 0;
  for (int32_t i = 0; i < b->mesh.count; i++) {
    const int32_t *c = b->mesh.triangles[i].corners;
    mg_vec3 u = vec_sub(b->points[c[0]], apex), v = vec_sub(b->points[c[1]], apex), w = vec_sub(b->points[c[2]], apex);
    double part = vec_dot(u, vec_cross(v, w));
    volume += part;
    moment = vec_add_scaled(moment, vec_add(u, vec_add(v, w)), part / 4);
  }
  return vec_add_scaled(apex, moment, 1 / volume);
}

static void list_spokes(builder *b) {
  uint16_t count = 0;
  for (int32_t corner = 0; corner < b->corner_count; corner++) {
    b->first_spokes[corner] = count;
    for (const mg_edge *edge = b->edges; edge < b->edges + b->edge_count; edge++) {
      if (edge->from == corner) b->spokes[count++] = (mg_spoke){edge->to, edge->left};
      if (edge->to == corner) b->spokes[count++] = (mg_spoke){edge->from, edge->right};
    }
  }
  b->first_spokes[b->corner_count] = count;
}

static wide3 four_corners(const builder *b, int32_t first) {
  f4 rows[MG_LANES];
  for (int32_t i = 0; i < MG_LANES; i++)
    rows[i] = f4_of_vec(b->corners[first + i < b->corner_count ? first + i : b->corner_count - 1], 0);
  return wide_xyz(f4_transpose(rows[0], rows[1], rows[2], rows[3]));
}

static void *append(char **end, const void *items, int32_t count, size_t item_size) {
  void *copy = memcpy(*end, items, (size_t)count * item_size);
  *end += (size_t)count * item_size;
  return copy;
}

// Copies the parts into one block, the most strictly aligned first.
static mg_status pack(const builder *b, mg_vec3 centroid, mg_hull **hull) {
  int32_t wide_count = (b->corner_count + MG_LANES - 1) / MG_LANES;
  size_t head = (sizeof(mg_hull) + sizeof(f4) - 1) / sizeof(f4) * sizeof(f4);
  char *end = mg_alloc(1, head + (size_t)wide_count * sizeof(wide3) +
                              (size_t)(b->point_count + b->corner_count) * sizeof(mg_vec3) +
                              (size_t)b->face_count * sizeof(mg_face) +
                              (size_t)b->edge_count * (sizeof(mg_edge) + 2 * sizeof(mg_spoke)) +
                              (size_t)(b->corner_count + 1) * sizeof(uint16_t) + (size_t)b->loop_count);
  if (!end) return MG_OUT_OF_MEMORY;
  *hull = (mg_hull *)end;
  end += head;
  (*hull)->wide_corners = (const wide3 *)end;
  for (int32_t i = 0; i < wide_count; i++) append(&end, &(wide3[]){four_corners(b, MG_LANES * i)}, 1, sizeof(wide3));
  (*hull)->centroid = centroid;
  (*hull)->shared.source = append(&end, b->points, b->point_count, sizeof(mg_vec3));
  (*hull)->shared.source_size = b->point_count * (int32_t)sizeof(mg_vec3);
  mg_polytope *packed = &(*hull)->polytope;
  *packed = (mg_polytope){.corner_count = b->corner_count, .face_count = b->face_count, .edge_count = b->edge_count};
  packed->corners = append(&end, b->corners, b->corner_count, sizeof(mg_vec3));
  packed->faces = append(&end, b->faces, b->face_count, sizeof(mg_face));
  packed->first_spokes = append(&end, b->first_spokes, b->corner_count + 1, sizeof(uint16_t));
  packed->spokes = append(&end, b->spokes, 2 * b->edge_count, sizeof(mg_spoke));
  packed->edges = append(&end, b->edges, b->edge_count, sizeof(mg_edge));
  packed->loops = append(&end, b->loops, b->loop_count, sizeof(uint8_t));
  (*hull)->inner_radius = MG_MAX_SIZE;
  for (int32_t i = 0; i < b->face_count; i++)
    (*hull)->inner_radius = real_min((*hull)->inner_radius, b->faces[i].offset);
  for (int32_t i = 0; i < b->corner_count; i++) (*hull)->reach = real_max((*hull)->reach, vec_length(b->corners[i]));
  return MG_OK;
}

static mg_status trace(builder *b, const mg_vec3 *points, int32_t count, int32_t max_corners) {
  b->points = points, b->point_count = count;
  b->corner_count = b->face_count = b->edge_count = b->loop_count = 0;
  MG_TRY(mg_hull_mesh_build(&b->mesh, b->points, count, max_corners));
  for (int32_t side = 0; side < 3 * b->mesh.count; side++) {
    b->twin[side] = mg_find_side(b->mesh.triangles, b->mesh.count, start_of(b, next_side(side)), start_of(b, side));
    assert(b->twin[side] >= 0); // the mesh is closed
    b->face_of[side / 3] = MG_NONE;
  }
  for (int32_t seed; (seed = largest_free_triangle(b)) != MG_NONE;) flood_face(b, seed);
  if (b->face_count > MAX_FACES) return MG_LIMIT_EXCEEDED;
  for (int32_t face = 0; face < b->face_count; face++) MG_TRY(trace_face(b, face));
  return MG_OK;
}

static mg_status build(builder *b, const mg_vec3 *points, int32_t count, int32_t max_corners, mg_hull **hull) {
  mg_status status = trace(b, points, count, 0);
  bool is_simplified = max_corners > 0 && (status == MG_LIMIT_EXCEEDED || b->corner_count > max_corners);
  MG_TRY(is_simplified ? trace(b, points, count, max_corners) : status);
  // A hull keeps its points for saves, so one of very many is made afresh from those that matter.
  if (is_simplified || count > MG_MAX_HULL_CORNERS)
    MG_TRY(trace(b, memcpy(b->outermost, b->corners, sizeof b->corners), b->corner_count, 0));
  list_spokes(b);

  mg_vec3 centroid = centroid_of(b);
  for (int32_t i = 0; i < b->corner_count; i++) b->corners[i] = vec_sub(b->corners[i], centroid);
  // A sliver's plane can be tilted by rounding, so each face is put where it cuts no corner off.
  for (mg_face *face = b->faces; face < b->faces + b->face_count; face++) {
    face->offset = 0;
    for (int32_t i = 0; i < b->corner_count; i++)
      face->offset = real_max(face->offset, vec_dot(face->normal, b->corners[i]));
  }
  return pack(b, centroid, hull);
}

mg_status mg_hull_create(const mg_vec3 *points, int32_t count, int32_t max_corners, mg_hull **hull) {
  builder *b = mg_alloc(1, sizeof *b);
  if (!b) return MG_OUT_OF_MEMORY;
  mg_status status = build(b, points, count, max_corners, hull);
  mg_free(b);
  return status;
}
