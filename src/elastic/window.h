#ifndef MG_ELASTIC_WINDOW_H
#define MG_ELASTIC_WINDOW_H

#include "elastic/elastic.h"

// Opens one round a stale block if its structure suits that, and makes the members. It must be closed even if this
// fails. A large structure that is held at a seam needs no solve, and its blocks stop being stale.
mg_status mg_open_window(mg_structure *structure, int32_t start, bool *needs_solve);
// False for ground.
bool mg_is_beyond_window(const mg_elastic *elastic, int32_t node);
// Adds to the finest level's residual all that comes from outside.
void mg_measure_window(mg_elastic *elastic);
// Keeps only the members whose joints are all inside, and makes stale what may now be overloaded outside.
void mg_narrow_window(mg_structure *structure, bool is_solved);
// After a window in which nothing failed, asks for a whole solve if that was a close call and is affordable.
void mg_doubt_window(mg_elastic *elastic, int32_t start);
// Puts the deflections back, if one is open.
void mg_close_window(mg_elastic *elastic);

#endif
