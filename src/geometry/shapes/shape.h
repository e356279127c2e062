// Shapes, apart from any body or world. What each kind does is in its traits, in a file of its own.
#ifndef MG_GEOMETRY_SHAPES_SHAPE_H
#define MG_GEOMETRY_SHAPES_SHAPE_H

#include "generated/geometry.h"
#include "geometry/aabb.h"
#include "geometry/store.h"
#include "mangonel/geometry.h"

// m: beyond where any body can be.
#define MG_EVERYWHERE (100 * MG_MAX_POSITION)

typedef struct mg_polytope mg_polytope;
typedef struct mg_grid mg_grid;

typedef struct mg_shape {
  mg_shape_type type;
  mg_shared_geometry *shared; // or null, for a shape that is a few numbers
  double radius;              // a sphere or capsule is this far around its core, which is a point or a segment
  double inner_radius;        // a ball of this size about the origin fits inside
  union {
    struct {
      double half_height;
      double rim_radius; // of a cylinder or a cone
    };
    mg_vec3 half_extents;
    const mg_polytope *hull; // its centroid is the shape's origin
    mg_vec3 normal;          // of a plane through the origin
    const mg_grid *grid;
    mg_mesh *mesh; // or height field
  };
} mg_shape;

static inline mg_shape shape_sphere(double radius) {
  return (mg_shape){MG_SHAPE_SPHERE, .radius = radius, .inner_radius = radius};
}
static inline mg_shape shape_capsule(double radius, double half_height) {
  return (mg_shape){MG_SHAPE_CAPSULE, .radius = radius, .inner_radius = radius, .half_height = half_height};
}
static inline mg_shape shape_box(mg_vec3 half) {
  return (mg_shape){MG_SHAPE_BOX, .inner_radius = real_min(half.x, real_min(half.y, half.z)), .half_extents = half};
}
static inline mg_shape shape_plane(mg_vec3 unit_normal) {
  return (mg_shape){MG_SHAPE_PLANE, .inner_radius = MG_MAX_SIZE, .normal = unit_normal};
}

static inline bool shape_is_round(const mg_shape *shape) {
  return shape->type == MG_SHAPE_SPHERE || shape->type == MG_SHAPE_CAPSULE;
}
static inline bool shape_has_rim(const mg_shape *shape) {
  return shape->type == MG_SHAPE_CYLINDER || shape->type == MG_SHAPE_CONE;
}
static inline bool shape_has_triangles(const mg_shape *shape) {
  return shape->type == MG_SHAPE_MESH || shape->type == MG_SHAPE_HEIGHT_FIELD;
}
// Zero unless it can roll.
static inline double shape_rolling_radius(const mg_shape *shape) {
  return shape_has_rim(shape) ? shape->rim_radius : shape->radius;
}

// All that a shape is built from.
typedef struct mg_shape_source {
  mg_collider_def def;
  const mg_vec3 *points; // as many as the def counts, if the shape takes any
  const mg_grid *grid;   // null where there may be none
  mg_geometry_store *store;
} mg_shape_source;

// At unit density. The tensor is about the shape's origin.
typedef struct mg_mass_properties {
  double volume;
  mg_mat3 inertia;
} mg_mass_properties;

typedef struct mg_shape_hit {
  double distance;
  mg_vec3 normal;
  int32_t triangle; // if the shape has any
} mg_shape_hit;

// Takes the lines of an outline, in the shape's frame.
typedef struct mg_line_sink {
  void (*add)(void *context, mg_vec3 from, mg_vec3 to);
  void *context;
} mg_line_sink;

