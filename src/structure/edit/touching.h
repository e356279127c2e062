// Where nodes touch each other and the ground. It follows from their shapes alone, and needs no memory.
#ifndef MG_STRUCTURE_EDIT_TOUCHING_H
#define MG_STRUCTURE_EDIT_TOUCHING_H

#include "structure/state/state.h"

static inline bool mg_has_uneven_ground(const mg_structure *structure) {
  return structure->ground.heights || structure->host.touch_ground;
}

// For ends whose edge would be a bond. False if they do not touch.
bool mg_find_interface(const mg_structure *structure, int32_t node, int32_t other, mg_interface *face);
// The same, but ends that do not touch get a square across the gap, as wide as the thinner is thick.
mg_interface mg_interface_between(const mg_structure *structure, int32_t node, int32_t other);

#endif
