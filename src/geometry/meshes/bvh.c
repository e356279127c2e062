// Built from the top by the surface area heuristic over bins, after Wald, "On fast Construction of SAH-based Bounding
// Volume Hierarchies" (2007), with four children to a node.
#include "geometry/meshes/bvh.h"

#include "base/status.h"
#include "geometry/meshes/wide_walk.h"
#include "geometry/tree.h"

// From HEURISTIC_DEPTH on, runs are just halved, which keeps any mesh within the depth that a walk has room for.
enum { LEAF_TRIANGLES = 4, BINS = 16, HEURISTIC_DEPTH = MG_WIDE_TREE_DEPTH - 12 };

// A child is the place of a node. Or it is negative, and its complement is that of a leaf: four triangles, with MG_NONE
// for any that it lacks. Places count in units of a leaf's size.
typedef struct node {
  mg_wide_boxes boxes;
  int32_t children[MG_LANES];
} node;

typedef struct leaf {
  int32_t triangles[LEAF_TRIANGLES];
} leaf;

static mg_triangle triangle_at(const mg_mesh_data *source, int32_t index) {
  mg_triangle triangle = {.index = index};
  for (int i = 0; i < 3; i++) {
    const float *p = source->numbers + 3 * (size_t)source->indices[3 * index + i];
    triangle.corners[i] = vec((double)p[0], (double)p[1], (double)p[2]);
  }
  return triangle;
}

static unsigned leaf_misses(const mg_mesh_data *source, const leaf *each, const mg_wide_walk *walk) {
  const uint32_t *indices[LEAF_TRIANGLES];
  for (int i = 0; i < LEAF_TRIANGLES; i++)
    indices[i] = source->indices + 3 * (size_t)each->triangles[each->triangles[i] == MG_NONE ? 0 : i];
  wide3 corners[3];
  for (int corner = 0; corner < 3; corner++) {
    const float *p[LEAF_TRIANGLES];
    for (int i = 0; i < LEAF_TRIANGLES; i++) p[i] = source->numbers + 3 * (size_t)indices[i][corner];
    corners[corner] = (wide3){f4_of(p[0][0], p[1][0], p[2][0], p[3][0]), f4_of(p[0][1], p[1][1], p[2][1], p[3][1]),
                              f4_of(p[0][2], p[1][2], p[2][2], p[3][2])};
  }
  return wide_walk_misses(walk, corners);
}

static inline void visit_leaf(const mg_mesh *mesh, const leaf *each, unsigned missed, mg_sweep *sweep,
                              mg_triangle_visitor *visit, void *context) {
  for (unsigned met = ~missed & 15U; met && each->triangles[__builtin_ctz(met)] != MG_NONE; met &= met - 1) {
    mg_triangle triangle = triangle_at(&mesh->source, each->triangles[__builtin_ctz(met)]);
    visit(context, &triangle, sweep);
  }
}

// With no order to keep, the children that are met are stacked without a branch.
static void visit_unordered(const mg_mesh *mesh, const mg_wide_walk *walk, mg_sweep *sweep, mg_triangle_visitor *visit,
                            void *context) {
  const leaf *places = mesh->hierarchy;
  int32_t pending[(MG_LANES - 1) * MG_WIDE_TREE_DEPTH + MG_LANES], count = 1;
  f4 limit = f4_splat(wide_walk_limit(walk)), squared_limit = f4_mul(limit, limit);
  for (pending[0] = 0; count > 0;) {
    int32_t child = pending[--count];
    if (child < 0) {
      visit_leaf(mesh, &places[~child], leaf_misses(&mesh->source, &places[~child], walk), sweep, visit, context);
      continue;
    }
    const node *branch = (const void *)&places[child];
    unsigned met = ~f4_bits(f4_less(squared_limit, wide_walk_squared_gaps(walk, &branch->boxes)));
    for (int lane = 0; lane < MG_LANES; lane++)
      pending[count] = branch->children[lane], count += (int32_t)(met >> lane & 1);
  }
}

