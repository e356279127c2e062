// Routes a world's force callbacks to the JavaScript host.
#include "mangonel/rigid.h"

MG_API mg_status mg_wasm_use_host_forces(mg_world *world);

#ifdef __wasm__
__attribute__((import_module("env"), import_name("run_force_generator")))
#endif
bool mg_wasm_run_force_generator(mg_force_id force);

static bool call_host(void *context, mg_world *world, mg_force_id force) {
  (void)context, (void)world;
  return mg_wasm_run_force_generator(force);
}

mg_status mg_wasm_use_host_forces(mg_world *world) { return mg_world_set_force_callback(world, call_host, 0); }
