// Shares a robot's weight among its wheels, as one block. Solved one at a time, stiff treads leave a diagonal pair with
// too much of it for many sweeps, and a robot that launches at the limit of its grip veers.
#include "robot/drive/touch.h"

enum { MOST = MG_MAX_WHEELS * MG_WHEEL_TOUCHES };

typedef struct block {
  mg_wheel_touch *touches[MOST];
  double couplings[MOST][MOST]; // the parting speed of each, from a unit push at each
  double needs[MOST];           // the parting speed that the pushes must give each
  int32_t count;
} block;

static double coupling(const mg_wheel_touch *of, const mg_wheel_touch *from) {
  mg_spatial responses[] = {of->ground == from->ground ? from->responses[PUSH][0] : (mg_spatial){VEC_ZERO, VEC_ZERO},
                            from->responses[PUSH][1]};
  return row_rate(&of->rows[PUSH], responses);
}

// Takes the touches that push, or that would sink if they did not.
static void fill(block *b, const mg_substep *substep, mg_robot *robot) {
  mg_robot_work *work = &robot->work;
  b->count = 0;
  for (int32_t wheel = 0; wheel < robot_wheel_count(robot); wheel++) {
    for (mg_wheel_touch *t = work->touches[wheel]; t < work->touches[wheel] + work->touch_counts[wheel]; t++) {
      b->needs[b->count] = -touch_rate(substep->velocities, robot, t, PUSH) - t->bias;
      if (t->grip.push > 0 || b->needs[b->count] > 0) b->touches[b->count++] = t;
    }
  }
  for (int32_t i = 0; i < b->count; i++)
    for (int32_t k = 0; k <= i; k++) b->couplings[i][k] = b->couplings[k][i] = coupling(b->touches[i], b->touches[k]);
  for (int32_t i = 0; i < b->count; i++) {
    for (int32_t k = 0; k < b->count; k++) b->needs[i] += b->couplings[i][k] * b->touches[k]->grip.push;
    // The floor keeps the block solvable when a chassis is next to weightless beside its treads.
    b->couplings[i][i] += real_max(work->compliance, 1e-9 * b->couplings[i][i]);
  }
}

// By L D L^T, with no push at the touches that are lifted.
static void solve(const block *b, const bool lifted[MOST], double pushes[MOST]) {
  double lower[MOST][MOST], inverse_pivots[MOST];
  for (int32_t i = 0; i < b->count; i++) {
    double scaled[MOST], pivot = b->couplings[i][i];
    pushes[i] = b->needs[i];
    for (int32_t j = 0; j < i; j++) {
      scaled[j] = b->couplings[i][j];
      for (int32_t k = 0; k < j; k++) scaled[j] -= scaled[k] * lower[j][k];
      lower[i][j] = scaled[j] * inverse_pivots[j];
      pivot -= scaled[j] * lower[i][j];
      pushes[i] -= lower[i][j] * pushes[j];
    }
    inverse_pivots[i] = lifted[i] ? 0 : 1 / pivot;
  }
  for (int32_t i = b->count - 1; i >= 0; i--) {
    pushes[i] *= inverse_pivots[i];
    for (int32_t k = i + 1; k < b->count; k++) pushes[i] -= lower[k][i] * pushes[k];
  }
}

// A touch that would pull is lifted, the hardest first. If that was wrong, the next sweep takes it up again.
void mg_wheels_bear_weight(const mg_substep *substep, mg_robot *robot) {
  block b;
  bool lifted[MOST] = {false};
  double pushes[MOST] = {0};
  fill(&b, substep, robot);
  for (int32_t round = 0; round <= b.count; round++) {
    solve(&b, lifted, pushes);
    int32_t least = 0;
    for (int32_t i = 1; i < b.count; i++)
      if (pushes[i] < pushes[least]) least = i;
    if (pushes[least] >= 0) break;
    lifted[least] = true;
  }
  for (int32_t i = 0; i < b.count; i++) {
    touch_apply(substep, robot, b.touches[i], PUSH, pushes[i] - b.touches[i]->grip.push);
    b.touches[i]->grip.push = pushes[i];
  }
}
