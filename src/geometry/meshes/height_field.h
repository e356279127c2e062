// The hierarchy of a height field: the range of heights in each square of 2, 4, 8 and more cells to a side.
#ifndef MG_GEOMETRY_MESHES_HEIGHT_FIELD_H
#define MG_GEOMETRY_MESHES_HEIGHT_FIELD_H

#include "geometry/meshes/mesh.h"

// Between a field's own axes, and columns, rows and heights as x, y and z. It is its own inverse.
static inline mg_vec3 field_swizzle(const mg_height_field_def *field, mg_vec3 v) {
  return field->is_y_up ? vec(v.x, v.z, v.y) : v;
}

// In bytes.
size_t mg_field_hierarchy_size(const mg_height_field_def *field);
// Brings the hierarchy and the bounds up to date with the heights of a region.
void mg_field_refit(mg_mesh *mesh, mg_field_region changed);
void mg_field_visit(const mg_mesh *mesh, mg_sweep *sweep, mg_triangle_visitor *visit, void *context);
// The triangle straight above or below a point, unless that is off the field or at a hole.
bool mg_field_triangle_at(const mg_mesh *mesh, mg_vec3 point, mg_triangle *triangle);

#endif
