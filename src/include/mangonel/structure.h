// The structural engine: blocks on a lattice, the load that each carries, and what falls when they fail.
//
// A node is a block or ground, and fills one cell, or is a piece (pieces.h); y is up. Load travels along edges. Nodes
// on the grid are joined to the grid nodes with which they share a face, and any two nodes can be joined or parted by
// hand. A structure is a set of blocks that are joined through blocks. Masses, loads and energies are in the host's
// units.
//
// Reads solve first if they must, which is why most take a structure that is not const, and can run out of memory.
// No result depends on the order in which nodes were added, or on what was read in between, except that the stresses
// read from the elastic model may, within its tolerance. Canonical order is ascending y, then x, then z. A list that a
// call returns is lent: it lasts until the next call on that structure, other than mg_structure_material.
#ifndef MANGONEL_STRUCTURE_H
#define MANGONEL_STRUCTURE_H

#include "mangonel/save.h"

MG_BEGIN_DECLARATIONS

typedef struct mg_structure mg_structure;

enum {
  MG_MAX_COORDINATE = 100000000, // either side of zero, on each axis
  MG_MAX_NODES = 16000000,
  MG_MAX_STRUTS = 4096,            // edges from one node to nodes that share no face with it
  MG_MAX_BLAST_RADIUS = 128,       // in cells
  MG_MAX_PENETRATION = 4096,       // in blocks
  MG_MAX_SOLVE_ITERATIONS = 10000, // of one solve of the elastic model
  // An event of the flow model is truncated once its rounds come to this. Each counts the blocks that are overloaded,
  // and the greatest distance from ground among them.
  MG_MAX_FLOW_WORK = 40000000,
  MG_REGION_SIZE = 16, // the side, in cells, of the cubes in which changes are tracked
};

// The most that a mass, a reinforcement, or a real knob of the configuration may be.
#define MG_MAX_QUANTITY 1e12
#define MG_MIN_TOLERANCE 1e-5
#define MG_MAX_SIDEWAYS_LOAD 100
#define MG_MIN_HEAT 1e-6

// ---- Configuration

typedef enum mg_structure_model { MG_MODEL_FLOW, MG_MODEL_ELASTIC } mg_structure_model;