typedef struct mg_shape_traits {
  bool is_convex;    // only such a shape has mass, can be dynamic, or can be the subject of a query
  bool is_bounded;   // only such a shape can move, or be put in a tree
  bool takes_points; // its def's `point_count` of them
  // Whether a caller may make this shape. Brings the def to the form in which it is saved.
  bool (*accept)(mg_collider_def *def);
  // `shift` starts at zero, and is where the shape's own origin lies in the collider's frame.
  mg_status (*build)(const mg_shape_source *source, mg_shape *shape, mg_vec3 *shift);
  // Fills in the members that are this shape's, in a def that has the pose of its origin.
  void (*describe)(const mg_shape *shape, mg_collider_def *def);
  mg_aabb (*bounds)(const mg_shape *shape, const mg_frame *frame);
  // In the shape's frame, with a unit direction. If the ray enters within `hit->distance`, updates `hit`.
  bool (*raycast)(const mg_shape *shape, mg_vec3 origin, mg_vec3 direction, mg_shape_hit *hit);
  void (*outline)(const mg_shape *shape, mg_line_sink sink);

  // How far its core reaches from its origin: what turning can move. Null unless it is bounded.
  double (*core_reach)(const mg_shape *shape);
  // Null unless it is convex.
  mg_mass_properties (*mass_properties)(const mg_shape *shape);
} mg_shape_traits;

extern const mg_shape_traits MG_SPHERE_TRAITS, MG_CAPSULE_TRAITS, MG_BOX_TRAITS, MG_HULL_TRAITS, MG_PLANE_TRAITS,
    MG_GRID_TRAITS, MG_CYLINDER_TRAITS, MG_CONE_TRAITS, MG_MESH_TRAITS, MG_HEIGHT_FIELD_TRAITS;

// Null for a number that is no type. This is a switch so that the compiler names a type that has been left out.
static inline const mg_shape_traits *mg_traits_of(mg_shape_type type) {
  switch (type) {
  case MG_SHAPE_SPHERE:
    return &MG_SPHERE_TRAITS;
  case MG_SHAPE_CAPSULE:
    return &MG_CAPSULE_TRAITS;
  case MG_SHAPE_BOX:
    return &MG_BOX_TRAITS;
  case MG_SHAPE_HULL:
    return &MG_HULL_TRAITS;
  case MG_SHAPE_PLANE:
    return &MG_PLANE_TRAITS;
  case MG_SHAPE_GRID:
    return &MG_GRID_TRAITS;
  case MG_SHAPE_CYLINDER:
    return &MG_CYLINDER_TRAITS;
  case MG_SHAPE_CONE:
    return &MG_CONE_TRAITS;
  case MG_SHAPE_MESH:
    return &MG_MESH_TRAITS;
  case MG_SHAPE_HEIGHT_FIELD:
    return &MG_HEIGHT_FIELD_TRAITS;
  }
  return NULL;
}

static inline const mg_shape_traits *shape_traits(const mg_shape *shape) {
  const mg_shape_traits *traits = mg_traits_of(shape->type);
  assert(traits);
  return traits;
}

static inline bool is_size(double length) { return real_within(length, MG_MIN_SIZE, MG_MAX_SIZE); }

// Checks a caller's definition, and builds its shape. `origin` is where the shape's own lies in the body's frame.
mg_status mg_shape_create(mg_geometry_store *store, const mg_collider_def *def, const mg_vec3 *points, mg_shape *shape,
                          mg_vec3 *origin);
// Builds one from what mg_shape_describe and mg_shape_points gave. It may be larger than a caller's can.
mg_status mg_shape_restore(const mg_shape_source *source, mg_shape *shape);
void mg_shape_destroy(mg_geometry_store *store, mg_shape *shape);

// The definition of a shape whose origin has this pose. Its surface is left at zero.
mg_collider_def mg_shape_describe(const mg_shape *shape, mg_vec3 origin, mg_quat rotation);
// The points from which it is built again, if it takes any.
mg_point_list mg_shape_points(const mg_shape *shape);

static inline mg_aabb mg_shape_bounds(const mg_shape *shape, const mg_frame *frame) {
  return shape_traits(shape)->bounds(shape, frame);
}
// Each is zero for a shape that lacks the trait.
double mg_shape_core_reach(const mg_shape *shape);
mg_mass_properties mg_shape_mass_properties(const mg_shape *shape);

// Casts a ray with a unit direction. If it enters the shape nearer than `hit->distance`, updates `hit`.
bool mg_shape_raycast(const mg_shape *shape, const mg_frame *frame, mg_vec3 origin, mg_vec3 direction,
                      mg_shape_hit *hit);

#endif
