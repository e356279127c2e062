// Building the levels, and the inverses that their sweeps use.
#include "elastic/multigrid/hierarchy.h"

#include "base/status.h"

mg_status mg_level_resize(mg_level *level, int32_t count, bool is_finest) {
  // The finest level's answer is its owner's, in doubles.
  mg_six **vectors[] = {&level->guess,    &level->spare,    &level->direction,
                        &level->response, &level->residual, &level->answer};
  int32_t vector_count = is_finest ? 5 : 6;
  level->count = level->cubes.count = level->links.count = 0;
  MG_TRY(mg_array_renew(&level->centers, count));
  MG_TRY(mg_array_renew(&level->first_link, count + 1));
  MG_TRY(mg_array_reserve(&level->vectors, vector_count * (count + 1)));
  MG_TRY(mg_array_ensure(&level->bands, 1));
  level->bands.count = 0;
  mg_array_push(&level->bands, (mg_band){.bodies = {0, count}});
  for (int32_t i = 0; i < vector_count; i++) *vectors[i] = level->vectors.items + (size_t)i * ((size_t)count + 1);
  level->count = level->centers.count = count;
  return MG_OK;
}

static void sum_springs(const mg_level *level, mg_spring_sum *sums) {
  for (int32_t i = 0; i <= level->count; i++) sums[i] = (mg_spring_sum){0};
  // Across each axis, a cube's face springs come to a stiffness and a first moment. `diagonal` holds the first for now.
  for (int32_t i = 0; i < level->cubes.count; i++) {
    const mg_cube *cube = &level->cubes.items[i];
#pragma GCC unroll 6
    for (int side = 0; side < MG_SIDES; side++) {
      double stiffness = (double)cube->stiffness[side], moment = (side & 1 ? 0.5 : -0.5) * stiffness;
      assert(cube->to[side] >= level->cubes.count && cube->to[side] <= level->count);
      mg_spring_sum *own = &sums[i], *other = &sums[cube->to[side]];
      if (side / 2 == 0) own->diagonal.x += stiffness, other->diagonal.x += stiffness;
      if (side / 2 == 0) own->first.x += moment, other->first.x -= moment;
      if (side / 2 == 1) own->diagonal.z += stiffness, other->diagonal.z += stiffness;
      if (side / 2 == 1) own->first.z += moment, other->first.z -= moment;
      if (side / 2 == 2) own->diagonal.y += stiffness, other->diagonal.y += stiffness;
      if (side / 2 == 2) own->first.y += moment, other->first.y -= moment;
    }
  }
  for (int32_t i = 0; level->cubes.count > 0 && i < level->count; i++) {
    sums[i].stiffness = sums[i].diagonal.x + sums[i].diagonal.y + sums[i].diagonal.z;
    sums[i].diagonal = vec_add_scaled(vec_splat(sums[i].stiffness * (1.0 / 12 + 0.25)), sums[i].diagonal, -0.25);
  }
  for (int32_t i = 0; i < level->count; i++) {
    for (int32_t at = level->first_link.items[i]; at < level->first_link.items[i + 1]; at++) {
      const mg_link *link = &level->links.items[at];
      assert(link->to > i && link->to <= level->count);
      if (link->is_tie) continue;
      mg_sum_add_link(&sums[i], link, vec_of_lanes(link->own));
      mg_sum_add_link(&sums[link->to], link, vec_of_lanes(link->other));
    }
  }
}

static mg_pivot invert(mg_spring_sum sum) {
  mg_vec3 center = mg_sum_center(&sum), d = sum.diagonal, o = sum.off;
  mg_vec3 diagonal = vec(d.y * d.z - o.y * o.y, d.z * d.x - o.z * o.z, d.x * d.y - o.x * o.x);
  mg_vec3 off = vec(o.y * o.z - o.x * d.z, o.z * o.x - o.y * d.x, o.x * o.y - o.z * d.y);
  double scale = 1 / (d.x * diagonal.x + o.x * off.x + o.z * off.z);
  return (mg_pivot){f4_of((float)center.x, (float)center.y, (float)center.z, (float)(1 / sum.stiffness)),
                    {lanes_of(vec_scale(diagonal, scale)), lanes_of(vec_scale(off, scale))}};
}