typedef struct mg_structure_def {
  // How load is found: by a fast heuristic, or by true statics.
  mg_structure_model model MG_DEFAULT(MG_MODEL_FLOW);
  bool has_ground_y MG_PRESENCE MG_NAME(groundY.present) MG_COLUMN(hasGroundY) MG_DEFAULT(false);
  // Every cell at or below this height is ground, and holds no node.
  int32_t ground_y MG_NAME(groundY.y) MG_COLUMN(groundY) MG_RANGE(-MG_MAX_COORDINATE, MG_MAX_COORDINATE);

  // Scales every moment of the flow model.
  double moment_multiplier MG_DEFAULT(1) MG_RANGE(0, MG_MAX_QUANTITY);
  // The share of its moment that an arm with two supports is spared, in the flow model.
  double beam_moment_reduction MG_DEFAULT(1) MG_RANGE(0, 1);
  // Whether an arm of the flow model is one layer, stiffened by the layers above it.
  bool bending_depth_enabled MG_DEFAULT(false);

  // The blocks that one break, impact or settle may fell.
  int32_t max_cascade_steps MG_DEFAULT(50) MG_RANGE(1, INT32_MAX);
  // Damage by a falling block, per mass, cell of drop and unit of capacity.
  double debris_impact_scale MG_DEFAULT(0) MG_RANGE(0, MG_MAX_QUANTITY);
  // The least drop, in cells, that does such damage.
  double min_impact_drop MG_DEFAULT(2) MG_RANGE(0, MG_MAX_QUANTITY);

  // In cells.
  double blast_radius_per_power MG_DEFAULT(1.5) MG_RANGE(0, MG_MAX_QUANTITY);
  // The intensity of blast that destroys a block.
  double destruction_threshold MG_DEFAULT(2) MG_ABOVE(0, MG_MAX_QUANTITY);
  // Damage per unit of a lesser intensity.
  double damage_scale MG_DEFAULT(0.5) MG_RANGE(0, MG_MAX_QUANTITY);
  // The share of a blast that each metre of nodes in the way stops.
  double occlusion_attenuation MG_DEFAULT(0.25) MG_RANGE(0, MG_MAX_QUANTITY);

  // The energy that a block of blast resistance 1 can absorb.
  double impact_penetration_cost MG_DEFAULT(4) MG_ABOVE(0, MG_MAX_QUANTITY);
  // The damage from absorbing that much.
  double impact_damage_scale MG_DEFAULT(1) MG_RANGE(0, MG_MAX_QUANTITY);
  // The blocks that one impact may hit.
  int32_t impact_max_penetration MG_DEFAULT(6) MG_RANGE(1, MG_MAX_PENETRATION);

  // The damage or stress from which a block shows a hairline crack.
  double crack_hairline_threshold MG_DEFAULT(0.6) MG_RANGE(0, MG_MAX_QUANTITY);
  // The same, for showing as cracked.
  double crack_cracked_threshold MG_DEFAULT(0.78) MG_RANGE(0, MG_MAX_QUANTITY);
  // The same, for showing as crumbling.
  double crack_crumbling_threshold MG_DEFAULT(0.9) MG_RANGE(0, MG_MAX_QUANTITY);

  // To a burning block of fire resistance 1.
  double fire_damage_per_tick MG_DEFAULT(0.0006) MG_RANGE(0, MG_MAX_QUANTITY);
  // The share of that damage which a nearby flame does.
  double fire_radiant_factor MG_DEFAULT(0.25) MG_RANGE(0, MG_MAX_QUANTITY);

  // Whether a fallen block has any chance to survive as rubble.
  bool rubble_enabled MG_DEFAULT(false);
  // That chance, with no drop.
  double rubble_base_chance MG_DEFAULT(1) MG_RANGE(0, 1);
  // The least to which a drop lowers it.
  double rubble_min_chance MG_DEFAULT(0.1) MG_RANGE(0, 1);
  // How much each cell of drop counts against it.
  double rubble_fall_damage_factor MG_DEFAULT(0.5) MG_RANGE(0, MG_MAX_QUANTITY);

  // The sudden cooling, in degrees Celsius, at which damage begins.
  double thermal_shock_onset_c MG_DEFAULT(150) MG_RANGE(0, MG_MAX_QUANTITY);
  // The further cooling over which that damage grows to its most. With 0 there is no shock.
  double thermal_shock_span_c MG_DEFAULT(500) MG_RANGE(0, MG_MAX_QUANTITY);

  // The elastic model's error in stress, as a share of a structure's peak.
  double solve_tolerance MG_DEFAULT(0.01) MG_RANGE(MG_MIN_TOLERANCE, 0.1);
  // After so many, a solve of the elastic model gives up and says so.
  int32_t max_solve_iterations MG_DEFAULT(500) MG_RANGE(1, MG_MAX_SOLVE_ITERATIONS);
  // About the blocks times the iterations that one event may solve before it returns as `truncated`.
  double work_per_event MG_DEFAULT(2e7) MG_RANGE(1, MG_MAX_QUANTITY);
  // The same in a siege, for each tick and each event. There the flow model may solve twice as many blocks.
  double work_per_tick MG_DEFAULT(2e4) MG_RANGE(1, MG_MAX_QUANTITY);
  // The elastic model's level force on every block, as a share of its weight.
  double sideways_load_x, sideways_load_z MG_DEFAULT(0) MG_RANGE(-MG_MAX_SIDEWAYS_LOAD, MG_MAX_SIDEWAYS_LOAD);

  // In metres. Materials are given for blocks of 1 m. Strength goes with area and weight with volume, so a block of
  // half the size bears twice as many of its kind, and shields half as much from a blast.
  double block_size MG_DEFAULT(1) MG_RANGE(0.01, 100) MG_ADDED(1);
  // In cells. A piece is bonded to what it comes this near to, and so is a block to uneven ground.
  double bond_gap MG_DEFAULT(0.02) MG_RANGE(1e-6, 0.5) MG_ADDED(0.02);
} mg_structure_def;

