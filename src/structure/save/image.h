// A structure as a snapshot holds it, unless it is elastic and has pieces.
#ifndef MG_STRUCTURE_SAVE_IMAGE_H
#define MG_STRUCTURE_SAVE_IMAGE_H

#include "structure/graph/images.h"
#include "structure/state/state.h"

typedef struct mg_structure_image {
  mg_image image;
  mg_structure_def def;
  mg_uneven_ground ground;
  MG_ARRAY(mg_region_image *) regions;
  MG_ARRAY(mg_piece) pieces;
  MG_ARRAY(mg_strut) weak_pairs;
  uint64_t weak_pairs_hash;
  mg_seams seams;
  int32_t next_serial;
  int32_t node_count, burden_count;
  int32_t hub_count, most_ends; // of the hubs that are in use
} mg_structure_image;

// Makes a structure as an image is, by changing the bricks that differ. It must have the image's plane and ground.
// If `is_atomic`, it must have as many hubs too, and a failure changes nothing.
mg_status mg_revert_to_image(mg_structure *structure, const mg_structure_image *image, bool is_atomic);

// Reads a structure that has no host, and closes the reader. `status` is that of opening it.
mg_status mg_read_lone_structure(mg_reader *reader, mg_status status, mg_structure **structure);

#endif
