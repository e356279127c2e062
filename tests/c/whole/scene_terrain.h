// The part of the scripted scene that has meshes and height fields. Each is a call of its script.
#ifndef MG_TEST_SCENE_TERRAIN_H
#define MG_TEST_SCENE_TERRAIN_H

#include "whole/subject.h"

typedef mg_status scripted_call(subject *it, uint64_t *seed);

scripted_call add_field, add_twin_field, add_deck, add_crate, raise_field, widen_crate, reshape_crate, filter_crate,
    trim_crate, add_mesh_collider, cast_rays, cast_hull, find_near;

#endif
