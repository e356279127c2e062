#include "structure/graph/pieces.h"

#include "base/status.h"

void mg_pieces_free(mg_pieces *pieces) {
  MG_EACH(mg_piece, piece, &pieces->defined) mg_solid_release(piece->solid);
  mg_array_free(&pieces->defined);
  mg_map_free(&pieces->by_serial);
  mg_pool_free(&pieces->tree.nodes);
}

mg_piece *mg_piece_numbered(const mg_pieces *pieces, int32_t serial) {
  int32_t place = mg_map_get(&pieces->by_serial, (uint64_t)serial);
  return place == MG_NONE ? NULL : &pieces->defined.items[place];
}

mg_status mg_pieces_define(mg_pieces *pieces, int32_t serial, mg_solid *solid, uint32_t mesh) {
  if (!mg_piece_numbered(pieces, serial)) {
    MG_TRY(mg_array_make_room(&pieces->defined, 1));
    MG_TRY(mg_map_make_room(&pieces->by_serial, 1));
    MG_TRY(mg_tree_make_room(&pieces->tree, pieces->defined.count + 2 - pieces->count));
    mg_map_set(&pieces->by_serial, (uint64_t)serial, pieces->defined.count);
    mg_array_push(&pieces->defined, (mg_piece){.leaf = MG_NONE});
  }
  mg_piece *piece = mg_piece_numbered(pieces, serial);
  assert(piece->leaf == MG_NONE);
  mg_solid_retain(solid);
  mg_solid_release(piece->solid);
  *piece = (mg_piece){.solid = solid, .serial = serial, .mesh = mesh, .leaf = MG_NONE};
  return MG_OK;
}

void mg_pieces_tidy(mg_pieces *pieces) {
  if (pieces->defined.count <= 2 * pieces->count) return;
  int32_t kept = 0;
  MG_EACH(const mg_piece, piece, &pieces->defined) {
    mg_map_remove(&pieces->by_serial, (uint64_t)piece->serial);
    if (piece->leaf == MG_NONE) {
      mg_solid_release(piece->solid);
      continue;
    }
    mg_map_set(&pieces->by_serial, (uint64_t)piece->serial, kept);
    pieces->defined.items[kept++] = *piece;
  }
  pieces->defined.count = kept;
}

static uint64_t hash_of(const mg_piece *piece) {
  return mg_hash_word(piece->solid->fingerprint, (uint64_t)piece->serial << 32 | piece->mesh);
}

void mg_pieces_enter(mg_pieces *pieces, int32_t serial, int32_t node) {
  mg_piece *piece = mg_piece_numbered(pieces, serial);
  piece->leaf = mg_tree_insert(&pieces->tree, box_around(piece->solid->bounds), node);
  pieces->count++;
  pieces->hash += hash_of(piece);
  if (serial >= pieces->next_serial) pieces->next_serial = serial + 1;
}

void mg_pieces_leave(mg_pieces *pieces, int32_t serial) {
  mg_piece *piece = mg_piece_numbered(pieces, serial);
  mg_tree_remove(&pieces->tree, piece->leaf);
  piece->leaf = MG_NONE;
  pieces->count--;
  pieces->hash -= hash_of(piece);
}

mg_bulk mg_bulk_of_solid(const mg_solid *solid) {
  double run = 0;
  for (int axis = 0; axis < 3; axis++) {
    mg_vec3 way = mat_column(&solid->axes, axis);
    run = real_max(run, vec_at(solid_size(solid), axis) * vec_length(vec(way.x, 0, way.z)));
  }
  return (mg_bulk){solid->volume, solid->volume / (solid->bounds.high.y - solid->bounds.low.y),
                   (int32_t)(run * (double)MG_REACH_PER_CELL + 0.5)};
}
