// The joints that hold on to blocks, standing or fallen.
#ifndef MG_SIEGE_BODIES_FIXINGS_H
#define MG_SIEGE_BODIES_FIXINGS_H

#include "siege/state/siege.h"

// From here on, a joint that is added to blocks takes hold of one.
void mg_fixings_watch(mg_siege *siege);
// Gives each joint that holds a block of a body to whichever of the chunks has that block now.
void mg_fixings_hand_over(mg_siege *siege, mg_body_id from, mg_id_list chunks);
// Breaks the joints whose standing blocks are gone; or, with `all`, every one that holds such a block.
void mg_fixings_let_go(mg_siege *siege, bool all);
// Whether a joint pulls a block out from among its neighbours, to which it is joined across `faces`. The block's axes
// are turned by `rotation`.
bool mg_fixing_tears_out(const mg_siege *siege, const mg_joint_end *end, mg_quat rotation, mg_strengths strengths,
                         uint8_t faces);
// Removes the standing blocks that their joints pull out.
mg_status mg_fixings_tear_out(mg_siege *siege);

#endif