// Where a def is given, a block_size or a bond_gap of zero stands for the default.
MG_API mg_status mg_structure_default_def(mg_structure_def *def);

MG_API mg_status mg_structure_create(const mg_structure_def *def, mg_structure **created);
// An independent copy with the same hash.
MG_API mg_status mg_structure_clone(const mg_structure *structure, mg_structure **copy);
// Equal structures give equal bytes. MG_CONFLICT inside an edit.
MG_API mg_status mg_structure_save(mg_structure *structure, mg_bytes *save);
MG_API mg_status mg_structure_load(const uint8_t *save, int32_t size, mg_fault *fault, mg_structure **structure);
// In the flow model, taking a snapshot and going back to one cost in proportion to the blocks that have changed.
// Both give MG_CONFLICT inside an edit, and for the structure of a siege.
MG_API mg_status mg_structure_snapshot(mg_structure *structure, mg_snapshot **snapshot);
// Goes back in place, all or nothing. Regions that are as they were keep their revisions. MG_INVALID_ARGUMENT for the
// snapshot of another kind of engine.
mg_status mg_structure_restore(mg_structure *structure, const mg_moment *moment, mg_fault *fault);
// Takes null too.
MG_API void mg_structure_destroy(mg_structure *structure);

MG_API mg_status mg_structure_get_def(const mg_structure *structure, mg_structure_def *def);
// MG_CONFLICT inside an edit, or if ground_y would bury a node.
MG_API mg_status mg_structure_configure(mg_structure *structure, const mg_structure_def *def);

// A fingerprint of the configuration, the nodes and the edges. An edit that is undone restores it.
MG_API mg_status mg_structure_hash(const mg_structure *structure, uint64_t *hash);

// ---- Nodes

typedef enum mg_thermal_class {
  MG_THERMAL_INERT,
  MG_THERMAL_STEEL,
  MG_THERMAL_MASONRY,
  MG_THERMAL_WOOD,
} mg_thermal_class;

// Masses and loads are in one unit, of the host's choosing.
typedef struct mg_material {
  double mass MG_RANGE(0, MG_MAX_QUANTITY);
  double max_load MG_ABOVE(0, DBL_MAX);                       // The load at which a block as new is at capacity.
  double blast_resistance MG_DEFAULT(1) MG_ABOVE(0, DBL_MAX); // Against impacts too.
  double fire_resistance MG_DEFAULT(1) MG_ABOVE(0, DBL_MAX);
  mg_thermal_class thermal_class MG_DEFAULT(MG_THERMAL_INERT); // How heat weakens it.
  // It carries load, but is never overloaded, damaged or destroyed. It still falls when nothing holds it.
  bool exempt MG_DEFAULT(false);
  // Its strength in tension, in the elastic model and in rubble; without it, `max_load`. For masonry, about ten times
  // `mass`. In a siege it also holds a part that is out of balance, and without it nothing does.
  double tensile MG_OPTIONAL MG_ABOVE(0, DBL_MAX);
  // Its strength in shear, to which friction adds; without it, half of `max_load`.
  double shear MG_OPTIONAL MG_ABOVE(0, DBL_MAX);
  // Of blocks that share a load in the elastic model, the stiffer takes more; without it, `max_load`.
  double stiffness MG_OPTIONAL MG_ABOVE(0, DBL_MAX);
  // Coulomb's coefficient, once it is rubble in a siege; without it, 0.7.
  double friction MG_OPTIONAL MG_ABOVE(0, 100) MG_ADDED(0);
} mg_material;

// An inert material with resistances of 1.
mg_material mg_make_material(double mass, double max_load);

