// Loads or restores an engine of any kind, with every extension that the module has.
#include "mangonel/character.h"
#include "mangonel/robot.h"
#include "mangonel/siege.h"
#include "wasm/columns.h"

// Restores `engine` to the snapshot or, if that is null, to the save. Without an engine, it loads the save as
// `*loaded`.
// For a kind that is no engine's, it opens any file as its columns.
MG_API mg_status mg_wasm_read(mg_file_kind kind, void *engine, const mg_snapshot *snapshot, const uint8_t *save,
                              int32_t size, mg_fault *fault, void *loaded);

mg_status mg_wasm_read(mg_file_kind kind, void *engine, const mg_snapshot *snapshot, const uint8_t *save, int32_t size,
                       mg_fault *fault, void *loaded) {
  const mg_moment moment = {snapshot, save, size};
  const mg_extension_list all = {(const mg_extension *[]){mg_character_extension(), mg_robot_extension()}, 2};
  if (kind == MG_FILE_STRUCTURE)
    return engine ? mg_structure_restore(engine, &moment, fault) : mg_structure_load(save, size, fault, loaded);
  if (kind == MG_FILE_WORLD)
    return engine ? mg_world_restore(engine, &moment, &all, fault)
                  : mg_world_load_with(save, size, &all, fault, loaded);
  if (kind != MG_FILE_SIEGE) return mg_wasm_file_load(save, size, fault, loaded);
  return engine ? mg_siege_restore(engine, &moment, &all, fault) : mg_siege_load_with(save, size, &all, fault, loaded);
}
