// Triangle meshes and height fields: surfaces of triangles that have two sides, and no inside.
#ifndef MG_GEOMETRY_MESHES_MESH_H
#define MG_GEOMETRY_MESHES_MESH_H

#include "geometry/shapes/shape.h"
#include "geometry/sweep.h"

// m. A surface or a point has no thickness, so this stands in for that wherever a tolerance follows the smaller of two
// shapes.
#define MG_SURFACE_RADIUS 0.25

struct mg_mesh {
  mg_mesh_id id;        // first, for its store
  int32_t sharers;      // its owners beyond the first. While it has any, it must not change
  mg_mesh_data source;  // its arrays lie in this block
  uint64_t fingerprint; // of the source
  mg_aabb bounds;
  void *hierarchy; // of bounds, in the form of its type; in this block too
};

typedef struct mg_triangle {
  mg_vec3 corners[3];
  int32_t index; // in a height field, twice its cell's and then one more for the second
} mg_triangle;

// Twice its area, along its normal. A height field's point up.
static inline mg_vec3 triangle_cross(const mg_triangle *t) {
  return vec_cross(vec_sub(t->corners[1], t->corners[0]), vec_sub(t->corners[2], t->corners[0]));
}

static inline mg_aabb triangle_bounds(const mg_triangle *t) {
  const mg_vec3 *c = t->corners;
  return (mg_aabb){vec_min(c[0], vec_min(c[1], c[2])), vec_max(c[0], vec_max(c[1], c[2]))};
}

// `part` is a triangle of a mesh or a cell of a field.
static inline uint8_t mesh_material_index(const mg_mesh_data *source, int32_t part) {
  return source->material_index_count > 0 ? source->material_indices[part] : 0;
}

// Null if the collider's own surface applies.
static inline const mg_surface *shape_surface_at(const mg_shape *shape, int32_t triangle) {
  if (!shape_has_triangles(shape) || shape->mesh->source.material_count == 0) return NULL;
  const mg_mesh_data *source = &shape->mesh->source;
  return &source->materials[mesh_material_index(source, source->type == MG_SHAPE_MESH ? triangle : triangle / 2)];
}

typedef void mg_triangle_visitor(void *context, const mg_triangle *triangle, mg_sweep *sweep);

// Visits the triangles that a sweep may meet, roughly nearest first, in an order that follows from the source alone.
// Holes and triangles with no area are left out.
void mg_mesh_visit(const mg_mesh *mesh, mg_sweep *sweep, mg_triangle_visitor *visit, void *context);

#endif
