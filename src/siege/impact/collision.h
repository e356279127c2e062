// Collisions that are about to happen, and what they do before the rigid solver sees them.
#ifndef MG_SIEGE_IMPACT_COLLISION_H
#define MG_SIEGE_IMPACT_COLLISION_H

#include "siege/state/siege.h"

// m/s. Gentler collisions leave no mark, so resting and rolling do nothing.
#define MG_MIN_BLOW_SPEED 3.0
// The share of a blow's energy that what stands may take. The rest carries the body on to the contact, and its rebound.
#define MG_SPENT_SHARE 0.9
// m². A striker with less section than this does harm with that much less energy.
#define MG_BROAD_SECTION 0.25

// The collision of one collider with another, within the coming tick.
typedef struct mg_collision {
  mg_vec3 point;   // on the collider, as it stands now
  mg_vec3 normal;  // out of the other
  mg_vec3 advance; // how far it will have moved by then
  double time;     // s, until then
  double speed;    // along the normal
  double mass;     // that the two bodies show there, together
  double jointed;  // the part of that which comes from bodies that are jointed to the collider's
  double section;  // m², of all the colliders that strike together, or a block's face if that is more
  bool is_jam;     // between opposite faces, so that the least overlap counts
} mg_collision;

static inline double collision_energy(const mg_collision *c) { return c->mass * c->speed * c->speed / 2; }

// Of a walk's collider with the partner that the walk has just given.
bool mg_predict_collision(const mg_world *world, const mg_collider *other, mg_partner_walk *walk, mg_collision *first);
// Takes this much of the collision's energy from a body that is about to strike something fixed, and from those
// that strike with it.
void mg_slow_by(mg_siege *siege, const mg_body *body, const mg_collision *collision, double joules);

// Notes the blow that a body takes from what stands, which it met with the velocity `before`.
mg_status mg_note_recoil(mg_siege *siege, const mg_body *body, const mg_collision *collision, mg_vec3 before,
                         bool gave_way);

// Lists the siege's `hits`.
mg_status mg_resolve_collisions(mg_siege *siege);

#endif
