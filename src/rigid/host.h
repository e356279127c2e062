// What a layer inside the library, such as the robots or a siege, needs of a world beyond the public ABI.
//
// The world stays opaque. Bodies and colliders are lent to be read, until a body is next added, and are changed only
// through these calls. None of them checks its arguments, and none needs memory unless it returns a status.
#ifndef MG_RIGID_HOST_H
#define MG_RIGID_HOST_H

#include "base/files/snapshot.h"
#include "base/simd.h"
#include "base/status.h"
#include "geometry/collision/collide.h"
#include "rigid/state/extension.h"
#include "rigid/state/joint.h"
#include "rigid/state/query.h"
#include "rigid/state/save_ranges.h"
#include "rigid/state/tuning.h"

// ---- The world

const mg_world_def *mg_rigid_def(const mg_world *world);
int64_t mg_rigid_ticks(const mg_world *world);
bool mg_rigid_has_water(const mg_world *world);
// MG_BUSY inside a force callback.
mg_status mg_rigid_check_idle(const mg_world *world);

// ---- Extensions

// The world takes over the state, and ends it with itself. The extension must not be attached already.
void mg_rigid_attach(mg_world *world, const mg_extension *extension, void *state);
// Ends its state.
void mg_rigid_detach(mg_world *world, const mg_extension *extension);
// Null unless it is attached.
void *mg_rigid_extension_state(const mg_world *world, const mg_extension *extension);
mg_extension_list mg_rigid_extensions(const mg_world *world);
// Whether any of them says that a body is soft.
bool mg_rigid_is_soft(const mg_world *world, const mg_body *body);

// ---- Finding bodies

// Null if it is gone.
const mg_body *mg_rigid_body(const mg_world *world, mg_body_id id);
// Whether an id is of a body that is in the world, or once was.
bool mg_rigid_was_issued(const mg_world *world, mg_body_id id);
// Above mg_id_index of every body, for a table that goes by that.
int32_t mg_rigid_index_limit(const mg_world *world);
// The bodies that are not hidden, in order of adding, with a zero for some that were removed. It stays right while
// bodies are removed.
mg_id_list mg_rigid_roster(const mg_world *world);
// Changes whenever the roster does.
uint32_t mg_rigid_roster_version(const mg_world *world);
int32_t mg_rigid_awake_count(const mg_world *world);
// Waking adds to the end of this list, and removing a body puts the last in its place.
const mg_body *mg_rigid_awake_body(const mg_world *world, int32_t index);

// ---- Changing bodies

// Takes over the shapes if it succeeds.
mg_status mg_rigid_add_body(mg_world *world, const mg_body_def *def, const mg_collider_spec *colliders, int32_t count,
                            mg_body_id *id);
void mg_rigid_remove_body(mg_world *world, const mg_body *body);
// Takes a body off the roster, for good. The public ABI can then neither list it nor change it.
void mg_rigid_hide(mg_world *world, const mg_body *body);
// Keeps a body that is dynamic, enabled and without locks so, for good, and claims its colliders too. No claim is
// saved, so its maker makes it again after a load.
void mg_rigid_claim(mg_world *world, mg_body_id body);
// Has a body refuse every change of its colliders but a filter.
void mg_rigid_claim_colliders(mg_world *world, mg_body_id body);
bool mg_rigid_mass_is_valid(const mg_mass_def *mass);

void mg_rigid_wake(mg_world *world, const mg_body *body);
// Wakes what touches a body; for a static one, all that is near it.
void mg_rigid_wake_neighbours(mg_world *world, const mg_body *body);
// Lets a body sleep although it creeps by so many metres more than is usual.
void mg_rigid_set_sleep_tolerance(mg_world *world, const mg_body *body, double metres);
// From now on, what it is inside when they first meet is not pushed out of it, but only kept from going deeper. A save
// does not have this.
void mg_rigid_keep_overlaps(mg_world *world, mg_body_id body);
// Obeys its locks, and wakes a sleeper that it sets moving. A body that is awake keeps the time for which it has
// rested.
void mg_rigid_set_velocity(mg_world *world, const mg_body *body, mg_vec3 velocity, mg_vec3 spin);
// Leaves its centre of mass and its inertia as they are.
void mg_rigid_set_total_mass(mg_world *world, const mg_body *body, double mass);
// Replaces a dynamic body's first collider with one of the same kind of shape, and gives the body its new mass.
mg_status mg_rigid_reshape(mg_world *world, const mg_body *body, const mg_collider_spec *collider,
                           const mg_mass_def *mass);
// Moves an awake body by a little, as a part of its way through the tick. It keeps the time for which it has rested.
void mg_rigid_shift(mg_world *world, const mg_body *body, mg_vec3 shift);
// Changes where a body is drawn as having come from.
void mg_rigid_shift_previous(mg_world *world, const mg_body *body, mg_vec3 shift);

