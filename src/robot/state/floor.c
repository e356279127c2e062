// The floor's frame, in which a robot has an x, a y and a heading whichever way is up.
#include "robot/state/floor.h"

#include "robot/state/def.h"

// m: the height from which a floor is looked for, and the room that must be clear above it.
#define CEILING 1e4
#define PROBE_RADIUS 0.001
enum { MAX_STOREYS = 64 };

mg_quat mg_floor_of(const mg_world *world) {
  mg_vec3 up = vec_neg(mg_rigid_def(world)->gravity), size = vec_abs(up);
  if (size.z >= real_max(size.x, size.y)) return up.z >= 0 ? QUAT_IDENTITY : (mg_quat){1, 0, 0, 0};
  if (size.y >= size.x) return quat_unit((mg_quat){up.y > 0 ? -1 : 1, 0, 0, 1});
  return quat_unit((mg_quat){0, up.x > 0 ? 1 : -1, 0, 1});
}

static bool is_solid(const mg_world *world, const mg_collider *collider, const void *context) {
  (void)context;
  return !collider->sensor && !(mg_rigid_body_of(world, collider)->flags & MG_BODY_NO_COLLISION);
}

static mg_status is_buried(mg_world *world, mg_vec3 point, bool *buried) {
  mg_collider_def probe;
  mg_id_list found;
  MG_TRY(mg_collider_default_def(&probe));
  probe.position = point;
  probe.radius = PROBE_RADIUS;
  MG_TRY(mg_world_overlap(world, &probe, NULL, UINT32_MAX, &found));
  *buried = false;
  MG_EACH(const mg_body_id, id, &found) *buried |= mg_rigid_body(world, *id)->type == MG_BODY_STATIC;
  return MG_OK;
}

// Going down from above, the last surface that is not inside something else: under a bridge, but on top of a ramp.
static mg_status find_elevation(mg_world *world, mg_vec3 spot, mg_vec3 up, double *elevation) {
  mg_ray_query query = {vec_add_scaled(spot, up, CEILING), vec_neg(up), is_solid, NULL};
  *elevation = 0;
  for (int storey = 0; storey < MAX_STOREYS; storey++) {
    mg_ray_hit hit = {.distance = 2 * CEILING};
    mg_rigid_cast_at_statics(world, &query, &hit);
    if (!hit.found) break;
    bool buried;
    MG_TRY(is_buried(world, vec_add_scaled(hit.point, hit.normal, 2 * PROBE_RADIUS), &buried));
    if (storey == 0 || !buried) *elevation = vec_dot(hit.point, up);
    query.origin = vec_add_scaled(hit.point, up, -PROBE_RADIUS);
  }
  return MG_OK;
}

mg_status mg_floor_stand(mg_world *world, mg_quat floor, const mg_floor_spot *placement, mg_body_state *state) {
  const mg_pose2 *pose = &placement->pose;
  double elevation = placement->elevation;
  if (!mg_pose_is_valid(pose) || (placement->has_elevation && !(fabs(elevation) <= MG_MAX_SIZE)))
    return MG_INVALID_ARGUMENT;
  mg_vec3 spot = quat_rotate(floor, vec(pose->x, pose->y, 0)), up = quat_rotate(floor, vec(0, 0, 1));
  if (!placement->has_elevation) MG_TRY(find_elevation(world, spot, up, &elevation));
  *state = (mg_body_state){.position = vec_add_scaled(spot, up, elevation),
                           .rotation = quat_mul(floor, mg_quat_from_turn(vec(0, 0, pose->heading)))};
  return MG_OK;
}

double mg_floor_heading(const mg_robot *robot, mg_quat rotation) {
  mg_vec3 forward = quat_unrotate(robot->floor, quat_rotate(rotation, vec(1, 0, 0)));
  return mg_atan2(forward.y, forward.x);
}

mg_pose2 mg_robot_pose(const mg_robot *robot, const mg_body *chassis) {
  mg_vec3 position = quat_unrotate(robot->floor, body_origin(chassis));
  return (mg_pose2){position.x, position.y, mg_floor_heading(robot, chassis->rotation)};
}
