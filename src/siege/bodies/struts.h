// The bodies of the struts that still stand.
#ifndef MG_SIEGE_BODIES_STRUTS_H
#define MG_SIEGE_BODIES_STRUTS_H

#include "siege/state/siege.h"

// For a strut between two points of a body, which are in canonical order.
mg_collider_spec mg_strut_collider(const mg_siege *siege, mg_vec3 from, mg_vec3 to);
// Gives each of the structure's struts a static body.
mg_status mg_struts_follow(mg_siege *siege);
// Cuts the strut that has this body, unless that is done already. Sets `is_new` if it was not.
mg_status mg_strut_cut(mg_siege *siege, mg_body_id strut, mg_body_id by, mg_vec3 point, bool *is_new);

#endif
