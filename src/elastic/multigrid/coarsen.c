// Aggregation: the bodies of a cube of cells that grip each other become one rigid body, and the joints between two
// such bodies add up to one. After Bulgakov, "Multi-level iterative technique and aggregation concept with
// semi-analytical preconditioning for solving boundary-value problems" (1993).
#include "base/forest.h"
#include "base/map.h"
#include "base/status.h"
#include "elastic/multigrid/hierarchy.h"

// A joint that grips by less than this share of the best at either end is a hinge, which must stay free to move.
#define FIRM_SHARE 0.1F

typedef struct merging {
  const mg_cell *centers;
  const float *grips;
  int32_t *parents;
  mg_cell origin;
  int32_t shift, ground, left;
  float firm_share;
} merging;

static void note_grip(float *grips, int32_t body, int32_t other, float grip) {
  if (grip > grips[body]) grips[body] = grip;
  if (grip > grips[other]) grips[other] = grip;
}

static void find_grips(const mg_level *level, float *grips) {
  memset(grips, 0, ((size_t)level->count + 1) * sizeof *grips);
  for (int32_t i = 0; i < level->count; i++) {
    for (int side = 0; i < level->cubes.count && side < MG_SIDES; side++)
      note_grip(grips, i, level->cubes.items[i].to[side], level->cubes.items[i].stiffness[side]);
    for (int32_t at = level->first_link.items[i]; at < level->first_link.items[i + 1]; at++)
      note_grip(grips, i, level->links.items[at].to, level->links.items[at].grip);
  }
}

// A set's root is its first member.
static inline void merge_if_firm(merging *m, int32_t body, int32_t other, float grip) {
  assert(body < other && other <= m->ground);
  if (other == m->ground) return;
  mg_cell a = m->centers[body], b = m->centers[other], o = m->origin;
  if ((((a.x - o.x) ^ (b.x - o.x)) | ((a.y - o.y) ^ (b.y - o.y)) | ((a.z - o.z) ^ (b.z - o.z))) >> m->shift) return;
  if (grip < m->firm_share * m->grips[body] || grip < m->firm_share * m->grips[other]) return;
  int32_t first = mg_forest_root(m->parents, body), second = mg_forest_root(m->parents, other);
  if (first == second) return;
  m->parents[first > second ? first : second] = first > second ? second : first;
  m->left--;
}

static mg_cell least_corner(const mg_level *level) {
  mg_cell least = level->centers.items[0];
  MG_EACH(const mg_cell, at, &level->centers) {
    least = (mg_cell){at->x < least.x ? at->x : least.x, at->y < least.y ? at->y : least.y,
                      at->z < least.z ? at->z : least.z};
  }
  return least;
}

// Fills in `parents`, and returns how many there are.
static int32_t aggregate(mg_hierarchy *hierarchy, mg_level *level, int32_t most_left, int32_t *shift) {
  enum { WIDEST_SHIFT = 30, TRIES_BEFORE_HINGES = 2 };
  int32_t *parents = level->parents.items;
  merging m = {level->centers.items, hierarchy->grips.items, parents,   least_corner(hierarchy->levels), *shift,
               level->count,         level->count,           FIRM_SHARE};
  find_grips(level, hierarchy->grips.items);
  for (int32_t i = 0; i < level->count; i++) parents[i] = i;
  for (int tries = 0; m.left > most_left; tries++) {
    m.shift += m.shift < WIDEST_SHIFT;
    if (tries >= TRIES_BEFORE_HINGES) m.firm_share /= 16;
    for (int32_t i = 0; i < level->count; i++) {
      for (int side = 0; i < level->cubes.count && side < MG_SIDES; side++)
        merge_if_firm(&m, i, level->cubes.items[i].to[side], level->cubes.items[i].stiffness[side]);
      for (int32_t at = level->first_link.items[i]; at < level->first_link.items[i + 1]; at++)
        merge_if_firm(&m, i, level->links.items[at].to, level->links.items[at].grip);
    }
  }
  *shift = m.shift;
  int32_t count = 0;
  for (int32_t i = 0; i < level->count; i++) parents[i] = parents[i] == i ? count++ : parents[parents[i]];
  assert(count == m.left);
  parents[level->count] = count;
  return count;
}

