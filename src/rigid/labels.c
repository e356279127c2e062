// What the host calls its bodies. Labels are kept apart, so a world without any pays nothing.
#include "rigid/world.h"

mg_label mg_body_label(const mg_world *world, int32_t body) {
  return body < world->labels.count ? world->labels.items[body] : (mg_label){0};
}

void mg_body_forget_label(mg_world *world, int32_t body) {
  if (body >= world->labels.count) return;
  mg_free((void *)world->labels.items[body].name);
  world->labels.items[body] = (mg_label){0};
}

mg_status mg_body_keep_label(mg_world *world, int32_t body, mg_label label) {
  MG_TRY(mg_array_reserve(&world->labels, body + 1));
  if (label.name) {
    char *name = mg_alloc((size_t)label.length, 1);
    if (!name) return MG_OUT_OF_MEMORY;
    label.name = memcpy(name, label.name, (size_t)label.length);
  }
  while (world->labels.count <= body) mg_array_push(&world->labels, (mg_label){0});
  mg_body_forget_label(world, body);
  world->labels.items[body] = label;
  return MG_OK;
}

mg_status mg_body_set_label(mg_world *world, mg_body_id body, const char *name, int32_t length, uint32_t tag) {
  mg_body *found;
  MG_TRY(mg_body_to_edit(world, body, &found));
  if (length < 0 || (!name && length > 0)) return MG_INVALID_ARGUMENT;
  if (length > MG_MAX_NAME_BYTES) return MG_LIMIT_EXCEEDED;
  return mg_body_keep_label(world, body_index(found), (mg_label){name, length, tag});
}

mg_status mg_body_get_label(const mg_world *world, mg_body_id body, mg_label *label) {
  if (!mg_pool_has(&world->bodies, body)) return MG_STALE_HANDLE;
  *label = mg_body_label(world, mg_id_index(body));
  return MG_OK;
}
