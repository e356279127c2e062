// Loads or restores an engine with every extension that the module has.
#include "mangonel/character.h"
#include "mangonel/robot.h"
#include "mangonel/siege.h"

MG_API mg_status mg_wasm_load_world(const uint8_t *save, int32_t size, mg_fault *fault, mg_world **world);
MG_API mg_status mg_wasm_load_siege(const uint8_t *save, int32_t size, mg_fault *fault, mg_siege **siege);

// A null snapshot stands for the save.
MG_API mg_status mg_wasm_restore(mg_file_kind kind, void *engine, const mg_snapshot *snapshot, const uint8_t *save,
                                 int32_t size, mg_fault *fault);

#define EVERY_EXTENSION                                                                                                \
  (&(mg_extension_list){(const mg_extension *[]){mg_character_extension(), mg_robot_extension()}, 2})

mg_status mg_wasm_load_world(const uint8_t *save, int32_t size, mg_fault *fault, mg_world **world) {
  return mg_world_load_with(save, size, EVERY_EXTENSION, fault, world);
}

mg_status mg_wasm_load_siege(const uint8_t *save, int32_t size, mg_fault *fault, mg_siege **siege) {
  return mg_siege_load_with(save, size, EVERY_EXTENSION, fault, siege);
}

mg_status mg_wasm_restore(mg_file_kind kind, void *engine, const mg_snapshot *snapshot, const uint8_t *save,
                          int32_t size, mg_fault *fault) {
  const mg_moment moment = {snapshot, save, size};
  const mg_extension_list *extensions = EVERY_EXTENSION;
  if (kind == MG_FILE_STRUCTURE) return mg_structure_restore(engine, &moment, fault);
  return kind == MG_FILE_WORLD ? mg_world_restore(engine, &moment, extensions, fault)
                               : mg_siege_restore(engine, &moment, extensions, fault);
}
