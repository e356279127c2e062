// A structure and a rigid world, joined: bodies break blocks, and blocks that fall become bodies. y is up.
#ifndef MANGONEL_SIEGE_H
#define MANGONEL_SIEGE_H

#include "mangonel/pieces.h"
#include "mangonel/rigid.h"

MG_BEGIN_DECLARATIONS

typedef struct mg_siege mg_siege;

enum { MG_MAX_LEVEL_SPAN = 1 << 20 }; // cells along each axis of a level

typedef enum mg_block_origin {
  MG_ORIGIN_CENTER, // a block is centred on its coordinate, times the block size
  MG_ORIGIN_CORNER, // its low corner is there
} mg_block_origin;

typedef enum mg_strength_scaling {
  MG_SCALING_AREA,   // a building is as strong in blocks of any size
  MG_SCALING_VOLUME, // a block bears as many of its kind, whatever their size
} mg_strength_scaling;

// The structure's units are given for blocks of 1 m, and go with a block's volume.
typedef struct mg_siege_def {
  double block_size MG_DEFAULT(1) MG_RANGE(0.01, 100);           // In metres.
  double kilograms_per_unit MG_DEFAULT(800) MG_RANGE(1e-6, 1e9); // Of a material's mass, for a block of 1 m.
  double joules_per_unit MG_DEFAULT(25000) MG_RANGE(1e-6, 1e12); // Of an impact's energy, for a block of 1 m.
  // Past so many bodies of rubble, the smallest and oldest settled ones are removed.
  int32_t max_rubble MG_DEFAULT(2000) MG_RANGE(0, 100000);
  // Which point of a block is at its coordinate times the block size.
  mg_block_origin origin MG_DEFAULT(MG_ORIGIN_CENTER);
  // What a block's strength goes with, and the least blow that harms it.
  mg_strength_scaling strength_scaling MG_DEFAULT(MG_SCALING_AREA) MG_ADDED(MG_SCALING_VOLUME);
  // The collision group of the ground.
  uint32_t ground_group MG_DEFAULT(0xffffffff) MG_RANGE(1, 0xffffffff) MG_ADDED(0xffffffff);
  // That of the standing blocks and struts.
  uint32_t blocks_group MG_DEFAULT(0xffffffff) MG_RANGE(0, 0xffffffff) MG_ADDED(0xffffffff);
  // That with which rubble starts.
  uint32_t rubble_group MG_DEFAULT(1) MG_RANGE(0, 0xffffffff) MG_ADDED(1);
  // Whether there is level ground. Without it there are only foundations, and the void.
  bool ground MG_DEFAULT(true) MG_ADDED(true);
} mg_siege_def;

MG_API mg_status mg_siege_default_def(mg_siege_def *def);
// Starts from a copy of `design`. Without a ground_y, that is put below its lowest node, or at -1 if it has none.
// Uneven ground becomes a foundation, and a design that has only that gets no level ground.
// The copy's block_size is the siege's, or 1 with MG_SCALING_VOLUME. If ground_group is zero, as in an initialiser
// that ends at `origin`, the three groups and `ground` take their defaults.
MG_API mg_status mg_siege_create(const mg_siege_def *def, const mg_structure *design, const mg_world_def *world,
                                 mg_siege **siege);
MG_API void mg_siege_destroy(mg_siege *siege);
MG_API mg_status mg_siege_get_def(const mg_siege *siege, mg_siege_def *def);
// As mg_world_save and mg_world_load, for both parts and all between them. MG_CONFLICT while an edit is open.
MG_API mg_status mg_siege_save(mg_siege *siege, mg_bytes *save);
MG_API mg_status mg_siege_load(const uint8_t *save, int32_t size, const mg_extension *extension, mg_fault *fault,
                               mg_siege **siege);
MG_API mg_status mg_siege_load_with(const uint8_t *save, int32_t size, const mg_extension_list *extensions,
                                    mg_fault *fault, mg_siege **siege);
MG_API mg_status mg_siege_clone(mg_siege *siege, mg_siege **copy);
MG_API mg_status mg_siege_snapshot(mg_siege *siege, mg_snapshot **snapshot);
// As mg_world_restore and mg_structure_restore. Its parts keep their addresses.
mg_status mg_siege_restore(mg_siege *siege, const mg_moment *moment, const mg_extension_list *extensions,
                           mg_fault *fault);

