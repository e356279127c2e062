// Any set of a chunk's blocks is a free body, and the joints that leave it must bear its load as one section. The sets
// that are tried are each block, what is behind each plane across three axes, and each branch of a depth-first search.
// The last include everything that hangs by one joint (Tarjan, 1974).
#include "siege/strength/bonds.h"

#include "siege/rubble/edges.h"

// A strut is a rod with the section of a block, as it is in the elastic model.
#define FACE_VARIANCE (1.0 / 12)
// What each block and each joint is charged to the ration of the tick.
enum { COST = 2 };
// The sweeps tell places apart by this share of a cell.
#define PLACE_STEP (1.0 / 64)

// ---- Sums

static void add_sum(mg_joint_sum *to, const mg_joint_sum *sum, double sign) {
  to->area += sign * sum->area;
  to->moment = vec_add_scaled(to->moment, sum->moment, sign);
  to->squares = mat_add(to->squares, mat_scale(sum->squares, sign));
  to->strengths.compression += sign * sum->strengths.compression;
  to->strengths.tension += sign * sum->strengths.tension;
  to->strengths.shear += sign * sum->strengths.shear;
}

static void add_body(mg_free_body *to, const mg_free_body *body) {
  to->load = wrench_add(to->load, body->load);
  add_sum(&to->joints, &body->joints, 1);
}

// Each block's first joint is in `levels`. Adding and taking away would lose the others beside an unbreakable joint.
static void add_joint(mg_strength *strength, int32_t a, int32_t b, double area, mg_vec3 center, mg_mat3 spread) {
  const double strongest = 1e9;
  mg_strengths x = strength->blocks.items[a].strengths, y = strength->blocks.items[b].strengths;
  mg_strengths least = {area * real_min(real_min(x.compression, y.compression), strongest),
                        area * real_min(real_min(x.tension, y.tension), strongest),
                        area * real_min(real_min(x.shear, y.shear), strongest)};
  int32_t *first = strength->levels.items;
  mg_joint_sum sum = {area, vec_scale(center, area), mat_scale(mat_add(spread, mat_outer(center, center)), area),
                      least};
  mg_array_push(&strength->network, (mg_loaded_joint){{a, b}, {first[a], first[b]}, sum});
  first[a] = first[b] = strength->network.count - 1;
}

static void add_face(mg_strength *strength, int32_t a, int32_t b) {
  mg_vec3 from = strength->blocks.items[a].at, to = strength->blocks.items[b].at, way = vec_unit(vec_sub(to, from));
  add_joint(strength, a, b, 1, vec_lerp(from, to, 0.5),
            mat_scale(mat_add(mat_identity(), mat_outer(way, vec_neg(way))), FACE_VARIANCE));
}

static mg_status list_joints(mg_strength *strength, const mg_fragment *chunk) {
  MG_TRY(mg_array_renew(&strength->network, 3 * (chunk->count - chunk->piece_count) + chunk->edge_count));
  MG_TRY(mg_array_renew(&strength->levels, chunk->count));
  strength->network.count = 0;
  for (int32_t i = 0; i < chunk->count; i++) strength->levels.items[i] = MG_NONE;
  for (int32_t i = 0; i < chunk->count; i++) {
    for (int face = MG_EAST; face < MG_FACES; face += 2)
      if (strength->blocks.items[i].next[face] != MG_NONE) add_face(strength, i, strength->blocks.items[i].next[face]);
  }
  for (int32_t i = 0; i < chunk->edge_count; i++) {
    const mg_bond_section *section = &chunk->edges[i].section;
    mg_block_pair ends = strength->struts.items[i];
    mg_vec3 d = vec_of_floats(section->spread), o = vec_of_floats(section->spread + 3);
    if (edge_is_bond(&chunk->edges[i])) {
      add_joint(strength, ends.a, ends.b, (double)section->area,
                vec_add(strength->blocks.items[ends.a].at, vec_of_floats(section->center)),
                (mg_mat3){{d.x, o.x, o.z}, {o.x, d.y, o.y}, {o.z, o.y, d.z}});
    } else {
      add_face(strength, ends.a, ends.b);
    }
  }
  return MG_OK;
}

