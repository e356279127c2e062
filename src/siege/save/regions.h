#ifndef MG_SIEGE_SAVE_REGIONS_H
#define MG_SIEGE_SAVE_REGIONS_H

#include "base/files/table.h"

// Both a region and a whole save have it.
extern const mg_table MG_RESTING_LOADS;

#endif