// Its parts, which last as long as it does. What is done to them shows in the other on the next tick. The ground and
// the standing blocks are static bodies that the world does not list, and that cannot be changed through it.
MG_API mg_status mg_siege_structure(mg_siege *siege, mg_structure **structure);
MG_API mg_status mg_siege_world(mg_siege *siege, mg_world **world);

// Makes a static body a foundation, for as long as it is static and enabled. It bears the pieces, and the blocks on the
// grid, that touch it or are sunk in it. The next tick follows any change to it. MG_CONFLICT inside an edit, and for a
// body that is not static or is the siege's own.
MG_API mg_status mg_siege_add_foundation(mg_siege *siege, mg_body_id body);
// Lends them, in the order in which they were added.
MG_API mg_status mg_siege_foundations(mg_siege *siege, mg_id_list *bodies);

typedef struct mg_level_report {
  int32_t blocks, dropped, strengthened;
  int32_t unbalanced;  // blocks in parts whose centres of mass are outside what they stand on
  int32_t first_piece; // the serial number that the first of its pieces got
} mg_level_report;

// Replaces the blocks with a level's, and removes all rubble and boulders; all or nothing. The level is seated on the
// ground, which goes to y = -1, with what it keeps starting at cell (0, 0, 0). Blocks that hang in the air are dropped,
// and each that could not carry `margin` (at least 1) times its resting load is strengthened until it can. The blocks
// are given as to mg_structure_place_blocks.
MG_API mg_status mg_siege_load_level(mg_siege *siege, const mg_cell *cells, int32_t count, const mg_material *materials,
                                     int32_t material_count, const uint32_t *material_indices, const uint32_t *tags,
                                     double margin, mg_level_report *report);
// The same for a level that was designed to stand where it is, above y = -1, so it is not seated. `changes` are applied
// once the blocks are placed: they add ground nodes and the like, and explicit edges. It is invalid if they conflict.
MG_API mg_status mg_siege_load_design(mg_siege *siege, const mg_cell *cells, int32_t count,
                                      const mg_material *materials, int32_t material_count,
                                      const uint32_t *material_indices, const uint32_t *tags, const mg_change *changes,
                                      int32_t change_count, double margin, mg_level_report *report);

// How a level is put in a siege.
typedef struct mg_level_site {
  mg_vec3 position; // m: of the middle of its base
  double heading;   // radians about y. With blocks, a whole number of quarter turns
  double margin;
  bool is_designed;  // as for mg_siege_load_design, and not mg_siege_load_level
  bool has_position; // without one it stays where those put it
  // Whether it is then raised or lowered until all its base meets the ground. Ground that is more than half its height
  // below the highest under it is left out, as a cliff.
  bool is_seated;
  bool keeps_others; // whether it goes beside what is there, and leaves the rubble
} mg_level_site;

// Either of those, for a level that may also have weak joins and pieces, which are given as to
// mg_structure_set_weak_joins and mg_structure_add_pieces. `changes` name the pieces by their places in that list, and
// may make and cut their bonds. MG_NOT_FOUND if it is to be seated at a position that has no ground, and MG_CONFLICT if
// one of its cells is taken.
MG_API mg_status mg_siege_place_level(mg_siege *siege, const mg_cell *cells, int32_t count,
                                      const mg_material *materials, int32_t material_count,
                                      const uint32_t *material_indices, const uint32_t *tags, const mg_change *changes,
                                      int32_t change_count, const mg_strut *weak_joins, int32_t weak_join_count,
                                      const mg_structure_piece *pieces, int32_t piece_count,
                                      const mg_collider_def *colliders, int32_t collider_count, const mg_vec3 *points,
                                      int32_t point_count, const mg_level_site *site, mg_level_report *report);

typedef struct mg_shot {
  mg_vec3 position, velocity;
  double radius; // m, up to 64 blocks
  double mass;
} mg_shot;

// MG_CONFLICT if its centre is under the ground. One that starts among blocks is pushed out of them.
MG_API mg_status mg_siege_launch(mg_siege *siege, const mg_shot *shot, mg_body_id *boulder);
// The velocity of the lower arc from one point to another. A speed that cannot reach is raised to the least that can.
MG_API mg_status mg_siege_aim(const mg_siege *siege, const mg_vec3 *from, const mg_vec3 *target, double speed,
                              mg_vec3 *velocity);