// ---- Judging

typedef struct search {
  mg_strength *strength;
  int32_t count;
  uint64_t *labels;
  double worst;
  mg_vec3 point;
  int32_t first, end; // in `order`, the blocks of the worst of this pass, if that is the worst so far
} search;

// The joints act as springs of one stiffness, and the farthest is taken to be as far out as in a rectangle. `toward`
// leads from the free body to the rest, or is zero for the way from `from` to the joints.
static void judge(search *s, const mg_free_body *body, mg_vec3 toward, mg_vec3 from, int32_t first, int32_t end) {
  const mg_joint_sum *joints = &body->joints;
  if (!(joints->area > 1e-7)) return;
  mg_vec3 center = vec_scale(joints->moment, 1 / joints->area), force = body->load.force;
  if (vec_is_zero(toward)) toward = vec_unit(vec_sub(center, from));
  mg_mat3 spread = mat_add(mat_scale(joints->squares, 1 / joints->area), mat_outer(center, vec_neg(center)));
  mg_mat3 stiffness = mat_add(mat_diagonal(vec_splat(1.0001 * mat_trace(&spread) + 1e-8)), mat_scale(spread, -1));
  mg_mat3 compliance = mat_inverse(&stiffness);
  mg_vec3 moment = vec_sub(body->load.moment, vec_cross(center, force));
  double bending = sqrt(3 * real_max(vec_dot(moment, mat_apply(&compliance, moment)), 0)),
         push = vec_dot(force, toward);
  double shear = vec_length(vec_add_scaled(force, toward, -push));
  double stress =
      real_max((bending + push) / joints->strengths.compression, (bending - push) / joints->strengths.tension);
  stress = real_max(stress, shear / (joints->strengths.shear + MG_FRICTION * real_max(push, 0)));
  if (stress > s->worst && stress < HUGE_VAL) s->worst = stress, s->point = center, s->first = first, s->end = end;
}

static void end_pass(search *s) {
  if (s->end == 0) return;
  for (int32_t i = 0; i < s->count; i++) s->labels[s->strength->order.items[i]] = i >= s->first && i < s->end;
  s->end = 0;
}

// Each block, with its joints added where they lead to a later place in `parents`, and taken away where to an earlier;
// or all added, if `sign` is zero.
static void weigh_blocks(const search *s, double sign) {
  mg_strength *strength = s->strength;
  const int32_t *places = strength->parents.items;
  for (int32_t i = 0; i < s->count; i++)
    strength->bodies.items[i] = (mg_free_body){.load = strength->blocks.items[i].load};
  MG_EACH(const mg_loaded_joint, joint, &strength->network) {
    double own = sign == 0 ? 1 : places[joint->ends[0]] < places[joint->ends[1]] ? sign : -sign;
    add_sum(&strength->bodies.items[joint->ends[0]].joints, &joint->sum, own);
    add_sum(&strength->bodies.items[joint->ends[1]].joints, &joint->sum, sign == 0 ? 1 : -own);
  }
}

static void try_blocks(search *s) {
  mg_strength *strength = s->strength;
  weigh_blocks(s, 0);
  for (int32_t i = 0; i < s->count; i++) {
    strength->order.items[i] = i;
    judge(s, &strength->bodies.items[i], VEC_ZERO, strength->blocks.items[i].at, i, i + 1);
  }
  end_pass(s);
}

