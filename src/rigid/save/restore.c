// Going back in place: a world is read as for a copy, and then takes the place of the one that hosts hold.
#include "base/hash.h"
#include "base/status.h"
#include "rigid/save/colliders.h"
#include "rigid/save/save.h"
#include "rigid/state/world.h"

// Of all that a body's revision follows.
static uint64_t look_of(const mg_world *world, const mg_body *body) {
  uint64_t hash = 2U * body_is_enabled(body) + body_holds_water(body);
  MG_EACH_COLLIDER(collider, world, body) hash = mg_hash_collider(hash, collider);
  return hash;
}

void mg_world_take_over(mg_world *world, mg_world *fresh) {
  fresh->revision = world->revision;
  fresh->roster_changes = world->roster_changes + 1;
  fresh->callback = world->callback;
  fresh->callback_context = world->callback_context;
  MG_EACH(const mg_body_id, id, &fresh->roster) {
    mg_body *body = &fresh->bodies.items[mg_id_index(*id)];
    const mg_body *before = mg_pool_find(&world->bodies, *id);
    bool is_alike = before && look_of(world, before) == look_of(fresh, body);
    body->revision = is_alike ? before->revision : ++fresh->revision;
  }
  mg_swap_bytes(world, fresh, sizeof *world);
}

void mg_note_extensions(const mg_world *world, mg_snapshot *snapshot) {
  mg_extension_list extensions = world_extensions(world);
  if (snapshot->writer.status == MG_OK) snapshot->writer.status = mg_array_copy(&snapshot->extensions, &extensions);
}

static void fill(void *world, mg_snapshot *snapshot) {
  mg_write_lone_world(&snapshot->writer, world);
  mg_note_extensions(world, snapshot);
}

mg_status mg_world_snapshot(mg_world *world, mg_snapshot **snapshot) {
  return mg_snapshot_take(world, MG_FILE_WORLD, fill, snapshot);
}

mg_status mg_world_restore(mg_world *world, const mg_moment *moment, const mg_extension_list *extensions,
                           mg_fault *fault) {
  mg_reader reader;
  mg_world *fresh;
  MG_TRY(mg_world_is_hosted(world) ? MG_CONFLICT : world_check_idle(world));
  mg_status status = mg_reader_open_moment(&reader, moment, MG_FILE_WORLD, fault);
  reader.at_hand = &world->geometry;
  MG_TRY(mg_read_lone_world(&reader, status, mg_extensions_for(moment, extensions), &fresh));
  mg_world_take_over(world, fresh);
  mg_world_destroy(fresh);
  return MG_OK;
}
