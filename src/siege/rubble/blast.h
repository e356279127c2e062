// What a blast does to bodies.
#ifndef MG_SIEGE_RUBBLE_BLAST_H
#define MG_SIEGE_RUBBLE_BLAST_H

#include "siege/state/siege.h"

mg_status mg_blast_bodies(mg_siege *siege, const mg_journal_entry *entry);

#endif
