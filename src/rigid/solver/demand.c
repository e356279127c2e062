// How short a substep each island needs.
//
// A constraint is as stiff as the sweeps can keep up with. Under a load that alone would accelerate its bodies at a, it
// gives by about a h^2 in substeps of h seconds. Holding that to a share of the bodies' size covers small things, tall
// stacks, heavy loads on light bodies and strong gravity with one rule. Loads are those of the last tick, and a demand
// is the 1 / h^2 that one constraint asks for.
#include "rigid/solver/demand.h"

#include "base/forest.h"
#include "rigid/joint_solver/joint_tuning.h"

// m: nothing needs more substeps for being thinner than this.
#define LEAST_SIZE 0.005
// m: however large the bodies. Much further, and the limit on pushing speed would let a constraint creep.
#define MOST_GIVE 0.1
// A body that is new is taken to bear this many times its weight, and one in a great heap no more than so many.
#define ASSUMED_LOAD 3
#define MOST_HEAP_LOAD 8
// A linkage that motors drive is taken to move a load of at least their force over this.
#define MOST_ADVANTAGE 20
// An island that asks for the top rung is taken to be short of substeps, which a linkage that only sags is not.
#define MOST_LINKAGE_SUBSTEPS ((double)MG_MOST_ADAPTIVE_SUBSTEPS / 2)
// A constraint may also give by this share of what its bodies move against each other in a tick, which hides it.
#define HIDDEN_SHARE 0.2

// A mean in which each demand counts by its own size. A few great ones prevail in a small island, and a passing peak
// does not in a heap of thousands.
typedef struct weighted_mean {
  double sum, squares;
} weighted_mean;

static void add_demand(weighted_mean *mean, double demand) { mean->sum += demand, mean->squares += demand * demand; }
static double value_of(weighted_mean mean) { return mean.sum > 0 ? mean.squares / mean.sum : 0; }

struct mg_demand_sums {
  weighted_mean contacts, joints;
  double rates, areas, own_demands; // of the bodies
  double constraint_count;          // of those that bear load
  // N: all that drives the island. A greater load is a blow or a jam, which stiffer constraints would only raise.
  double drive;
  double weight; // N: the part of that which is not from motors
  double strain; // the sum over the ends of its joints of force^2 / mass
  bool has_loop; // of joints, which may close through what holds them
  mg_aabb centers;
};

static double size_of(const mg_body *body) { return real_max(body->thickness, LEAST_SIZE); }
static mg_vec3 spread_of(const mg_demand_sums *sums) { return vec_sub(sums->centers.high, sums->centers.low); }

// The greatest along any axis, which is near enough.
static double speed_between(mg_vec3 a, mg_vec3 b) {
  mg_vec3 speeds = vec_abs(vec_sub(a, b));
  return real_max(speeds.x, real_max(speeds.y, speeds.z));
}

static double demand_of(const mg_world *world, double acceleration, double tolerance, double speed) {
  double give = real_min(tolerance + HIDDEN_SHARE * speed * world->def.timestep, MOST_GIVE);
  return acceleration / (2 * MG_STIFFNESS_SHARE * give);
}

// ---- Bodies

// N.
static double motor_drive(const mg_world *world, const mg_body *body) {
  double drive = 0;
  MG_EACH_JOINT_END(end, world, body) {
    const mg_joint *joint = &world->joints.items[end / 2];
    if (joint_is_driven(joint)) drive += fabs(joint->loads.motor) / (joint_travel_is_angle(joint) ? body->extent : 1);
  }
  return drive;
}

// What one body adds to the sums of its island. These are found in any order, and added up in that of the bodies.
struct mg_body_demand {
  int32_t island; // MG_NONE if that has no contacts or joints
  int32_t joint_count;
  double own_demand, rate, area, weight, drive;
  union {
    mg_vec3 center;
    struct { // once the sums have the centres
      weighted_mean joints;
      double strain;
    };
  };
};

