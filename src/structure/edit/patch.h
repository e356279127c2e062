#ifndef MG_STRUCTURE_EDIT_PATCH_H
#define MG_STRUCTURE_EDIT_PATCH_H

#include "mangonel/structure.h"

// Commits the innermost edit if all went well, and otherwise cancels it. Passes on the status.
mg_status mg_end_edit(mg_structure *structure, mg_status status);

#endif
