#include "siege/strength/lone_piece.h"

// In cells. A point of a contact that is this near counts as touching.
#define TOUCHING_GAP 0.01
// What that is charged to the ration of the tick.
enum { COST = 16 };

// A patch has only its corners as points, and its load is spread over all that lies between them.
static void add_contact(mg_girder *girder, const mg_contact_load *contact, mg_quat rotation, double per_metre,
                        double per_newton) {
  mg_vec3 force = VEC_ZERO, moment = VEC_ZERO, middle = VEC_ZERO;
  mg_mat3 squares = {0};
  double count = 0;
  for (int32_t i = 0; i < contact->count; i++) {
    if (!(contact->normal_forces[i] > 0) && contact->separations[i] * per_metre >= TOUCHING_GAP) continue;
    mg_vec3 point = vec_scale(quat_unrotate(rotation, contact->levers[i]), per_metre);
    mg_vec3 push = vec_scale(quat_unrotate(rotation, contact->normal), contact->normal_forces[i] * per_newton);
    force = vec_add(force, push), moment = vec_add(moment, vec_cross(point, push));
    middle = vec_add(middle, point), squares = mat_add(squares, mat_outer(point, point));
    count++;
  }
  if (count == 0) return;
  middle = vec_scale(middle, 1 / count);
  mg_mat3 spread = mat_scale(mat_add(mat_scale(squares, 1 / count), mat_outer(middle, vec_neg(middle))), 1.0 / 3);
  mg_vec3 friction = vec_scale(quat_unrotate(rotation, contact->friction_force), per_newton);
  mg_girder_load(girder, middle, &spread, vec_add(force, friction), vec_sub(moment, vec_cross(middle, force)));
}

mg_girder_stress mg_judge_lone_piece(mg_siege *siege, const mg_fragment *chunk) {
  const mg_body *body = mg_rigid_body(siege->world, chunk->body);
  double per_metre = 1 / siege->def.block_size, per_newton = 1 / siege_newtons_per_unit(siege);
  mg_girder girder;
  mg_girder_begin(&girder, chunk->blocks[0].solid);
  MG_EACH(const mg_contact_load, contact, &siege->strength.contacts)
    add_contact(&girder, contact, body->previous_rotation, per_metre, per_newton);
  mg_joint_end end;
  MG_EACH_JOINT_OF(end, siege->world, body) {
    mg_girder_load(&girder, vec_scale(quat_unrotate(body->rotation, vec_sub(end.point, body->center)), per_metre),
                   &(mg_mat3){0}, vec_scale(quat_unrotate(body->rotation, end.force), per_newton),
                   vec_scale(quat_unrotate(body->rotation, end.torque), per_newton * per_metre));
  }
  siege->strength.credit -= COST;
  return mg_girder_judge(&girder, siege->strength.blocks.items[0].strengths);
}
