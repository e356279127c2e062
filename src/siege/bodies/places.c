#include "siege/bodies/places.h"

#include "siege/bodies/fragments.h"

mg_vec3 mg_block_position(const mg_siege *siege, const mg_fragment *chunk, mg_cell cell) {
  if (!chunk) return siege_center_of(siege, cell);
  const mg_body *body = mg_rigid_body(siege->world, chunk->body);
  mg_vec3 offset = vec_scale(fragment_offset_of(chunk, cell), siege->def.block_size);
  return vec_add(body_origin(body), quat_rotate(body->rotation, offset));
}

// Where a point would be if the chunk still stood.
static mg_vec3 as_it_stood(const mg_siege *siege, const mg_fragment *chunk, mg_vec3 point) {
  if (!chunk) return point;
  const mg_body *body = mg_rigid_body(siege->world, chunk->body);
  mg_vec3 center =
      vec_add_scaled(siege_point_at(siege, block_center(chunk->blocks)), chunk->center, siege->def.block_size);
  return vec_add(center, quat_unrotate(body->rotation, vec_sub(point, body_origin(body))));
}

bool mg_has_block(const mg_siege *siege, const mg_fragment *chunk, mg_cell cell) {
  return chunk ? mg_block_in(chunk, cell) != NULL : mg_structure_is_solid(siege->structure, cell);
}

static mg_vec3 offset_from(const mg_siege *siege, mg_cell cell, mg_vec3 point) {
  return vec_scale(vec_sub(point, siege_center_of(siege, cell)), 1 / siege->def.block_size);
}

// The pieces near a point, the nearest first and then by name.
typedef struct piece_search {
  mg_vec3 point; // in cells
  double reach;
  mg_nearby_block *found;
  int32_t count, capacity;
} piece_search;

static void consider_piece(void *context, mg_cell name, const mg_solid *solid) {
  piece_search *s = context;
  if (!aabb_overlaps(solid->bounds, aabb_around(s->point, vec_splat(s->reach)))) return;
  double distance = vec_length(vec_sub(mg_solid_nearest_point(solid, s->point), s->point));
  if (distance > s->reach) return;
  int32_t at = s->count;
  for (; at > 0; at--) {
    const mg_nearby_block *last = &s->found[at - 1];
    if (last->distance < distance || (last->distance == distance && last->cell.x < name.x)) break;
    if (at < s->capacity) s->found[at] = *last;
  }
  if (at < s->capacity) s->found[at] = (mg_nearby_block){name, distance};
  s->count += s->count < s->capacity;
}

// The point is as the chunk stood. Returns how many it found.
static int32_t find_pieces(const mg_siege *siege, const mg_fragment *chunk, mg_vec3 point, double reach,
                           mg_nearby_block *found, int32_t capacity) {
  piece_search s = {siege_cells_at(siege, point), reach, found, 0, capacity};
  if (!chunk) mg_structure_visit_pieces(siege->structure, aabb_around(s.point, vec_splat(reach)), consider_piece, &s);
  for (int32_t i = chunk ? chunk->count - chunk->piece_count : 0; chunk && i < chunk->count; i++)
    consider_piece(&s, chunk->blocks[i].cell, chunk->blocks[i].solid);
  return s.count;
}

int32_t mg_blocks_around(const mg_siege *siege, const mg_fragment *chunk, mg_vec3 point,
                         mg_nearby_block found[MG_MOST_AROUND]) {
  enum { CELLS = 27 };
  point = as_it_stood(siege, chunk, point);
  mg_cell middle = siege_cell_at(siege, point);
  int32_t count = find_pieces(siege, chunk, point, 1, found, MG_MOST_AROUND - CELLS);
  for (int32_t i = 0; i < count; i++) found[i].distance += 0.5;
  for (int32_t i = 0; i < CELLS; i++) {
    mg_cell cell = {middle.x + i / 3 % 3 - 1, middle.y + i / 9 - 1, middle.z + i % 3 - 1};
    if (mg_has_block(siege, chunk, cell))
      found[count++] = (mg_nearby_block){cell, vec_length(offset_from(siege, cell, point))};
  }
  return count;
}

bool mg_find_nearest_block(const mg_siege *siege, const mg_fragment *chunk, mg_vec3 point, double *reach,
                           mg_cell *cell) {
  point = as_it_stood(siege, chunk, point);
  mg_cell middle = siege_cell_at(siege, point), at;
  int32_t range = (int32_t)*reach + 1;
  mg_nearby_block piece;
  bool is_found = find_pieces(siege, chunk, point, *reach, &piece, 1) > 0;
  if (is_found) *reach = piece.distance, *cell = piece.cell;
  for (at.y = middle.y + range; at.y >= middle.y - range; at.y--) {
    for (at.x = middle.x + range; at.x >= middle.x - range; at.x--) {
      for (at.z = middle.z + range; at.z >= middle.z - range; at.z--) {
        double distance =
            vec_length(vec_max(VEC_ZERO, vec_sub(vec_abs(offset_from(siege, at, point)), vec_splat(0.5))));
        if (distance > *reach || !mg_has_block(siege, chunk, at)) continue;
        *reach = distance, *cell = at;
        is_found = true;
      }
    }
  }
  return is_found;
}