void mg_bvh_visit(const mg_mesh *mesh, mg_sweep *sweep, mg_triangle_visitor *visit, void *context) {
  const leaf *places = mesh->hierarchy;
  mg_wide_walk walk;
  wide_walk_start(&walk, sweep, 0);
  if (sweep->is_fixed) {
    visit_unordered(mesh, &walk, sweep, visit, context);
    return;
  }
  for (int32_t child; wide_walk_next(&walk, &child);) {
    if (child >= 0) {
      const node *branch = (const void *)&places[child];
      wide_walk_push(&walk, &branch->boxes, branch->children);
    } else {
      const leaf *each = &places[~child];
      visit_leaf(mesh, each, sweep->grows ? leaf_misses(&mesh->source, each, &walk) : 0, sweep, visit, context);
    }
  }
}

// ---- Building. Each triangle is a box, whose low corner has the triangle's index in its last lane.

typedef struct run {
  mg_box *items;
  int32_t count;
  mg_box box;
} run;

static mg_box empty_box(void) { return (mg_box){f4_splat(MG_NOWHERE), f4_splat(MG_NOWHERE)}; }
static f4 doubled_center(mg_box box) { return f4_sub(box.low, box.negated_high); }

static double half_area(mg_box box) {
  mg_vec3 size = f4_to_vec(f4_add(box.low, box.negated_high));
  return size.x * size.y + size.y * size.z + size.z * size.x;
}

static run run_of(mg_box *items, int32_t count) {
  run made = {items, count, empty_box()};
  for (int32_t i = 0; i < count; i++) made.box = box_union(made.box, items[i]);
  return made;
}

// Sorts items into bins by their centres, along the axis on which those spread most.
typedef struct binning {
  int axis;
  float start, scale;
} binning;

static binning binning_of(run whole) {
  mg_box centers = empty_box();
  for (const mg_box *item = whole.items; item < whole.items + whole.count; item++)
    centers = box_union(centers, (mg_box){doubled_center(*item), f4_neg(doubled_center(*item))});
  mg_vec3 spread = vec_neg(f4_to_vec(f4_add(centers.low, centers.negated_high)));
  int axis = spread.z > real_max(spread.x, spread.y) ? 2 : spread.y > spread.x;
  return (binning){axis, f4_lane(centers.low, axis),
                   (float)(((int)BINS - 0.01) / real_max(vec_at(spread, axis), 1e-20))};
}

static int bin_of(binning b, const mg_box *item) {
  return (int)((f4_lane(doubled_center(*item), b.axis) - b.start) * b.scale);
}

// Fills in both halves, and returns the first bin of the second; or zero if all are in one bin.
static int cheapest_cut(run whole, binning b, run halves[2]) {
  run bins[BINS], above[BINS], below = run_of(whole.items, 0), sum = below;
  for (int bin = 0; bin < BINS; bin++) bins[bin] = below;
  for (const mg_box *item = whole.items; item < whole.items + whole.count; item++) {
    run *bin = &bins[bin_of(b, item)];
    bin->count++, bin->box = box_union(bin->box, *item);
  }
  for (int bin = BINS - 1; bin > 0; bin--) {
    sum.count += bins[bin].count, sum.box = box_union(sum.box, bins[bin].box);
    above[bin] = sum;
  }
  int best = 0;
  double least = HUGE_VAL;
  for (int cut = 1; cut < BINS; cut++) {
    below.count += bins[cut - 1].count, below.box = box_union(below.box, bins[cut - 1].box);
    if (bins[cut - 1].count == 0 || above[cut].count == 0) continue;
    double cost = below.count * half_area(below.box) + above[cut].count * half_area(above[cut].box);
    if (cost < least) least = cost, best = cut, halves[0] = below, halves[1] = above[cut];
  }
  return best;
}

static void split(run whole, int32_t depth, run halves[2]) {
  binning b = binning_of(whole);
  int cut = depth < HEURISTIC_DEPTH ? cheapest_cut(whole, b, halves) : 0;
  if (cut == 0) {
    halves[0] = run_of(whole.items, whole.count / 2);
    halves[1] = run_of(whole.items + whole.count / 2, whole.count - whole.count / 2);
    return;
  }
  mg_box *next = whole.items;
  for (mg_box *item = whole.items; item < whole.items + whole.count; item++) {
    mg_box taken = *item;
    *item = *next, *next = taken;
    next += bin_of(b, &taken) < cut;
  }
  assert(next == whole.items + halves[0].count);
  halves[1].items = next;
}

