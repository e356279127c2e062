#ifndef MG_RIGID_CONTACT_EVENTS_H
#define MG_RIGID_CONTACT_EVENTS_H

#include "mangonel/rigid.h"
#include "rigid/state/pair.h"

void mg_events_begin_tick(mg_world *world);
mg_status mg_events_make_room(mg_world *world);
void mg_events_report_pairs(mg_world *world);
void mg_events_report_forces(mg_world *world);
void mg_events_report_end(mg_world *world, mg_pair *pair);

#endif
