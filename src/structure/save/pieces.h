// The tables of a structure's pieces, bonds and uneven ground.
#ifndef MG_STRUCTURE_SAVE_PIECES_H
#define MG_STRUCTURE_SAVE_PIECES_H

#include "structure/host.h"

// These come before the nodes.
void mg_write_shapes(mg_writer *writer, mg_structure *structure);
mg_status mg_read_shapes(mg_reader *reader, mg_structure *structure);
// These come after them. Writing needs every node in `picked`.
void mg_write_bonds(mg_writer *writer, const mg_structure *structure);
mg_status mg_read_bonds(mg_reader *reader, mg_structure *structure);

#endif
