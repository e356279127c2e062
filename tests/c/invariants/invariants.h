// What must hold inside each engine between any two calls. None of these changes or solves anything.
#ifndef MG_TEST_INVARIANTS_H
#define MG_TEST_INVARIANTS_H

#include "support/test.h"

// The engines' private headers cannot all be read by one file.
struct mg_structure;
struct mg_world;
struct mg_siege;

void check_structure(const struct mg_structure *structure);
// Whether each bond's face is where its ends touch. A save need not agree with itself in that.
bool has_measured_faces(const struct mg_structure *structure);
void check_world(const struct mg_world *world);
// Checks both of its parts too.
void check_siege(const struct mg_siege *siege);

#endif