static mg_status try_planes(search *s, mg_vec3 axis) {
  mg_strength *strength = s->strength;
  int32_t *order = strength->order.items, *places = strength->parents.items;
  for (int32_t i = 0; i < s->count; i++)
    order[i] = i,
    places[i] = (int32_t)real_clamp(floor(vec_dot(strength->blocks.items[i].at, axis) / PLACE_STEP + 0.5), -1e9, 1e9);
  MG_TRY(mg_sort_by_key(&strength->sorter, order, s->count, places));
  weigh_blocks(s, 1);
  mg_free_body behind = {0};
  for (int32_t i = 0; i + 1 < s->count; i++) {
    add_body(&behind, &strength->bodies.items[order[i]]);
    if (places[order[i]] != places[order[i + 1]]) judge(s, &behind, axis, VEC_ZERO, 0, i + 1);
  }
  end_pass(s);
  return MG_OK;
}

// Puts the blocks in `order` as a depth-first search meets them, with their places in `parents`. Each one's list of
// joints is used up, and `levels` is left with the block from which it was met.
static int32_t search_in_depth(const search *s) {
  mg_strength *strength = s->strength;
  int32_t *order = strength->order.items, *places = strength->parents.items, *next = strength->levels.items;
  int32_t *path = strength->owners.items, depth = 1, count = 1;
  for (int32_t i = 0; i < s->count; i++) places[i] = MG_NONE;
  order[0] = path[0] = places[0] = 0;
  while (depth > 0) {
    int32_t block = path[depth - 1];
    if (next[block] == MG_NONE) {
      depth--;
      next[block] = depth > 0 ? path[depth - 1] : MG_NONE;
      continue;
    }
    const mg_loaded_joint *joint = &strength->network.items[next[block]];
    int side = joint->ends[1] == block;
    int32_t other = joint->ends[!side];
    next[block] = joint->next[side];
    if (places[other] == MG_NONE) places[other] = count, order[count++] = path[depth++] = other;
  }
  return count;
}

// Every joint leads from a block to one of its ancestors, so those that are within a branch cancel.
static mg_status try_branches(search *s) {
  mg_strength *strength = s->strength;
  MG_TRY(mg_array_renew(&strength->owners, s->count));
  if (search_in_depth(s) < s->count) return MG_OK;
  weigh_blocks(s, -1);
  int32_t *sizes = strength->owners.items;
  for (int32_t i = 0; i < s->count; i++) sizes[i] = 1;
  for (int32_t place = s->count - 1; place > 0; place--) {
    int32_t block = strength->order.items[place], parent = strength->levels.items[block];
    judge(s, &strength->bodies.items[block], VEC_ZERO, strength->blocks.items[block].at, place, place + sizes[block]);
    add_body(&strength->bodies.items[parent], &strength->bodies.items[block]);
    sizes[parent] += sizes[block];
  }
  end_pass(s);
  return MG_OK;
}

mg_status mg_find_weak_bonds(mg_strength *strength, const mg_fragment *chunk, uint64_t *labels, double *stress,
                             mg_vec3 *point) {
  search s = {strength, chunk->count, .worst = 1};
  s.labels = labels;
  MG_TRY(list_joints(strength, chunk));
  MG_TRY(mg_array_renew(&strength->bodies, chunk->count));
  strength->credit -= COST * ((int64_t)chunk->count + strength->network.count);
  try_blocks(&s);
  // Blocks lie along the lattice. Pieces alone are taken to lie as the first does.
  mg_mat3 axes = chunk->blocks[0].solid ? chunk->blocks[0].solid->axes : mat_identity();
  for (int axis = 0; axis < 3; axis++) MG_TRY(try_planes(&s, mat_column(&axes, axis)));
  MG_TRY(try_branches(&s));
  *stress = s.worst, *point = s.point;
  return MG_OK;
}

static bool is_between_labels(void *context, const mg_fragment *chunk, const mg_chunk_edge *edge) {
  const uint64_t *labels = context;
  return labels[mg_blocks_find(chunk->blocks, chunk->count, edge->from)] !=
         labels[mg_blocks_find(chunk->blocks, chunk->count, edge->to)];
}

void mg_part_bonds_between_labels(mg_fragment *chunk, uint64_t *labels) {
  mg_part_chunk_edges(chunk, is_between_labels, labels);
}