// What has happened to a block. Its capacity is max_load * reinforcement * heat * (1 - damage) * fitting,
// over block_size.
typedef struct mg_condition {
  double damage MG_RANGE(0, 1); // 0 when new.
  double reinforcement MG_RANGE(1, MG_MAX_QUANTITY);
  double heat MG_RANGE(MG_MIN_HEAT, 1); // 1 when cold.
  double fitting MG_RANGE(1, DBL_MAX);  // The strength that the block was given so that its level stands.
  // A bit for each face whose joint the elastic model has cracked. From bit 0: -x, +x, -z, +z, -y, +y.
  uint32_t cracks MG_OPTIONAL MG_RANGE(0, 63);
} mg_condition;

typedef enum mg_node_kind { MG_NODE_NONE, MG_NODE_BLOCK, MG_NODE_GROUND } mg_node_kind;

// All that a cell holds, but for edges. Only a block has a material and a condition.
typedef struct mg_node_state {
  mg_node_kind kind;
  bool on_grid;
  uint32_t tag; // the host's own
  mg_material material;
  mg_condition condition;
} mg_node_state;

// ---- Edits
//
// No edit starts a cascade. One that names a cell at or below ground_y is refused, except that removing there, as
// from any cell with no node, does nothing.

typedef enum mg_placement {
  MG_PLACE_ON_GRID,  // in an empty cell, joined to the grid nodes around it. An occupied cell is left as it is
  MG_PLACE_OFF_GRID, // the same, but joined to nothing
  MG_PLACE_OVER, // on the grid, or as a new node in the place of the cell's own, whose edges it keeps. A piece, if it
                 // is placed alone, keeps its shape too
} mg_placement;

// Places `count` blocks, in order, all or none. Block i is of materials[material_indices[i]]. Null indices or tags
// are all 0.
MG_API mg_status mg_structure_place_blocks(mg_structure *structure, mg_placement placement, const mg_cell *cells,
                                           int32_t count, const mg_material *materials, int32_t material_count,
                                           const uint32_t *material_indices, const uint32_t *tags);
MG_API mg_status mg_structure_place_ground(mg_structure *structure, mg_placement placement, const mg_cell *cells,
                                           int32_t count, const uint32_t *tags);
// Removes the nodes in these cells, ground nodes too, all or none.
MG_API mg_status mg_structure_remove(mg_structure *structure, const mg_cell *cells, int32_t count);

// Joins or parts two nodes, or a node and the cell at ground_y directly under it. MG_NOT_FOUND if either is missing.
MG_API mg_status mg_structure_set_edge(mg_structure *structure, const mg_cell *from, const mg_cell *to, bool joined);

// These give MG_NOT_FOUND where there is no node, and leave ground as it is.

// Replaces the block's reinforcement with max(1, factor).
MG_API mg_status mg_structure_reinforce(mg_structure *structure, int32_t x, int32_t y, int32_t z, double factor);
// Adds to the block's damage, up to 1. The amount is not negative.
MG_API mg_status mg_structure_add_damage(mg_structure *structure, int32_t x, int32_t y, int32_t z, double amount);
// Takes away its damage, and mends its cracked joints.
MG_API mg_status mg_structure_repair(mg_structure *structure, int32_t x, int32_t y, int32_t z);
// Replaces the block's heat factor, clamped to its range.
MG_API mg_status mg_structure_set_heat(mg_structure *structure, int32_t x, int32_t y, int32_t z, double factor);
// Replaces the node's tag, a ground node's too, and leaves all else as it is.
MG_API mg_status mg_structure_set_tag(mg_structure *structure, int32_t x, int32_t y, int32_t z, uint32_t tag);

// ---- Patches

typedef enum mg_change_kind { MG_CHANGE_NODE, MG_CHANGE_JOIN, MG_CHANGE_PART } mg_change_kind;

typedef struct mg_change {
  mg_change_kind kind;
  mg_cell cell;
  mg_cell other;                // the far end of an edge
  mg_node_state before, after;  // of a node
  bool cracked MG_ADDED(false); // of an edge that is a bond
} mg_change;

typedef struct mg_patch {
  const mg_change *changes MG_NAME(items);
  int32_t count;
} mg_patch;

