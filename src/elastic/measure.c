// The true state of a structure for some motion of its blocks: what is out of balance, and what each block bears.
#include "elastic/measure.h"

#include "elastic/girder.h"
#include "elastic/multigrid/springs.h"
#include "elastic/window.h"
#include "structure/edit/burdens.h"

// A ruined block does not make the solve stricter than one with this share of its strength would.
#define LEAST_SHARE 0.25

// In lanes, since a choice between two numbers would be a branch that cannot be foreseen.
static inline void ask_of(mg_member *member, mg_joint_demand demand) {
  f4 asked = f4_of((float)demand.compression, (float)demand.tension,
                   (float)demand.shear / (member->shear_strength + (float)demand.friction), (float)demand.opening);
  f4_store(member->demands, f4_max(f4_load(member->demands), asked));
}

// Turns a vector so that x lies across a side.
SPRING_KERNEL mg_vec3 facing(mg_vec3 v, int side) {
  return side / 2 == 0 ? v : side / 2 == 1 ? vec(v.z, v.x, v.y) : vec(v.y, v.z, v.x);
}

SPRING_KERNEL f4 unfacing(double x, double y, double z, int side) {
  return lanes_of(side / 2 == 0 ? vec(x, y, z) : side / 2 == 1 ? vec(y, z, x) : vec(z, x, y));
}

// mg_joint_load_of, for the joint that most are.
static void measure_cube(mg_elastic *elastic, const mg_deflection *deflections, int32_t from) {
  const mg_level *level = elastic->hierarchy.levels;
  const mg_cube *cube = &level->cubes.items[from];
  mg_member *members = elastic->members.items;
  const mg_deflection *own = &deflections[members[from].node];
  mg_six *residual = level->residual;
#pragma GCC unroll 6
  for (int side = 0; side < MG_SIDES; side++) {
    int32_t to = cube->to[side];
    if (to == level->count) continue;
    const mg_deflection *other = &deflections[members[to].node];
    double stiffness = (double)cube->stiffness[side], half = side & 1 ? 0.5 : -0.5;
    mg_vec3 shift = facing(vec_sub(other->shift, own->shift), side),
            turn = facing(vec_add(other->turn, own->turn), side);
    mg_vec3 force = vec_scale(vec(shift.x, shift.y - half * turn.z, shift.z + half * turn.y), stiffness);
    mg_vec3 moment = vec_scale(facing(vec_sub(other->turn, own->turn), side), stiffness * (1.0 / 12));
    mg_joint_demand demand = mg_intact_demand(2 * half * force.x, sqrt(force.y * force.y + force.z * force.z),
                                              fabs(moment.x), fabs(moment.y) + fabs(moment.z));
    ask_of(&members[from], demand);
    ask_of(&members[to], demand);
    f4 pull = unfacing(force.x, force.y, force.z, side), twist = unfacing(moment.x, moment.y, moment.z, side);
    residual[from] = six_add(residual[from], (mg_six){pull, f4_sub(twist, cross_side(pull, side))});
    residual[to] = six_sub(residual[to], (mg_six){pull, f4_add(twist, cross_side(pull, side))});
  }
}

typedef struct deflected {
  mg_elastic *elastic;
  const mg_deflection *deflections;
} deflected;

static void measure_cubes(void *context, mg_band *band) {
  const deflected *d = context;
  for (int32_t i = band->bodies.first; i < band->bodies.end && i < d->elastic->hierarchy.levels->cubes.count; i++)
    measure_cube(d->elastic, d->deflections, i);
}

static void measure_special(mg_structure *structure, const mg_deflection *deflections,
                            const mg_irregular_joint *irregular) {
  mg_elastic *elastic = mg_elastic_of(structure);
  mg_elastic_joint joint =
      mg_joint_at(&structure->graph, deflections, elastic->members.items[irregular->from].node, irregular->edge);
  mg_joint_load load = mg_joint_load_of(&structure->graph, deflections, &joint);
  for (int sign = 1; sign >= -1; sign -= 2) {
    int32_t end = sign > 0 ? irregular->from : irregular->to;
    if (end == elastic->members.count) continue;
    mg_member *member = &elastic->members.items[end];
    mg_six *residual = &elastic->hierarchy.levels->residual[end];
    mg_vec3 lever = vec_cross(sign > 0 ? joint.arm : vec_sub(joint.span, joint.arm), load.force);
    ask_of(member, load.demand);
    *residual = six_add(
        *residual, (mg_six){lanes_of(vec_scale(load.force, sign)), lanes_of(vec_add_scaled(lever, load.moment, sign))});
  }
}

