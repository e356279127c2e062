// Going back in place. The siege is read at its own address, since its grid and its hooks point there. What it was is
// set aside meanwhile, and is put back if that fails.
#include "siege/bodies/foundations.h"
#include "siege/bodies/terrain.h"
#include "siege/save/save.h"

static void fill(void *engine, mg_snapshot *snapshot) {
  mg_siege *siege = engine;
  mg_write_siege(&snapshot->writer, siege, snapshot);
  mg_rigid_note_extensions(siege->world, snapshot);
}

mg_status mg_siege_snapshot(mg_siege *siege, mg_snapshot **snapshot) {
  return mg_snapshot_take(siege, MG_FILE_SIEGE, fill, snapshot);
}

// The structure changes last, and all or not at all.
static mg_status read_in_place(mg_siege *siege, const mg_siege *old, const mg_moment *moment,
                               const mg_extension_list *extensions, mg_fault *fault) {
  mg_reader reader;
  const mg_image *image = mg_image_of(moment);
  mg_status status = mg_reader_open_moment(&reader, moment, MG_FILE_SIEGE, fault);
  reader.at_hand = mg_rigid_geometry(old->world);
  if (image) siege->structure = old->structure;
  if (status == MG_OK) status = mg_read_siege(&reader, mg_extensions_for(moment, extensions), siege);
  if (image) siege->structure = NULL;
  if (image && status == MG_OK) status = mg_structure_go_back(old->structure, image, &reader);
  status = mg_reader_finish(&reader, status);
  return image || status != MG_OK ? status : mg_structure_take_over(old->structure, siege->structure);
}

mg_status mg_siege_restore(mg_siege *siege, const mg_moment *moment, const mg_extension_list *extensions,
                           mg_fault *fault) {
  mg_structure *structure = siege->structure;
  mg_world *world = siege->world;
  MG_TRY(mg_structure_is_editing(structure) ? MG_CONFLICT : mg_rigid_check_idle(world));
  mg_siege *aside = mg_alloc(1, sizeof *aside);
  if (!aside) return MG_OUT_OF_MEMORY;

  mg_swap_bytes(siege, aside, sizeof *siege);
  mg_status status = read_in_place(siege, aside, moment, extensions, fault);
  if (status == MG_OK) {
    mg_rigid_take_over(world, siege->world);
    aside->structure = siege->structure, siege->structure = structure;
    aside->world = siege->world, siege->world = world;
    siege->live_loads.roster_changes = mg_rigid_roster_version(world);
    mg_terrain_make_grid(siege);
  } else {
    mg_swap_bytes(siege, aside, sizeof *siege);
  }
  mg_structure_set_host(structure, mg_siege_as_host(siege));
  mg_siege_destroy(aside);
  return status;
}
