// Finding where a convex shape touches another shape of any kind. Both are measured from the sum's origin.
#ifndef MG_GEOMETRY_SOLIDS_TOUCH_H
#define MG_GEOMETRY_SOLIDS_TOUCH_H

#include "geometry/solids/facets.h"
#include "geometry/solids/interface.h"

// Two that overlap touch over the middle section of the overlap.
void mg_touch_facets(mg_interface_sum *sum, const mg_facets *a, const mg_facets *b);
// The other shape is scaled about its origin. A plane or a height field is solid underneath, and touches the underside
// of what is sunk in it.
void mg_touch_shape(mg_interface_sum *sum, const mg_facets *a, const mg_shape *shape, const mg_frame *frame,
                    double scale);

#endif
