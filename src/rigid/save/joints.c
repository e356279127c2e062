#include "rigid/save/joints.h"

#include "base/status.h"
#include "generated/rigid.h"
#include "rigid/api/listing.h"
#include "rigid/joints/joint.h"
#include "rigid/state/save_ranges.h"
#include "rigid/state/world.h"

typedef struct joint_row {
  mg_joint joint;
  mg_body_id a, b;
} joint_row;

#define MG_ROW joint_row
static const mg_field FIELDS[] = {
    MG_KEY("joint", joint.handle.id, MG_ID),
    MG_FIELD("type", joint.type, 0, MG_JOINT_TYPE_COUNT - 1),
    MG_UNHASHED_FIELD("bodyA", a, MG_BITS),
    MG_UNHASHED_FIELD("bodyB", b, MG_ID),
    MG_FIELD("collide", joint.collide, MG_FLAG),
    MG_FIELD("anchorA", joint.anchors[0], MG_WITHIN(MG_FAR)),
    MG_FIELD("anchorB", joint.anchors[1], MG_WITHIN(MG_FAR)),
    MG_FIELD("axesA", joint.axes[0], MG_WITHIN(2)),
    MG_FIELD("axesB", joint.axes[1], MG_WITHIN(2)),
    MG_JOINT_SETTINGS_FIELDS("", joint.settings),
    MG_FIELD("angle", joint.angle, MG_ANY_REAL),
    MG_UNHASHED_FIELD("force", joint.force, MG_ANY_REAL),
    MG_UNHASHED_FIELD("torque", joint.torque, MG_ANY_REAL),
    MG_ADDED_FIELD("hasCellA", joint.has_cell[0], 0, MG_FLAG),
    MG_ADDED_FIELD("hasCellB", joint.has_cell[1], 0, MG_FLAG),
    MG_ADDED_FIELD("cellA", joint.cells[0], 0, MG_WITHIN(INT32_MAX / 2)),
    MG_ADDED_FIELD("cellB", joint.cells[1], 0, MG_WITHIN(INT32_MAX / 2)),
    MG_CACHE("lockedLoads", joint.loads.locked, MG_ANY_REAL),
    MG_CACHE("motorLoad", joint.loads.motor, MG_ANY_REAL),
    MG_CACHE("lowerLoad", joint.loads.lower, MG_ANY_REAL),
    MG_CACHE("upperLoad", joint.loads.upper, MG_ANY_REAL),
    MG_CACHE("springLoad", joint.loads.spring, MG_ANY_REAL),
    MG_CACHE("coneLoad", joint.loads.cone, MG_ANY_REAL),
    MG_CACHE("frictionLoad", joint.loads.friction, MG_ANY_REAL),
    MG_CACHE("motorLag", joint.motor_lag, MG_WITHIN(MG_FAR)),
};
static const mg_table JOINTS = MG_TABLE("joints", MG_ID_SLOTS, FIELDS);

void mg_write_joints(mg_writer *writer, mg_world *world) {
  if (writer->status == MG_OK) writer->status = mg_list_joints(world, &world->keys);
  joint_row *rows = mg_writer_rows(writer, &JOINTS, world->keys.count);
  if (!rows) return;
  for (int32_t i = 0; i < world->keys.count; i++) {
    const mg_joint *joint = &world->joints.items[world->keys.items[i]];
    assert(joint->handle.alive && world->bodies.items[joint->bodies[1]].handle.alive);
    rows[i] = (joint_row){*joint, world_id_at(world, joint->bodies[0]), world_id_at(world, joint->bodies[1])};
  }
  mg_write_table(writer, &JOINTS, rows, world->keys.count);
  mg_write_vacancies(writer, "vacantJoints", mg_slots_of(&world->joints));
}

uint64_t mg_hash_joint(uint64_t hash, const mg_joint *joint) {
  return mg_hash_row(hash, &JOINTS, &(joint_row){.joint = *joint});
}

static mg_status check_row(const mg_reader *reader, const mg_world *world, const joint_row *row, int32_t i) {
  MG_TRY(mg_expect(reader, row->a == 0 || mg_pool_has(&world->bodies, row->a), &JOINTS, "bodyA", i));
  MG_TRY(mg_expect(reader, row->b != row->a && mg_pool_has(&world->bodies, row->b), &JOINTS, "bodyB", i));
  MG_TRY(mg_expect(reader, quat_is_unit(row->joint.axes[0]), &JOINTS, "axesA", i));
  MG_TRY(mg_expect(reader, quat_is_unit(row->joint.axes[1]), &JOINTS, "axesB", i));
  return mg_expect(reader, mg_joint_settings_are_valid(row->joint.type, &row->joint.settings), &JOINTS, NULL, i);
}

mg_status mg_read_joints(mg_reader *reader, mg_world *world) {
  mg_rows table;
  MG_TRY(mg_read_table(reader, &JOINTS, &table));
  MG_TRY(mg_read_vacancies(reader, "vacantJoints", mg_slots_of(&world->joints), table.count));
  for (int32_t i = 0; i < table.count; i++) {
    const joint_row *row = (const joint_row *)table.items + i;
    MG_TRY(check_row(reader, world, row, i));
    mg_joint *joint = mg_claim_slot(mg_slots_of(&world->joints), row->joint.handle.id);
    MG_TRY(mg_expect(reader, joint, &JOINTS, "joint", i));
    *joint = row->joint;
    joint->handle.alive = true;
    joint->bodies[0] = row->a == 0 ? MG_NONE : mg_id_index(row->a);
    joint->bodies[1] = mg_id_index(row->b);
    mg_joint_link(world, joint);
  }
  return MG_OK;
}
