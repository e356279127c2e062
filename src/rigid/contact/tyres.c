// A rigid cylinder bears on the edges of its tread, and so steers itself at the least camber and scrubs in every turn.
// A tyre bears on the middle.
#include "rigid/contact/tyres.h"

#include "rigid/state/world.h"

// The sine of the most camber that a tyre takes up. Beyond it, the wheel stands on its edge.
#define MOST_CAMBER 0.15

static bool is_wheel(const mg_world *world, const mg_body *body) {
  MG_EACH_JOINT_END(end, world, body) {
    if (end % 2 == 1 && world->joints.items[end / 2].type == MG_JOINT_WHEEL) return true;
  }
  return false;
}

void mg_crown_tyre(const mg_world *world, const mg_collider *cylinder, mg_contact *contacts, int32_t count) {
  if (!is_wheel(world, &world->bodies.items[cylinder->body])) return;
  mg_vec3 axle = cylinder->frame.axes.z;
  for (mg_contact *contact = contacts; contact < contacts + count; contact++) {
    mg_contact_patch *patch = &contact->patch;
    const mg_contact_point *left = patch->points, *right = patch->points;
    for (const mg_contact_point *p = patch->points; p < patch->points + patch->count; p++) {
      if (vec_dot(axle, vec_sub(p->position, left->position)) < 0) left = p;
      if (vec_dot(axle, vec_sub(p->position, right->position)) > 0) right = p;
    }
    if (left == right || fabs(vec_dot(axle, patch->normal)) > MOST_CAMBER) continue;
    double share =
        real_clamp(-vec_dot(axle, left->position) / vec_dot(axle, vec_sub(right->position, left->position)), 0, 1);
    patch->points[0] = (mg_contact_point){vec_lerp(left->position, right->position, share),
                                          left->separation + share * (right->separation - left->separation)};
    patch->count = 1;
  }
}