// Opens an edit: every change from here on, by events too, is recorded. Edits nest.
MG_API mg_status mg_structure_begin_edit(mg_structure *structure);
// Closes the innermost edit and lends its changes. MG_CONFLICT if none is open.
MG_API mg_status mg_structure_commit_edit(mg_structure *structure, mg_patch *patch);
// Closes the innermost edit and undoes it, for which it needs no memory. MG_CONFLICT if none is open.
MG_API mg_status mg_structure_cancel_edit(mg_structure *structure);
// Makes the changes, or with `backwards` unmakes them, all or none. MG_CONFLICT if a node or an edge is not as the
// patch expects. The changes must be the caller's own copy.
MG_API mg_status mg_structure_apply(mg_structure *structure, const mg_change *changes, int32_t count, bool backwards);

// ---- Reading

typedef struct mg_cell_list {
  const mg_cell *items;
  int32_t count;
} mg_cell_list;

typedef enum mg_stress_mode { MG_STRESS_COMPRESSION, MG_STRESS_TENSION, MG_STRESS_SHEAR } mg_stress_mode;

// Nodes as parallel arrays. Stress is load over capacity: 1 at capacity, and 0 for ground. It is infinite with no
// capacity left, and where a solve has not converged.
typedef struct mg_node_list {
  int32_t count;
  const mg_cell *cells;
  const uint32_t *tags;
  const double *damage;
  const double *stress; // null unless asked for
  const uint8_t *ground;
  const uint8_t *governs; // each an mg_stress_mode. Null without stress, and in the flow model
} mg_node_list;

typedef struct mg_node_report {
  mg_node_state state;     // of kind MG_NODE_NONE, with all else zero, where there is no node
  double vertical, moment; // in the elastic model, the push that would stress it as much, and 0
  double capacity;
  double stress;
  bool floating; // has no path to ground
  bool overloaded;
  bool unconverged;
  int32_t governs; // an mg_stress_mode, or -1 for ground and in the flow model
} mg_node_report;

typedef struct mg_bounds {
  mg_cell min, max; // both inside
  bool empty;
} mg_bounds;

// Brings every stress up to date, at a cost that follows the structures that changed.
MG_API mg_status mg_structure_solve(mg_structure *structure);

// The number of nodes, ground nodes included.
MG_API mg_status mg_structure_size(const mg_structure *structure, int32_t *size);
MG_API mg_status mg_structure_bounds(const mg_structure *structure, mg_bounds *bounds);
// Does not solve.
MG_API mg_status mg_structure_kind_at(const mg_structure *structure, int32_t x, int32_t y, int32_t z,
                                      mg_node_kind *kind);
MG_API mg_status mg_structure_get_node(mg_structure *structure, int32_t x, int32_t y, int32_t z,
                                       mg_node_report *report);

// What a joint carries, as one of its blocks feels it.
typedef struct mg_joint_report {
  mg_cell other;
  bool cracked;
  int32_t open_corners;
  mg_vec3 force, moment;                  // on the block, at the middle of the joint
  double normal, shear, torsion, bending; // tension is positive
  // Against the block's own strengths.
  double compression_stress, tension_stress, shear_stress MG_NAME(stress.compression, stress.tension, stress.shear);
} mg_joint_report;

typedef struct mg_joint_report_list {
  const mg_joint_report *items;
  int32_t count;
} mg_joint_report_list;

// A block's joints, in canonical order of their far ends. MG_NOT_FOUND where there is no block, MG_CONFLICT in the flow
// model, and MG_LIMIT_EXCEEDED if the solve has not converged.
MG_API mg_status mg_structure_joints(mg_structure *structure, int32_t x, int32_t y, int32_t z,
                                     mg_joint_report_list *list);
// The cells to which a node is joined, in canonical order.
MG_API mg_status mg_structure_neighbors(mg_structure *structure, int32_t x, int32_t y, int32_t z, mg_cell_list *list);
// The nodes in a box, both corners included, in an order that follows from their cells. Solves only for stress.
MG_API mg_status mg_structure_nodes_in(mg_structure *structure, const mg_cell *min, const mg_cell *max,
                                       bool with_stress, mg_node_list *list);
