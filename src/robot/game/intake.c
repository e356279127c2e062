// The intake, and the pieces that a robot carries.
#include "robot/game/intake.h"

#include "robot/drive/mechanisms.h"
#include "robot/game/game_pieces.h"

int32_t mg_robot_held(const mg_world *world, const mg_robot *robot) {
  int32_t count = 0;
  MG_EACH(const mg_game_piece, piece, &game_of(world)->pieces)
    count += piece->robot == robot->id && mg_rigid_body(world, piece->body);
  return count;
}

mg_game_piece *mg_robot_newest_piece(const mg_world *world, const mg_robot *robot) {
  mg_game_piece *newest = NULL;
  MG_EACH(mg_game_piece, piece, &game_of(world)->pieces) {
    if (piece->robot == robot->id && mg_rigid_body(world, piece->body) && (!newest || piece->place >= newest->place))
      newest = piece;
  }
  return newest;
}

// In the frame of the intake's mount: stacked inside the chassis, or else in the intake itself.
static mg_vec3 place_of(const mg_robot_def *def, const mg_body *piece, int32_t place) {
  if (def->intake.mount != MG_MOUNT_CHASSIS) {
    mg_aabb box = aabb_around(def->intake.position, def->intake.half_extents);
    return def->intake.capacity == 1 ? def->intake.position
                                     : mg_stack_place(box.low, box.high, 2 * piece->extent, place);
  }
  const double inset = 0.45, headroom = 0.25; // shares of the outline, and of the height
  mg_vec3 low = {def->bumper_offset - inset * def->length, -inset * def->width,
                 def->clearance + headroom * def->height};
  return mg_stack_place(low, vec(2 * def->bumper_offset - low.x, -low.y, def->height), 2 * piece->extent, place);
}

static void bring_along(mg_world *world, const mg_game_piece *piece, const mg_body *mount, mg_vec3 local) {
  mg_vec3 center = body_point(mount, local), arm = vec_sub(local, mount->local_center);
  mg_teleport to = {.center = center,
                    .previous_center = vec_add(mount->previous_center, quat_rotate(mount->previous_rotation, arm)),
                    .rotation = mount->rotation,
                    .previous_rotation = mount->previous_rotation,
                    .velocity = body_velocity_at(mount, vec_sub(center, mount->center)),
                    .spin = mount->spin};
  mg_rigid_teleport(world, mg_rigid_body(world, piece->body), &to);
}

void mg_intake_carry(mg_world *world, mg_robot *robot) {
  if (!robot->def.intake.fitted) return;
  const mg_body *mount = mg_mount_of(world, robot, robot->def.intake.mount);
  double mass = 0;
  MG_EACH(mg_game_piece, piece, &game_of(world)->pieces) {
    const mg_body *body = piece->robot == robot->id ? mg_rigid_body(world, piece->body) : NULL;
    if (!body) continue;
    if (mount) {
      bring_along(world, piece, mount, place_of(&robot->def, body, piece->place));
      mass += body->mass;
    } else {
      mg_piece_free(world, piece);
    }
  }
  if (mount && mass != robot->hopper.mass)
    mg_rigid_set_total_mass(world, mount,
                            real_clamp(mount->mass + (mass - robot->hopper.mass), MG_MIN_MASS, MG_MAX_MASS));
  robot->hopper.mass = mass;
}

static void take(mg_world *world, const mg_robot *robot, mg_game_piece *piece, int32_t place) {
  mg_piece_seize(world, piece);
  piece->robot = robot->id;
  piece->place = place;
}

// The loose piece in the intake's box that is nearest to its middle, or null.
static mg_game_piece *find_catch(const mg_world *world, const mg_intake_def *def, const mg_body *mount) {
  mg_frame box = {body_point(mount, def->position), quat_matrix(mount->rotation)};
  mg_game_piece *nearest = NULL;
  double least = vec_length_squared(def->half_extents);
  MG_EACH(mg_game_piece, piece, &game_of(world)->pieces) {
    if (!piece_is_loose(piece)) continue;
    const mg_body *body = mg_rigid_body(world, piece->body);
    double squared = vec_length_squared(vec_sub(body->center, box.origin));
    if (squared < least && box_holds(vec_neg(def->half_extents), def->half_extents, frame_unapply(&box, body->center)))
      least = squared, nearest = piece;
  }
  return nearest;
}

void mg_intake_run(mg_world *world, mg_robot *robot) {
  const mg_intake_def *def = &robot->def.intake;
  mg_hopper *hopper = &robot->hopper;
  const mg_body *mount = mg_mount_of(world, robot, def->mount);
  hopper->intake_wait = waited(hopper->intake_wait, mg_rigid_def(world)->timestep);
  int32_t held = mg_robot_held(world, robot);
  while (mount && hopper->is_running && held < def->capacity && !is_waiting(hopper->intake_wait)) {
    mg_game_piece *piece = find_catch(world, def, mount);
    if (!piece) break;
    const mg_body *body = mg_rigid_body(world, piece->body);
    mg_vec3 shared = vec_lerp(mount->velocity, body->velocity, body->mass / (body->mass + mount->mass));
    mg_rigid_set_velocity(world, mount, shared, mount->spin);
    take(world, robot, piece, held++);
    hopper->intake_wait += def->interval;
  }
  mg_intake_carry(world, robot);
}

static mg_status find_with_intake(mg_world *world, mg_robot_id id, mg_robot **robot) {
  MG_TRY(mg_robot_to_edit(world, id, robot));
  return (*robot)->def.intake.fitted && mg_mount_of(world, *robot, (*robot)->def.intake.mount) ? MG_OK : MG_NOT_FOUND;
}

mg_status mg_robot_run_intake(mg_world *world, mg_robot_id robot, bool running) {
  mg_robot *r;
  MG_TRY(find_with_intake(world, robot, &r));
  r->hopper.is_running = running;
  return MG_OK;
}

mg_status mg_robot_preload(mg_world *world, mg_robot_id robot, int32_t count) {
  mg_robot *r;
  MG_TRY(find_with_intake(world, robot, &r));
  if (count < 0) return MG_INVALID_ARGUMENT;
  int32_t held = mg_robot_held(world, r), found = 0;
  if (count > r->def.intake.capacity - held) return MG_LIMIT_EXCEEDED;
  mg_game *game = game_of(world);
  int32_t first = game->pieces.count;
  while (first > 0 && found < count) {
    const mg_game_piece *piece = &game->pieces.items[--first];
    found += piece_is_loose(piece) && mg_rigid_body(world, piece->body);
  }
  if (found < count) return MG_CONFLICT;
  for (int32_t i = first; i < game->pieces.count; i++) {
    mg_game_piece *piece = &game->pieces.items[i];
    if (piece_is_loose(piece) && mg_rigid_body(world, piece->body)) take(world, r, piece, held++);
  }
  mg_intake_carry(world, r);
  return MG_OK;
}

mg_status mg_robot_release(mg_world *world, mg_robot_id robot) {
  mg_robot *r;
  MG_TRY(find_with_intake(world, robot, &r));
  mg_game_piece *piece = mg_robot_newest_piece(world, r);
  if (!piece) return MG_CONFLICT;
  const mg_intake_def *def = &r->def.intake;
  if (def->mount == MG_MOUNT_CHASSIS) bring_along(world, piece, mg_rigid_body(world, robot), def->position);
  mg_piece_free(world, piece);
  r->hopper.is_running = false;
  mg_intake_carry(world, r);
  return MG_OK;
}
