// Lifting bodies with a height field that rises under them. All memory is taken before the heights change.
#ifndef MG_RIGID_API_LIFT_H
#define MG_RIGID_API_LIFT_H

#include "base/map.h"
#include "rigid/state/query.h"

// A dynamic body that may be lifted. Lengths are along the field's vertical.
typedef struct mg_rider {
  mg_body_id body;
  double headroom, lift;
} mg_rider;

// A collider that the ground may reach.
typedef struct mg_underside {
  const mg_collider *collider;
  int32_t rider;
  double depth; // to which it was sunk already
} mg_underside;

// Once one rider has risen by a gap, it takes another along.
typedef struct mg_carry {
  int32_t lower, upper;
  double gap;
} mg_carry;

typedef struct mg_lift {
  const mg_collider *ground;
  mg_vec3 up;
  double most_rise;
  MG_ARRAY(mg_rider) riders;
  MG_ARRAY(mg_underside) undersides;
  MG_ARRAY(mg_carry) carries;
  mg_map rider_of_body;
} mg_lift;

// Before the heights change, of which none will rise by more than `most_rise`. `lift` must be freed even if this fails.
mg_status mg_lift_plan(const mg_world *world, const mg_collider *ground, const mg_id_array *near, double most_rise,
                       mg_lift *lift);
// After they have.
void mg_lift_apply(mg_world *world, mg_lift *lift);
void mg_lift_free(mg_lift *lift);

#endif