// Where a body is put, and where it is to be drawn as having come from.
typedef struct mg_teleport {
  mg_vec3 center, previous_center; // of mass
  mg_quat rotation, previous_rotation;
  mg_vec3 velocity, spin;
} mg_teleport;

// Moves a body with no path between, and wakes it but not its neighbours.
void mg_rigid_teleport(mg_world *world, const mg_body *body, const mg_teleport *to);
// Takes the caller's copy of a body through a tick under its force generators alone, as the world would.
void mg_rigid_fly_copy(const mg_world *world, mg_body *copy);

// ---- Changing a world without waking it

// Finds the pairs that are due, and then has nothing wake, or ends that. A body that is added meanwhile is asleep. The
// hush changes even if this fails.
mg_status mg_rigid_hush(mg_world *world, bool is_hushed);
// In a hush, for a body that sleeps and has no joints.
void mg_rigid_remove_sleeper(mg_world *world, const mg_body *body);

// ---- Colliders

// Null after the last.
const mg_collider *mg_rigid_first_collider(const mg_world *world, const mg_body *body);
const mg_collider *mg_rigid_next_collider(const mg_world *world, const mg_collider *collider);
const mg_body *mg_rigid_body_of(const mg_world *world, const mg_collider *collider);

#define MG_EACH_COLLIDER_OF(collider, world, body)                                                                     \
  for (const mg_collider *collider = mg_rigid_first_collider(world, body); collider;                                   \
       collider = mg_rigid_next_collider(world, collider))

// As mg_shape_create, for a shape that is then given to a body, or else dropped.
mg_status mg_rigid_make_shape(mg_world *world, const mg_collider_def *def, const mg_vec3 *points, mg_shape *shape,
                              mg_vec3 *origin);
void mg_rigid_drop_shape(mg_world *world, mg_shape *shape);
// Gives a static body more colliders, after its own. Takes over the shapes if it succeeds.
mg_status mg_rigid_add_colliders(mg_world *world, const mg_body *body, const mg_collider_spec *colliders,
                                 int32_t count);
// Removes those of a static body's colliders for whose places a test holds, and wakes what was near them.
void mg_rigid_remove_colliders(mg_world *world, const mg_body *body, bool (*goes)(const void *context, int32_t place),
                               const void *context);

// Whether the filters, the bodies' types and their joints let two colliders meet.
bool mg_rigid_may_pair(const mg_world *world, const mg_collider *a, const mg_collider *b);
// What two colliders do in the coming tick, at their present velocities.
mg_collision_input mg_rigid_collision_input(const mg_world *world, const mg_collider *a, const mg_collider *b);

// ---- Queries

// `hit` starts with the greatest distance of interest, and changes only for a nearer hit.
void mg_rigid_cast_at_statics(const mg_world *world, const mg_ray_query *query, mg_ray_hit *hit);
// Visits the colliders that may be within the bounds, in an order on which nothing may depend. Returns false if a visit
// stopped it.
bool mg_rigid_visit_colliders(const mg_world *world, mg_aabb bounds, bool with_statics, mg_collider_visitor *visit,
                              void *context);
// Lists by id the bodies, other than static ones, that may be within the bounds.
mg_status mg_rigid_find_near(const mg_world *world, mg_aabb bounds, mg_id_array *found);

// ---- Looking ahead, between ticks

// Fits the bounds of the awake bodies that a test picks to their present velocities, and finds their new partners.
mg_status mg_rigid_find_partners(mg_world *world, bool (*picks)(const mg_body *body));

// A walk over the colliders that one may meet in the coming tick. No body may be added or removed meanwhile.
typedef struct mg_partner_walk {
  const mg_collider *collider;
  int32_t link;
  mg_simplex_cache simplex; // from which to collide the last partner, as A, with the collider
} mg_partner_walk;

mg_partner_walk mg_rigid_walk_partners(const mg_collider *collider);
// Null after the last.
const mg_collider *mg_rigid_next_partner(const mg_world *world, mg_partner_walk *walk);

// ---- Joints

typedef struct mg_joint_end {
  mg_joint_id joint;
  int side;
  mg_joint_type type;
  mg_body_id body, other; // either is zero for the world itself
  mg_vec3 point;          // its anchor, in the world
  mg_vec3 force, torque;  // on the body there, in the last tick that the joint was awake
  mg_cell cell;           // the host's own
  bool has_cell;
} mg_joint_end;

// A walk over a body's ends of its joints, the dormant ones too. The joint at hand may be moved or broken.
typedef struct mg_joint_walk {
  int32_t end, dormant_end;
} mg_joint_walk;

mg_joint_walk mg_rigid_walk_joints(const mg_body *body);
// False after the last.
bool mg_rigid_next_joint(const mg_world *world, mg_joint_walk *walk, mg_joint_end *end);
// False if the joint is gone.
bool mg_rigid_joint_end(const mg_world *world, mg_joint_id joint, int side, mg_joint_end *end);