// The blocks that are new, or whose stress differs, since the last such call, with their stress, in canonical order.
MG_API mg_status mg_structure_solve_changes(mg_structure *structure, mg_node_list *list);
// The blocks with no path to ground, in canonical order.
MG_API mg_status mg_structure_unsupported(mg_structure *structure, mg_node_list *list);

// A whole number that grows whenever a node is added, removed or replaced, or its damage changes. It starts at 0.
MG_API mg_status mg_structure_revision(const mg_structure *structure, double *revision);
// The regions in which that has happened after revision `since`, each as its least cell divided by MG_REGION_SIZE,
// in canonical order.
MG_API mg_status mg_structure_changed_regions(mg_structure *structure, double since, mg_cell_list *list);

// Solves, and gives a number for comparing with the last: while it and the revision are the same, so is every stress.
MG_API mg_status mg_structure_stress_stamp(mg_structure *structure, double *stamp);

typedef struct mg_region_digest {
  mg_cell region; // its least cell divided by MG_REGION_SIZE
  double digest;
} mg_region_digest;

typedef struct mg_region_digest_list {
  const mg_region_digest *items;
  int32_t count;
} mg_region_digest_list;

// For each region that has held a node, in no useful order, a fingerprint of its stresses as a map would show them:
// each rounded to the nearest 1 / `shades`, and all above 1 alike.
MG_API mg_status mg_structure_stress_digests(mg_structure *structure, int32_t shades, mg_region_digest_list *list);

// An edge between nodes that share no face.
typedef struct mg_strut {
  mg_cell from, to; // in canonical order
} mg_strut;

typedef struct mg_strut_list {
  const mg_strut *items;
  int32_t count;
} mg_strut_list;

// Lends them all, in canonical order of `from` and then of `to`, at a cost that follows their number.
MG_API mg_status mg_structure_struts(mg_structure *structure, mg_strut_list *list);
// A fingerprint of that list, 0 for none, that costs nothing.
MG_API mg_status mg_structure_struts_stamp(const mg_structure *structure, double *stamp);

// From now on an edge between one of these pairs of cells, which share no face, is a weak join and not a strut. It
// carries load alike, but has no shape, holds no rubble together, and parts when either of its blocks is damaged. The
// pairs take the place of any given before, and make no edges. MG_CONFLICT inside an edit.
MG_API mg_status mg_structure_set_weak_joins(mg_structure *structure, const mg_strut *pairs, int32_t count);
// Lends those that hold, in the order of struts. They are among neither the struts nor a design's edges.
MG_API mg_status mg_structure_weak_joins(mg_structure *structure, mg_strut_list *list);

// ---- The design: what was built, without what has since happened to it

// An edge that the grid would not have made, or with `joined` false one that it would have made and that was cut.
typedef struct mg_explicit_edge {
  mg_cell from, to; // in canonical order
  bool joined;
} mg_explicit_edge;

// Every node that fills a cell, as parallel arrays in canonical order, and every explicit edge that is no bond.
typedef struct mg_design {
  int32_t count;
  const mg_cell *cells;
  const uint32_t *tags;
  const int32_t *materials; // of blocks, for mg_structure_material
  const double *reinforcement;
  const uint8_t *ground, *off_grid;
  const mg_explicit_edge *edges;
  int32_t edge_count;
} mg_design;

// Does not solve.
MG_API mg_status mg_structure_design(mg_structure *structure, mg_design *design);

// ---- Events
//
// A break, a blast or an impact fells blocks only in the structures that it touches. One that runs out of memory
// stops part of the way, with its outcome so far, and mg_structure_settle goes on from there.

typedef enum mg_cause {
  MG_CAUSE_FLOATING,   // fell, with no path to ground
  MG_CAUSE_OVERLOADED, // fell under its load
  MG_CAUSE_SHATTERED,  // fell after a blast, with its damage at 1
  MG_CAUSE_BLAST,      // destroyed outright
  MG_CAUSE_IMPACT,     // penetrated
  MG_CAUSE_BREAK,      // the node named in a break
  MG_CAUSE_EDIT,
  MG_CAUSE_TOPPLED, // in a siege, went over with a part that was out of balance
  MG_CAUSE_BURNT,   // in a siege, consumed by fire
} mg_cause;

