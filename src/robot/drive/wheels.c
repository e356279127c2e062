// Wheels in the solver. A tread is a stiff, damped spring, so that the weight on any count of wheels is shared in one
// definite way. Its friction lies within a circle, against its slip over the ground. A drive's speed is solved together
// with the friction of all its wheels, which is why a wheel needs no mass of its own.
#include "robot/drive/wheels.h"

#include "robot/drive/ground.h"
#include "robot/drive/touch.h"

// m/s^2 under which a tread's sag is as stated.
#define RATED_GRAVITY 9.81
#define DAMPING_RATIO 2.0
// m/s: the fastest that a tread springs back from a deep dent.
#define MOST_REBOUND 0.5
// m/s and rad/s. Wheels that last changed less than this, with nothing else changed since, need no further sweep.
#define SETTLED 1e-4
// About what a volt on the bus is worth to a robot in a substep.
#define SPEED_PER_VOLT 0.1

static mg_grip scaled(mg_grip grip, double factor) {
  return (mg_grip){grip.normal, grip.push * factor, grip.along * factor, grip.across * factor, grip.ground};
}

static void apply_grip(const mg_substep *substep, mg_robot *robot, const mg_wheel_touch *touch, double share) {
  touch_apply(substep, robot, touch, PUSH, share * touch->grip.push);
  touch_apply(substep, robot, touch, ALONG, share * touch->grip.along);
  touch_apply(substep, robot, touch, ACROSS, share * touch->grip.across);
}

static void set_row(mg_wheel_touch *touch, const mg_body *chassis, int row, mg_vec3 direction, mg_vec3 lever) {
  const mg_body *ground = touch->ground;
  mg_vec3 ground_lever = vec_sub(vec_add(chassis->center, lever), ground->center);
  mg_row *r = &touch->rows[row];
  *r = (mg_row){direction, {vec_cross(ground_lever, direction), vec_cross(lever, direction)}, 0};
  touch->responses[row][0] = (mg_spatial){vec_scale(body_free_part(ground, direction), -ground->inverse_mass),
                                          vec_neg(mat_apply(&ground->inverse_inertia, r->angular[0]))};
  touch->responses[row][1] =
      (mg_spatial){vec_scale(direction, chassis->inverse_mass), mat_apply(&chassis->inverse_inertia, r->angular[1])};
}

// Friction acts as the robot will stand halfway through the substep. Otherwise one that spins as it goes would veer.
static void lay_rows(const mg_substep *substep, const mg_robot *robot, mg_wheel_touch *touch, mg_vec3 axle) {
  const mg_body *chassis = robot->work.chassis;
  mg_vec3 normal = touch->grip.normal, turned = f4_to_vec(substep->displacements[body_slot(chassis)].angular);
  double yaw = vec_dot(vec_add_scaled(turned, chassis->spin, substep->length / 2), normal);
  mg_quat turn = mg_quat_from_turn(vec_scale(normal, yaw));
  mg_vec3 lever = quat_rotate(turn, touch->lever), along = quat_rotate(turn, vec_unit(vec_cross(axle, normal)));
  set_row(touch, chassis, PUSH, normal, touch->lever);
  set_row(touch, chassis, ALONG, along, lever);
  set_row(touch, chassis, ACROSS, vec_cross(normal, along), lever);

  // One mass for both, that of the lightest direction, so that friction ends up straight against the slip.
  double first = row_rate(&touch->rows[ALONG], touch->responses[ALONG]);
  double second = row_rate(&touch->rows[ACROSS], touch->responses[ACROSS]);
  double both = row_rate(&touch->rows[ALONG], touch->responses[ACROSS]);
  touch->slide_mass = 1 / ((first + second) / 2 + length_of((first - second) / 2, both));
}

void mg_wheels_begin_substep(const mg_substep *substep, mg_robot *robot) {
  mg_robot_work *work = &robot->work;
  double h = substep->length, frequency = sqrt(RATED_GRAVITY / wheel_sag(&robot->def));
  double lag = h + 2 * DAMPING_RATIO / frequency;
  work->residual = HUGE_VAL;
  work->compliance = robot_wheel_count(robot) / (robot->def.mass * frequency * frequency * h * lag);
  for (int32_t wheel = 0; wheel < robot_wheel_count(robot); wheel++) {
    const mg_shaft *steer = robot_is_swerve(robot) ? &robot->shafts[MG_MOTOR_STEER + wheel] : NULL;
    mg_vec3 axle = turned_about_z(vec(0, 1, 0), steer ? steer->position + steer->speed * h : 0);
    for (mg_wheel_touch *touch = work->touches[wheel]; touch < work->touches[wheel] + work->touch_counts[wheel];
         touch++) {
      // The bodies have repeated its last impulses along its old rows. Those are exchanged for the same along the new.
      if (substep->index == 0) touch->grip = scaled(touch->grip, h);
      if (substep->index > 0) apply_grip(substep, robot, touch, -1);
      bool follows = touch->obstacle && substep->index > 0;
      double gap = follows ? mg_wheel_follow_obstacle(substep, robot, wheel, touch) : 0;
      lay_rows(substep, robot, touch, quat_rotate(work->chassis->rotation, axle));
      apply_grip(substep, robot, touch, 1);
      if (!follows) gap = touch->start_gap + touch_rate(substep->displacements, robot, touch, PUSH);
      touch->bias = gap > 0 ? gap / h : real_max(gap / lag, -MOST_REBOUND);
    }
  }
}