// Splits the longest run until there are four, or all fit in leaves. Returns how many there are.
static int split_in_four(run whole, int32_t depth, run parts[MG_LANES]) {
  int count = 1;
  for (parts[0] = whole; count < MG_LANES; count++) {
    int longest = 0;
    for (int i = 1; i < count; i++)
      if (parts[i].count > parts[longest].count) longest = i;
    if (parts[longest].count <= LEAF_TRIANGLES) break;
    run halves[2];
    split(parts[longest], depth, halves);
    parts[longest] = halves[0], parts[count] = halves[1];
  }
  return count;
}

typedef struct builder {
  MG_ARRAY(leaf) places;
  int32_t task_count;
  struct {
    run run;
    int32_t place, depth;
  } tasks[(MG_LANES - 1) * MG_WIDE_TREE_DEPTH + 1];
} builder;

enum { NODE_PLACES = sizeof(node) / sizeof(leaf) };

static int32_t add_child(builder *b, run part, int32_t depth) {
  int32_t place = b->places.count;
  if (part.count > LEAF_TRIANGLES || depth == 0) {
    assert(depth < MG_WIDE_TREE_DEPTH);
    b->tasks[b->task_count].run = part, b->tasks[b->task_count].place = place, b->tasks[b->task_count++].depth = depth;
    b->places.count += NODE_PLACES;
    return place;
  }
  leaf *made = &b->places.items[b->places.count++];
  for (int i = 0; i < LEAF_TRIANGLES; i++)
    made->triangles[i] = i < part.count ? (int32_t)f4_lane(part.items[i].low, 3) : MG_NONE;
  return ~place;
}

static mg_status build_nodes(builder *b, run whole) {
  MG_TRY(mg_array_reserve(&b->places, whole.count + NODE_PLACES));
  add_child(b, whole, 0);
  while (b->task_count > 0) {
    MG_TRY(mg_array_make_room(&b->places, (int64_t)MG_LANES * NODE_PLACES));
    int32_t place = b->tasks[--b->task_count].place, depth = b->tasks[b->task_count].depth;
    run parts[MG_LANES];
    int count = split_in_four(b->tasks[b->task_count].run, depth, parts);
    node made = {0};
    f4 lows[MG_LANES], highs[MG_LANES];
    for (int i = 0; i < MG_LANES; i++) {
      lows[i] = i < count ? parts[i].box.low : f4_splat(MG_NOWHERE);
      highs[i] = i < count ? f4_neg(parts[i].box.negated_high) : f4_splat(MG_NOWHERE);
      if (i < count) made.children[i] = add_child(b, parts[i], depth + 1);
    }
    made.boxes = (mg_wide_boxes){wide_xyz(f4_transpose(lows[0], lows[1], lows[2], lows[3])),
                                 wide_xyz(f4_transpose(highs[0], highs[1], highs[2], highs[3]))};
    memcpy(&b->places.items[place], &made, sizeof made);
  }
  return MG_OK;
}

static int32_t list_items(const mg_mesh_data *source, mg_box *items) {
  int32_t count = 0;
  for (int32_t i = 0; i < source->index_count / 3; i++) {
    mg_triangle triangle = triangle_at(source, i);
    if (mesh_material_index(source, i) == MG_HOLE || !(vec_length_squared(triangle_cross(&triangle)) > 1e-60)) continue;
    mg_aabb bounds = triangle_bounds(&triangle);
    items[count++] = (mg_box){f4_of_vec(bounds.low, i), f4_of_vec(vec_neg(bounds.high), 0)};
  }
  return count;
}

mg_status mg_bvh_build(const mg_mesh_data *source, mg_bvh *bvh) {
  _Static_assert(MG_MAX_MESH_TRIANGLES <= 1 << FLT_MANT_DIG, "a float holds any triangle's index");
  mg_box *items = mg_alloc((size_t)source->index_count / 3, sizeof *items);
  if (!items) return MG_OUT_OF_MEMORY;
  run whole = run_of(items, list_items(source, items));
  builder b = {0};
  mg_status status = whole.count > 0 ? build_nodes(&b, whole) : MG_INVALID_ARGUMENT;
  mg_free(items);
  if (status != MG_OK) mg_array_free(&b.places);
  *bvh = (mg_bvh){b.places.items,
                  (size_t)b.places.count * sizeof(leaf),
                  {f4_to_vec(whole.box.low), vec_neg(f4_to_vec(whole.box.negated_high))}};
  return status;
}