typedef struct mg_lost_block {
  mg_cell cell;
  uint32_t tag;
  int32_t material; // for mg_structure_material
  mg_cause cause;
} mg_lost_block;

typedef struct mg_damaged_block {
  mg_cell cell MG_INLINE;
  uint32_t tag;
  double damage; // in all, not from this event alone
} mg_damaged_block;

typedef struct mg_outcome {
  const mg_lost_block *lost; // those destroyed or penetrated, then those that collapsed, in the order of their fall
  int32_t destroyed_count, collapsed_count;
  const mg_damaged_block *damaged;
  int32_t damaged_count;
  bool truncated;        // the cap, or the budget of work, left blocks that may yet fall
  bool unconverged;      // a structure could not be solved, so nothing in it was overloaded
  mg_node_list standing; // with `map_stress`, what is left of the structures touched, in canonical order
} mg_outcome;

typedef enum mg_falloff { MG_FALLOFF_QUADRATIC, MG_FALLOFF_LINEAR, MG_FALLOFF_FLAT } mg_falloff;
typedef enum mg_occlusion { MG_OCCLUSION_RAYCAST, MG_OCCLUSION_NONE } mg_occlusion;

typedef struct mg_blast {
  mg_cell center;
  double power; // not negative. Times blast_radius_per_power, at most MG_MAX_BLAST_RADIUS
  mg_falloff falloff;
  mg_occlusion occlusion;
  double radius MG_ADDED(0);  // in cells, and at most the same. Zero leaves it to the power
  mg_vec3 offset MG_ADDED(0); // from the centre to where pieces and bodies feel it go off. Within half a cell each way
} mg_blast;

typedef struct mg_impact {
  mg_cell origin;
  mg_vec3 direction; // of any length; zero strikes the origin alone
  double energy;     // not negative
} mg_impact;

// Removes a node, which is not listed, and settles. Does nothing where there is no node.
MG_API mg_status mg_structure_break(mg_structure *structure, int32_t x, int32_t y, int32_t z, bool map_stress,
                                    mg_outcome *outcome);
// In every structure, drops what floats, then fells what is overloaded until max_cascade_steps blocks have fallen.
MG_API mg_status mg_structure_settle(mg_structure *structure, bool map_stress, mg_outcome *outcome);
// Destroys and cracks blocks, then settles with no debris, past max_cascade_steps too. `damaged` holds those cracked
// that still stand.
MG_API mg_status mg_structure_detonate(mg_structure *structure, const mg_blast *blast, bool map_stress,
                                       mg_outcome *outcome);
// Spends energy on the blocks along a path, then settles. A block in `damaged` may have gone on to collapse.
MG_API mg_status mg_structure_impact(mg_structure *structure, const mg_impact *impact, bool map_stress,
                                     mg_outcome *outcome);
// What would fall, past max_cascade_steps too, if these nodes were broken together. Changes nothing.
MG_API mg_status mg_structure_preview(mg_structure *structure, const mg_cell *cells, int32_t count,
                                      mg_outcome *outcome);
// The material of a lost block, for as long as the outcome is lent. MG_STALE_HANDLE for a number that names none.
MG_API mg_status mg_structure_material(const mg_structure *structure, int32_t id, mg_material *material);

// ---- Judging a design. None of these changes anything.

typedef enum mg_grade { MG_GRADE_S, MG_GRADE_A, MG_GRADE_B, MG_GRADE_C, MG_GRADE_F } mg_grade;

typedef struct mg_assessment {
  mg_grade grade;                   // by peak stress: below 0.4, 0.6, 0.75, 0.9, or not
  double peak_percent, avg_percent; // whole numbers. An infinite stress counts as 2
  int32_t overloaded_count;
  bool unconverged MG_OPTIONAL; // some structure could not be solved, and its stresses count as infinite
} mg_assessment;

MG_API mg_status mg_structure_assess(mg_structure *structure, mg_assessment *assessment);

