// An intact joint is an Euler-Bernoulli beam between the centres of its blocks, written as a spring at its middle. A
// cracked one is four point springs at the corners of its face. A bond is the same, with its own area and shape.
#include "elastic/joint.h"

#include "elastic/elastic.h"

enum { ALL_CORNERS = (1 << MG_CORNERS) - 1 };

static bool keeps_corners(const mg_graph *graph, const mg_elastic_joint *joint) {
  return joint->face & 1 || mg_is_ground(graph, joint->other);
}

static uint8_t *open_corners_of(const mg_graph *graph, const mg_deflection *deflections, mg_bond *bond) {
  return &bond->open[deflections == ((const mg_elastic *)graph->annex)->deciding.deflections ? MG_DECIDING
                                                                                             : MG_READING];
}

// The give of a node behind a unit of a bond's area: its depth there, over its stiffness. Ground has none.
static double compliance_behind(const mg_graph *graph, int32_t node, const mg_interface *face) {
  if (!mg_is_block(graph, node)) return 0;
  double least = mg_is_piece(graph, node) ? solid_size(mg_piece_of(graph, node)->solid).z / 2 : 0.5;
  double depth = fabs(vec_dot(vec_sub(face->center, mg_center_of(graph, node)), face->normal));
  return real_max(depth, least) / mg_stiffness_of(&mg_makeup_of(graph, node)->material);
}

static mg_elastic_joint joint_of_bond(const mg_graph *graph, const mg_deflection *deflections, int32_t block,
                                      int32_t other, mg_bond *bond) {
  mg_vec3 center = mg_center_of(graph, block), arm = vec_sub(bond->face.center, center);
  double compliance = compliance_behind(graph, block, &bond->face) + compliance_behind(graph, other, &bond->face);
  return (mg_elastic_joint){block,
                            other,
                            MG_FACES,
                            bond,
                            mg_is_block(graph, other) ? vec_sub(mg_center_of(graph, other), center) : arm,
                            arm,
                            mg_bond_normal_from(bond, block),
                            1,
                            real_clamp(bond->face.area / compliance, 1e-15, 1e17),
                            bond->is_cracked,
                            *open_corners_of(graph, deflections, bond)};
}

mg_elastic_joint mg_joint_at(const mg_graph *graph, const mg_deflection *deflections, int32_t block, int32_t edge) {
  int32_t other = mg_edges_of(graph, block).to[edge];
  mg_bond *bond = edge >= MG_FACES ? mg_bond_between(graph, block, other) : NULL;
  if (bond) return joint_of_bond(graph, deflections, block, other, bond);
  mg_elastic_joint joint = {block, other, MG_FACES, .length = 1, .stiffness = mg_joint_stiffness(graph, block, other)};
  joint.span =
      edge < MG_FACES ? mg_side_direction(edge) : mg_span_between(mg_cell_of(graph, block), mg_cell_of(graph, other));
  joint.arm = vec_scale(joint.span, 0.5);
  if (edge >= MG_FACES) {
    joint.length = vec_length(joint.span);
    return joint;
  }
  joint.face = edge;
  joint.normal = joint.span;
  joint.is_cracked = mg_is_cracked(graph, block, edge, other);
  if (!joint.is_cracked) return joint;
  bool is_keeper = keeps_corners(graph, &joint);
  joint.open = deflections[is_keeper ? block : other].open >> MG_CORNERS * (is_keeper ? edge : edge ^ 1) & ALL_CORNERS;
  return joint;
}

// From the middle of the joint. Corners are numbered alike from both sides.
static mg_vec3 corner_of(const mg_elastic_joint *joint, int corner) {
  if (joint->bond) return mg_interface_point(&joint->bond->face, 2 * corner + 1);
  int face = joint->face;
  double a = corner & 1 ? 0.5 : -0.5, b = corner & 2 ? 0.5 : -0.5;
  return face < MG_NORTH ? vec(0, a, b) : face < MG_DOWN ? vec(a, b, 0) : vec(a, 0, b);
}

static double corner_stiffness(const mg_elastic_joint *joint, int corner) {
  return joint->stiffness / (double)MG_CORNERS * (joint->open >> corner & 1 ? MG_OPEN_SHARE : 1);
}

// Its stiffness in turning, for each unit of that in shifting. Twisting is resisted by shear, with half the modulus.
static mg_mat3 twist_of(const mg_interface *face) {
  mg_vec3 v = interface_v(face);
  mg_mat3 bending =
      mat_add(mat_outer(face->u, vec_scale(face->u, face->variance_v)), mat_outer(v, vec_scale(v, face->variance_u)));
  return mat_add(bending, mat_outer(face->normal, vec_scale(face->normal, (face->variance_u + face->variance_v) / 2)));
}

