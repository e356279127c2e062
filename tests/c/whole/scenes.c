#include "whole/scenes.h"

#include "base/status.h"

mg_body_id recent_body(mg_world *world, int32_t age) {
  mg_id_list bodies;
  CHECK_OK(mg_world_get_bodies(world, &bodies));
  return age < bodies.count ? bodies.items[bodies.count - 1 - age] : 0;
}

mg_status step_once(subject *it, __attribute__((unused)) uint64_t *seed) { return subject_step(it); }

static mg_status replace(subject *it, mg_status status, subject next) {
  MG_TRY(status);
  subject_destroy(it);
  *it = next;
  return MG_OK;
}

mg_status become_clone(subject *it, __attribute__((unused)) uint64_t *seed) {
  subject copy;
  mg_status status = subject_clone(it, &copy);
  return replace(it, status, copy);
}

mg_status become_save(subject *it, __attribute__((unused)) uint64_t *seed) {
  mg_bytes save;
  subject loaded;
  MG_TRY(subject_save(it, &save));
  mg_status status = subject_load(save, NULL, &loaded);
  mg_bytes_free(&save);
  return replace(it, status, loaded);
}

const call *scene_call(scene played, int32_t index) {
  int32_t has = played.kind == MG_FILE_SIEGE ? SIEGE : played.kind == MG_FILE_WORLD ? WORLD | WORLD_ALONE : STRUCTURE;
  for (const script_line *line = played.lines; line < played.lines + played.line_count; line++) {
    if ((line->needs & has) != line->needs) continue;
    index -= line->times;
    if (index < 0) return &line->call;
  }
  return NULL;
}

subject play_scene(scene played, int32_t count) {
  subject it;
  CHECK_OK(subject_create(played.kind, played.model, played.block_size, &it));
  for (int32_t i = 0; i < count && scene_call(played, i); i++)
    CHECK_OK(scene_call(played, i)->make(&it, &(uint64_t){0}));
  return it;
}
