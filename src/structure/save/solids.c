// The tables of solids, for a structure's pieces and for those that have fallen.
#include "base/status.h"
#include "structure/host.h"

enum { MOST_ROWS = 1 << 24 };

#define MG_ROW mg_collider_def
static const mg_field COLLIDER_FIELDS[] = {
    MG_FIELD("type", type, 0, MG_SHAPE_CONE),
    MG_FIELD("position", position, MG_WITHIN(MG_MAX_SIZE)),
    MG_FIELD("rotation", rotation, MG_FINITE),
    MG_FIELD("halfExtents", half_extents, 0, MG_MAX_SIZE),
    MG_FIELD("radius", radius, 0, MG_MAX_SIZE),
    MG_FIELD("halfHeight", half_height, 0, MG_MAX_SIZE),
    MG_FIELD("points", point_count, 0, MG_MAX_HULL_CORNERS),
};
static const mg_table COLLIDERS = MG_TABLE(NULL, MOST_ROWS, COLLIDER_FIELDS);
#undef MG_ROW

typedef struct point_row {
  mg_vec3 point;
} point_row;

#define MG_ROW point_row
static const mg_field POINT_FIELDS[] = {MG_FIELD("point", point, MG_WITHIN(MG_MAX_SIZE))};
static const mg_table POINTS = MG_TABLE(NULL, MOST_ROWS, POINT_FIELDS);

mg_solid_tables mg_solid_tables_named(const char *colliders, const char *points) {
  mg_solid_tables tables = {COLLIDERS, POINTS};
  tables.colliders.name = colliders, tables.points.name = points;
  return tables;
}

static const mg_solid *solid_in(const mg_table *table, const void *rows, int32_t row) {
  return ((const mg_solid_row *)((const char *)rows + (size_t)row * (size_t)table->row_size))->solid;
}

void mg_write_with_solids(mg_writer *writer, const mg_table *table, const mg_solid_tables *tables, const void *rows,
                          int32_t count) {
  if (count == 0 || writer->status != MG_OK) return;
  size_t collider_count = 0, point_count = 0;
  for (int32_t i = 0; i < count; i++) {
    collider_count += (size_t)solid_in(table, rows, i)->count;
    point_count += (size_t)mg_solid_point_count(solid_in(table, rows, i));
  }
  bool fits = collider_count <= MOST_ROWS / 2 && point_count <= MOST_ROWS;
  mg_collider_def *colliders = fits ? mg_alloc(collider_count, sizeof *colliders) : NULL, *collider = colliders;
  mg_vec3 *points = fits ? mg_alloc(point_count, sizeof *points) : NULL, *point = points;
  if (!colliders || !points) writer->status = fits ? MG_OUT_OF_MEMORY : MG_LIMIT_EXCEEDED;
  for (int32_t i = 0; writer->status == MG_OK && i < count; i++) {
    const mg_solid *solid = solid_in(table, rows, i);
    mg_solid_describe(solid, collider, point);
    collider += solid->count, point += mg_solid_point_count(solid);
  }
  mg_write_table(writer, table, rows, count);
  mg_write_table(writer, &tables->colliders, colliders, (int32_t)collider_count);
  mg_write_table(writer, &tables->points, points, (int32_t)point_count);
  mg_free(colliders);
  mg_free(points);
}

mg_status mg_read_solid_tables(mg_reader *reader, const mg_solid_tables *tables, mg_solid_reader *solids) {
  mg_rows colliders, points;
  MG_TRY(mg_read_table(reader, &tables->colliders, &colliders));
  MG_TRY(mg_read_table(reader, &tables->points, &points));
  *solids = (mg_solid_reader){colliders.items, colliders.count, {points.items, points.count}};
  return MG_OK;
}