// A cracked bond's corners may lie in a line, about which they would not resist at all.
static double twisting_share(const mg_elastic_joint *joint) { return joint->is_cracked ? MG_OPEN_SHARE : 1; }

void mg_add_face_springs(mg_spring_sum *sum, const mg_elastic_joint *joint) {
  mg_vec3 middle = joint->arm;
  if (joint->bond) {
    mg_mat3 twist = mat_scale(twist_of(&joint->bond->face), twisting_share(joint) * joint->stiffness);
    sum->diagonal = vec_add(sum->diagonal, vec(twist.x.x, twist.y.y, twist.z.z));
    sum->off = vec_add(sum->off, vec(twist.x.y, twist.y.z, twist.z.x));
    if (!joint->is_cracked) mg_sum_add_point(sum, joint->stiffness, middle);
  } else if (!joint->is_cracked) {
    mg_sum_add_face(sum, joint->stiffness, middle);
  }
  for (int corner = 0; joint->is_cracked && corner < MG_CORNERS; corner++)
    mg_sum_add_point(sum, corner_stiffness(joint, corner), vec_add(middle, corner_of(joint, corner)));
}

// How the other block has moved from this one, at the middle of the joint.
typedef struct strain {
  mg_vec3 shift, turn;
} strain;

static strain strain_of(const mg_deflection *deflections, const mg_elastic_joint *joint) {
  const mg_deflection *own = &deflections[joint->block], *other = &deflections[joint->other];
  if (joint->bond) {
    mg_vec3 swing = vec_sub(vec_cross(other->turn, vec_sub(joint->arm, joint->span)), vec_cross(own->turn, joint->arm));
    return (strain){vec_add(vec_sub(other->shift, own->shift), swing), vec_sub(other->turn, own->turn)};
  }
  mg_vec3 swing = vec_cross(vec_add(own->turn, other->turn), joint->span);
  return (strain){vec_add_scaled(vec_sub(other->shift, own->shift), swing, -0.5), vec_sub(other->turn, own->turn)};
}

static void resolve(mg_joint_load *load, mg_vec3 axis, double length) {
  load->normal = vec_dot(load->force, axis);
  load->shear = vec_length(vec_add_scaled(load->force, axis, -load->normal));
  load->torsion = fabs(vec_dot(load->moment, axis));
  // A rod's section has one level axis, and its moment is greatest at one of its ends.
  double run = sqrt(axis.x * axis.x + axis.z * axis.z);
  mg_vec3 level = run > 0 ? vec(axis.z / run, 0, -axis.x / run) : vec(1, 0, 0), upright = vec_cross(axis, level);
  for (int end = -1; end <= 1; end += 2) {
    mg_vec3 moment = vec_add_scaled(load->moment, vec_cross(axis, load->force), end * (length - 1) / 2);
    load->bending = real_max(load->bending, fabs(vec_dot(moment, level)) + fabs(vec_dot(moment, upright)));
  }
}

// Blocks that weigh nothing go by their strength instead.
static double heavier_weight(const mg_graph *graph, const mg_elastic_joint *joint) {
  double weight = mg_weight_of(graph, joint->block), strength = mg_makeup_of(graph, joint->block)->material.max_load;
  if (mg_is_block(graph, joint->other)) {
    weight = real_max(weight, mg_weight_of(graph, joint->other));
    strength = real_min(strength, mg_makeup_of(graph, joint->other)->material.max_load);
  }
  return weight > 0 ? weight : MG_OPEN_SHARE * strength;
}

static mg_vec3 bond_moment(const mg_elastic_joint *joint, strain s) {
  mg_mat3 twist = twist_of(&joint->bond->face);
  return vec_scale(mat_apply(&twist, s.turn), twisting_share(joint) * joint->stiffness);
}

