// Saves and loads robots, pieces and goals. Those whose bodies were removed since the last tick are saved too, since
// the next has yet to tidy up after them.
#include "robot/save/save.h"

#include "robot/control/follower.h"
#include "robot/control/routine.h"
#include "robot/game/goals.h"
#include "robot/save/tables.h"
#include "robot/state/def.h"

static void write_list(mg_writer *writer, const mg_game *game, mg_robot_list list) {
  int32_t count = 0;
  MG_EACH(mg_robot, robot, &game->robots) count += mg_items_of(robot, list).count;
  mg_item_row *rows = mg_writer_rows(writer, &MG_LIST_TABLES[list], count), *next = rows;
  if (!rows) return;
  MG_EACH(mg_robot, robot, &game->robots) {
    for (int32_t i = 0; i < mg_items_of(robot, list).count; i++) mg_fill_item_row(robot, list, i, next++);
  }
  mg_write_table(writer, &MG_LIST_TABLES[list], rows, count);
}

void mg_game_write(mg_writer *writer, mg_world *world) {
  const mg_game *game = game_of(world);
  mg_write_table(writer, &MG_ROBOT_TABLE, game->robots.items, game->robots.count);
  for (mg_robot_list list = 0; list < MG_LISTS; list++) write_list(writer, game, list);
  mg_write_table(writer, &MG_GOAL_TABLE, game->goals.items, game->goals.count);
  mg_write_table(writer, &MG_PIECE_TABLE, game->pieces.items, game->pieces.count);
}

// Claims the body that an id names. False unless that is a plain one of the host's, or is gone for good: no id may be
// of a body yet to come.
static bool reclaim(mg_world *world, mg_body_id id) {
  const mg_body *body = mg_rigid_body(world, id);
  if (!body) return id == 0 || mg_rigid_was_issued(world, id);
  if (!body_is_plain(body) || body_is_hidden(body)) return false;
  mg_rigid_claim(world, id);
  return true;
}

static const mg_robot *robot_named(const mg_game *game, mg_robot_id id) {
  MG_EACH(const mg_robot, robot, &game->robots) {
    if (robot->id == id) return robot;
  }
  return NULL;
}

static bool reclaim_bodies(mg_world *world, const mg_robot *robot) {
  const mg_body *chassis = mg_rigid_body(world, robot->id);
  for (const mg_mechanism *m = robot->mechanisms; m < robot->mechanisms + MG_MECHANISMS; m++)
    if (!reclaim(world, m->body) || robot_named(game_of(world), m->body)) return false;
  return reclaim(world, robot->id) && robot_named(game_of(world), robot->id) == robot &&
         (!chassis ||
          (chassis->collider_count == 1 && mg_rigid_first_collider(world, chassis)->shape.type == MG_SHAPE_BOX));
}

static bool has_sound_control(const mg_robot *robot) {
  const mg_follower *follower = &robot->follower;
  const mg_routine *routine = &robot->routine;
  if (robot->control == MG_CONTROL_TRAJECTORY)
    return mg_trajectory_is_valid(follower->samples.items, follower->samples.count, follower->flags);
  return robot->control != MG_CONTROL_ROUTINE ||
         (robot->def.shooter.fitted && routine->waypoint < routine->route_count &&
          mg_routine_is_valid(&routine->def, routine->route, routine->route_count));
}

static mg_status read_list(mg_reader *reader, const mg_game *game, mg_robot_list list) {
  const mg_table *table = &MG_LIST_TABLES[list];
  mg_rows rows;
  MG_TRY(mg_read_table(reader, table, &rows));
  int32_t next = 0;
  MG_EACH(mg_robot, robot, &game->robots) {
    MG_TRY(mg_expect(reader, mg_items_of(robot, list).count <= rows.count - next, table, NULL, next));
    if (list == MG_LIST_SAMPLES) MG_TRY(mg_array_reserve(&robot->follower.samples, robot->follower.samples.count));
    mg_items items = mg_items_of(robot, list);
    for (int32_t i = 0; i < items.count; i++, next++) {
      const mg_item_row *row = (const mg_item_row *)rows.items + next;
      MG_TRY(mg_expect(reader, row->robot == robot->id && row->index == i, table, "body", next));
      memcpy(items.first + (size_t)i * items.size, &row->item, items.size);
    }
  }
  return mg_expect(reader, next == rows.count, table, NULL, next);
}

static mg_status read_robots(mg_reader *reader, mg_world *world, mg_game *game) {
  MG_TRY(mg_read_array(reader, &MG_ROBOT_TABLE, &game->robots));
  for (int32_t i = 0; i < game->robots.count; i++) {
    const mg_robot *robot = &game->robots.items[i];
    MG_TRY(mg_expect(reader, mg_robot_def_is_valid(&robot->def), &MG_ROBOT_TABLE, NULL, i));
    MG_TRY(mg_expect(reader, quat_is_unit(robot->floor), &MG_ROBOT_TABLE, "floor", i));
    MG_TRY(mg_expect(reader, reclaim_bodies(world, robot), &MG_ROBOT_TABLE, "body", i));
  }
  for (mg_robot_list list = 0; list < MG_LISTS; list++) MG_TRY(read_list(reader, game, list));
  for (int32_t i = 0; i < game->robots.count; i++)
    MG_TRY(mg_expect(reader, has_sound_control(&game->robots.items[i]), &MG_ROBOT_TABLE, "control", i));
  return MG_OK;
}

static mg_status read_pieces(mg_reader *reader, mg_world *world, mg_game *game) {
  MG_TRY(mg_read_array(reader, &MG_PIECE_TABLE, &game->pieces));
  for (int32_t i = 0; i < game->pieces.count; i++) {
    const mg_game_piece *piece = &game->pieces.items[i];
    bool has_holder = piece->robot == 0 || (piece->goal == MG_NONE && robot_named(game, piece->robot));
    MG_TRY(mg_expect(reader, reclaim(world, piece->body), &MG_PIECE_TABLE, "body", i));
    MG_TRY(mg_expect(reader, has_holder || !mg_rigid_body(world, piece->body), &MG_PIECE_TABLE, "robot", i));
    MG_TRY(mg_expect(reader, piece->goal < game->goals.count, &MG_PIECE_TABLE, "goal", i));
  }
  return MG_OK;
}

mg_status mg_game_read(mg_reader *reader, mg_world *world) {
  mg_game *game;
  MG_TRY(mg_game_open(world, &game));
  MG_TRY(read_robots(reader, world, game));
  MG_TRY(mg_read_array(reader, &MG_GOAL_TABLE, &game->goals));
  for (int32_t i = 0; i < game->goals.count; i++)
    MG_TRY(mg_expect(reader, mg_goal_def_is_valid(&game->goals.items[i].def), &MG_GOAL_TABLE, NULL, i));
  MG_TRY(read_pieces(reader, world, game));
  if (game->robots.count == 0 && game->goals.count == 0 && game->pieces.count == 0)
    mg_rigid_detach(world, mg_robot_extension());
  return MG_OK;
}
