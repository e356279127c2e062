// Making bodies of groups of blocks, and breaking them into more.
#ifndef MG_SIEGE_RUBBLE_CHUNKS_H
#define MG_SIEGE_RUBBLE_CHUNKS_H

#include "siege/state/siege.h"

// A chunk's boxes are this share of a block short on every side, so that it slides out of the hole that it filled.
#define MG_CHUNK_CLEARANCE 0.01
// The label of a block that is to be in none of a chunk's fragments.
#define MG_LOST_LABEL UINT64_MAX

// What a set of blocks hands on to the chunks that are made of it.
typedef struct mg_chunk_source {
  mg_body_def def; // its state is that of a frame which is at `anchor`, in cells from `origin`
  mg_vec3 origin, anchor;
} mg_chunk_source;

// Makes room to label and group this many blocks.
mg_status mg_chunks_make_room(mg_fragments *fragments, int32_t count);
// Makes a body of each group that `parents` has of the falling blocks, with the falling edges; all or none. The list
// lasts until more are made.
mg_status mg_chunks_create(mg_siege *siege, const mg_chunk_source *source, mg_id_list *chunks);

// Makes the body of one chunk that has its blocks and edges. Takes those over if it succeeds, and
// otherwise may leave colliders gathered.
mg_status mg_chunk_add(mg_siege *siege, const mg_chunk_source *source, mg_fragment *chunk);

// For chunks that move as one that there is does.
mg_status mg_chunk_source_of(const mg_siege *siege, const mg_fragment *chunk, mg_chunk_source *source);
// Groups the joined blocks of a chunk that share one of the `labels`, as the falling ones. Bonds join whatever the
// labels are.
mg_status mg_chunk_group(mg_fragments *fragments, const mg_fragment *chunk);
// Groups them so, and makes bodies of the groups, which move as the chunk does.
mg_status mg_chunk_divide(mg_siege *siege, mg_body_id body, mg_id_list *fragments);
// Tells of a block of a chunk that is about to be retired without it.
void mg_chunk_count_as_destroyed(mg_siege *siege, const mg_fragment *chunk, const mg_block *block);
// Removes a chunk that has been divided, hands its joints on, and tells of the blow that broke it.
void mg_chunk_retire(mg_siege *siege, mg_body_id body, mg_id_list fragments, mg_vec3 point, double joules);

#endif
