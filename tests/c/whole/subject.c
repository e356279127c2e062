#include "whole/subject.h"

#include <stdio.h>
#include <string.h>

#include "base/status.h"
#include "structure/worlds.h"

enum { KIND_AT = 14 };

static mg_status take_parts(mg_status status, subject *it) {
  if (status != MG_OK) *it = (subject){0};
  if (!it->siege) return status;
  CHECK_OK(mg_siege_structure(it->siege, &it->structure));
  CHECK_OK(mg_siege_world(it->siege, &it->world));
  return MG_OK;
}

mg_status subject_create(mg_file_kind kind, mg_structure_model model, double block_size, subject *created) {
  mg_structure_def structure = grounded_def();
  mg_world_def world;
  mg_siege_def def;
  mg_structure *design;
  CHECK_OK(mg_world_default_def(&world));
  CHECK_OK(mg_siege_default_def(&def));
  structure.model = model, structure.fire_damage_per_tick = 0.01;
  world.gravity = (mg_vec3){0, -9.8, 0}, world.substeps = kind == MG_FILE_SIEGE ? 4 : 1, world.contact_events = true;
  def.max_rubble = 24, def.block_size = structure.block_size = block_size;
  *created = (subject){0};
  if (kind == MG_FILE_WORLD) return take_parts(mg_world_create(&world, &created->world), created);
  if (kind == MG_FILE_STRUCTURE) return take_parts(mg_structure_create(&structure, &created->structure), created);
  MG_TRY(mg_structure_create(&structure, &design));
  mg_status status = mg_siege_create(&def, design, &world, &created->siege);
  mg_structure_destroy(design);
  return take_parts(status, created);
}

mg_status subject_load(mg_bytes save, mg_fault *fault, subject *loaded) {
  mg_fault unwanted;
  if (!fault) fault = &unwanted;
  *loaded = (subject){0};
  int kind = save.count > KIND_AT ? save.items[KIND_AT] : MG_FILE_SIEGE;
  if (kind == MG_FILE_STRUCTURE)
    return take_parts(mg_structure_load(save.items, save.count, fault, &loaded->structure), loaded);
  const mg_extension_list extensions = {(const mg_extension *[]){mg_character_extension(), mg_robot_extension()}, 2};
  if (kind == MG_FILE_WORLD)
    return take_parts(mg_world_load_with(save.items, save.count, &extensions, fault, &loaded->world), loaded);
  return take_parts(mg_siege_load_with(save.items, save.count, &extensions, fault, &loaded->siege), loaded);
}

mg_status subject_clone(const subject *original, subject *copy) {
  *copy = (subject){0};
  if (original->siege) return take_parts(mg_siege_clone(original->siege, &copy->siege), copy);
  if (original->world) return take_parts(mg_world_clone(original->world, &copy->world), copy);
  return take_parts(mg_structure_clone(original->structure, &copy->structure), copy);
}

mg_status subject_save(const subject *it, mg_bytes *save) {
  if (it->siege) return mg_siege_save(it->siege, save);
  return it->world ? mg_world_save(it->world, save) : mg_structure_save(it->structure, save);
}

mg_status subject_snapshot(const subject *it, mg_snapshot **snapshot) {
  if (it->siege) return mg_siege_snapshot(it->siege, snapshot);
  return it->world ? mg_world_snapshot(it->world, snapshot) : mg_structure_snapshot(it->structure, snapshot);
}

mg_status subject_restore(const subject *it, mg_moment moment) {
  const mg_extension_list extensions = {(const mg_extension *[]){mg_character_extension(), mg_robot_extension()}, 2};
  const mg_extension_list *needed = moment.snapshot ? NULL : &extensions;
  mg_fault fault;
  if (it->siege) return mg_siege_restore(it->siege, &moment, needed, &fault);
  return it->world ? mg_world_restore(it->world, &moment, needed, &fault)
                   : mg_structure_restore(it->structure, &moment, &fault);
}

mg_status subject_step(const subject *it) {
  if (it->siege) return mg_siege_step(it->siege);
  return it->world ? mg_world_step(it->world) : mg_structure_settle(it->structure, true, &(mg_outcome){0});
}

uint64_t subject_hash(const subject *it) {
  uint64_t hash = 0;
  if (!it->world) return hash_of(it->structure);
  CHECK_OK(it->siege ? mg_siege_hash(it->siege, &hash) : mg_world_hash(it->world, &hash));
  return hash;
}

void subject_check(const subject *it) {
  if (it->siege) {
    check_siege(it->siege);
  } else if (it->world) {
    check_world(it->world);
  } else {
    check_structure(it->structure);
  }
}

void subject_check_save(const subject *it) {
  mg_bytes save = {0}, again = {0};
  mg_fault fault = {0};
  subject loaded;
  CHECK_OK(subject_save(it, &save));
  mg_status status = subject_load(save, &fault, &loaded);
  if (status == MG_BAD_FILE && fault.table) printf("Refused %s.%s\n", fault.table, fault.column ? fault.column : "");
  CHECK_OK(status);
  subject_check(&loaded);
  CHECK_OK(subject_save(&loaded, &again));
  CHECK(save.items && again.items && save.count == again.count &&
        memcmp(save.items, again.items, (size_t)save.count) == 0);
  mg_bytes_free(&save);
  mg_bytes_free(&again);
  subject_destroy(&loaded);
}

void subject_destroy(subject *it) {
  if (it->siege) {
    mg_siege_destroy(it->siege);
  } else {
    mg_world_destroy(it->world);
    mg_structure_destroy(it->structure);
  }
  *it = (subject){0};
}

mg_status make_checked_call(subject *it, const call *chosen, uint64_t seed) {
  uint64_t before = subject_hash(it);
  int64_t refused = test_refused_allocations();
  mg_status status = chosen->make(it, &seed);
  test_fail_allocations_after(-1);
  CHECK(status != MG_OUT_OF_MEMORY || test_refused_allocations() > refused);
  bool may_change =
      status == MG_OK ? chosen->promise > UNDONE : status == MG_OUT_OF_MEMORY && chosen->promise == RESUMABLE;
  test_check(may_change || it->has_forged_faces || subject_hash(it) == before, chosen->name, __FILE__, __LINE__);
  subject_check(it);
  return status;
}