static void find_body_demands(void *context, mg_share share) {
  const mg_world *world = context;
  for (int32_t i = share.first; i < share.end; i++) {
    const mg_body *body = world_awake_body(world, i);
    mg_body_demand *found = &world->solver.body_demands[i];
    found->island = world->islands.items[body->island].has_contacts_or_joints ? body->island : MG_NONE;
    if (found->island == MG_NONE) continue;
    double force = vec_length(body->force);
    found->own_demand = demand_of(world, 2 * force * body->inverse_mass, MG_FACE_STRAIN * size_of(body), 0);
    found->rate = body->substep_rate > 0 ? (double)body->substep_rate : sqrt(ASSUMED_LOAD * found->own_demand);
    found->area = body->thickness * body->extent;
    found->weight = force;
    found->drive = force + motor_drive(world, body);
    found->center = body->center;
  }
}

static void add_bodies(mg_world *world) {
  world_divide_awake(world, find_body_demands);
  for (int32_t i = 0; i < world->awake.count; i++) {
    const mg_body_demand *found = &world->solver.body_demands[i];
    if (found->island == MG_NONE) continue;
    mg_demand_sums *sums = &world->solver.demands[found->island];
    sums->own_demands += found->own_demand;
    sums->rates += found->rate;
    sums->areas += found->area;
    sums->weight += found->weight;
    sums->drive += found->drive;
    sums->centers = (mg_aabb){vec_min(sums->centers.low, found->center), vec_max(sums->centers.high, found->center)};
  }
}

// ---- Contacts

// Whether static geometry stands in the way of a body that is pushed in a direction.
static bool is_backed(const mg_world *world, const mg_body *body, mg_vec3 direction) {
  MG_EACH_COLLIDER(collider, world, body) {
    MG_EACH_LINK(link, world, collider) {
      MG_EACH_MANIFOLD(manifold, world, &world->pairs.items[link / 2]) {
        bool is_static = world->bodies.items[manifold->bodies[0]].type == MG_BODY_STATIC;
        if (is_static && vec_dot(f4_to_vec(manifold->normal), direction) < -0.7) return true;
      }
    }
  }
  return false;
}

// Each sweep stops a heavy body by only what the light one that it pins can carry. Left to the warm start, the blow
// would come back as from a spring, however short the substeps. So it takes sweeps in proportion to the masses.
static bool is_pinning(const mg_world *world, const mg_demand_sums *sums, const mg_manifold *manifold) {
  const mg_body *a = &world->bodies.items[manifold->bodies[0]], *b = &world->bodies.items[manifold->bodies[1]];
  bool is_b_light = b->inverse_mass > a->inverse_mass;
  const mg_body *light = is_b_light ? b : a, *heavy = is_b_light ? a : b;
  if (!body_is_dynamic(a) || light->inverse_mass < 2 * heavy->inverse_mass || !light->meets_static) return false;
  if (a->sleeps_in_heap || b->sleeps_in_heap) return false;
  mg_vec3 normal = f4_to_vec(manifold->normal);
  if (fabs(vec_dot(heavy->velocity, normal)) < MG_PINNING_SPEED && (double)manifold_load(manifold) < 2 * sums->drive)
    return false;
  return is_backed(world, light, is_b_light ? normal : vec_neg(normal));
}

static double sweeps_to_pin(const mg_world *world, const mg_manifold *manifold) {
  double of_a = world->bodies.items[manifold->bodies[0]].inverse_mass,
         of_b = world->bodies.items[manifold->bodies[1]].inverse_mass;
  return 4 + real_max(of_a, of_b) / real_min(of_a, of_b);
}

static double contact_demand(const mg_world *world, const mg_demand_sums *sums, const mg_manifold *manifold) {
  const mg_body *a = &world->bodies.items[manifold->bodies[0]], *b = &world->bodies.items[manifold->bodies[1]];
  double acceleration = real_min((double)manifold_load(manifold), sums->drive) * (a->inverse_mass + b->inverse_mass);
  double size = body_is_dynamic(a) ? real_min(size_of(a), size_of(b)) : size_of(b);
  double tolerance = size * (manifold->count > 2 ? MG_FACE_STRAIN : MG_POINT_STRAIN);
  return demand_of(world, acceleration, tolerance, speed_between(a->velocity, b->velocity));
}

