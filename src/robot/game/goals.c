// Goals: hubs that count pieces and return them, stores that feed them, and the tending of a field's bounds.
#include "robot/game/goals.h"

#include "robot/game/game_pieces.h"

bool mg_goal_def_is_valid(const mg_goal_def *def) {
  return mg_goal_def_is_in_range(def) && box_holds(def->low, def->high, def->low) &&
         box_holds(def->store_low, def->store_high, def->store_low);
}

mg_status mg_world_add_goal(mg_world *world, const mg_goal_def *def, int32_t *goal) {
  mg_game *game;
  MG_TRY(mg_rigid_check_idle(world));
  if (!mg_goal_def_is_valid(def)) return MG_INVALID_ARGUMENT;
  MG_TRY(mg_game_open(world, &game));
  if (game->goals.count == MG_MAX_GOALS) return MG_LIMIT_EXCEEDED;
  MG_TRY(mg_array_make_room(&game->goals, 1));
  *goal = game->goals.count;
  mg_array_push(&game->goals, (mg_goal){.def = *def});
  return MG_OK;
}

static bool has_goal(const mg_world *world, int32_t goal) {
  return game_of(world) && goal >= 0 && goal < game_of(world)->goals.count;
}

static int32_t count_kept(const mg_world *world, int32_t goal) {
  int32_t count = 0;
  MG_EACH(const mg_game_piece, piece, &game_of(world)->pieces)
    count += piece->goal == goal && mg_rigid_body(world, piece->body);
  return count;
}

mg_status mg_goal_get_state(const mg_world *world, int32_t goal, mg_goal_state *state) {
  if (!has_goal(world, goal)) return MG_NOT_FOUND;
  const mg_goal *found = &game_of(world)->goals.items[goal];
  *state = (mg_goal_state){found->def, found->score, count_kept(world, goal)};
  return MG_OK;
}

mg_status mg_goal_feed(mg_world *world, int32_t goal, int32_t count) {
  MG_TRY(mg_rigid_check_idle(world));
  if (count < 0) return MG_INVALID_ARGUMENT;
  if (!has_goal(world, goal)) return MG_NOT_FOUND;
  mg_game *game = game_of(world);
  for (int32_t i = game->pieces.count - 1; i >= 0 && count > 0; i--) {
    mg_game_piece *piece = &game->pieces.items[i];
    if (piece->goal == goal && is_waiting(piece->wait) && mg_rigid_body(world, piece->body)) piece->wait = 0, count--;
  }
  return MG_OK;
}

void mg_goal_keep(mg_world *world, int32_t goal, mg_game_piece *piece) {
  const mg_goal_def *def = &game_of(world)->goals.items[goal].def;
  mg_piece_seize(world, piece);
  piece->place = count_kept(world, goal);
  piece->goal = goal;
  piece->wait = def->delay;
  double size = 2 * mg_rigid_body(world, piece->body)->extent;
  mg_piece_put(world, piece, mg_stack_place(def->store_low, def->store_high, size, piece->place), VEC_ZERO, VEC_ZERO);
}

typedef struct clearance {
  const mg_world *world;
  mg_shape ball;
  mg_frame frame;
} clearance;

static bool keeps_clear(void *context, const mg_collider *collider) {
  const clearance *c = context;
  mg_contact contact;
  return collider->sensor || mg_rigid_body_of(c->world, collider)->flags & MG_BODY_NO_COLLISION ||
         !mg_overlap(&collider->shape, &collider->frame, &c->ball, &c->frame, &contact);
}

static bool is_clear(const mg_world *world, mg_vec3 center, double radius) {
  clearance c = {world, shape_sphere(radius), {center, mat_identity()}};
  return mg_rigid_visit_colliders(world, aabb_around(center, vec_splat(radius)), false, keeps_clear, &c);
}

// It tries one spot of its exit in a tick, so a piece waits for as long as the whole exit is blocked.
static void give_back(mg_world *world, mg_goal *goal, mg_game_piece *piece) {
  uint64_t seed = (uint64_t)(goal - game_of(world)->goals.items);
  mg_vec3 shares;
  shares.x = random_signed(seed, &goal->draws);
  shares.y = random_signed(seed, &goal->draws);
  shares.z = random_signed(seed, &goal->draws);
  mg_vec3 spot = vec_add(goal->def.exit, vec_mul(goal->def.exit_spread, shares));
  goal->wait += real_max(goal->def.interval, mg_rigid_def(world)->timestep);
  if (!is_clear(world, spot, mg_rigid_body(world, piece->body)->extent)) return;
  mg_piece_free(world, piece);
  mg_piece_put(world, piece, spot, goal->def.exit_velocity, VEC_ZERO);
}

static void run(mg_world *world, int32_t index) {
  mg_game *game = game_of(world);
  mg_goal *goal = &game->goals.items[index];
  mg_game_piece *due = NULL;
  goal->wait = waited(goal->wait, mg_rigid_def(world)->timestep);
  MG_EACH(mg_game_piece, piece, &game->pieces) {
    if (piece->goal == index) {
      piece->wait -= mg_rigid_def(world)->timestep;
      if (!is_waiting(piece->wait) && (!due || piece->wait <= due->wait)) due = piece;
    } else if (piece_is_loose(piece) && box_holds(goal->def.low, goal->def.high,
                                                  mg_rigid_body(world, piece->body)->center) != goal->def.inverted) {
      mg_goal_keep(world, index, piece);
      goal->score += goal->score < INT32_MAX;
    }
  }
  if (due && !is_waiting(goal->wait)) give_back(world, goal, due);
}

void mg_goals_run(mg_world *world) {
  for (int32_t index = 0; index < game_of(world)->goals.count; index++) run(world, index);
}
