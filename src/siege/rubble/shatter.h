// Breaking up the chunks that take hard blows.
#ifndef MG_SIEGE_RUBBLE_SHATTER_H
#define MG_SIEGE_RUBBLE_SHATTER_H

#include "siege/state/siege.h"

// In the world's frame, and in joules.
typedef struct mg_predicted_blow {
  mg_vec3 point, impulse;
  double speed, energy;
  bool is_landing;
} mg_predicted_blow;

// J: no blow with less can break a fragment in this tick. Infinite if none can, or if it is null.
double mg_least_blow(const mg_siege *siege, const mg_fragment *fragment);
// Notes a blow, if the body is a chunk that could break.
mg_status mg_note_blow(mg_siege *siege, mg_body_id body, mg_predicted_blow predicted);
mg_status mg_shatter_struck_chunks(mg_siege *siege);

#endif