// These are found in any order, and added up in that of the contacts.
struct mg_contact_demand {
  double demand; // zero unless it bears load
  int32_t island;
  bool bears_load, is_pinning;
};

static void find_contact_demands(void *context, mg_share share) {
  const mg_world *world = context;
  for (int32_t i = share.first; i < share.end; i++) {
    const mg_manifold *manifold = &world->manifolds.items[world->contacts.items[i]];
    int32_t island = world_island_of(world, manifold);
    const mg_demand_sums *sums = &world->solver.demands[island];
    bool bears_load = manifold_load(manifold) != 0,
         may_pin = world->islands.items[island].body_count <= MG_MOST_PINNING_BODIES;
    world->solver.contact_demands[i] =
        (mg_contact_demand){bears_load ? contact_demand(world, sums, manifold) : 0, island, bears_load,
                            may_pin && is_pinning(world, sums, manifold)};
  }
}

static void add_contacts(mg_world *world) {
  mg_divide((mg_span){0, world->contacts.count}, MG_CONTACT_GRAIN, find_contact_demands, world);
  for (int32_t i = 0; i < world->contacts.count; i++) {
    const mg_contact_demand *found = &world->solver.contact_demands[i];
    mg_demand_sums *sums = &world->solver.demands[found->island];
    sums->constraint_count += found->bears_load;
    add_demand(&sums->contacts, found->demand);
    if (!found->is_pinning) continue;
    double *sweeps = &world->islands.items[found->island].blow_sweeps;
    *sweeps = real_max(*sweeps, sweeps_to_pin(world, &world->manifolds.items[world->contacts.items[i]]));
  }
}

// A stack buckles under its own weight unless its stiffness grows with the square of its slenderness.
static double buckling_factor(const mg_world *world, const mg_demand_sums *sums, int32_t body_count) {
  mg_vec3 up = vec_abs(vec_unit(world->def.gravity));
  double height = vec_dot(spread_of(sums), up);
  double width = vec_length(vec_add_scaled(spread_of(sums), up, -height)) + sqrt(sums->areas / body_count);
  double slenderness = height / (MG_SLENDER_RATIO * width);
  return real_max(slenderness * slenderness, 1);
}

// ---- Joints. Each end takes the other to be as light as itself.

static double bending_demand(const mg_world *world, const mg_demand_sums *sums, const mg_joint *joint, int side,
                             double length) {
  const mg_body *body = &world->bodies.items[joint->bodies[side]];
  int32_t other = joint->bodies[1 - side];
  double spin = speed_between(body->spin, other == MG_NONE ? VEC_ZERO : world->bodies.items[other].spin);
  mg_vec3 torque = vec_limit(joint->torque, sums->drive * (vec_length(spread_of(sums)) + length));
  return demand_of(world, 2 * vec_length(mat_apply(&body->inverse_inertia, torque)),
                   real_min(MG_JOINT_BEND, MG_JOINT_GIVE / length), spin);
}

// The substep must follow a lever as it swings, and as tension pulls it into line like a spring.
static double swinging_demand(const mg_body *body, mg_vec3 lever, double arm, double tension, bool is_alone) {
  const mg_mat3 *inverse = &body->local_inverse_inertia;
  double across = (mat_trace(inverse) - vec_dot(lever, mat_apply(inverse, lever)) / (arm * arm)) / 2;
  double swing = is_alone ? 1 / MG_PENDULUM_SWING : 1 / MG_JOINT_SWING;
  double vibration = is_alone ? 1 / MG_PENDULUM_VIBRATION : 1 / MG_JOINT_VIBRATION;
  return real_max(vec_length_squared(body->spin) * swing * swing, tension * arm * across * vibration * vibration);
}