mg_rating mg_rate_member(const mg_graph *graph, const mg_member *member) {
  const mg_makeup *makeup = mg_makeup_of(graph, member->node);
  const mg_material *material = &makeup->material;
  double capacity = isfinite(makeup->strength) ? makeup->strength : 0;
  double tension = (double)member->tension, shear = capacity > 0 ? (double)member->shear * capacity : 0;
  if (material->tensile > 0) tension = tension / material->tensile * material->max_load;
  if (member->opening > 0) tension = real_max(tension, real_min((double)member->opening, DBL_MAX) * capacity);
  // Pure bending is as much one as the other, and should not read as either by the solve's error.
  const double lead = 1.02;
  double most = real_max(real_max((double)member->compression, tension), shear);
  mg_stress_mode governs = lead * (double)member->compression >= most ? MG_STRESS_COMPRESSION
                           : tension >= shear                         ? MG_STRESS_TENSION
                                                                      : MG_STRESS_SHEAR;
  return (mg_rating){real_min(most, DBL_MAX), governs};
}

// An error in a piece's stress may lie all in a bond that is far smaller than it is.
static double stressed_volume(const mg_makeup *makeup) {
  const double share_of_piece = 0.1;
  return makeup->bulk.volume == 1 && makeup->bulk.area == 1 ? 1 : share_of_piece * makeup->bulk.volume;
}

// An open crack's pull is left out of the peak: in a hinge that is giving way it is huge, and would excuse any error.
static mg_measure sum_up(const mg_graph *graph, const mg_elastic *elastic) {
  mg_measure measure = {.least_energy = HUGE_VAL};
  int32_t last_makeup = MG_GROUND_MAKEUP;
  mg_strengths inverse = {0};
  bool can_fail = false;
  MG_EACH(const mg_member, member, &elastic->members) {
    if (graph->makeup[member->node] != last_makeup) {
      const mg_makeup *makeup = mg_makeup_of(graph, member->node);
      double capacity = real_max(makeup->strength, LEAST_SHARE * makeup->material.max_load / graph->makeups.block_size);
      mg_strengths s = mg_strengths_at(&makeup->material, real_min(capacity, 1e30));
      double weakest = real_min(real_min(s.compression, s.tension), 2 * s.shear) / elastic->unit;
      double energy = weakest * weakest / mg_stiffness_of(&makeup->material) * stressed_volume(makeup);
      measure.least_energy = real_min(measure.least_energy, energy);
      measure.most_energy = real_max(measure.most_energy, energy);
      inverse =
          (mg_strengths){mg_ratio(1, s.compression), mg_ratio(1, s.tension), real_min(makeup->strength / capacity, 1)};
      can_fail = !makeup->material.exempt;
      last_makeup = graph->makeup[member->node];
    }
    double stress =
        real_max((double)member->compression * inverse.compression, (double)member->tension * inverse.tension);
    stress = real_max(stress, (double)member->shear * inverse.shear);
    measure.peak = real_max(measure.peak, stress);
    if (can_fail) measure.worst = real_max(measure.worst, real_max(stress, (double)member->opening));
  }
  return measure;
}

mg_measure mg_measure_members(mg_structure *structure, const mg_deflection *deflections) {
  mg_elastic *elastic = mg_elastic_of(structure);
  const mg_level *level = elastic->hierarchy.levels;
  mg_vec3 gravity = vec(structure->def.sideways_load_x, -1, structure->def.sideways_load_z);
  int32_t block_count = mg_block_member_count(elastic);
  memset(level->residual + block_count, 0, (size_t)(level->count + 1 - block_count) * sizeof *level->residual);
  for (int32_t i = 0; i < block_count; i++) {
    mg_member *member = &elastic->members.items[i];
    *member = (mg_member){member->node, .shear_strength = member->shear_strength};
    level->residual[i] =
        (mg_six){lanes_of(vec_scale(gravity, mg_weight_of(&structure->graph, member->node))), f4_zero()};
    const mg_burden *pull = mg_pull_on(structure, member->node);
    if (pull) level->residual[i] = six_add(level->residual[i], (mg_six){lanes_of(pull->force), lanes_of(pull->moment)});
  }
  mg_bands_divide(level, MG_FORWARDS, measure_cubes, &(deflected){elastic, deflections});
  MG_EACH(const mg_irregular_joint, irregular, &elastic->irregulars) measure_special(structure, deflections, irregular);
  mg_measure_window(elastic);
  f4 scale = f4_splat((float)(1 / elastic->unit));
  for (int32_t i = 0; i < level->count; i++) level->residual[i] = six_scale(level->residual[i], scale);
  return sum_up(&structure->graph, elastic);
}

int32_t mg_measure_girders(mg_structure *structure, const mg_deflection *deflections) {
  int32_t count = 0;
  MG_EACH(mg_member, member, &mg_elastic_of(structure)->members) {
    mg_girder_stress stress;
    if (!mg_judge_girder(structure, deflections, member->node, &stress)) continue;
    ask_of(member, (mg_joint_demand){stress.most.compression, stress.most.tension, stress.most.shear, 0, 0});
    count++;
  }
  return count;
}
