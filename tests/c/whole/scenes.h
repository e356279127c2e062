// Scripted scenes: lists of calls that can be played again up to any point.
#ifndef MG_TEST_SCENES_H
#define MG_TEST_SCENES_H

#include "whole/subject.h"

// What a subject must have for a line to be played.
enum { STRUCTURE = 1, WORLD = 2, SIEGE = STRUCTURE | WORLD, WORLD_ALONE = 4 };

typedef struct script_line {
  int32_t needs, times;
  call call;
} script_line;

typedef struct scene {
  const script_line *lines;
  int32_t line_count;
  mg_file_kind kind;
  mg_structure_model model;
  double block_size;
} scene;

// With all that its kind of engine can hold.
scene hall_scene(mg_file_kind kind, mg_structure_model model);
// A siege of small blocks, with joints on them, and rubble that burns and breaks.
scene yard_scene(mg_structure_model model);
// A structure or a siege with pieces, on ground that is not level.
scene hamlet_scene(mg_file_kind kind, mg_structure_model model);
scene hamlet_shot_scene(mg_structure_model model);
scene hamlet_undermined_scene(mg_structure_model model);

// Null after the last.
const call *scene_call(scene played, int32_t index);
// Plays its first calls, or all of them if it has no more than `count`.
subject play_scene(scene played, int32_t count);

// ---- For scripts

// A scene's calls need no seed.
#define SCENE_CALL(name) static mg_status name(subject *it, __attribute__((unused)) uint64_t *seed)

#define EDIT(needs, function)                                                                                          \
  { needs, 1, CALL(function, ALL_OR_NONE) }
#define EVENT(needs, function)                                                                                         \
  { needs, 1, CALL(function, RESUMABLE) }
#define READ(needs, function)                                                                                          \
  { needs, 1, CALL(function, READS) }
#define STEPS(count)                                                                                                   \
  { 0, count, CALL(step_once, RESUMABLE) }

mg_status step_once(subject *it, uint64_t *seed);
mg_status become_clone(subject *it, uint64_t *seed);
mg_status become_save(subject *it, uint64_t *seed);
// `age` is 0 for the newest. Listing needs no memory.
mg_body_id recent_body(mg_world *world, int32_t age);

#endif