static double joint_end_demand(const mg_world *world, const mg_demand_sums *sums, const mg_joint *joint, int side) {
  const mg_body *body = &world->bodies.items[joint->bodies[side]];
  mg_vec3 lever = vec_sub(joint->anchors[side], body->local_center);
  double force = vec_length(joint->force), arm = vec_length(lever);
  double length = real_max(2 * real_max(arm, body->extent), LEAST_SIZE);
  double demand = demand_of(world, 2 * real_min(force, sums->drive) * body->inverse_mass,
                            real_min(MG_JOINT_STRAIN * length, MG_JOINT_GIVE), 0);
  if (body_can_turn(body) && !vec_is_zero(joint->torque))
    demand = real_max(demand, bending_demand(world, sums, joint, side, length));
  if (body_can_turn(body) && arm > LEAST_SIZE)
    demand = real_max(
        demand, swinging_demand(body, lever, arm, force,
                                world->islands.items[body->island].body_count <= 2 && joint_is_alone(world, joint)));
  return demand;
}

static void find_joint_demands(void *context, mg_share share) {
  const mg_world *world = context;
  for (int32_t i = share.first; i < share.end; i++) {
    const mg_body *body = world_awake_body(world, i);
    mg_body_demand *found = &world->solver.body_demands[i];
    found->joints = (weighted_mean){0}, found->strain = 0, found->joint_count = 0;
    if (found->island == MG_NONE) continue;
    MG_EACH_JOINT_END(end, world, body) {
      add_demand(&found->joints, joint_end_demand(world, &world->solver.demands[found->island],
                                                  &world->joints.items[end / 2], end % 2));
      found->strain += vec_length_squared(world->joints.items[end / 2].force) * body->inverse_mass;
      found->joint_count++;
    }
  }
}

static void add_joints(mg_world *world) {
  world_divide_awake(world, find_joint_demands);
  for (int32_t i = 0; i < world->awake.count; i++) {
    const mg_body_demand *found = &world->solver.body_demands[i];
    if (found->joint_count == 0) continue;
    mg_demand_sums *sums = &world->solver.demands[found->island];
    sums->constraint_count += 0.5 * found->joint_count;
    sums->joints.sum += found->joints.sum, sums->joints.squares += found->joints.squares;
    sums->strain += found->strain;
  }
}

// A rope that bore nothing is slack, unless it has not had a tick yet.
static bool may_bear(const mg_joint *joint, const mg_body *body) {
  return joint->type != MG_JOINT_ROPE || !vec_is_zero(joint->force) || body->substep_rate == 0;
}

// The sets in `parents` are of joined bodies, by their places among the awake. The last stands for all that is fixed.
static void find_loops(mg_world *world, int32_t *parents) {
  int32_t fixed = world->awake.count;
  for (int32_t i = 0; i <= fixed; i++) parents[i] = i;
  for (int32_t i = 0; i < fixed; i++) {
    const mg_body_demand *found = &world->solver.body_demands[i];
    if (found->joint_count == 0 || world->solver.demands[found->island].has_loop) continue;
    const mg_body *body = world_awake_body(world, i);
    MG_EACH_JOINT_END(end, world, body) {
      const mg_joint *joint = &world->joints.items[end / 2];
      int32_t far = joint->bodies[1 - end % 2];
      const mg_body *other = far == MG_NONE ? NULL : &world->bodies.items[far];
      int32_t place = other && body_is_dynamic(other) && other->awake_index != MG_NONE ? other->awake_index : fixed;
      if (place < i || !may_bear(joint, body)) continue;
      int32_t own = mg_forest_root(parents, i), others = mg_forest_root(parents, place);
      world->solver.demands[found->island].has_loop |= own == others;
      parents[own] = others;
    }
  }
}