static inline mg_vec3 span_between(double spacing, const mg_level *from, int32_t body, const mg_level *to,
                                   int32_t other) {
  mg_vec3 cells = mg_span_between(from->centers.items[body], to->centers.items[other]);
  if (from->nudges.count == 0) return cells;
  return vec_add_scaled(vec_of_lanes(f4_sub(to->nudges.items[other], from->nudges.items[body])), cells, spacing);
}

// A merged body is centred where its first member is, which is as good a point as any within it.
static mg_status place_parents(double spacing, mg_level *fine, mg_level *coarse) {
  coarse->nudges.count = 0;
  if (fine->nudges.count > 0) MG_TRY(mg_array_renew(&coarse->nudges, coarse->count));
  int32_t placed = 0;
  for (int32_t i = 0; i < fine->count; i++) {
    int32_t parent = fine->parents.items[i];
    assert(parent <= placed); // parents are numbered in the order of their first members
    if (parent == placed && fine->nudges.count > 0) mg_array_push(&coarse->nudges, fine->nudges.items[i]);
    if (parent == placed) coarse->centers.items[placed++] = fine->centers.items[i];
    fine->offsets.items[i] = lanes_of(span_between(spacing, coarse, parent, fine, i));
  }
  return MG_OK;
}

// Finds, or starts, the draft of the link from one coarse body to a later one. There must be room for another.
static inline mg_draft *draft_between(mg_hierarchy *hierarchy, int32_t from, int32_t to, float grip) {
  assert(from < to);
  mg_draft *drafts = hierarchy->drafts.items;
  int32_t at = hierarchy->heads.items[from];
  while (at != MG_NONE && drafts[at].to != to) at = drafts[at].next;
  if (at == MG_NONE) {
    at = hierarchy->drafts.count;
    mg_array_push(&hierarchy->drafts, (mg_draft){.to = to, .next = hierarchy->heads.items[from]});
    hierarchy->heads.items[from] = at;
  }
  drafts[at].grip += grip;
  return &drafts[at];
}

static void draft_cube(mg_hierarchy *hierarchy, const mg_level *fine, int32_t body) {
  const mg_cube *cube = &fine->cubes.items[body];
  int32_t from = fine->parents.items[body];
#pragma GCC unroll 6
  for (int side = 0; side < MG_SIDES; side++) {
    int32_t other = cube->to[side], to = fine->parents.items[other];
    if (other == fine->count || to == from) continue;
    mg_draft *draft = draft_between(hierarchy, from < to ? from : to, from < to ? to : from, cube->stiffness[side]);
    mg_vec3 offset = vec_of_lanes(fine->offsets.items[from < to ? body : other]);
    mg_sum_add_face(&draft->sum, (double)cube->stiffness[side],
                    vec_add_scaled(offset, mg_side_direction(side), from < to ? 0.5 : -0.5));
  }
}

// A fine link as one between the parents. Returns the parent to which it belongs, or MG_NONE if it is inside one.
static int32_t lift(const mg_level *fine, int32_t body, mg_link *link) {
  int32_t from = fine->parents.items[body], to = fine->parents.items[link->to];
  f4 own = f4_add(link->own, fine->offsets.items[body]);
  f4 other = link->to == fine->count ? own : f4_add(link->other, fine->offsets.items[link->to]);
  link->own = from < to ? own : other;
  link->other = from < to ? other : own;
  link->to = from < to ? to : from;
  return from == to ? MG_NONE : from < to ? from : to;
}

