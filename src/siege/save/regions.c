// Taking a region out of a siege with its sleeping rubble, and putting it in. The world is hushed
// meanwhile, so what sleeps beside the gap stays where it is.
#include "siege/save/regions.h"

#include "generated/rigid.h"
#include "siege/bodies/fragments.h"
#include "siege/bodies/piece_colliders.h"
#include "siege/bodies/standing.h"
#include "siege/bodies/struts.h"
#include "siege/loads/live_loads.h"
#include "siege/rubble/chunks.h"
#include "siege/save/fragments.h"

#define MG_ROW mg_resting_load
static const mg_field RESTING_FIELDS[] = {
    MG_CACHE("body", body, MG_BITS),
    MG_CACHE("cell", share.cell, MG_CELL),
    MG_CACHE("load", share.load, 0, MG_MAX_QUANTITY),
    MG_CACHE("moment", share.moment, MG_WITHIN(MG_MAX_QUANTITY)),
};
const mg_table MG_RESTING_LOADS = MG_TABLE("restingLoads", MG_MAX_NODES, RESTING_FIELDS);
#undef MG_ROW

// A row for each chunk, in their order.
#define MG_ROW mg_chunk_source
static const mg_field POSE_FIELDS[] = {
    MG_FIELD("centerOfMass", def.state.position, MG_WITHIN(MG_MAX_POSITION)),
    MG_FIELD("rotation", def.state.rotation, MG_WITHIN(2)),
    MG_FIELD("flags", def.flags, 0, MG_BODY_FLAG_ALL),
    MG_FIELD("group", def.filter.group, MG_BITS),
    MG_FIELD("mask", def.filter.mask, MG_BITS),
};
static const mg_table POSES = MG_TABLE("poses", MG_ID_SLOTS, POSE_FIELDS);

// What earlier calls have left for the next tick is done first, and wakes what it would have.
static mg_status begin_hush(mg_siege *siege) {
  MG_TRY(mg_struts_follow(siege));
  return mg_rigid_hush(siege->world, true);
}

// Whatever there is no memory for is left to the next tick.
static void end_hush(mg_siege *siege) {
  (void)mg_standing_follow(siege);
  (void)mg_struts_follow(siege);
  (void)mg_rigid_hush(siege->world, false);
  siege->live_loads.samples_due = MG_SAMPLES_TO_AGREE;
  siege->strength.is_idle = siege->has_settled = false;
}

static void remove_chunks(mg_siege *siege) {
  MG_EACH(const mg_body_id, id, &siege->nearby) {
    mg_fragment *chunk = mg_chunk_of(siege, *id);
    siege->fragments.fallen -= fragment_tally(chunk);
    mg_fragment_free(chunk);
    mg_rigid_remove_sleeper(siege->world, mg_rigid_body(siege->world, *id));
  }
}

// ---- Taking

static bool leaves(const mg_siege *siege, const mg_aabb *box, mg_body_id id) {
  const mg_body *body = mg_rigid_body(siege->world, id);
  return mg_chunk_of(siege, id) && !body_is_awake(body) && !body_has_joints(body) &&
         body->first_dormant_joint == MG_NONE && body->first_force == MG_NONE &&
         mg_region_has(box, siege_cells_at(siege, body->center));
}

typedef struct departure {
  mg_siege *siege;
  mg_aabb reach; // of the box, in the world
} departure;

// A sleeper that stays may lose what it lies on, and a piece may reach far out of its box.
static mg_status note_load(void *context, const mg_contact_load *contact) {
  const departure *d = context;
  const mg_body *body = contact->body;
  mg_aabb near = aabb_grow(d->reach, body->extent);
  bool is_at_risk = contact->own->place > 0 || mg_region_has(&near, body->center);
  return is_at_risk && !body_is_awake(body) ? mg_note_resting_load(d->siege, contact) : MG_OK;
}

// Lists the chunks in `nearby`.
static mg_status write_rubble(mg_writer *writer, mg_siege *siege, const mg_aabb *box) {
  mg_id_array *near = &siege->nearby;
  mg_aabb reach = {siege_point_at(siege, box->low), siege_point_at(siege, box->high)};
  MG_TRY(mg_rigid_find_near(siege->world, reach, near));
  MG_TRY(mg_rigid_visit_contacts(siege->world, mg_rigid_body(siege->world, siege->blocks_body), note_load,
                                 &(departure){siege, reach}));
  mg_chunk_source *poses = mg_writer_rows(writer, &POSES, near->count);
  if (!poses) return writer->status;
  int32_t count = 0;
  MG_EACH(const mg_body_id, id, near) {
    if (!leaves(siege, box, *id)) continue;
    MG_TRY(mg_chunk_source_of(siege, mg_chunk_of(siege, *id), &poses[count]));
    near->items[count++] = *id;
  }
  near->count = count;
  if (count == 0) return MG_OK;
  mg_write_table(writer, &POSES, poses, count);
  mg_write_fragments(writer, siege, (mg_id_list){near->items, count}, false);
  mg_resting_load *loads = mg_writer_rows(writer, &MG_RESTING_LOADS, siege->live_loads.resting.count);
  if (!loads) return writer->status;
  count = 0;
  MG_EACH(const mg_resting_load, load, &siege->live_loads.resting) {
    if (leaves(siege, box, load->body)) loads[count++] = *load;
  }
  mg_write_table(writer, &MG_RESTING_LOADS, loads, count);
  return writer->status;
}

