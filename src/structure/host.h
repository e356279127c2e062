// What a host inside the library, such as a siege, needs of a structure beyond the public ABI. Cells may lie anywhere
// within twice MG_MAX_COORDINATE. What takes or tells of a block's cell does the same with a piece's name.
#ifndef MG_STRUCTURE_HOST_H
#define MG_STRUCTURE_HOST_H

#include "base/cell.h"
#include "base/files/snapshot.h"
#include "base/files/table.h"
#include "geometry/solids/interface.h"
#include "geometry/solids/solid.h"
#include "mangonel/pieces.h"
#include "structure/strength.h"

static inline bool mg_cell_is_valid(mg_cell cell) {
  const int32_t most = MG_MAX_COORDINATE;
  return cell.x >= -most && cell.x <= most && cell.y >= -most && cell.y <= most && cell.z >= -most && cell.z <= most;
}

#define MG_ALL_SPACE aabb_around(VEC_ZERO, vec_splat(2 * MG_MAX_COORDINATE))
#define MG_GROUND_NAME ((mg_cell){MG_GROUND_SERIAL, MG_PIECE_Y, 0})

static inline mg_cell mg_piece_name(int32_t serial) { return (mg_cell){serial, MG_PIECE_Y, 0}; }
static inline bool mg_names_piece(mg_cell cell) {
  return cell.y == MG_PIECE_Y && cell.z == 0 && cell.x >= 0 && cell.x <= MG_MAX_COORDINATE;
}
static inline bool mg_may_name_node(mg_cell cell) { return mg_cell_is_valid(cell) || mg_names_piece(cell); }

// The cell that holds a point, or the nearest that is valid.
static inline mg_cell mg_cell_holding(mg_vec3 point) {
  const mg_vec3 most = vec_splat(MG_MAX_COORDINATE);
  mg_vec3 p = vec_max(vec_neg(most), vec_min(most, vec_add(point, vec_splat(0.5))));
  return (mg_cell){(int32_t)floor(p.x), (int32_t)floor(p.y), (int32_t)floor(p.z)};
}

// ---- Occupancy. Blocks and ground nodes are solid. The cells at or below ground_y are not reported as solid.

bool mg_structure_is_solid(const mg_structure *structure, mg_cell cell);
// Writes 1 or 0 for each cell of a box, both corners included, at ((y - min.y) * size_z + (z - min.z)) * size_x +
// (x - min.x), and returns how many are solid.
int32_t mg_structure_read_solid(const mg_structure *structure, mg_cell min, mg_cell max, uint8_t *solid);
// Of the cells that hold nodes.
mg_bounds mg_structure_cell_bounds(const mg_structure *structure);
// False if there is no ground_y.
bool mg_structure_ground_y(const mg_structure *structure, int32_t *ground_y);
// Does not solve.
mg_node_state mg_structure_state_at(const mg_structure *structure, mg_cell cell);
// A bit for each face of the cell that an edge crosses.
uint8_t mg_structure_joined_faces(const mg_structure *structure, mg_cell cell);

uint64_t mg_material_hash(const mg_material *material);

// ---- Struts: edges between nodes that share no face

// A fingerprint of the set of struts, 0 for none, that costs nothing. An edit that is undone restores it.
uint64_t mg_structure_struts_hash(const mg_structure *structure);

// ---- Pieces and bonds

// The shape of a piece that is there, or that the journal tells of; otherwise null. `mesh` may be null.
mg_solid *mg_structure_solid(const mg_structure *structure, mg_cell name, uint32_t *mesh);
// A block's centre, or that of such a piece's volume.
mg_vec3 mg_structure_center(const mg_structure *structure, mg_cell cell);
int32_t mg_structure_piece_count(const mg_structure *structure);
uint64_t mg_structure_pieces_hash(const mg_structure *structure);

typedef void mg_piece_visitor(void *context, mg_cell name, const mg_solid *solid);
// Visits the pieces whose bounds meet a box, in an order on which nothing may depend.
void mg_structure_visit_pieces(const mg_structure *structure, mg_aabb box, mg_piece_visitor *visit, void *context);

// Finds a node's next bond, from `*next`, which starts at 0. Its normal is turned to lead to the other end. False after
// the last.
bool mg_structure_next_bond(const mg_structure *structure, mg_cell cell, int32_t *next, mg_cell *other,
                            mg_interface *face);