// Adds one end of a tie to its body's matrix, which starts as the sum of its springs.
static mg_status tie_down(mg_level *level, const mg_spring_sum *sums, int32_t body, const mg_link *tie, bool is_own) {
  mg_pivot *pivot = &level->pivots.items[body];
  if (!(f4_lane(pivot->center, 3) < 0)) {
    mg_link springs = mg_link_of_sum(sums[body], VEC_ZERO, 0, 0);
    MG_TRY(mg_array_make_room(&level->tied, 1));
    mg_array_push(&level->tied, (mg_tied_pivot){{0}});
    pivot->center = f4_of(0, 0, 0, -(float)level->tied.count);
    mg_dense_add(level->tied.items[level->tied.count - 1].factor, 6, &springs, 0, -1);
  }
  assert(tie->is_tie && (int32_t)-f4_lane(pivot->center, 3) <= level->tied.count);
  double *matrix = level->tied.items[(int32_t)-f4_lane(pivot->center, 3) - 1].factor;
  mg_dense_add(matrix, 6, tie, is_own ? 0 : -1, is_own ? -1 : 0);
  return MG_OK;
}

static mg_status find_pivots(mg_level *level) {
  // The vectors before the residual hold nothing yet, and are large enough.
  _Static_assert(sizeof(mg_spring_sum) <= 4 * sizeof(mg_six), "the sums must fit");
  mg_spring_sum *sums = (void *)level->vectors.items;
  MG_TRY(mg_array_renew(&level->pivots, level->count));
  sum_springs(level, sums);
  for (int32_t i = 0; i < level->count; i++) level->pivots.items[i] = invert(sums[i]);
  level->tied.count = 0;
  for (int32_t i = 0; i < level->count; i++) {
    for (int32_t at = level->first_link.items[i]; at < level->first_link.items[i + 1]; at++) {
      const mg_link *link = &level->links.items[at];
      if (link->is_tie) MG_TRY(tie_down(level, sums, i, link, true));
      if (link->is_tie && link->to < level->count) MG_TRY(tie_down(level, sums, link->to, link, false));
    }
  }
  MG_EACH(mg_tied_pivot, pivot, &level->tied) mg_dense_factor(pivot->factor, 6);
  return MG_OK;
}

static mg_status factor_last(mg_hierarchy *hierarchy) {
  const mg_level *last = &hierarchy->levels[hierarchy->depth - 1];
  int32_t size = 6 * last->count;
  assert(last->count <= MG_MAX_DENSE_BODIES && last->cubes.count == 0);
  MG_TRY(mg_array_renew(&hierarchy->factor, size * size));
  memset(hierarchy->factor.items, 0, (size_t)size * (size_t)size * sizeof(double));
  for (int32_t i = 0; i < last->count; i++) {
    for (int32_t at = last->first_link.items[i]; at < last->first_link.items[i + 1]; at++) {
      const mg_link *link = &last->links.items[at];
      mg_dense_add(hierarchy->factor.items, size, link, i, link->to < last->count ? link->to : -1);
    }
  }
  mg_dense_factor(hierarchy->factor.items, size);
  return MG_OK;
}

mg_status mg_hierarchy_build(mg_hierarchy *hierarchy) {
  int32_t shift = 0;
  hierarchy->depth = 1;
  // Each level has at most 0.6 of the bodies of the last, so the most nodes need fewer than the most levels.
  for (mg_level *level = hierarchy->levels; hierarchy->depth == 1 || level->count > MG_MAX_DENSE_BODIES; level++) {
    int32_t most_left = level->count * 3 / 5;
    MG_TRY(find_pivots(level));
    MG_TRY(mg_coarsen(hierarchy, most_left > MG_MAX_DENSE_BODIES ? most_left : MG_MAX_DENSE_BODIES, &shift));
    MG_TRY(mg_bands_inherit(hierarchy));
  }
  return factor_last(hierarchy);
}

void mg_hierarchy_free(mg_hierarchy *hierarchy) {
  for (mg_level *level = hierarchy->levels; level < hierarchy->levels + MG_MAX_LEVELS; level++) {
    mg_array_free(&level->centers);
    mg_array_free(&level->nudges);
    mg_array_free(&level->cubes);
    mg_array_free(&level->links);
    mg_array_free(&level->first_link);
    mg_array_free(&level->pivots);
    mg_array_free(&level->tied);
    mg_array_free(&level->parents);
    mg_array_free(&level->offsets);
    mg_array_free(&level->bands);
    mg_array_free(&level->vectors);
  }
  mg_array_free(&hierarchy->factor);
  mg_array_free(&hierarchy->drafts);
  mg_array_free(&hierarchy->heads);
  mg_array_free(&hierarchy->grips);
}
