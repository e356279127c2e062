#include "generated/siege.h"
#include "base/hash.h"
#include "siege/bodies/fixings.h"
#include "siege/bodies/foundations.h"
#include "siege/bodies/fragments.h"
#include "siege/bodies/standing.h"
#include "siege/bodies/struts.h"
#include "siege/bodies/terrain.h"
#include "siege/bodies/wear.h"
#include "siege/impact/collision.h"
#include "siege/loads/fire.h"
#include "siege/loads/live_loads.h"
#include "siege/loads/toppling.h"
#include "siege/rubble/burning.h"
#include "siege/rubble/rubble.h"
#include "siege/state/events.h"
#include "siege/strength/breaking.h"

mg_status mg_siege_default_def(mg_siege_def *def) {
  *def = mg_siege_def_defaults();
  return MG_OK;
}

// Gives the structure the siege's block size, and a ground.
static mg_status adopt_structure(mg_siege *siege) {
  mg_structure_def def;
  mg_bounds bounds;
  MG_TRY(mg_structure_get_def(siege->structure, &def));
  MG_TRY(mg_structure_bounds(siege->structure, &bounds));
  def.block_size = siege->def.strength_scaling == MG_SCALING_AREA ? siege->def.block_size : 1;
  if (!def.has_ground_y) def.ground_y = bounds.empty ? -1 : bounds.min.y - 1;
  siege->def.ground &= def.has_ground_y || !mg_structure_has_heights(siege->structure);
  def.has_ground_y = siege->def.ground;
  return mg_structure_configure(siege->structure, &def);
}

static mg_status assemble(mg_siege *siege, const mg_structure *design, const mg_world_def *world) {
  MG_TRY(mg_world_create(world, &siege->world));
  MG_TRY(mg_structure_clone(design, &siege->structure));
  MG_TRY(adopt_structure(siege));
  mg_structure_allow_toppling(siege->structure);
  mg_structure_drop_journal(siege->structure, mg_structure_journal(siege->structure).count);
  mg_fixings_watch(siege);
  MG_TRY(mg_terrain_create(siege));
  mg_structure_set_host(siege->structure, mg_siege_as_host(siege));
  MG_TRY(mg_foundations_adopt(siege));
  return mg_standing_follow(siege);
}

mg_status mg_siege_create(const mg_siege_def *def, const mg_structure *design, const mg_world_def *world,
                          mg_siege **siege) {
  mg_siege_def whole = *def;
  if (def->ground_group == 0) {
    whole = mg_siege_def_defaults();
    memcpy(&whole, def, offsetof(mg_siege_def, ground_group));
  }
  if (!mg_siege_def_is_in_range(&whole)) return MG_INVALID_ARGUMENT;
  mg_siege *created = mg_alloc(1, sizeof *created);
  if (!created) return MG_OUT_OF_MEMORY;
  created->def = whole;
  mg_status status = assemble(created, design, world);
  if (status != MG_OK) mg_siege_destroy(created);
  *siege = status == MG_OK ? created : NULL;
  return status;
}

void mg_siege_destroy(mg_siege *siege) {
  if (!siege) return;
  mg_world_destroy(siege->world);
  mg_structure_destroy(siege->structure);
  mg_live_loads_free(&siege->live_loads);
  mg_fire_free(&siege->fire);
  mg_fragments_free(&siege->fragments);
  mg_standing_free(&siege->standing);
  mg_array_free(&siege->foundations);
  mg_array_free(&siege->struck);
  mg_array_free(&siege->hits);
  mg_array_free(&siege->nearby);
  mg_array_free(&siege->jointed);
  mg_strength_free(&siege->strength);
  mg_array_free(&siege->events);
  mg_free(siege);
}

mg_status mg_siege_get_def(const mg_siege *siege, mg_siege_def *def) {
  *def = siege->def;
  return MG_OK;
}

mg_status mg_siege_structure(mg_siege *siege, mg_structure **structure) {
  *structure = siege->structure;
  return MG_OK;
}

mg_status mg_siege_world(mg_siege *siege, mg_world **world) {
  *world = siege->world;
  return MG_OK;
}

// A long cascade goes on over the following ticks.
static mg_status settle(mg_siege *siege) {
  mg_structure_def def;
  bool more = true;
  MG_TRY(mg_structure_get_def(siege->structure, &def));
  mg_status status = mg_structure_settle_pending(siege->structure, def.max_cascade_steps, &more);
  siege->has_settled = !more;
  return status;
}

static mg_status run_tick(mg_siege *siege) {
  mg_siege_events_begin_tick(siege);
  siege->fragments.shards_made = 0;
  mg_terrain_follow(siege);
  MG_TRY(mg_foundations_follow(siege));
  MG_TRY(mg_standing_follow(siege));
  MG_TRY(mg_struts_follow(siege));
  assert(siege->fragments.blows.count == 0 && siege->fragments.struck_chunks.count == 0); // no blow outlives its tick
  MG_TRY(mg_break_overloaded_chunks(siege));
  MG_TRY(mg_resolve_collisions(siege));
  MG_TRY(mg_fixings_tear_out(siege));
  MG_TRY(mg_weigh_bodies(siege));
  MG_TRY(mg_burn(siege));
  MG_TRY(settle(siege));
  MG_TRY(mg_emit_settling_events(siege));
  MG_TRY(mg_follow_structure(siege));
  MG_TRY(mg_struts_follow(siege));
  mg_fragments_cull(siege);
  mg_wear_fragments(siege);
  MG_TRY(mg_world_step(siege->world));
  siege->fire.has_burnt = false;
  siege->events_reported = siege->events.count;
  return MG_OK;
}

mg_status mg_siege_step(mg_siege *siege) {
  MG_TRY(mg_rigid_check_idle(siege->world));
  if (mg_structure_is_editing(siege->structure)) return MG_CONFLICT;
  siege->is_in_tick = true;
  mg_status status = run_tick(siege);
  siege->is_in_tick = false;
  return status;
}

mg_status mg_siege_is_at_rest(const mg_siege *siege, bool *is_at_rest) {
  *is_at_rest = siege->has_settled && mg_rigid_awake_count(siege->world) == 0 && mg_samples_due(siege) == 0 &&
                mg_structure_journal(siege->structure).count == 0 && mg_chunks_are_sound(siege) &&
                !mg_rubble_is_burning(siege);
  MG_EACH(const mg_hot_block, block, &siege->fire.blocks) *is_at_rest &= !mg_is_alight(siege, block);
  return MG_OK;
}
