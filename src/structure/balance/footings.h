// What the joints under a part can hold, once its centre of mass has left them.
#ifndef MG_STRUCTURE_BALANCE_FOOTINGS_H
#define MG_STRUCTURE_BALANCE_FOOTINGS_H

#include "structure/state/state.h"

// A part that would go over if it were only stacked. Its footings are the sections' bearings.
typedef struct mg_overturning {
  mg_vec3 pivot, direction; // in cells
  double moment;
} mg_overturning;

bool mg_footings_hold(const mg_structure *structure, const mg_overturning *overturning);
// Adds anchors with which they hold, to the end of the list.
mg_status mg_anchor_footings(mg_structure *structure, const mg_overturning *overturning);
// Puts the anchors in order, and keeps the strongest of each cell's.
void mg_order_anchors(mg_toppling *toppling);

#endif