// Centres a blast on a point in the world, and gives it the radius that its power would have among blocks of 1 m. It is
// then for mg_structure_detonate.
MG_API mg_status mg_siege_aim_blast(const mg_siege *siege, const mg_vec3 *point, double power, mg_blast *aimed);

// A joint that is added to the standing blocks, or to rubble, holds on to the block or piece nearest to its anchor, if
// there is one within 0.5 m, half a block or the other body's width, and at most 24 blocks. It loads that block, goes
// wherever it goes, and breaks when it is gone. This has it hold another block of the same body, by the cell in which
// that stood. MG_NOT_FOUND if neither of its bodies has one.
MG_API mg_status mg_siege_fix_joint(mg_siege *siege, mg_joint_id joint, int32_t x, int32_t y, int32_t z);
// The static body that stands for all the standing blocks. MG_NOT_FOUND if the cell holds no node.
MG_API mg_status mg_siege_body_at(const mg_siege *siege, int32_t x, int32_t y, int32_t z, mg_body_id *body);

// Sets fire to the block in a cell, if its thermal class is wood.
MG_API mg_status mg_siege_ignite(mg_siege *siege, int32_t x, int32_t y, int32_t z, bool *is_burning);
// The same for the block, standing or fallen, that is nearest to a point in the world, and within half a block of it.
MG_API mg_status mg_siege_ignite_at(mg_siege *siege, const mg_vec3 *point, bool *is_burning);
// Puts out and cools the blocks, fallen ones too, within a radius in cells. Hot blocks crack. If memory runs out, it
// stops part-way.
MG_API mg_status mg_siege_douse(mg_siege *siege, int32_t x, int32_t y, int32_t z, double radius, int32_t *put_out);
// Lends the cells that are on fire, in canonical order.
MG_API mg_status mg_siege_burning(mg_siege *siege, mg_cell_list *cells);

typedef struct mg_flame {
  mg_vec3 point;   // the centre of a burning block, in the world
  mg_cell cell;    // where that stands, or stood
  mg_body_id body; // if it is rubble
} mg_flame;

typedef struct mg_flame_list {
  const mg_flame *items;
  int32_t count;
} mg_flame_list;

// Lends the blocks that are on fire: those that stand, and then those in rubble.
MG_API mg_status mg_siege_flames(mg_siege *siege, mg_flame_list *flames);

// Runs one tick of both parts. MG_CONFLICT while the structure has an edit open. It can fail as mg_world_step does, and
// what it has broken or burnt by then stays so.
MG_API mg_status mg_siege_step(mg_siege *siege);

typedef enum mg_siege_event_type {
  MG_SIEGE_HIT,      // `body` spent `amount` joules on `count` blocks; `direction` leads out of them
  MG_SIEGE_CRACK,    // a block took damage, `amount` in all, and still stands
  MG_SIEGE_BREAK,    // a block was destroyed, by `cause`; it was part of `body` if it had fallen
  MG_SIEGE_COLLAPSE, // `count` blocks fell as `body`, by `cause`
  MG_SIEGE_TOPPLE,   // `count` blocks began to go over about `point`, in `direction`
  MG_SIEGE_SHATTER,  // `body`, now gone, broke into `count` pieces under its load, or a blow of `amount` joules
  MG_SIEGE_IGNITE,   // a block caught fire; it is part of `body` if it has fallen
  MG_SIEGE_STRAIN,   // a block's stress, `amount`, has risen to near failure
  MG_SIEGE_CUT,      // a body cut the strut from `cell` to `other`
  MG_SIEGE_CULL,     // `body`, of `count` blocks, was removed because there was more rubble than max_rubble
  MG_SIEGE_ESCAPE,   // `body`, of `count` blocks if it was rubble, was removed because it had left the world
} mg_siege_event_type;

// Every event has a point, in the world. Those about one block have its cell and tag.
typedef struct mg_siege_event {
  mg_vec3 point, direction;
  double amount;
  mg_cell cell, other;
  mg_siege_event_type type;
  mg_cause cause;
  uint32_t tag;
  mg_body_id body;
  int32_t count;
} mg_siege_event;

typedef struct mg_siege_event_list {
  const mg_siege_event *items;
  int32_t count;
} mg_siege_event_list;

// What happened in the last tick, and through the edits just before it. The world has its own events.
MG_API mg_status mg_siege_get_events(const mg_siege *siege, mg_siege_event_list *events);

