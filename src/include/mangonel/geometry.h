// Colliders: a shape, where it is, and what its surface is like. Lengths are in metres.
#ifndef MANGONEL_GEOMETRY_H
#define MANGONEL_GEOMETRY_H

#include "mangonel/base.h"

MG_BEGIN_DECLARATIONS

#define MG_MAX_POSITION 1e9 // on each axis
#define MG_MIN_SIZE 1e-4    // radii and half extents
#define MG_MAX_SIZE 1e6
enum {
  MG_MAX_HULL_POINTS = 8192, // given for one hull
  MG_MAX_HULL_CORNERS = 128, // of those, left on its surface
  MG_MAX_MESH_TRIANGLES = 1 << 22,
  MG_MAX_MESH_VERTICES = 1 << 22,
  MG_MAX_FIELD_SIDE = 4097, // columns or rows of heights
  MG_MAX_MESH_MATERIALS = 255,
  MG_HOLE = 255, // as the material index of a cell or a triangle: there is none
};

// A triangle mesh or a height field that is in a world. No id is zero.
typedef uint32_t mg_mesh_id;

typedef struct mg_point_list {
  const mg_vec3 *items;
  int32_t count;
} mg_point_list;

typedef struct mg_surface {
  double friction MG_DEFAULT(0.5) MG_RANGE(0, 100);  // Coulomb's coefficient.
  double restitution MG_DEFAULT(0.3) MG_RANGE(0, 1); // 0 is no bounce.
  // The torque against a rolling sphere, capsule, cylinder or cone, divided by its radius and its load. Of two
  // surfaces, the greater value applies.
  double rolling_resistance MG_DEFAULT(0) MG_RANGE(0, 1);
} mg_surface;

typedef enum mg_shape_type {
  MG_SHAPE_SPHERE,
  MG_SHAPE_CAPSULE, // along z
  MG_SHAPE_BOX,
  MG_SHAPE_HULL,
  MG_SHAPE_PLANE,    // solid behind its normal; on static bodies only
  MG_SHAPE_GRID,     // a siege's standing blocks; hosts cannot make one
  MG_SHAPE_CYLINDER, // along z
  MG_SHAPE_CONE,     // with its tip at the top of z
  MG_SHAPE_MESH,     // this and the next are surfaces with no inside, and are not for dynamic bodies
  MG_SHAPE_HEIGHT_FIELD,
} mg_shape_type;

typedef struct mg_collider_def {
  mg_vec3 position; // in the body's frame
  mg_quat rotation;
  mg_vec3 half_extents; // box
  double radius;        // sphere, capsule, cylinder; a cone's base
  double half_height;   // cylinder, cone; a capsule's is to the centre of either cap, and may be zero
  mg_vec3 normal;       // plane: its points p have normal . p = offset, once the normal is made a unit long
  double offset;
  mg_surface surface MG_NAME(material);
  mg_shape_type type;
  int32_t point_count; // hull: how many of the call's points it takes, after those of earlier hulls
  bool sensor;         // reports overlaps, and has neither substance nor mass
  // Hull: one with more corners than this is simplified, by leaving out those that stand out least. Zero for never.
  int32_t max_corners MG_ADDED(0);
  mg_mesh_id mesh MG_ADDED(0); // mesh, height field
  uint32_t group MG_ADDED(0);  // this and the mask are in place of its body's filter, if has_filter
  uint32_t mask MG_ADDED(0);
  bool has_filter MG_ADDED(false);
} mg_collider_def;

// Heights are listed row by row, and the first is at the origin. Columns run along x. Rows run along y and heights
// along z, or if `is_y_up`, the other way round. A cell is split from its next column to its next row.
typedef struct mg_height_field_def {
  int32_t columns, rows; // of heights, which is one more than of cells
  double column_spacing, row_spacing;
  bool is_y_up;
} mg_height_field_def;

// A rectangle of a field's heights.
typedef struct mg_field_region {
  int32_t column, row, columns, rows;
} mg_field_region;

// All that a mesh or a height field is built from.
typedef struct mg_mesh_data {
  mg_shape_type type;
  mg_height_field_def field;       // zero for a triangle mesh
  const float *numbers;            // three for each vertex, or one for each height
  const uint32_t *indices;         // three for each triangle of a mesh
  const mg_surface *materials;     // with none, the collider's surface stands for the first
  const uint8_t *material_indices; // one for each triangle or cell, or none
  int32_t number_count, index_count, material_count, material_index_count;
} mg_mesh_data;

// A sphere of radius 0.5, of the default surface.
MG_API mg_status mg_collider_default_def(mg_collider_def *def);

MG_END_DECLARATIONS

#endif
