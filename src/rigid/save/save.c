#include "rigid/save/save.h"

#include "base/files/table.h"
#include "base/status.h"
#include "generated/rigid.h"
#include "rigid/save/bodies.h"
#include "rigid/save/events.h"
#include "rigid/save/forces.h"
#include "rigid/save/joints.h"
#include "rigid/save/pairs.h"
#include "rigid/state/world.h"

typedef struct world_row {
  mg_world_def def;
  int64_t ticks;
} world_row;

#define MG_ROW world_row
static const mg_field WORLD_FIELDS[] = {
    MG_UNHASHED_FIELD("tick", ticks, MG_TALLY),
    MG_WORLD_DEF_FIELDS("", def),
};
static const mg_table WORLD = MG_TABLE("world", 1, WORLD_FIELDS);

void mg_write_world(mg_writer *writer, mg_world *world) {
  if (writer->status == MG_OK) writer->status = world_check_idle(world);
  mg_write_table(writer, &WORLD, &(world_row){world->def, world->ticks}, 1);
  mg_write_bodies(writer, world);
  mg_write_forces(writer, world);
  mg_write_joints(writer, world);
  mg_write_events(writer, world);
  mg_write_pairs(writer, world);
  MG_CALL_EXTENSIONS(world, write, writer, world);
}

uint64_t mg_hash_world_def(const mg_world_def *def) { return mg_hash_row(0, &WORLD, &(world_row){.def = *def}); }

mg_status mg_read_world(mg_reader *reader, const mg_grid *grid, mg_extension_list extensions, mg_world **world) {
  world_row row;
  MG_TRY(mg_read_row(reader, &WORLD, &row));
  MG_TRY(mg_expect(reader, mg_world_def_is_in_range(&row.def), &WORLD, NULL, 0));
  MG_TRY(mg_world_create(&row.def, world));
  (*world)->ticks = row.ticks;
  MG_TRY(mg_read_bodies(reader, grid, *world));
  MG_TRY(mg_read_forces(reader, *world));
  MG_TRY(mg_read_joints(reader, *world));
  MG_TRY(mg_read_pairs(reader, *world));
  MG_TRY(mg_read_events(reader, *world));
  for (int32_t i = 0; i < extensions.count; i++) MG_TRY(extensions.items[i]->read(reader, *world));
  return MG_OK;
}

bool mg_world_is_hosted(const mg_world *world) {
  MG_EACH(const int32_t, collider, &world->unbounded) {
    if (world->colliders.items[*collider].shape.type == MG_SHAPE_GRID) return true;
  }
  return false;
}

void mg_write_lone_world(mg_writer *writer, mg_world *world) {
  if (mg_world_is_hosted(world)) writer->status = MG_CONFLICT;
  mg_write_world(writer, world);
}

mg_status mg_read_lone_world(mg_reader *reader, mg_status status, mg_extension_list extensions, mg_world **world) {
  *world = NULL;
  if (status == MG_OK) status = mg_read_world(reader, NULL, extensions, world);
  status = mg_reader_finish(reader, status);
  if (status != MG_OK) mg_world_destroy(*world), *world = NULL;
  return status;
}

mg_status mg_world_save(mg_world *world, mg_bytes *save) {
  mg_writer writer = {0};
  mg_write_lone_world(&writer, world);
  return mg_writer_finish(&writer, MG_FILE_WORLD, save);
}

mg_status mg_world_load_with(const uint8_t *save, int32_t size, const mg_extension_list *extensions, mg_fault *fault,
                             mg_world **world) {
  mg_reader reader;
  return mg_read_lone_world(&reader, mg_reader_open(&reader, save, size, MG_FILE_WORLD, fault), *extensions, world);
}

mg_status mg_world_load(const uint8_t *save, int32_t size, const mg_extension *extension, mg_fault *fault,
                        mg_world **world) {
  return mg_world_load_with(save, size, &(mg_extension_list){&extension, extension != NULL}, fault, world);
}

mg_status mg_world_clone(mg_world *world, mg_world **copy) {
  mg_writer writer = {.is_for_clone = true};
  mg_reader reader;
  mg_fault fault;
  mg_write_lone_world(&writer, world);
  return mg_read_lone_world(&reader, mg_reader_take_over(&reader, &writer, &fault), world_extensions(world), copy);
}
