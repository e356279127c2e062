// The robots' part of a world's fingerprint: all that is saved of them, but for ids and the solver's caches.
#include "robot/save/hash.h"

#include "robot/save/tables.h"

// A body is known by where it is.
static uint64_t hash_body(uint64_t hash, const mg_body *body) { return body ? mg_hash_vec(hash, body->center) : hash; }

static uint64_t hash_robot(uint64_t hash, mg_robot *robot) {
  for (mg_robot_list list = 0; list < MG_LISTS; list++) {
    for (int32_t i = 0; i < mg_items_of(robot, list).count; i++) {
      mg_item_row row;
      mg_fill_item_row(robot, list, i, &row);
      hash = mg_hash_row(hash, &MG_LIST_TABLES[list], &row);
    }
  }
  return mg_hash_row(hash, &MG_ROBOT_TABLE, robot);
}

uint64_t mg_game_hash(const mg_world *world, uint64_t hash) {
  const mg_game *game = game_of(world);
  MG_EACH(mg_robot, robot, &game->robots) {
    const mg_body *chassis = mg_rigid_body(world, robot->id);
    if (chassis) hash = hash_robot(hash_body(hash, chassis), robot);
  }
  MG_EACH(const mg_game_piece, piece, &game->pieces) {
    const mg_body *body = mg_rigid_body(world, piece->body);
    if (!body) continue;
    hash = hash_body(hash_body(hash, body), mg_rigid_body(world, piece->robot));
    hash = mg_hash_row(hash, &MG_PIECE_TABLE, piece);
  }
  MG_EACH(const mg_goal, goal, &game->goals) hash = mg_hash_row(hash, &MG_GOAL_TABLE, goal);
  return hash;
}
