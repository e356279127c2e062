// Four manifolds that share no moving body, laid out to be solved at once.
//
// A manifold is solved in its own axes, from its centre. A point at x along the first tangent and y along the second
// parts at the speed (1, x, y) . parting, and its impulse adds (1, x, y) times itself to the load. So however many
// points and passes there are, the bodies are read once and written once. A batch writes no body but the
// dynamic ones of its own manifolds, so the batches of one colour can be solved in any order.
#ifndef MG_RIGID_BATCHES_BATCH_H
#define MG_RIGID_BATCHES_BATCH_H

#include "rigid/state/solver.h"

// A sweep's steps are written once and compiled into each of their callers, for whom much of them falls away.
#define SPECIALIZED static inline __attribute__((always_inline))

struct mg_batch_point {
  f4 x, y;
  wide3 response; // the change of `parting` from a unit impulse here
  f4 mass;        // zero for a point that the lane does not use
  f4 impulse;
  f4 bias;   // the speed at which it may close
  f4 radius; // from the centre
  f4 start_gap, gap;
  f4 total;   // its impulse over the tick
  f4 rebound; // its parting speed after an impact; negative where none is expected
};

typedef struct mg_batch_side {
  f4 inverse_mass;
  wide_symmetric inverse_inertia;
  wide3 lever; // to the manifold's centre
} mg_batch_side;

struct mg_batch {
  int32_t slots[2][MG_LANES];  // a lane that is not used has those of the first
  int32_t manifolds[MG_LANES]; // MG_NONE in a lane that is not used
  mg_batch_point *points;
  int32_t point_count;        // the most of any lane
  bool is_anchored;           // side A cannot be moved, in any lane
  bool rolls, expects_impact; // in some lane
  bool may_bounce;            // some lane has restitution, and bore no load when the tick began
  bool is_unloaded;           // no point has had an impulse yet
  bool has_locks;             // some body has
  bool has_sleeper[2];        // some lane has slot 0 on that side
  uint8_t linear_locks[2][MG_LANES];

  mg_batch_side sides[2];
  wide3 normal, tangents[2];
  // Slip is the sliding speed along each tangent, and then the twisting speed about the normal.
  wide3 slip_from_load[3];
  f4 slide_from_twist[2];
  f4 friction, slide_mass, twist_mass;
  wide3 friction_impulse; // along each tangent, and then about the normal

  f4 rolling_arm, rolling_mass;
  wide3 rolling_impulse;
  f4 restitution;
  f4 pull; // the closing speed that forces add in a substep
};

// One field of four records, with a record to each lane.
#define ACROSS(records, field)                                                                                         \
  f4_transpose((records)[0]->field, (records)[1]->field, (records)[2]->field, (records)[3]->field)

static inline void load_side(mg_batch_side *side, const mg_solver_body *const bodies[MG_LANES], wide3 lever) {
  f4x4 moments = ACROSS(bodies, inverse_moments_and_mass), products = ACROSS(bodies, inverse_products);
  *side = (mg_batch_side){moments.w, {moments.x, moments.y, moments.z, products.x, products.y, products.z}, lever};
}

// The part of an impulse that the locks of one side let move it.
SPECIALIZED wide3 free_part(const mg_batch *batch, int side, wide3 linear) {
  static const float FREE[][MG_LANES] = {{1, 1, 1}, {0, 1, 1}, {1, 0, 1}, {0, 0, 1},
                                         {1, 1, 0}, {0, 1, 0}, {1, 0, 0}, {0, 0, 0}};
  const uint8_t *locks = batch->linear_locks[side];
  f4x4 free =
      f4_transpose(f4_load(FREE[locks[0]]), f4_load(FREE[locks[1]]), f4_load(FREE[locks[2]]), f4_load(FREE[locks[3]]));
  return (wide3){f4_mul(linear.x, free.x), f4_mul(linear.y, free.y), f4_mul(linear.z, free.z)};
}

typedef struct wide_motion {
  wide3 linear, angular;
} wide_motion;

static inline wide_motion gather(const mg_motion *motions, const int32_t slots[MG_LANES]) {
  const mg_motion *a = &motions[slots[0]], *b = &motions[slots[1]], *c = &motions[slots[2]], *d = &motions[slots[3]];
  return (wide_motion){wide_xyz(f4_transpose(a->linear, b->linear, c->linear, d->linear)),
                       wide_xyz(f4_transpose(a->angular, b->angular, c->angular, d->angular))};
}

// The first lane is written last, so that it prevails over any that only repeats its body.
static inline void scatter(mg_motion *motions, const int32_t slots[MG_LANES], wide_motion motion) {
  f4x4 linear = f4_transpose(motion.linear.x, motion.linear.y, motion.linear.z, f4_zero());
  f4x4 angular = f4_transpose(motion.angular.x, motion.angular.y, motion.angular.z, f4_zero());
  motions[slots[3]] = (mg_motion){linear.w, angular.w};
  motions[slots[2]] = (mg_motion){linear.z, angular.z};
  motions[slots[1]] = (mg_motion){linear.y, angular.y};
  motions[slots[0]] = (mg_motion){linear.x, angular.x};
}

// Of B against A, at the centre.
static inline wide_motion relative_motion(const mg_batch *batch, wide_motion a, wide_motion b) {
  return (wide_motion){wide_sub(wide_add(b.linear, wide_cross(b.angular, batch->sides[1].lever)),
                                wide_add(a.linear, wide_cross(a.angular, batch->sides[0].lever))),
                       wide_sub(b.angular, a.angular)};
}

static inline wide3 parting_of(const mg_batch *batch, wide_motion relative) {
  return (wide3){wide_dot(relative.linear, batch->normal), f4_neg(wide_dot(relative.angular, batch->tangents[1])),
                 wide_dot(relative.angular, batch->tangents[0])};
}

static inline wide3 parting_in(const mg_batch *batch, const mg_motion *motions) {
  return parting_of(batch, relative_motion(batch, gather(motions, batch->slots[0]), gather(motions, batch->slots[1])));
}

static inline f4 at_point(const mg_batch_point *point, wide3 parting) {
  return f4_add(f4_add_mul(parting.x, point->x, parting.y), f4_mul(point->y, parting.z));
}

// Across a gap, just fast enough to close it in this substep. In an overlap, negative, to undo it.
static inline f4 bias_of(const mg_batch *batch, f4 gap, const mg_tuning *tuning) {
  f4 slop = f4_splat((float)tuning->slop[batch->is_anchored]);
  f4 overlap = f4_min(f4_add(gap, slop), f4_zero());
  f4 push = f4_max(f4_mul(overlap, f4_splat((float)tuning->bias_rate)), f4_splat((float)-MG_MAX_PUSH_SPEED));
  return f4_add_mul(push, f4_max(gap, f4_zero()), f4_splat((float)(1 / tuning->substep)));
}

#endif
