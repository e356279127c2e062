// The tables in which robots, pieces and goals are saved. A world's hash is made from the same lists.
#ifndef MG_ROBOT_SAVE_TABLES_H
#define MG_ROBOT_SAVE_TABLES_H

#include "rigid/host.h"
#include "robot/state/game.h"

// One item of a list that each robot has.
typedef struct mg_item_row {
  mg_robot_id robot;
  int32_t index;
  union {
    mg_shaft shaft;
    mg_wheel wheel;
    mg_sample sample;
    mg_vec3 waypoint;
  } item;
} mg_item_row;

typedef enum mg_robot_list { MG_LIST_MOTORS, MG_LIST_WHEELS, MG_LIST_SAMPLES, MG_LIST_ROUTE, MG_LISTS } mg_robot_list;

typedef struct mg_items {
  char *first;
  size_t size;
  int32_t count;
} mg_items;

mg_items mg_items_of(mg_robot *robot, mg_robot_list list);
// Not returned by value: the module's calling convention would keep only the fields of one member of the union.
void mg_fill_item_row(mg_robot *robot, mg_robot_list list, int32_t index, mg_item_row *row);

extern const mg_table MG_ROBOT_TABLE, MG_PIECE_TABLE, MG_GOAL_TABLE, MG_LIST_TABLES[MG_LISTS];

#endif
