// Four joints that share no dynamic body, as far as each holds two anchors together.
#ifndef MG_RIGID_JOINT_SOLVER_BALL_BATCH_H
#define MG_RIGID_JOINT_SOLVER_BALL_BATCH_H

#include "rigid/batches/batch.h"
#include "rigid/state/joint.h"

typedef struct ball_end {
  mg_batch_side start; // its lever leads to the anchor
  wide3 swing;         // how far turning has moved the anchor since
  // Along each axis of the world: the anchor's speed from a unit spin, and the spin from a unit impulse there.
  wide3 arms[3], spins[3];
} ball_end;

struct mg_ball_batch {
  int32_t slots[2][MG_LANES];
  bool is_dynamic[2][MG_LANES]; // other batches may share a body that is not, so only these are written
  mg_joint *joints[MG_LANES];
  int32_t count;
  int32_t hinges; // if these are the anchors of hinges, the place of the rest of them; or MG_NONE
  ball_end ends[2];
  wide3 start_error, bias, curvature;
  f4 most_bias;
  wide_symmetric factors;
  f4 keep;              // the share of its impulse that a joint keeps in a biased sweep
  f4_mask is_slow;      // enough to be looked ahead
  wide3 impulse, total; // on B, in a substep and over the tick
};

#define GATHER_TURNS(solver, slots, field)                                                                             \
  quat_of_columns(f4_transpose((solver)->turns.items[(slots)[0]].field, (solver)->turns.items[(slots)[1]].field,       \
                               (solver)->turns.items[(slots)[2]].field, (solver)->turns.items[(slots)[3]].field))

static inline wide_quat quat_of_columns(f4x4 columns) { return (wide_quat){wide_xyz(columns), columns.w}; }

SPECIALIZED void scatter_spins(const mg_ball_batch *batch, int side, mg_motion *velocities, wide3 spins) {
  f4x4 lanes = f4_transpose(spins.x, spins.y, spins.z, f4_zero());
  const int32_t *slots = batch->slots[side];
  const bool *is_dynamic = batch->is_dynamic[side];
  if (is_dynamic[0]) velocities[slots[0]].angular = lanes.x;
  if (is_dynamic[1]) velocities[slots[1]].angular = lanes.y;
  if (is_dynamic[2]) velocities[slots[2]].angular = lanes.z;
  if (is_dynamic[3]) velocities[slots[3]].angular = lanes.w;
}

// L D L^T of a mass matrix's inverse: 1 / D on the diagonal, and L off it.
static inline wide_symmetric factors_of(wide_symmetric k) {
  wide_symmetric f = {.xx = f4_inverse_or_zero(k.xx)};
  f.xy = f4_mul(k.xy, f.xx);
  f.xz = f4_mul(k.xz, f.xx);
  f.yy = f4_inverse_or_zero(f4_sub_mul(k.yy, f.xy, k.xy));
  f4 across = f4_sub_mul(k.yz, f.xz, k.xy);
  f.yz = f4_mul(across, f.yy);
  f.zz = f4_inverse_or_zero(f4_sub_mul(f4_sub_mul(k.zz, f.xz, k.xz), f.yz, across));
  return f;
}

SPECIALIZED wide3 impulse_for(const wide_symmetric *f, wide3 rate) {
  f4 y = f4_sub_mul(rate.y, f->xy, rate.x);
  f4 z = f4_mul(f4_sub_mul(f4_sub_mul(rate.z, f->xz, rate.x), f->yz, y), f->zz);
  y = f4_sub_mul(f4_mul(y, f->yy), f->yz, z);
  return (wide3){f4_sub_mul(f4_sub_mul(f4_mul(rate.x, f->xx), f->xy, y), f->xz, z), y, z};
}

static inline f4 wide_bias(f4 error, const mg_tuning *tuning, f4 most) {
  return f4_clamp(f4_mul(error, f4_splat((float)tuning->bias_rate)), f4_neg(most), most);
}

#endif
