// What a level's joints do when its bodies move. Each joint is visited once, from the body to which it belongs.
#ifndef MG_ELASTIC_MULTIGRID_SPRINGS_H
#define MG_ELASTIC_MULTIGRID_SPRINGS_H

#include "elastic/multigrid/hierarchy.h"

#define SPRING_KERNEL static inline __attribute__((always_inline))

// A vector crossed with the arm from a cube's centre to a side.
SPRING_KERNEL f4 cross_side(f4 a, int side) {
  float half = side & 1 ? 0.5F : -0.5F;
  if (side / 2 == 0) return f4_mul(F4_SWIZZLE(a, 0, 2, 1, 3), f4_of(0, half, -half, 0));
  if (side / 2 == 1) return f4_mul(F4_SWIZZLE(a, 1, 0, 2, 3), f4_of(half, -half, 0, 0));
  return f4_mul(F4_SWIZZLE(a, 2, 1, 0, 3), f4_of(-half, 0, half, 0));
}

// The load on the body across a side, which is held still, from a cube that moves.
SPRING_KERNEL mg_six load_across(mg_six motion, int side, float stiffness) {
  mg_six strain = six_scale(motion, f4_splat(stiffness));
  f4 force = f4_add(strain.along, cross_side(strain.about, side));
  return (mg_six){force, f4_add_mul(cross_side(force, side), strain.about, f4_splat(1.0F / 12))};
}

SPRING_KERNEL mg_six link_resist(const mg_link *link, mg_six strain) {
  f4 force = f4_mul(strain.along, f4_splat(link->stiffness));
  if (!link->is_tie) return (mg_six){force, symmetric_times(&link->twist, strain.about)};
  f4 terms = f4_mul(force, link->twist.diagonal);
  float pull = f4_lane(terms, 0) + f4_lane(terms, 1) + f4_lane(terms, 2);
  return (mg_six){f4_mul(link->twist.diagonal, f4_splat(pull)), f4_zero()};
}

// Adds to the loads on later bodies what one body's motion puts on them.
SPRING_KERNEL void springs_push(const mg_level *level, int32_t body, mg_six motion, mg_six *loads) {
  if (body < level->cubes.count) {
    const mg_cube *cube = &level->cubes.items[body];
#pragma GCC unroll 6
    for (int side = 0; side < MG_SIDES; side++) {
      int32_t to = cube->to[side];
      if (to != level->count) loads[to] = six_add(loads[to], load_across(motion, side, cube->stiffness[side]));
    }
  }
  for (int32_t at = level->first_link.items[body], end = level->first_link.items[body + 1]; at < end; at++) {
    const mg_link *link = &level->links.items[at];
    if (link->to == level->count) continue;
    mg_six load = six_load_from(link_resist(link, six_motion_at(motion, link->own)), link->other);
    loads[link->to] = six_add(loads[link->to], load);
  }
}

// Adds to a load what the motions of later bodies put on one that is held still.
SPRING_KERNEL mg_six springs_pull(const mg_level *level, int32_t body, const mg_six *motions, mg_six load) {
  if (body < level->cubes.count) {
    const mg_cube *cube = &level->cubes.items[body];
#pragma GCC unroll 6
    for (int side = 0; side < MG_SIDES; side++)
      load = six_add(load, load_across(motions[cube->to[side]], side ^ 1, cube->stiffness[side]));
  }
  for (int32_t at = level->first_link.items[body], end = level->first_link.items[body + 1]; at < end; at++) {
    const mg_link *link = &level->links.items[at];
    load = six_add(load, six_load_from(link_resist(link, six_motion_at(motions[link->to], link->other)), link->own));
  }
  return load;
}

// Adds to the loads on a body and later ones what the joints between them do. Neighbours' motions are subtracted
// before anything else, and both ends get one force, or the rounding of a long span's sag would swamp its load.
SPRING_KERNEL void springs_react(const mg_level *level, int32_t body, const mg_six *motions, mg_six *loads) {
  mg_six own = motions[body], load = loads[body];
  if (body < level->cubes.count) {
    const mg_cube *cube = &level->cubes.items[body];
#pragma GCC unroll 6
    for (int side = 0; side < MG_SIDES; side++) {
      int32_t to = cube->to[side];
      if (to == level->count) continue;
      f4 stiffness = f4_splat(cube->stiffness[side]);
      mg_six strain = six_sub(motions[to], own);
      f4 force = f4_mul(f4_sub(strain.along, cross_side(f4_add(motions[to].about, own.about), side)), stiffness);
      f4 twist = f4_mul(f4_mul(strain.about, stiffness), f4_splat(1.0F / 12)), lever = cross_side(force, side);
      load = six_add(load, (mg_six){force, f4_sub(twist, lever)});
      loads[to] = six_sub(loads[to], (mg_six){force, f4_add(twist, lever)});
    }
  }
  for (int32_t at = level->first_link.items[body], end = level->first_link.items[body + 1]; at < end; at++) {
    const mg_link *link = &level->links.items[at];
    mg_six other = motions[link->to], strain = six_sub(other, own);
    f4 swing = f4_sub(lanes_cross(other.about, link->other), lanes_cross(own.about, link->own));
    mg_six resistance = link_resist(link, (mg_six){f4_add(strain.along, swing), strain.about});
    load = six_add(load, six_load_from(resistance, link->own));
    if (link->to != level->count) loads[link->to] = six_sub(loads[link->to], six_load_from(resistance, link->other));
  }
  loads[body] = load;
}

// How a body moves under a load while its neighbours are held still.
SPRING_KERNEL mg_six springs_yield(const mg_level *level, int32_t body, mg_six load) {
  const mg_pivot *pivot = &level->pivots.items[body];
  if (level->tied.count > 0 && f4_lane(pivot->center, 3) < 0) {
    mg_six given = load, motion;
    mg_dense_solve(level->tied.items[(int32_t)-f4_lane(pivot->center, 3) - 1].factor, 1, &given, &motion);
    return motion;
  }
  f4 turn = symmetric_times(&pivot->twist, f4_sub(load.about, lanes_cross(pivot->center, load.along)));
  return (mg_six){f4_add_mul(lanes_cross(pivot->center, turn), load.along, F4_SWIZZLE(pivot->center, 3, 3, 3, 3)),
                  turn};
}

#endif
