// Lists the bodies for which the bindings may hold a handle, which include a siege's hidden ones.
#include "rigid/host.h"

MG_API mg_status mg_wasm_all_bodies(mg_world *world, mg_id_list *bodies);

mg_status mg_wasm_all_bodies(mg_world *world, mg_id_list *bodies) { return mg_rigid_all_bodies(world, bodies); }
