// What happens in the yard. This also keeps the tests that play it from losing their reach unnoticed.
#include "siege/bodies/fragments.h"
#include "structure/state/state.h"
#include "whole/scenes.h"

enum { BELL, LANTERN, RING, SIGN, JOINTS };

typedef struct story {
  mg_joint_id joints[JOINTS];
  mg_body_id holders[JOINTS];
  int32_t handovers[JOINTS], breaks[JOINTS];
  int32_t snaps, lumps, torn_blocks, burnt_in_rubble, escapes, anchors, pulls, struts_on_fragments, solved_chunks,
      tray_snaps;
} story;

static void follow_joints(const subject *it, story *told) {
  mg_id_list joints;
  CHECK_OK(mg_world_get_joints(it->world, &joints));
  for (int32_t i = 0; i < JOINTS; i++) {
    mg_joint_end end;
    if (!told->joints[i] && i < joints.count) told->joints[i] = joints.items[i];
    if (!mg_rigid_joint_end(it->world, told->joints[i], 0, &end)) continue;
    const mg_fragment *chunk = mg_chunk_of(it->siege, end.body);
    CHECK(end.has_cell && (chunk ? mg_block_in(chunk, end.cell) != NULL : end.body == it->siege->blocks_body));
    told->handovers[i] += told->holders[i] && told->holders[i] != end.body;
    told->holders[i] = end.body;
  }
}

static void follow_tick(const subject *it, story *told) {
  mg_event_list events;
  CHECK_OK(mg_world_get_events(it->world, &events));
  MG_EACH(const mg_event, event, &events) {
    for (int32_t i = 0; i < JOINTS; i++)
      told->breaks[i] += event->type == MG_EVENT_JOINT_BREAK && event->joint == told->joints[i];
  }
  MG_EACH(const mg_siege_event, event, &it->siege->events) {
    told->snaps += event->type == MG_SIEGE_SHATTER && event->amount == 0;
    told->tray_snaps += event->type == MG_SIEGE_SHATTER && event->amount == 0 && event->point.z < -3;
    told->lumps += event->type == MG_SIEGE_COLLAPSE && event->cause == MG_CAUSE_IMPACT;
    told->torn_blocks += event->type == MG_SIEGE_COLLAPSE && event->cause == MG_CAUSE_OVERLOADED && event->count == 1;
    told->burnt_in_rubble += event->type == MG_SIEGE_BREAK && event->cause == MG_CAUSE_BURNT && event->body;
    told->escapes += event->type == MG_SIEGE_ESCAPE;
  }
  MG_EACH(const mg_burden, burden, &it->structure->burdens) told->pulls += mg_burden_pulls(burden);
  MG_EACH(const mg_fragment, fragment, &it->siege->fragments.at)
    told->struts_on_fragments += told->snaps > 0 && fragment->edge_count > 0 && fragment->count <= 9;
  MG_EACH(const mg_fragment, fragment, &it->siege->fragments.at) told->solved_chunks += fragment->solved_on > 0;
  told->anchors += it->structure->toppling.anchors.count;
}

TEST(in_the_yard_joints_follow_their_blocks_and_rubble_snaps_and_burns) {
  for (mg_structure_model model = MG_MODEL_FLOW; model <= MG_MODEL_ELASTIC; model++) {
    scene played = yard_scene(model);
    subject it = play_scene(played, 0);
    story told = {0};
    for (int32_t index = 0; scene_call(played, index); index++) {
      CHECK_OK(make_checked_call(&it, scene_call(played, index), 0));
      follow_joints(&it, &told);
      if (scene_call(played, index)->make == step_once) follow_tick(&it, &told);
    }
    CHECK(told.anchors > 0 && told.pulls > 0);
    CHECK(told.handovers[BELL] > 0 && told.burnt_in_rubble > 0);
    CHECK_EQ(told.breaks[BELL], 1);
    CHECK(told.snaps > 0 && told.handovers[LANTERN] >= 2 && told.struts_on_fragments > 0);
    CHECK(told.torn_blocks > 0 && told.handovers[RING] == 1);
    CHECK(told.lumps > 0 && told.handovers[SIGN] + told.breaks[SIGN] > 0);
    CHECK(told.tray_snaps > 0 && told.solved_chunks > 0);
    CHECK_EQ(told.escapes, 1);
    subject_destroy(&it);
  }
}