typedef enum mg_siege_target {
  MG_TARGET_NONE,
  MG_TARGET_BODY,
  MG_TARGET_BLOCK,
  MG_TARGET_GROUND,
  MG_TARGET_STRUT,
} mg_siege_target;

typedef struct mg_siege_hit {
  mg_ray_hit ray;
  mg_cell cell; // of a block or the ground; or where a block of rubble stood
  mg_siege_target target;
  uint32_t tag;   // of that block
  bool is_rubble; // whether it met a block of a body
} mg_siege_hit;

MG_API mg_status mg_siege_raycast(mg_siege *siege, const mg_ray *ray, mg_siege_hit *hit);

typedef struct mg_rubble_block {
  mg_vec3 offset; // of its centre, in its body's frame
  mg_cell cell;   // where it stood
  uint32_t tag;
} mg_rubble_block;

typedef struct mg_rubble_list {
  const mg_rubble_block *items;
  int32_t count;
} mg_rubble_list;

// The blocks of which a body is made, without its pieces; none unless it is rubble.
MG_API mg_status mg_siege_blocks_of(mg_siege *siege, mg_body_id body, mg_rubble_list *blocks);
// One of those blocks, by the cell in which it stood. MG_NOT_FOUND if the body has none from there.
MG_API mg_status mg_siege_block_of(const mg_siege *siege, mg_body_id body, int32_t x, int32_t y, int32_t z,
                                   mg_node_state *state);
// The struts that fell as part of it, by the cells in which their ends stood, in canonical order.
MG_API mg_status mg_siege_struts_of(mg_siege *siege, mg_body_id body, mg_strut_list *struts);

// A piece that has fallen, or a shard of one.
typedef struct mg_fallen_piece {
  mg_vec3 position; // this and the rotation take the piece's own frame, scaled by the block size, to its body's
  mg_quat rotation;
  mg_cell name MG_INLINE;
  uint32_t tag, mesh;
  bool is_shard;
} mg_fallen_piece;

typedef struct mg_fallen_piece_list {
  const mg_fallen_piece *items;
  int32_t count;
} mg_fallen_piece_list;

// The pieces of which a body is made, in canonical order.
MG_API mg_status mg_siege_pieces_of(mg_siege *siege, mg_body_id body, mg_fallen_piece_list *pieces);

// Its points p have normal . p = offset.
typedef struct mg_cut {
  mg_vec3 normal;
  double offset;
} mg_cut;

// In the piece's own frame, and in cells.
typedef struct mg_fallen_shape {
  const mg_collider_def *colliders; // a shard has one hull
  const mg_vec3 *points;
  const mg_cut *cuts; // the faces at which a shard broke
  int32_t collider_count, point_count, cut_count;
} mg_fallen_shape;

// Of one of those, by its serial number. MG_NOT_FOUND if the body has no such piece.
MG_API mg_status mg_siege_shape_of(mg_siege *siege, mg_body_id body, int32_t serial, mg_fallen_shape *shape);

// Where the blocks are that have stood since the last level was loaded, other than those that edits took away.
// A piece counts as a block, and as destroyed once it is in shards.
typedef struct mg_siege_stats {
  double standing;  // ground nodes included
  double rubble;    // in bodies
  double destroyed; // by a hit, a blast or a break
  double removed;   // fell, and their bodies are gone
} mg_siege_stats;

MG_API mg_status mg_siege_get_stats(const mg_siege *siege, mg_siege_stats *stats);

// Whether the last tick left nothing moving, burning or still to fall. False until a new or loaded siege has ticked.
MG_API mg_status mg_siege_is_at_rest(const mg_siege *siege, bool *is_at_rest);
MG_API mg_status mg_siege_hash(const mg_siege *siege, uint64_t *hash);

// As mg_structure_take_region and mg_structure_put_region, with the sleeping rubble whose
// centres of mass are in the box. Neither wakes any body. A siege takes in a structure's regions too.
MG_API mg_status mg_siege_take_region(mg_siege *siege, const mg_cell *min, const mg_cell *max, mg_bytes *region);
MG_API mg_status mg_siege_put_region(mg_siege *siege, const uint8_t *region, int32_t size, uint32_t mesh_offset,
                                     mg_fault *fault);

MG_END_DECLARATIONS

#endif
