// A speculative contact is a plane that a body may not cross in this tick. Taken where the body starts, that plane can
// stop one that would have passed a corner or a seam. So a moving pair is advanced along its path, as in Mirtich's
// conservative advancement (1996), and the plane is taken where it really meets.
#ifndef MG_GEOMETRY_COLLISION_ADVANCE_H
#define MG_GEOMETRY_COLLISION_ADVANCE_H

#include "geometry/collision/collide_convex.h"

// A path within about 0.1 degrees of a plane runs along it, even if the shape has sunk in a little.
#define MG_SLIDING_SINE 0.002

// Finds the patch with B moved by `advance`. Its points are from B's origin.
typedef void mg_patch_finder(const mg_collision_input *input, void *context, mg_vec3 advance, mg_contact_patch *patch);

// Returns whether the contact has a point. It is compiled into each caller, along with its finder.
static inline bool advance_to_contact(const mg_collision_input *e, mg_patch_finder *find, void *context,
                                      mg_contact *contact) {
  enum { MAX_ADVANCES = 12 };
  mg_contact_patch *patch = &contact->patch;
  double graze = e->tolerance.graze, time = 0;
  bool is_slow = vec_length_squared(e->travel) <= graze * graze;
  for (int advances = 0;; advances++) {
    contact->advance = vec_scale(e->travel, time);
    find(e, context, contact->advance, patch);
    double closing = -vec_dot(e->travel, patch->normal);
    if (is_slow || closing <= 0) return patch->count > 0;

    double at_end = patch->separation - (1 - time) * closing;
    // A plane will do if the path stays clear of it, or slides along it, or has truly met the shape.
    bool is_clear = at_end > 2 * MG_TOUCHING_GAP;
    bool is_level = closing * closing < MG_SLIDING_SINE * MG_SLIDING_SINE * vec_length_squared(e->travel);
    bool is_sliding = patch->separation < 2 * MG_TOUCHING_GAP && (is_level || at_end > -MG_TOUCHING_GAP);
    bool has_met = patch->count > 0 && (is_clear || is_sliding || patch->separation < -graze);
    if (has_met || at_end > e->tolerance.margin || time == 1 || advances == MAX_ADVANCES) {
      patch->separation += time * closing;
      for (int32_t i = 0; i < patch->count; i++) patch->points[i].separation += time * closing;
      return patch->count > 0;
    }
    // To just beyond a graze, where the way out shows which faces have met.
    time = real_min(1, time + real_max(patch->separation + 1.5 * graze, graze) / closing);
  }
}

#endif
