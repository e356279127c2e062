// What a character's shape would meet on a straight path.
#ifndef MG_CHARACTER_PROBE_H
#define MG_CHARACTER_PROBE_H

#include "character/walker.h"

enum { MG_MOST_TOUCHES = 12 };
// The upward part of a normal, under which its surface is a sheer wall that neither bears nor lifts.
#define MG_SHEER 0.02
// The same for a wall that leans a little, or an edge that it only brushes.
#define MG_NEARLY_SHEER 0.1

static inline bool is_nearly_sheer(const mg_walker *w, mg_vec3 normal) {
  return fabs(upward(w, normal)) < MG_NEARLY_SHEER;
}

// m: how far into a surface a step up or down may take it, for the contact to nudge it aside.
static inline double leeway_at(const mg_walker *w, mg_vec3 normal) {
  return MG_TOUCHING_GAP + w->slack * (is_nearly_sheer(w, normal) ? 4 : vec_length(level_part(w, normal)));
}

// A surface, as the plane at which the path meets it or passes it.
typedef struct mg_touch {
  const mg_collider *collider;
  const mg_body *body;
  mg_vec3 point, normal;
  double gap;      // along the normal, from the start of the path
  double end_gap;  // from its end
  bool is_on_face; // for certain: false says nothing
} mg_touch;

static inline bool is_reached(const mg_touch *touch) { return touch->end_gap < 2 * MG_TOUCHING_GAP; }

// Those that the path goes deepest into come first, and the others are dropped if there are too many.
typedef struct mg_touches {
  mg_touch items[MG_MOST_TOUCHES];
  int32_t count;
} mg_touches;

#define MG_EACH_TOUCH(touch, touches)                                                                                  \
  for (const mg_touch *touch = (touches)->items; touch < (touches)->items + (touches)->count; touch++)

// For its capsule, in the coming tick at a velocity, while other bodies move at theirs.
void mg_probe_ahead(const mg_walker *w, mg_vec3 velocity, mg_touches *touches);
// For its capsule, if it stood still with its lower end at `base`.
void mg_probe_capsule(const mg_walker *w, mg_vec3 base, mg_touches *touches);
// For a ball of its radius, while other bodies stay where they are.
void mg_probe_ball(const mg_walker *w, mg_vec3 center, mg_vec3 travel, mg_touches *touches);
// The first thing that such a ball meets along a unit direction, within a distance. It costs far less on a mesh.
bool mg_cast_ball(const mg_walker *w, mg_vec3 center, mg_vec3 direction, double distance, mg_touch *first);
// Whether its head could go so much higher.
bool mg_has_headroom(const mg_walker *w, double height);
// Whether a ray, with a unit direction, meets anything within a distance that the character would.
bool mg_ray_is_blocked(const mg_walker *w, mg_vec3 origin, mg_vec3 direction, double distance);

// The nearest vector to `v` that leads into none of some planes, which have unit normals.
mg_vec3 mg_slide(mg_vec3 v, const mg_vec3 *normals, int32_t count);

#endif