mg_status mg_siege_take_region(mg_siege *siege, const mg_cell *min, const mg_cell *max, mg_bytes *region) {
  mg_aabb box;
  MG_TRY(mg_rigid_check_idle(siege->world));
  MG_TRY(mg_measure_region(siege->structure, min, max, &box));
  mg_writer writer = {.status = begin_hush(siege)};
  if (writer.status == MG_OK) writer.status = write_rubble(&writer, siege, &box);
  mg_status status = mg_take_region(siege->structure, &box, &writer, region);
  if (status == MG_OK) remove_chunks(siege);
  end_hush(siege);
  return status;
}

// ---- Putting

typedef struct arrival {
  mg_structure *structure;
  mg_siege rubble; // has only fragments
  mg_rows poses, loads;
  mg_map places; // of the chunks, by the ids that they had
} arrival;

static mg_status read_arrival(mg_reader *reader, const mg_siege *siege, uint32_t mesh_offset, arrival *a) {
  MG_TRY(mg_read_chunks(reader, &a->rubble));
  MG_TRY(mg_read_table(reader, &POSES, &a->poses));
  MG_TRY(mg_read_table(reader, &MG_RESTING_LOADS, &a->loads));
  const mg_chunk_source *poses = a->poses.items;
  int32_t sound = 0;
  while (sound < a->poses.count && quat_is_unit(poses[sound].def.state.rotation)) sound++;
  MG_TRY(mg_expect(reader, sound == a->rubble.fragments.at.count, &POSES, NULL, sound));
  MG_EACH(mg_fragment, chunk, &a->rubble.fragments.at) {
    for (mg_block *block = chunk->blocks; block < chunk->blocks + chunk->count; block++)
      block->mesh += block->mesh ? mesh_offset : 0;
  }
  return mg_read_region(reader, siege->structure, mesh_offset, &a->structure);
}

static mg_status add_chunk(mg_siege *siege, const mg_palette *palette, mg_fragment *chunk, mg_chunk_source *pose) {
  for (mg_block *block = chunk->blocks; block < chunk->blocks + chunk->count; block++)
    MG_TRY(mg_palette_add(&siege->fragments.palette, mg_material_of(palette, block), &block->material));
  int64_t born = chunk->born;
  pose->origin = block_center(chunk->blocks);
  MG_TRY(mg_chunk_add(siege, pose, chunk));
  siege->fragments.colliders.count = 0; // the body has taken them over
  // Making a body moves it from its first block to its centre, and rounds its rotation.
  mg_body_state at = pose->def.state;
  mg_rigid_teleport(siege->world, mg_rigid_body(siege->world, chunk->body),
                    &(mg_teleport){at.position, at.position, at.rotation, at.rotation, VEC_ZERO, VEC_ZERO});
  if (born < chunk->born) mg_chunk_of(siege, chunk->body)->born = born;
  siege->fragments.fallen += fragment_tally(chunk);
  mg_array_push(&siege->nearby, chunk->body);
  *chunk = (mg_fragment){0};
  return MG_OK;
}

// Lists the chunks that it adds in `nearby`.
static mg_status add_rubble(mg_siege *siege, arrival *a) {
  mg_fragments *rubble = &a->rubble.fragments;
  MG_TRY(mg_array_reserve(&siege->nearby, rubble->at.count));
  MG_TRY(mg_map_make_room(&a->places, rubble->at.count));
  MG_TRY(mg_array_make_room(&siege->live_loads.resting, a->loads.count));
  for (int32_t i = 0; i < rubble->at.count; i++) {
    mg_map_set(&a->places, rubble->at.items[i].body, i);
    MG_TRY(add_chunk(siege, &rubble->palette, &rubble->at.items[i], (mg_chunk_source *)a->poses.items + i));
  }
  MG_EACH(mg_resting_load, load, &a->loads) {
    int32_t place = mg_map_get(&a->places, load->body);
    if (place != MG_NONE)
      mg_array_push(&siege->live_loads.resting, (mg_resting_load){load->share, siege->nearby.items[place]});
  }
  return MG_OK;
}

static mg_status let_in(mg_siege *siege, arrival *a) {
  mg_status status = begin_hush(siege);
  siege->nearby.count = siege->fragments.colliders.count = 0;
  if (status == MG_OK) status = add_rubble(siege, a);
  if (status == MG_OK) {
    status = mg_put_region(siege->structure, a->structure);
  } else {
    mg_drop_gathered_colliders(siege);
  }
  if (status != MG_OK) remove_chunks(siege);
  end_hush(siege);
  return status;
}

mg_status mg_siege_put_region(mg_siege *siege, const uint8_t *region, int32_t size, uint32_t mesh_offset,
                              mg_fault *fault) {
  MG_TRY(mg_rigid_check_idle(siege->world));
  mg_reader reader;
  arrival a = {0};
  mg_status status = mg_reader_open(&reader, region, size, MG_FILE_SIEGE_REGION, fault);
  if (status == MG_OK) status = read_arrival(&reader, siege, mesh_offset, &a);
  if (status == MG_OK) status = let_in(siege, &a);
  mg_reader_close(&reader);
  mg_structure_destroy(a.structure);
  mg_fragments_free(&a.rubble.fragments);
  mg_map_free(&a.places);
  return status;
}