// What a structure asks of its host. Neither call may change it, and the first may not need memory.
typedef struct mg_structure_host {
  // Adds where a shape touches the host's foundations. Null if it has none.
  void (*touch_ground)(void *context, mg_interface_sum *sum, const mg_facets *shape);
  // Follows any call that may have added or removed pieces, outside an edit.
  void (*follow_pieces)(void *context);
  void *context;
} mg_structure_host;

void mg_structure_set_host(mg_structure *structure, mg_structure_host host);
// Makes the bonds to the ground of the nodes in a box agree with the ground. Stops part of the way if memory runs out.
mg_status mg_structure_reground(mg_structure *structure, mg_aabb box);
bool mg_structure_has_heights(const mg_structure *structure);
// Takes away its own uneven ground, and leaves the bonds to it. The caller frees the field, which may be null.
mg_mesh *mg_structure_take_ground(mg_structure *structure, mg_vec3 *position);

// A bond, as much as rubble needs of it. Its centre is measured from that of the node which tells of it.
typedef struct mg_bond_section {
  float center[3], area;
  float spread[6]; // the covariance of its points: xx, yy, zz, xy, yz, zx
} mg_bond_section;

#define MG_BOND_SECTION_FIELDS(member)                                                                                 \
  MG_ADDED_FIELD("bondCenter", member.center, 0, MG_WITHIN(4 * MG_MAX_COORDINATE)),                                    \
      MG_ADDED_FIELD("bondArea", member.area, 0, 0, MG_MAX_QUANTITY),                                                  \
      MG_ADDED_FIELD("bondSpread", member.spread, 0, MG_WITHIN(MG_MAX_QUANTITY))

static inline mg_vec3 vec_of_floats(const float *v) { return vec((double)v[0], (double)v[1], (double)v[2]); }
static inline void vec_to_floats(mg_vec3 v, float *floats) {
  floats[0] = (float)v.x, floats[1] = (float)v.y, floats[2] = (float)v.z;
}

// ---- The journal

typedef enum mg_entry_kind {
  MG_ENTRY_ADDED,
  MG_ENTRY_REMOVED,
  MG_ENTRY_BLAST,   // comes before its losses
  MG_ENTRY_STRUT,   // a strut to `other` of the node that the next MG_ENTRY_REMOVED tells of
  MG_ENTRY_CRACKED, // a block took damage from `cause` and was not destroyed. It may fall later in the journal
  MG_ENTRY_PARTED,  // the edge to `other` was parted by hand or by its load, or was weak and gave way
  MG_ENTRY_BOND,    // as MG_ENTRY_STRUT, for a bond that had not cracked
} mg_entry_kind;

// An edge goes with the first of its ends to be removed, so only that one tells of it. A node that is given another
// material or tag is removed and then added, and tells of no edges, since it keeps them.
typedef struct mg_journal_entry {
  mg_entry_kind kind;
  mg_cell cell; // of the node, or the centre of the blast
  mg_cause cause;
  uint32_t tag;
  bool ground;
  uint8_t faces; // of a removed node, those that an edge crossed. From bit 0: -x, +x, -z, +z, -y, +y
  mg_cell other;
  mg_material material; // of a block
  mg_condition condition;
  double power, radius; // of a blast; the radius is in cells
  mg_bond_section bond;
  float wound[3]; // of a removed piece: where it failed or was struck, from its centre. A blast's offset
} mg_journal_entry;

typedef struct mg_journal {
  const mg_journal_entry *entries;
  int32_t count;
} mg_journal;

// From here on, every node that is added or removed and every blast is written down. Previews and cancelled edits
// leave no trace. Falling blocks no longer do the damage of debris_impact_scale: that is now for the host to do.
void mg_structure_keep_journal(mg_structure *structure);
// The entries not yet dropped, oldest first, lent until the structure next changes. Those of an open edit are held
// back.
mg_journal mg_structure_journal(const mg_structure *structure);
// Forgets the oldest `count` of those entries.
void mg_structure_drop_journal(mg_structure *structure, int32_t count);
// Whether an edit is open. Whatever the host changed meanwhile would be a part of it.
bool mg_structure_is_editing(const mg_structure *structure);

// ---- An impact in two halves

typedef struct mg_strike {
  double absorbed;    // the energy that blocks took
  int32_t hit;        // how many blocks did
  int32_t penetrated; // and how many of those were removed
  bool grounded;      // the path ended at ground
} mg_strike;

// Spends an impact's energy, removing what it penetrates. Neither solves nor settles.
mg_status mg_structure_strike(mg_structure *structure, const mg_impact *impact, mg_strike *strike);
// The same for one piece, which is struck at a point.
mg_status mg_structure_strike_piece(mg_structure *structure, mg_cell name, mg_vec3 point, double energy,
                                    mg_strike *strike);