// The impulse that would stop a tread from slipping is (along + mass * its rim's speed, across).
typedef struct tread {
  mg_wheel_touch *touch;
  double along, across, mass, most;
} tread;

typedef struct train {
  tread treads[MG_MAX_WHEELS / 2 * MG_WHEEL_TOUCHES];
  int32_t count;
} train;

static mg_shaft_load traction_at(const void *context, double speed) {
  const train *wheels = context;
  mg_shaft_load total = {0};
  for (const tread *t = wheels->treads; t < wheels->treads + wheels->count; t++) {
    double along = t->along + t->mass * speed, squared = along * along + t->across * t->across;
    bool slips = squared > t->most * t->most;
    double share = slips ? t->most / sqrt(squared) : 1;
    total.impulse += share * along;
    total.slope += t->mass * (slips ? share * t->across * t->across / squared : 1);
  }
  return total;
}

static void solve_drive(const mg_substep *substep, mg_robot *robot, int32_t drive) {
  mg_robot_work *work = &robot->work;
  const mg_motion *velocities = substep->velocities;
  train wheels;
  wheels.count = 0;
  for (int32_t wheel = drive; wheel < robot_wheel_count(robot); wheel += robot_drive_count(robot))
    for (mg_wheel_touch *touch = work->touches[wheel]; touch < work->touches[wheel] + work->touch_counts[wheel];
         touch++)
      if (touch->grip.push > 0 || touch->grip.along != 0 || touch->grip.across != 0)
        wheels.treads[wheels.count++].touch = touch;
  for (tread *t = wheels.treads; t < wheels.treads + wheels.count; t++) {
    const mg_wheel_touch *touch = t->touch;
    // They are all solved at once, so each may move only its share of the robot.
    t->mass = touch->slide_mass / wheels.count;
    t->along = touch->grip.along - t->mass * touch_rate(velocities, robot, touch, ALONG);
    t->across = touch->grip.across - t->mass * touch_rate(velocities, robot, touch, ACROSS);
    t->most = touch->friction * touch->grip.push;
    // A rolling tread creeps sideways at its rim's speed times its slip angle, which grows with the side force.
    double give = t->mass * robot->def.slip_angle * fabs(work->drives[drive].start_speed);
    if (give > 0) t->across *= touch->grip.push / (touch->grip.push + give);
  }

  double *speed = &robot->shafts[drive].speed;
  *speed = mg_drive_solve(&work->drives[drive], *speed, robot->voltage, substep->length, traction_at, &wheels);
  for (const tread *t = wheels.treads; t < wheels.treads + wheels.count; t++) {
    mg_grip *grip = &t->touch->grip;
    mg_vec3 impulse = vec_limit(vec(t->along + t->mass * *speed, t->across, 0), t->most);
    touch_apply(substep, robot, t->touch, ALONG, impulse.x - grip->along);
    touch_apply(substep, robot, t->touch, ACROSS, impulse.y - grip->across);
    grip->along = impulse.x, grip->across = impulse.y;
  }
}

bool mg_wheels_are_settled(const mg_substep *substep, const mg_robot *robot) {
  const mg_robot_work *work = &robot->work;
  mg_motion now = substep->velocities[body_slot(work->chassis)], was = work->swept_velocity;
  mg_vec3 apart = f4_to_vec(f4_add(f4_abs(f4_sub(now.linear, was.linear)), f4_abs(f4_sub(now.angular, was.angular))));
  return work->residual + apart.x + apart.y + apart.z + fabs(robot->voltage - work->swept_voltage) * SPEED_PER_VOLT <
         SETTLED;
}

// There and back, so that the order leans the robot neither way.
void mg_wheels_sweep(const mg_substep *substep, mg_robot *robot) {
  mg_robot_work *work = &robot->work;
  int32_t drives = robot_drive_count(robot);
  mg_wheels_bear_weight(substep, robot);
  for (int32_t drive = 0; drive < drives; drive++) solve_drive(substep, robot, drive);
  work->residual = 0;
  mg_wheels_bear_weight(substep, robot);
  for (int32_t drive = drives - 1; drive >= 0; drive--) solve_drive(substep, robot, drive);
  work->swept_velocity = substep->velocities[body_slot(work->chassis)];
  work->swept_voltage = robot->voltage;
}

void mg_wheels_store(const mg_substep *substep, mg_robot *robot) {
  const mg_motion *velocities = substep->velocities;
  for (int32_t index = 0; index < robot_wheel_count(robot); index++) {
    mg_wheel *wheel = &robot->wheels[index];
    double rim_speed = robot->shafts[index % robot_drive_count(robot)].speed;
    *wheel = (mg_wheel){0};
    for (int32_t i = 0; i < robot->work.touch_counts[index]; i++) {
      const mg_wheel_touch *touch = &robot->work.touches[index][i];
      if (touch->grip.push == 0) continue;
      wheel->grips[i] = scaled(touch->grip, 1 / substep->length);
      wheel->load += wheel->grips[i].push;
      wheel->slip = real_max(wheel->slip, length_of(touch_rate(velocities, robot, touch, ALONG) - rim_speed,
                                                    touch_rate(velocities, robot, touch, ACROSS)));
    }
  }
}
