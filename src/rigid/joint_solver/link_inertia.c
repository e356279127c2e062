// Tension turns a link of a chain into line as a spring would, and a spring that is too stiff for the substep blows up.
// Where substeps cannot be added, inertia is: Andrews and others, "Geometric Stiffness for Real-time Constrained
// Multibody Dynamics" (2017).
#include "rigid/joint_solver/link_inertia.h"

#include "rigid/dynamics/locks.h"
#include "rigid/state/world.h"

void mg_link_add_inertia(const mg_world *world, mg_body *body, double substep) {
  double stiffness = 0;
  int32_t count = 0;
  MG_EACH_JOINT_END(end, world, body) {
    const mg_joint *joint = &world->joints.items[end / 2];
    stiffness += vec_length(joint->force) * vec_length(vec_sub(joint->anchors[end % 2], body->local_center));
    count++;
  }
  if (count < 2 || !body_can_turn(body)) return;
  mg_mat3 inertia = mat_add(body->local_inertia, mat_diagonal(vec_splat(2 * stiffness * substep * substep)));
  mg_mat3 inverse = mat_inverse(&inertia), axes = quat_matrix(body->rotation);
  inverse = mat_rotate_tensor(&axes, &inverse);
  if (body_angular_locks(body)) inverse = mg_locked_inverse_inertia(body, inverse);
  // Water may have added more already.
  if (mat_trace(&inverse) < mat_trace(&body->inverse_inertia)) body->inverse_inertia = inverse;
}