// The energy that breaks a piece, for each unit of its blast resistance.
static inline double mg_breaking_energy(const mg_structure_def *def, const mg_solid *solid) {
  return def->impact_penetration_cost * solid_section(solid);
}
// As mg_structure_settle, with a cap of its own and no debris. Costs next to nothing when nothing has changed and all
// stands. `more` is also set while a look for parts that are out of balance is owed.
mg_status mg_structure_settle_pending(mg_structure *structure, int32_t cap, bool *more);

// ---- Toppling

// A part that was out of balance, and has been removed with MG_CAUSE_TOPPLED.
typedef struct mg_topple {
  mg_vec3 pivot, direction; // in cells
  int32_t count;
} mg_topple;

typedef struct mg_topple_list {
  const mg_topple *items;
  int32_t count;
} mg_topple_list;

// From here on, settling outside an edit fells parts that are out of balance before any that is overloaded, and its cap
// never stops a loose part half-way. Each call of mg_structure_settle_pending earns a tick's ration of work for looking
// for them. Keeps a journal.
void mg_structure_allow_toppling(mg_structure *structure);
// Counts the blocks in parts whose centres of mass are outside their footings. Anchors the footings of any that could
// not hold `margin` times their overturning moment. An anchor holds while its block takes no damage.
mg_status mg_structure_hold_unbalanced(mg_structure *structure, double margin, int32_t *count);
// A blow from the side, in the structure's units of mass, in cells and in seconds.
typedef struct mg_shove {
  mg_cell cell;
  mg_vec3 direction; // level, and a unit long
  double mass, speed, gravity;
} mg_shove;

// Topples the largest part about the struck block that the blow can tip over its far edge, if there is one.
mg_status mg_structure_shove(mg_structure *structure, const mg_shove *shove, bool *has_toppled);
// Lends the topples since the last call.
mg_topple_list mg_structure_take_topples(mg_structure *structure);

// ---- Loads, strain and fire

// What bodies do to the block in a cell. Each number is within MG_MAX_QUANTITY, in the structure's units.
typedef struct mg_burden {
  mg_cell cell;
  double load; // not negative. It counts as the block's mass does, in every stress and in its balance
  // The rest of a pull, about the block's centre. The flow model has no use for these, but balance has.
  mg_vec3 force, moment;
} mg_burden;

static inline bool mg_burden_pulls(const mg_burden *burden) {
  return !vec_is_zero(burden->force) || !vec_is_zero(burden->moment);
}

typedef struct mg_burden_list {
  const mg_burden *items;
  int32_t count;
} mg_burden_list;

// Replaces them all, from a list in canonical order. Only those that differ cost a solve. They are no part of the
// structure's hash, its copies or its patches.
mg_status mg_structure_set_burdens(mg_structure *structure, mg_burden_list list);
mg_burden_list mg_structure_burdens(const mg_structure *structure);
// Lends, in canonical order, the blocks whose stress is above 0.9 and was not at the last call.
mg_status mg_structure_take_strains(mg_structure *structure, mg_node_list *list);
// Damages the block in a cell, and journals that.
mg_status mg_structure_crack(mg_structure *structure, mg_cell cell, double amount, mg_cause cause);
// Removes the block in a cell with MG_CAUSE_BURNT.
mg_status mg_structure_consume(mg_structure *structure, mg_cell cell);
// Parts all the edges of the block in a cell, and removes it with MG_CAUSE_OVERLOADED. A piece comes out whole, and
// so with MG_CAUSE_FLOATING.
mg_status mg_structure_tear_out(mg_structure *structure, mg_cell cell);

// ---- Levels

typedef struct mg_fit {
  int32_t dropped, strengthened;
} mg_fit;

// Removes the blocks with no path to ground, then raises the fitting of each block whose capacity is less than
// `margin` (at least 1) times its load until it is that. Stops part of the way if memory runs out.
mg_status mg_structure_fit(mg_structure *structure, double margin, mg_fit *fit);

// Has a new structure number its pieces after those of another, so that it can be merged into that.
void mg_structure_number_after(mg_structure *addition, const mg_structure *structure);
// Copies in the nodes, edges, weak joins and anchors of another, and joins them to what they touch; all or nothing.
// MG_CONFLICT if a cell is in both.
mg_status mg_structure_merge(mg_structure *structure, const mg_structure *addition);