// Joints that close a loop, as in a scissor lift or a taut bridge, can bear many times the load, and the load sinks by
// as many times what each gives. By virtual work, it sinks by the sum of force times give, over its own weight.
//
// To stiffen a linkage that has sunk would jerk it, and could break its joints. So one starts stiff, and later rises
// by only one rung at a time.
static double linkage_rate(const mg_world *world, const mg_demand_sums *sums, const mg_island *island, double length) {
  if (!sums->has_loop || sums->drive == 0) return 0;
  if (sums->strain == 0) return MG_NEW_LINKAGE_RATE;
  double load = real_max(sums->weight, sums->drive / MOST_ADVANTAGE);
  double rate = sqrt(sums->strain / (2 * MG_STIFFNESS_SHARE * load * MG_LINKAGE_SAG * real_max(length, LEAST_SIZE)));
  bool may_rise = world->ticks % (int64_t)ceil(MG_LINKAGE_RISE_TIME / world->def.timestep) == 0;
  return real_min(rate, island->last_rate * (may_rise ? MG_NEXT_RUNG_SHARE : MG_ROUNDING_SHARE));
}

// ---- Islands

static void set_rates(const mg_world *world, const mg_demand_sums *sums, mg_island *island) {
  double contacts =
      value_of(sums->contacts) * (island->body_count > 2 ? buckling_factor(world, sums, island->body_count) : 1);
  double length = (sums->joints.sum > 0 ? vec_length(spread_of(sums)) : 0) + sqrt(sums->areas / island->body_count);
  island->needed_rate = sqrt(real_max(contacts, value_of(sums->joints)));
  // Small things need their substeps however many they are. Those for loads and blows are rationed.
  island->most_rate =
      real_max(MG_ISLAND_WORK / world->def.timestep / real_max(sums->constraint_count, island->body_count),
               sqrt(MOST_HEAP_LOAD * sums->own_demands / island->body_count));
  island->memory = MG_SUBSTEP_MEMORY * sqrt(real_max(length, 1));
  island->constraint_count = (int32_t)real_max(sums->constraint_count, island->body_count);
  island->last_rate = sums->rates / island->body_count;
  double affordable = real_min(MG_ROUNDING_SHARE * island->most_rate, MOST_LINKAGE_SUBSTEPS / world->def.timestep);
  island->needed_rate = real_max(island->needed_rate, real_min(linkage_rate(world, sums, island, length), affordable));
}

// A blow that is passed along a row must reach one body after another, so in this tick none may move by more than a
// quarter of its thickness in a substep.
static void follow_blow(mg_world *world, const mg_knock *deflection) {
  const mg_body *body = &world->bodies.items[deflection->body];
  mg_island *island = &world->islands.items[body->island];
  if (island->body_count < 3) return;
  double speed = vec_length(deflection->travel) / ((1 - deflection->time) * world->def.timestep);
  island->blow_rate = real_max(island->blow_rate, 4 * speed / size_of(body));
}

mg_status mg_find_substep_rates(mg_world *world) {
  mg_solver *solver = &world->solver;
  solver->demands = mg_solver_lend(solver, (size_t)world->islands.count * sizeof(mg_demand_sums) +
                                               (size_t)world->awake.count * sizeof(mg_body_demand) +
                                               (size_t)world->contacts.count * sizeof(mg_contact_demand) +
                                               (size_t)(world->awake.count + 1) * sizeof(int32_t));
  if (!solver->demands) return MG_OUT_OF_MEMORY;
  solver->body_demands = (mg_body_demand *)(solver->demands + world->islands.count);
  solver->contact_demands = (mg_contact_demand *)(solver->body_demands + world->awake.count);
  mg_island *islands = world->islands.items;
  mg_demand_sums *sums = world->solver.demands;
  for (int32_t i = 0; i < world->islands.count; i++)
    if (islands[i].has_contacts_or_joints)
      sums[i] = (mg_demand_sums){.centers = {vec_splat(HUGE_VAL), vec_splat(-HUGE_VAL)}};
  add_bodies(world);
  add_contacts(world);
  if (world->joint_count > 0) {
    add_joints(world);
    find_loops(world, (int32_t *)(solver->contact_demands + world->contacts.count));
  }
  for (int32_t i = 0; i < world->islands.count; i++)
    if (islands[i].has_contacts_or_joints) set_rates(world, &sums[i], &islands[i]);
  MG_EACH(const mg_knock, deflection, &world->deflections) follow_blow(world, deflection);
  return MG_OK;
}