// Ties cannot be added up, so they are only counted here, in `first_link`.
static mg_status draft_links(mg_hierarchy *hierarchy, const mg_level *fine, mg_level *coarse, int32_t *tie_count) {
  const int32_t *first_link = fine->first_link.items;
  for (int32_t i = 0; i < fine->count; i++) {
    MG_TRY(mg_array_make_room(&hierarchy->drafts, MG_SIDES + first_link[i + 1] - first_link[i]));
    if (i < fine->cubes.count) draft_cube(hierarchy, fine, i);
    for (int32_t at = first_link[i]; at < first_link[i + 1]; at++) {
      mg_link link = fine->links.items[at];
      int32_t from = lift(fine, i, &link);
      if (from == MG_NONE) continue;
      if (link.is_tie) {
        coarse->first_link.items[from]++, ++*tie_count;
      } else {
        mg_sum_add_link(&draft_between(hierarchy, from, link.to, link.grip)->sum, &link, vec_of_lanes(link.own));
      }
    }
  }
  return MG_OK;
}

// Leaves a gap after each body's springs for its ties, and the start of the gap in `heads`.
static void finish_springs(mg_hierarchy *hierarchy, mg_level *coarse) {
  for (int32_t i = 0; i < coarse->count; i++) {
    int32_t ties = coarse->first_link.items[i];
    coarse->first_link.items[i] = coarse->links.count;
    for (int32_t at = hierarchy->heads.items[i]; at != MG_NONE; at = hierarchy->drafts.items[at].next) {
      const mg_draft *draft = &hierarchy->drafts.items[at];
      mg_vec3 span =
          draft->to == coarse->count ? VEC_ZERO : span_between(hierarchy->spacing, coarse, i, coarse, draft->to);
      mg_array_push(&coarse->links, mg_link_of_sum(draft->sum, span, draft->to, draft->grip));
    }
    hierarchy->heads.items[i] = coarse->links.count;
    coarse->links.count += ties;
  }
  assert(coarse->links.count <= coarse->links.capacity);
  coarse->first_link.items[coarse->count] = coarse->links.count;
}

static void finish_ties(mg_hierarchy *hierarchy, const mg_level *fine, mg_level *coarse) {
  for (int32_t i = 0; i < fine->count; i++) {
    for (int32_t at = fine->first_link.items[i]; at < fine->first_link.items[i + 1]; at++) {
      mg_link link = fine->links.items[at];
      int32_t from = link.is_tie ? lift(fine, i, &link) : MG_NONE;
      if (from == MG_NONE) continue;
      assert(hierarchy->heads.items[from] < coarse->first_link.items[from + 1]);
      coarse->links.items[hierarchy->heads.items[from]++] = link;
    }
  }
}

mg_status mg_coarsen(mg_hierarchy *hierarchy, int32_t most_left, int32_t *shift) {
  assert(hierarchy->depth > 0 && hierarchy->depth < MG_MAX_LEVELS);
  mg_level *fine = &hierarchy->levels[hierarchy->depth - 1], *coarse = fine + 1;
  MG_TRY(mg_array_renew(&hierarchy->grips, fine->count + 1));
  MG_TRY(mg_array_renew(&fine->parents, fine->count + 1));
  MG_TRY(mg_array_renew(&fine->offsets, fine->count));
  int32_t count = aggregate(hierarchy, fine, most_left, shift), tie_count = 0;
  MG_TRY(mg_level_resize(coarse, count, false));
  MG_TRY(mg_array_renew(&hierarchy->heads, count));
  MG_TRY(place_parents(hierarchy->spacing, fine, coarse));
  hierarchy->drafts.count = 0;
  for (int32_t i = 0; i < count; i++) hierarchy->heads.items[i] = MG_NONE, coarse->first_link.items[i] = 0;
  MG_TRY(draft_links(hierarchy, fine, coarse, &tie_count));
  MG_TRY(mg_array_renew(&coarse->links, hierarchy->drafts.count + tie_count));
  finish_springs(hierarchy, coarse);
  if (tie_count > 0) finish_ties(hierarchy, fine, coarse);
  hierarchy->depth++;
  return MG_OK;
}
