#ifndef MG_RIGID_CONTACT_SPATIAL_ORDER_H
#define MG_RIGID_CONTACT_SPATIAL_ORDER_H

#include "mangonel/rigid.h"

// Called in every tick, before the search for pairs. Sorts the moved colliders, and now and then the active pairs.
mg_status mg_order_by_place(mg_world *world);

#endif
