#include "siege/impact/jointed.h"

// Only so many, the nearest by joints, so that each link of a long chain does not visit all the others.
enum { MOST_BODIES = 64 };

static bool is_listed(const mg_id_array *bodies, mg_body_id body) {
  MG_EACH(const mg_body_id, each, bodies) {
    if (*each == body) return true;
  }
  return false;
}

// Ropes and springs cannot push. The striker is first on the list.
static mg_status list_jointed(mg_siege *siege, const mg_body *striker) {
  mg_id_array *bodies = &siege->jointed;
  MG_TRY(mg_array_reserve(bodies, MOST_BODIES));
  bodies->count = 0;
  mg_array_push(bodies, striker->handle.id);
  for (int32_t head = 0; head < bodies->count; head++) {
    mg_joint_end end;
    MG_EACH_JOINT_OF(end, siege->world, mg_rigid_body(siege->world, bodies->items[head])) {
      const mg_body *other = mg_rigid_body(siege->world, end.other);
      if (bodies->count == MOST_BODIES) return MG_OK;
      if (other && body_feels_pushes(other) && end.type != MG_JOINT_ROPE && end.type != MG_JOINT_SPRING &&
          !is_listed(bodies, end.other))
        mg_array_push(bodies, end.other);
    }
  }
  return MG_OK;
}

// A body that is slower than the striker counts for less, and the frame of a flail for nothing.
static double closing_speed(const mg_body *body, const mg_collision *collision) {
  return real_clamp(-vec_dot(body->velocity, collision->normal), 0, collision->speed);
}

// It is added up only as far as a broad one.
static double section_of(const mg_siege *siege, const mg_body *body) {
  double section = 0;
  MG_EACH_COLLIDER_OF(collider, siege->world, body) {
    if (section >= MG_BROAD_SECTION) break;
    const mg_shape *shape = &collider->shape;
    if (!collider->sensor && shape->inner_radius > 0)
      section += mg_shape_mass_properties(shape).volume / (2 * shape->inner_radius);
  }
  return section;
}

mg_status mg_add_jointed_mass(mg_siege *siege, const mg_body *striker, mg_collision *collision) {
  double face = siege->def.block_size * siege->def.block_size;
  collision->section = face < MG_BROAD_SECTION ? real_max(face, section_of(siege, striker)) : face;
  if (!body_has_joints(striker)) return MG_OK;
  MG_TRY(list_jointed(siege, striker));
  for (int32_t i = 1; i < siege->jointed.count; i++) {
    const mg_body *body = mg_rigid_body(siege->world, siege->jointed.items[i]);
    double share = closing_speed(body, collision) / collision->speed;
    collision->jointed += body->mass * share * share;
    if (collision->section < MG_BROAD_SECTION) collision->section += section_of(siege, body) * share * share;
  }
  collision->mass += collision->jointed;
  return MG_OK;
}

void mg_slow_jointed(mg_siege *siege, const mg_collision *collision, double share) {
  for (int32_t i = 1; i < siege->jointed.count; i++) {
    const mg_body *body = mg_rigid_body(siege->world, siege->jointed.items[i]);
    mg_vec3 velocity = vec_add_scaled(body->velocity, collision->normal, share * closing_speed(body, collision));
    mg_rigid_set_velocity(siege->world, body, velocity, body->spin);
  }
}