static mg_joint_load intact_bond_load(const mg_elastic_joint *joint, strain s) {
  const mg_interface *face = &joint->bond->face;
  mg_joint_load load = {.force = vec_scale(s.shift, joint->stiffness), .moment = bond_moment(joint, s)};
  load.normal = vec_dot(load.force, joint->normal);
  load.shear = vec_length(vec_add_scaled(load.force, joint->normal, -load.normal));
  load.torsion = fabs(vec_dot(load.moment, joint->normal));
  double about_u = vec_dot(load.moment, face->u), about_v = vec_dot(load.moment, interface_v(face));
  load.bending = fabs(about_u) + fabs(about_v);
  double side = vec_dot(joint->normal, face->normal), most = 0, least = 0;
  for (size_t i = 0; i < MG_RIM_POINTS; i++) {
    double pull = side * (about_u * (double)face->outline[2 * i + 1] / face->variance_v -
                          about_v * (double)face->outline[2 * i] / face->variance_u);
    most = real_max(most, pull), least = real_min(least, pull);
  }
  double shear =
      load.shear / face->area + mg_torsion_stress(load.torsion, face->area, face->variance_u, face->variance_v);
  load.demand = (mg_joint_demand){-(least + load.normal) / face->area, (most + load.normal) / face->area, shear,
                                  MG_FRICTION * real_max(-load.normal, 0) / face->area, 0};
  return load;
}

static mg_joint_load cracked_load(const mg_graph *graph, const mg_elastic_joint *joint, strain s) {
  const mg_interface *face = joint->bond ? &joint->bond->face : NULL;
  mg_joint_load load = {.moment = face ? bond_moment(joint, s) : VEC_ZERO};
  double push = 0, most_push = 0, pull = 0, false_push = 0;
  for (int corner = 0; corner < MG_CORNERS; corner++) {
    mg_vec3 arm = corner_of(joint, corner);
    mg_vec3 force = vec_scale(vec_add(s.shift, vec_cross(s.turn, arm)), corner_stiffness(joint, corner));
    double normal = vec_dot(force, joint->normal);
    load.force = vec_add(load.force, force);
    load.moment = vec_add(load.moment, vec_cross(arm, force));
    push += real_max(0, -normal);
    most_push = real_max(most_push, -normal);
    if (joint->open >> corner & 1) pull += real_max(0, normal), false_push += real_max(0, -normal);
  }
  double parting = heavier_weight(graph, joint) / 4;
  double area = face ? face->area : 1, half_side = face ? sqrt(1.5 * (face->variance_u + face->variance_v)) : 0.5;
  resolve(&load, joint->normal, 1);
  load.closing = mg_ratio(false_push, parting);
  load.demand =
      (mg_joint_demand){(double)MG_CORNERS * most_push / area, 0, (load.shear + load.torsion / half_side) / area,
                        MG_FRICTION * push / area, mg_ratio(pull, parting)};
  return load;
}

mg_joint_load mg_joint_load_of(const mg_graph *graph, const mg_deflection *deflections, const mg_elastic_joint *joint) {
  strain s = strain_of(deflections, joint);
  if (joint->is_cracked) return cracked_load(graph, joint, s);
  if (joint->bond) return intact_bond_load(joint, s);
  mg_vec3 axis = vec_scale(joint->span, 1 / joint->length);
  double along = joint->stiffness / joint->length, across = along / (joint->length * joint->length);
  mg_joint_load load = {.force =
                            vec_add_scaled(vec_scale(s.shift, across), axis, (along - across) * vec_dot(s.shift, axis)),
                        .moment = vec_scale(s.turn, along / 12)};
  resolve(&load, axis, joint->length);
  load.demand = mg_intact_demand(load.normal, load.shear, load.torsion, load.bending);
  return load;
}

bool mg_joint_update_corners(const mg_graph *graph, mg_deflection *deflections, const mg_elastic_joint *joint) {
  // A corner that carries next to nothing either way would change at every solve, by the solve's error alone.
  double slack = heavier_weight(graph, joint) / 16;
  strain s = strain_of(deflections, joint);
  uint32_t changed = 0;
  for (int corner = 0; corner < MG_CORNERS; corner++) {
    double gap = vec_dot(vec_add(s.shift, vec_cross(s.turn, corner_of(joint, corner))), joint->normal);
    double pull = gap * joint->stiffness / (double)MG_CORNERS;
    if (joint->open >> corner & 1 ? pull < -slack : pull > slack) changed |= 1U << corner;
  }
  if (joint->bond) return *open_corners_of(graph, deflections, joint->bond) ^= (uint8_t)changed, changed != 0;
  bool is_keeper = keeps_corners(graph, joint);
  deflections[is_keeper ? joint->block : joint->other].open ^=
      changed << MG_CORNERS * (is_keeper ? joint->face : joint->face ^ 1);
  return changed != 0;
}

mg_strengths mg_ratios_of(const mg_joint_demand *demand, const mg_makeup *makeup) {
  mg_strengths strengths = mg_strengths_of(makeup);
  return (mg_strengths){mg_ratio(demand->compression, strengths.compression),
                        real_max(mg_ratio(demand->tension, strengths.tension), demand->opening),
                        mg_ratio(demand->shear, strengths.shear + demand->friction)};
}