// The half of a replacement that can fail. It changes nothing that can be seen of either structure. MG_CONFLICT if
// either has an edit open.
mg_status mg_structure_prepare_replacement(const mg_structure *structure, mg_structure *replacement);
// Gives a structure the configuration and contents of a replacement just prepared for it, and destroys the
// replacement. Every region of the old and the new contents counts as changed. The journal is emptied, and stays on,
// and it keeps its host.
void mg_structure_replace(mg_structure *structure, mg_structure *replacement);

// ---- Regions. The journal tells of none of this.

// For a cell that a host knows to have had a node: whether that has gone with a region, and not by a change that the
// journal still tells of.
bool mg_is_out(const mg_structure *structure, mg_cell cell);
// Checks that the cells between two corners may be taken now, and gives the space that they fill.
mg_status mg_measure_region(const mg_structure *structure, const mg_cell *min, const mg_cell *max, mg_aabb *box);
// A point on a face is in the box above it, so boxes that adjoin share none.
bool mg_region_has(const mg_aabb *box, mg_vec3 point);
// Adds the box's tables to a writer, finishes that, and removes the box's nodes if all went well.
mg_status mg_take_region(mg_structure *structure, const mg_aabb *box, mg_writer *writer, mg_bytes *bytes);
// For the last tables of a file. Also checks that it fits into a structure. Sets `*region` even if it then fails.
mg_status mg_read_region(mg_reader *reader, const mg_structure *structure, uint32_t mesh_offset, mg_structure **region);
// All or nothing.
mg_status mg_put_region(mg_structure *structure, const mg_structure *region);

// ---- Saves

#define MG_CELL MG_WITHIN(MG_PIECE_Y)

// Two tables, in which the colliders and the points of some solids follow each other in order.
typedef struct mg_solid_tables {
  mg_table colliders, points;
} mg_solid_tables;

mg_solid_tables mg_solid_tables_named(const char *colliders, const char *points);

// What a table of things that have solids holds of each.
typedef struct mg_solid_row {
  mg_vec3 position;
  mg_quat rotation;
  int32_t count;
  mg_solid *solid; // when writing
} mg_solid_row;

#define MG_SOLID_FIELDS(member)                                                                                        \
  MG_FIELD("position", member.position, MG_WITHIN(MG_MAX_POSITION)), MG_FIELD("rotation", member.rotation, MG_FINITE), \
      MG_FIELD("colliders", member.count, 1, MG_MAX_PIECE_COLLIDERS)

static inline mg_solid_row mg_row_of_solid(mg_solid *solid) {
  return (mg_solid_row){solid->position, solid->rotation, solid->count, solid};
}
// Writes a table whose rows, which were lent by the writer, each begin with an mg_solid_row; and then their solids.
void mg_write_with_solids(mg_writer *writer, const mg_table *table, const mg_solid_tables *tables, const void *rows,
                          int32_t count);

// What is left to be read of those tables.
typedef struct mg_solid_reader {
  const mg_collider_def *colliders;
  int32_t collider_count;
  mg_point_list points;
} mg_solid_reader;

mg_status mg_read_solid_tables(mg_reader *reader, const mg_solid_tables *tables, mg_solid_reader *solids);
// Makes the next, if it is one that a piece could have.
mg_status mg_take_solid(mg_solid_reader *solids, const mg_solid_row *row, mg_solid **solid);

// The configuration, the nodes and the edges. Reading sets `*structure` even if it then fails.
void mg_write_structure(mg_writer *writer, mg_structure *structure);
mg_status mg_read_structure(mg_reader *reader, mg_structure **structure);
// All else that a structure keeps for a siege. Reading this makes it keep a journal, and allows toppling.
// `with_model` is false where an image holds what the model keeps.
void mg_write_hosting(mg_writer *writer, mg_structure *structure, bool with_model);
mg_status mg_read_hosting(mg_reader *reader, mg_structure *structure, bool with_model);
// As mg_write_structure, but it may give the snapshot an image in place of those tables. `snapshot` may be null.
void mg_snapshot_structure(mg_writer *writer, mg_structure *structure, mg_snapshot *snapshot);
// Goes back to such an image, and to a snapshot's tables of hosting unless that is null; all or nothing.
mg_status mg_structure_go_back(mg_structure *structure, const mg_image *image, mg_reader *hosting);
// Exchanges a structure's state with that of a new one, such that its views redraw what differs; all or nothing.
mg_status mg_structure_take_over(mg_structure *structure, mg_structure *fresh);
// Folds in the burdens and the anchors.
uint64_t mg_hash_hosting(uint64_t hash, const mg_structure *structure);

#endif