#define MG_EACH_JOINT_OF(end, world, body)                                                                             \
  for (mg_joint_walk end##_walk = mg_rigid_walk_joints(body); mg_rigid_next_joint(world, &end##_walk, &(end));)

// The watcher is not saved, so its maker sets it again after a load.
void mg_rigid_watch_joints(mg_world *world, mg_joint_watcher *watcher, void *context);
void mg_rigid_set_joint_cell(mg_world *world, const mg_joint_end *end, mg_cell cell);
// Gives the end to another body, and leaves it where it is in the world.
void mg_rigid_move_joint(mg_world *world, const mg_joint_end *end, const mg_body *to);
// Ends the joint, with an MG_EVENT_JOINT_BREAK in the coming tick if there is memory for one.
void mg_rigid_break_joint(mg_world *world, const mg_joint_end *end);

// ---- What presses on a body, as of the last substep

typedef struct mg_contact_load {
  const mg_body *body;      // that presses. The forces are those that it got back
  const mg_collider *other; // that it meets. Set only for its own contacts
  const mg_collider *own;   // of the body whose contacts are visited
  mg_vec3 normal, friction_force;
  int32_t count;
  mg_vec3 levers[MG_PATCH_POINTS]; // from that body's centre of mass
  double normal_forces[MG_PATCH_POINTS], separations[MG_PATCH_POINTS];
  mg_vec3 couple; // of twisting and rolling
  f4 *pressure;   // the world's own copy of the normal forces
} mg_contact_load;

typedef mg_status mg_contact_visitor(void *context, const mg_contact_load *contact);

// Each stops at a visit that fails. The first is for a static body, and the last for the constraints of extensions.
mg_status mg_rigid_visit_contacts(const mg_world *world, const mg_body *pressed, mg_contact_visitor *visit,
                                  void *context);
// From such a visit: has the contact of a sleeping body forget how hard it presses.
static inline void mg_rigid_forget_pressure(const mg_contact_load *contact) { *contact->pressure = (f4){0}; }
// For a dynamic body. Each load has that body, and the forces that it got.
mg_status mg_rigid_visit_own_contacts(const mg_world *world, const mg_body *body, mg_contact_visitor *visit,
                                      void *context);
// The body that pressed hardest on a dynamic one in the last tick; or null.
const mg_body *mg_rigid_bearer(const mg_world *world, const mg_body *body);
mg_status mg_rigid_visit_presses(const mg_world *world, const mg_body *pressed, mg_press_visitor *visit, void *context);

// ---- For an extension's hooks

// From `prepare`: says that the extension's constraints will act between a dynamic body and another, which may be null,
// in this tick. They wake, and take their substeps together.
void mg_rigid_constrain(mg_world *world, const mg_body *body, const mg_body *other);
// From `prepare` too: such a body takes as many substeps in this tick as if it had a contact.
void mg_rigid_ask_for_substeps(mg_world *world, const mg_body *body);
// From the hooks of a substep: whether such a body takes this one.
bool mg_rigid_takes_substep(const mg_world *world, const mg_body *body, const mg_substep *substep);
// From those too: says that something which is not dynamic holds the body up, so that its island may sleep.
void mg_rigid_note_support(mg_world *world, const mg_body *body);

// From `prepare`: puts an awake body on the very parabola of a velocity, which semi-implicit Euler would fall short of.
void mg_rigid_launch(mg_world *world, const mg_body *body, mg_vec3 velocity);
// From `finish`: says that a body is in free flight although it was constrained, so that it keeps to its parabola.
void mg_rigid_keep_flying(mg_world *world, const mg_body *body);

// From `sweep`. For a joint that is gone, the first is all zero and the second does nothing. A motor that is set in
// this way seeks only the speed, and holds no position.
mg_motor_load mg_rigid_motor_load(const mg_world *world, mg_joint_id joint);
void mg_rigid_set_motor(mg_world *world, mg_joint_id joint, double speed, double strength);

// ---- Saves

void mg_rigid_write(mg_writer *writer, mg_world *world);
// Sets `*world` even if it then fails. A collider may be a grid only if `grid` is not null.
mg_status mg_rigid_read(mg_reader *reader, const mg_grid *grid, mg_extension_list extensions, mg_world **world);
// Tells a snapshot which extensions must read its tables.
void mg_rigid_note_extensions(const mg_world *world, mg_snapshot *snapshot);
const mg_geometry_store *mg_rigid_geometry(const mg_world *world);
// Exchanges a world's state with that of one that was just read, such that its views redraw what differs.
void mg_rigid_take_over(mg_world *world, mg_world *fresh);
// Hidden bodies too, in order of their indices. The list lasts until the world's next.
mg_status mg_rigid_all_bodies(mg_world *world, mg_id_list *bodies);

#endif
