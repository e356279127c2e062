// Follows a trajectory: its own speeds, plus feedback on the pose. A tank steers by the Ramsete law (Samson, 1991).
#include "robot/control/follower.h"

#include "robot/control/control.h"
#include "robot/state/def.h"
#include "robot/state/floor.h"

// 1/s: the share of an error in pose that is driven off in a second.
#define FEEDBACK 6.0
// 1/m^2: how sharply a tank turns back to its path.
#define CROSS_TRACK_GAIN 8.0
// s by which the wheels' own loops lag.
#define LEAD 0.01

static bool speeds_are_valid(const mg_speeds *s) { return vec_within(vec(s->vx, s->vy, s->omega), MG_MAX_SPEED); }

bool mg_trajectory_is_valid(const mg_sample *samples, int32_t count, uint32_t flags) {
  if (!real_within(count, 1, MG_MAX_SAMPLES) || flags > MG_FOLLOW_FLAG_ALL) return false;
  for (int32_t i = 0; i < count; i++) {
    const mg_sample *s = &samples[i];
    if (!real_within(s->time, i > 0 ? samples[i - 1].time : 0, MG_MAX_SIZE) || !mg_pose_is_valid(&s->pose) ||
        !speeds_are_valid(&s->speeds) || !speeds_are_valid(&s->acceleration))
      return false;
  }
  return true;
}

mg_status mg_robot_follow(mg_world *world, mg_robot_id robot, const mg_sample *samples, int32_t count, uint32_t flags) {
  mg_robot *r;
  MG_TRY(mg_robot_to_edit(world, robot, &r));
  if (!mg_trajectory_is_valid(samples, count, flags)) return MG_INVALID_ARGUMENT;
  if (!robot_is_swerve(r) && !(flags & MG_FOLLOW_DIFFERENTIAL)) return MG_CONFLICT;
  mg_follower follower = {.time = samples[0].time, .flags = flags};
  MG_TRY(mg_array_reserve(&follower.samples, count));
  for (int32_t i = 0; i < count; i++) mg_array_push(&follower.samples, samples[i]);
  mg_robot_take_control(r, MG_CONTROL_TRAJECTORY);
  r->follower = follower;
  return MG_OK;
}

static const mg_sample *last_sample(const mg_follower *follower) {
  return &follower->samples.items[follower->samples.count - 1];
}

// Its speeds are in the floor's frame, whatever the kind of trajectory.
static mg_sample sample_at(const mg_follower *follower, double time) {
  if (time >= last_sample(follower)->time) return (mg_sample){.time = time, .pose = last_sample(follower)->pose};
  int32_t low = 0, high = follower->samples.count - 1;
  while (high - low > 1) {
    int32_t middle = (low + high) / 2;
    *(follower->samples.items[middle].time <= time ? &low : &high) = middle;
  }
  const mg_sample *from = &follower->samples.items[low];
  double t = time - from->time;
  mg_vec3 start = vec(from->speeds.vx, from->speeds.vy, from->speeds.omega);
  mg_vec3 end = vec_add_scaled(start, vec(from->acceleration.vx, from->acceleration.vy, from->acceleration.omega), t);
  mg_vec3 move = vec_scale(vec_add(start, end), t / 2);
  if (follower->flags & MG_FOLLOW_DIFFERENTIAL) {
    end = turned_about_z(vec(end.x, 0, end.z), from->pose.heading + move.z);
    move = turned_about_z(vec(move.x, 0, move.z), from->pose.heading + move.z / 2);
  }
  return (mg_sample){.time = time,
                     .pose = {from->pose.x + move.x, from->pose.y + move.y, from->pose.heading + move.z},
                     .speeds = {end.x, end.y, end.z}};
}

mg_speeds mg_follower_steer(const mg_world *world, const mg_robot *robot) {
  const mg_follower *follower = &robot->follower;
  double dt = mg_rigid_def(world)->timestep, gain = real_min(FEEDBACK, 0.5 / dt);
  mg_pose2 pose =
      follower->flags & MG_FOLLOW_TRUE_POSE ? mg_robot_pose(robot, robot->work.chassis) : robot->sensors.odometry;
  mg_pose2 target = sample_at(follower, follower->time).pose;
  mg_sample ahead = sample_at(follower, follower->time + dt / 2 + LEAD);
  mg_vec3 error = vec(target.x - pose.x, target.y - pose.y, wrapped(target.heading - pose.heading));
  mg_vec3 planned = vec(ahead.speeds.vx, ahead.speeds.vy, ahead.speeds.omega);
  if (robot_is_swerve(robot)) {
    mg_vec3 sum = vec_add_scaled(planned, error, gain);
    return mg_robot_speeds_from_floor(robot, (mg_speeds){sum.x, sum.y, sum.z}, pose.heading, dt);
  }
  double pace = turned_about_z(planned, -ahead.pose.heading).x;
  error = turned_about_z(error, -pose.heading);
  return (mg_speeds){pace * mg_sincos_of(error.z).cos + gain * error.x, 0,
                     planned.z + gain * error.z + CROSS_TRACK_GAIN * pace * error.y};
}

static mg_tracking tracking_of(const mg_world *world, const mg_robot *robot) {
  const mg_follower *follower = &robot->follower;
  mg_pose2 pose = mg_robot_pose(robot, mg_rigid_body(world, robot->id));
  mg_pose2 target = sample_at(follower, follower->time).pose;
  double error = length_of(target.x - pose.x, target.y - pose.y);
  return (mg_tracking){.target = {target.x, target.y, wrapped(target.heading)},
                       .time = follower->time,
                       .error = error,
                       .worst_error = real_max(follower->worst_error, error),
                       .heading_error = wrapped(target.heading - pose.heading),
                       .finished = !is_waiting(last_sample(follower)->time - follower->time)};
}

void mg_follower_advance(const mg_world *world, mg_robot *robot) {
  robot->follower.time += mg_rigid_def(world)->timestep;
  robot->follower.worst_error = tracking_of(world, robot).worst_error;
}

mg_status mg_robot_get_tracking(const mg_world *world, mg_robot_id robot, mg_tracking *tracking) {
  mg_robot *r;
  MG_TRY(mg_robot_find(world, robot, &r));
  if (r->control != MG_CONTROL_TRAJECTORY) return MG_NOT_FOUND;
  *tracking = tracking_of(world, r);
  return MG_OK;
}
