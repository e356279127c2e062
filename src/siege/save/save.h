// A siege's tables.
#ifndef MG_SIEGE_SAVE_SAVE_H
#define MG_SIEGE_SAVE_SAVE_H

#include "siege/state/siege.h"

// `snapshot` is null unless the tables are for one.
void mg_write_siege(mg_writer *writer, mg_siege *siege, mg_snapshot *snapshot);
// Into a zeroed siege. If that has been given a structure, the structure's tables are left unread.
mg_status mg_read_siege(mg_reader *reader, mg_extension_list extensions, mg_siege *siege);

#endif