// The balance of all that is connected to a node, through ground nodes too.
typedef struct mg_balance {
  double mass;
  mg_vec3 center;         // of mass, if there is any
  const mg_vec3 *polygon; // the corners, at y = 0, of the hull of the blocks that neighbour ground, from +x to +z
  int32_t corner_count;
  bool tips;
  bool has_pivot;      // it tips, and has a polygon to tip over
  mg_cell pivot;       // the polygon's nearest point to the centre, rounded
  double dir_x, dir_z; // the unit vector from that point to the centre
} mg_balance;

MG_API mg_status mg_structure_balance(mg_structure *structure, int32_t x, int32_t y, int32_t z, mg_balance *balance);
// The first block, in canonical order, of each connected whole that has a pivot to tip over.
MG_API mg_status mg_structure_tipping(mg_structure *structure, mg_node_list *list);

// How many other blocks would be floating without this node, those that float already included; 0 for no node.
MG_API mg_status mg_structure_predict_collapse(mg_structure *structure, int32_t x, int32_t y, int32_t z,
                                               int32_t *count);

typedef struct mg_weak_point {
  mg_cell cell MG_INLINE;
  int32_t count;
} mg_weak_point;

typedef struct mg_weak_point_list {
  const mg_weak_point *items;
  int32_t count;
} mg_weak_point_list;

// Up to `most` blocks for which that count is above 0: the greatest first, then in canonical order.
MG_API mg_status mg_structure_weak_points(mg_structure *structure, int32_t most, mg_weak_point_list *list);

// ---- Numbers for hosts, from the configuration

typedef enum mg_crack_level { MG_CRACK_NONE, MG_CRACK_HAIRLINE, MG_CRACK_CRACKED, MG_CRACK_CRUMBLING } mg_crack_level;

typedef struct mg_crack {
  mg_crack_level level;
  double distress; // the greater of damage and stress, at most 1
  double overlay;  // how strongly to draw it: 0, 0.3, 0.6 or 0.9
} mg_crack;

// MG_NOT_FOUND where there is no node.
MG_API mg_status mg_structure_crack_at(mg_structure *structure, int32_t x, int32_t y, int32_t z, mg_crack *crack);
// The damage from burning for some ticks, or with `radiant` from being near a flame.
MG_API mg_status mg_structure_fire_damage(const mg_structure *structure, const mg_material *material, double ticks,
                                          bool radiant, double *damage);
// The chance that a block which falls from this height above the ground survives as rubble; 0 with rubble off.
MG_API mg_status mg_structure_rubble_chance(const mg_structure *structure, const mg_material *material, double height,
                                            double *chance);
// The share of its strength that a material keeps at a temperature, for mg_structure_set_heat.
MG_API mg_status mg_structure_heat_factor(const mg_structure *structure, const mg_material *material, double celsius,
                                          double *factor);
// The damage from cooling suddenly by so many degrees.
MG_API mg_status mg_structure_thermal_shock(const mg_structure *structure, const mg_material *material, double cooling,
                                            double *damage);

// ---- Streaming. docs/streaming.md has the rules.

// Removes the nodes in a box, both corners included, and the pieces whose centres are in it. What was joined to them is
// held as by ground until they return. The bytes are lent until the next such call, and must not be freed. MG_CONFLICT
// inside an edit, and for the structure of a siege.
MG_API mg_status mg_structure_take_region(mg_structure *structure, const mg_cell *min, const mg_cell *max,
                                          mg_bytes *region);
// Puts in what was taken from this structure or another, where it was. MG_CONFLICT as above, and if one of its cells or
// of its pieces' names is taken, or is under the ground. `mesh_offset` is added to each piece's `mesh` that is not
// zero, for a region from a host that numbers its meshes otherwise.
MG_API mg_status mg_structure_put_region(mg_structure *structure, const uint8_t *region, int32_t size,
                                         uint32_t mesh_offset, mg_fault *fault);
// Once regions are taken, mg_structure_changed_regions may leave out those that were emptied by this revision.
MG_API mg_status mg_structure_forgotten_revision(const mg_structure *structure, double *revision);

MG_END_DECLARATIONS

#endif
