// Game pieces. One that is held stays a body, so that taking it and giving it back need no memory and lose nothing.
#include "robot/game/game_pieces.h"

#include "robot/game/goals.h"

enum { HELD_FLAGS = MG_BODY_NO_COLLISION | MG_BODY_NO_GRAVITY };

mg_status mg_world_add_piece(mg_world *world, mg_body_id body, int32_t goal) {
  mg_robot *robot;
  mg_game *game;
  const mg_body *b = mg_rigid_body(world, body);
  if (!b) return MG_STALE_HANDLE;
  MG_TRY(body_is_hidden(b) ? MG_CONFLICT : mg_rigid_check_idle(world));
  if (!real_within(goal, MG_NONE, (game_of(world) ? game_of(world)->goals.count : 0) - 1)) return MG_INVALID_ARGUMENT;
  if (!body_is_plain(b) || body_has_joints(b) || mg_robot_find(world, body, &robot) == MG_OK) return MG_CONFLICT;
  MG_TRY(mg_game_open(world, &game));
  MG_EACH(const mg_game_piece, piece, &game->pieces) {
    if (piece->body == body) return MG_CONFLICT;
  }
  MG_TRY(mg_array_make_room(&game->pieces, 1));
  mg_array_push(&game->pieces, (mg_game_piece){.body = body, .goal = MG_NONE});
  mg_rigid_claim(world, body);
  if (goal != MG_NONE) mg_goal_keep(world, goal, &game->pieces.items[game->pieces.count - 1]);
  return MG_OK;
}

mg_status mg_world_get_pieces(mg_world *world, mg_piece_list *pieces) {
  mg_game *game = game_of(world);
  *pieces = (mg_piece_list){0};
  if (!game) return MG_OK;
  MG_TRY(mg_array_reserve(&game->piece_states, game->pieces.count));
  game->piece_states.count = 0;
  MG_EACH(const mg_game_piece, piece, &game->pieces) {
    const mg_body *body = mg_rigid_body(world, piece->body);
    if (body)
      mg_array_push(&game->piece_states, (mg_piece_state){body->center, piece->body, piece->robot, piece->goal});
  }
  *pieces = (mg_piece_list){game->piece_states.items, game->piece_states.count};
  return MG_OK;
}

mg_vec3 mg_stack_place(mg_vec3 low, mg_vec3 high, double size, int32_t place) {
  double at[3];
  for (int axis = 0; axis < 3; axis++) {
    double from = vec_at(low, axis), room = vec_at(high, axis) - from;
    int32_t count = (int32_t)real_clamp(room / size, 1, MG_MAX_CAPACITY);
    at[axis] = from + room / 2 + size * (place % count - (count - 1) / 2.0);
    place /= count;
  }
  return vec(at[0], at[1], at[2]);
}

void mg_piece_seize(mg_world *world, mg_game_piece *piece) {
  const mg_body *body = mg_rigid_body(world, piece->body);
  piece->flags = body->flags & HELD_FLAGS;
  mg_body_set_flags(world, piece->body, body->flags | HELD_FLAGS);
}

void mg_piece_put(mg_world *world, const mg_game_piece *piece, mg_vec3 center, mg_vec3 velocity, mg_vec3 spin) {
  const mg_body *body = mg_rigid_body(world, piece->body);
  mg_rigid_teleport(world, body,
                    &(mg_teleport){center, center, body->rotation, body->previous_rotation, velocity, spin});
}

void mg_piece_free(mg_world *world, mg_game_piece *piece) {
  const mg_body *body = mg_rigid_body(world, piece->body);
  mg_body_set_flags(world, piece->body, (body->flags & ~(uint32_t)HELD_FLAGS) | piece->flags);
  *piece = (mg_game_piece){.body = piece->body, .goal = MG_NONE};
}
