// Solving a large structure through a window: the blocks round a change, with all the rest as lumps that move rigidly.
// Engineers call this submodelling. What is solved for is the difference from the last whole solution, so the lumps'
// error is a share of what has changed since. That difference is judged, and then dropped.
#include "elastic/window.h"

#include "base/status.h"
#include "elastic/assemble.h"
#include "elastic/concerns.h"
#include "elastic/multigrid/springs.h"

// A window grows to the first of these, and on to the second if it must to surround its first lump.
enum { USUAL_BLOCKS = 1500, MOST_BLOCKS = 6000 };
// A structure is solved whole if its lumps average fewer blocks, or if more of its deflections are guesses.
enum { LEAST_BLOCKS_PER_LUMP = 8, MOST_GUESSED = 512 };
// Lumps are stiffer than their blocks, and may hide some of a stress. So a window's verdict on more than this much is
// checked by a whole solve, if a step of that fits in a tick.
#define DOUBTFUL_STRESS 0.5
enum { MOST_CHECKED_BLOCKS = 40000 };

// How much more a new load may stress a corner than it does a plain section nearby.
#define CONCENTRATION 2.5

// ---- Opening

static mg_status visit(mg_lumps *lumps, mg_int_array *order, int32_t index) {
  if (index == MG_NONE || lumps->pool.items[index].visit == lumps->visits) return MG_OK;
  MG_TRY(mg_array_make_room(order, 1));
  lumps->pool.items[index].visit = lumps->visits;
  lumps->pool.items[index].place = order->count;
  mg_array_push(order, index);
  return MG_OK;
}

static mg_lump *lump_at(const mg_elastic *elastic, int32_t place) {
  return &elastic->lumps.pool.items[elastic->window.order.items[place]];
}

// Lists the lumps of a block's structure, nearest first, and decides whether a window suits it.
static mg_status survey(mg_structure *structure, int32_t start, bool *suits, bool *needs_solve) {
  mg_elastic *elastic = mg_elastic_of(structure);
  mg_lumps *lumps = &elastic->lumps;
  mg_window *window = &elastic->window;
  int32_t blocks = 0, guessed = 0, stale = 0;
  bool is_held = false;
  MG_TRY(mg_lumps_update(&structure->graph, lumps));
  lumps->visits++;
  window->order.count = 0;
  MG_TRY(visit(lumps, &window->order, lumps->members.items[start].lump));
  for (int32_t place = 0; place < window->order.count; place++) {
    mg_lump *lump = lump_at(elastic, place);
    MG_TRY(mg_lump_measure(structure, lump));
    MG_EACH(const mg_lump_contact, contact, &lump->contacts) MG_TRY(visit(lumps, &window->order, contact->other));
    if (blocks < (place <= lump_at(elastic, 0)->contacts.count ? MOST_BLOCKS : USUAL_BLOCKS))
      window->lump_count = place + 1;
    blocks += lump->count, guessed += lump->guessed_count, is_held |= lump->is_held;
  }
  if (blocks <= MG_LARGE_STRUCTURE || blocks < LEAST_BLOCKS_PER_LUMP * window->order.count) return MG_OK;
  MG_EACH(const int32_t, block, &elastic->starts) {
    if (mg_lump_of(lumps, *block)->visit != lumps->visits) continue;
    stale++;
    if (is_held) mg_set_remove(&elastic->deciding.stale, *block), mg_set_add(&elastic->rewritten, *block);
  }
  *needs_solve = !is_held;
  window->whole_count = blocks;
  const mg_concern *concern = &elastic->concerns[start];
  *suits =
      !is_held && guessed <= MOST_GUESSED && stale <= blocks / 2 && (concern->is_pressing || !concern->is_doubtful);
  // Rods may lead from it to more lumps than a window holds.
  mg_edges edges = mg_edges_of(&structure->graph, start);
  for (int32_t edge = 0; edge < edges.count; edge++) *suits &= !mg_is_beyond_window(elastic, edges.to[edge]);
  return MG_OK;
}

static bool is_inside(const mg_elastic *elastic, const mg_lump *lump) {
  return lump->place < elastic->window.lump_count;
}

// The far end must be ground, or a lump that is outside.
static mg_status add_link(mg_elastic *elastic, const mg_lump *body, const mg_lump_contact *contact) {
  mg_window *window = &elastic->window;
  const mg_lump *beyond = mg_lump_of(&elastic->lumps, contact->ends[1]);
  mg_vec3 span = beyond ? vec_sub(beyond->origin, body->origin) : VEC_ZERO;
  int32_t to = beyond ? window->block_count + beyond->place - window->lump_count : elastic->members.count;
  MG_TRY(mg_array_make_room(&window->links, 1));
  mg_array_push(
      &window->links,
      (mg_window_link){mg_link_of_sum(contact->springs, span, to, (float)contact->springs.stiffness), *contact});
  return MG_OK;
}

static mg_status link_block(const mg_structure *structure, mg_window_body *body) {
  const mg_graph *graph = &structure->graph;
  mg_elastic *elastic = mg_elastic_of(structure);
  mg_edges edges = mg_edges_of(graph, body->node);
  for (int32_t edge = 0; edge < edges.count; edge++) {
    if (!mg_is_beyond_window(elastic, edges.to[edge])) continue;
    mg_elastic_joint joint = mg_joint_at(graph, elastic->deciding.deflections, body->node, edge);
    mg_lump_contact contact = mg_contact_at(&elastic->lumps, &joint);
    mg_lump alone = {.origin = mg_center_of(graph, body->node)};
    alone.centroid = alone.origin;
    mg_contact_add(structure, joint, &alone, &contact, &body->load);
    MG_TRY(add_link(elastic, &alone, &contact));
  }
  return MG_OK;
}

static mg_status link_lump(mg_elastic *elastic, const mg_lump *lump, mg_window_body *body) {
  body->load = lump->load, body->peak = lump->peak;
  MG_EACH(const mg_lump_contact, contact, &lump->contacts) {
    if (contact->other == MG_NONE || elastic->lumps.pool.items[contact->other].place > lump->place)
      MG_TRY(add_link(elastic, lump, contact));
  }
  return MG_OK;
}

// The hierarchy merges bodies by their cells, so a lump is given that of its tile, and is nudged to where it is.
static void place_member(const mg_graph *graph, mg_elastic *elastic, int32_t member) {
  mg_level *level = elastic->hierarchy.levels;
  mg_vec3 at = mg_center_of(graph, elastic->members.items[member].node);
  mg_cell cell = mg_cell_holding(at), home = mg_cell_holding(lump_at(elastic, 0)->origin);
  int bits = member < elastic->window.block_count ? 0 : MG_LUMP_BITS;
  mg_cell center = {(cell.x >> bits) - (home.x >> bits), (cell.y >> bits) - (home.y >> bits),
                    (cell.z >> bits) - (home.z >> bits)};
  level->centers.items[member] = center;
  mg_array_push(&level->nudges, lanes_of(vec_sub(at, vec(home.x + center.x, home.y + center.y, home.z + center.z))));
}

// The members are the blocks inside, and then the first block of each lump outside, which stands for it.
static mg_status gather(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  mg_elastic *elastic = mg_elastic_of(structure);
  mg_window *window = &elastic->window;
  int32_t count = 0;
  for (int32_t place = 0; place < window->order.count; place++) {
    MG_EACH_LUMP_BLOCK(block, &elastic->lumps, lump_at(elastic, place)) {
      graph->queue[count++] = block;
      if (place >= window->lump_count) break;
      window->block_count = count;
    }
  }
  MG_TRY(mg_make_members(structure, count, window->block_count));
  MG_TRY(mg_array_renew(&elastic->hierarchy.levels->nudges, count));
  MG_TRY(mg_array_reserve(&window->bodies, count));
  elastic->hierarchy.spacing = 1;
  window->links.count = 0;
  for (int32_t member = 0; member < count; member++) {
    int32_t node = elastic->members.items[member].node;
    const mg_deflection *deflection = &elastic->deciding.deflections[node];
    const mg_lump *lump = mg_lump_of(&elastic->lumps, node);
    mg_array_push(&window->bodies,
                  (mg_window_body){node, (double)deflection->stress, .shift = deflection->shift, deflection->turn});
    mg_window_body *body = &window->bodies.items[member];
    place_member(graph, elastic, member);
    body->links.first = window->links.count;
    MG_TRY(is_inside(elastic, lump) ? link_block(structure, body) : link_lump(elastic, lump, body));
    body->links.end = window->links.count;
  }
  return MG_OK;
}

mg_status mg_open_window(mg_structure *structure, int32_t start, bool *needs_solve) {
  bool suits = false, has_paused = mg_elastic_of(structure)->deciding.deflections[start].iterations > 0;
  *needs_solve = true;
  if (mg_is_large_siege(structure) && !has_paused) MG_TRY(survey(structure, start, &suits, needs_solve));
  return suits ? gather(structure) : MG_OK;
}

bool mg_is_beyond_window(const mg_elastic *elastic, int32_t node) {
  const mg_lump *lump = mg_lump_of(&elastic->lumps, node);
  return lump && !is_inside(elastic, lump);
}

// ---- Solving

typedef struct motion {
  mg_vec3 shift, turn;
} motion;

// How far a member has moved since the window was opened, at the end of an arm.
static motion motion_at(const mg_elastic *elastic, int32_t member, f4 arm) {
  if (member == elastic->window.bodies.count) return (motion){0};
  const mg_window_body *body = &elastic->window.bodies.items[member];
  const mg_deflection *now = &elastic->deciding.deflections[body->node];
  mg_vec3 turn = vec_sub(now->turn, body->turn);
  return (motion){vec_add(vec_sub(now->shift, body->shift), vec_cross(turn, vec_of_lanes(arm))), turn};
}

static mg_six strain_of(const mg_elastic *elastic, int32_t from, const mg_link *link) {
  motion own = motion_at(elastic, from, link->own), other = motion_at(elastic, link->to, link->other);
  return (mg_six){lanes_of(vec_sub(other.shift, own.shift)), lanes_of(vec_sub(other.turn, own.turn))};
}

void mg_measure_window(mg_elastic *elastic) {
  const mg_window *window = &elastic->window;
  mg_six *residual = elastic->hierarchy.levels->residual;
  for (int32_t from = 0; from < window->bodies.count; from++) {
    const mg_window_body *body = &window->bodies.items[from];
    residual[from] = six_add(residual[from], (mg_six){lanes_of(body->load.force), lanes_of(body->load.moment)});
    for (int32_t at = body->links.first; at < body->links.end; at++) {
      const mg_link *link = &window->links.items[at].link;
      mg_six load = link_resist(link, strain_of(elastic, from, link));
      residual[from] = six_add(residual[from], six_load_from(load, link->own));
      residual[link->to] = six_sub(residual[link->to], six_load_from(load, link->other));
    }
  }
}

// ---- Judging

static double stress_from(mg_joint_demand demand, mg_strengths strengths) {
  return real_max(mg_ratio(demand.compression, strengths.compression),
                  real_max(mg_ratio(demand.tension, strengths.tension), mg_ratio(demand.shear, strengths.shear)));
}

// What a link's new load may ask of the joints of a section with that area, taking it for a beam's.
static mg_joint_demand added_demand(const mg_elastic *elastic, int32_t from, const mg_window_link *link, double area) {
  const mg_lump_contact *contact = &link->contact;
  mg_six strain = strain_of(elastic, from, &link->link), load = link_resist(&link->link, strain);
  mg_vec3 force = vec_scale(vec_of_lanes(load.along), CONCENTRATION / area);
  double pull = vec_dot(force, contact->normal), energy = vec_dot(vec_of_lanes(strain.about), vec_of_lanes(load.about));
  double bending = CONCENTRATION * sqrt(3 * contact->springs.stiffness * fabs(energy) * contact->area / area) / area;
  return (mg_joint_demand){bending - pull, bending + pull, vec_length(vec_add_scaled(force, contact->normal, -pull)), 0,
                           0};
}

static double neck_across(const mg_lump *lump, mg_vec3 normal) {
  return fabs(normal.x) > 0.5 ? lump->necks.x : fabs(normal.y) > 0.5 ? lump->necks.y : lump->necks.z;
}

static void estimate_link(const mg_graph *graph, mg_elastic *elastic, int32_t from, const mg_window_link *link) {
  const mg_lump_contact *contact = &link->contact;
  mg_joint_demand demand = added_demand(elastic, from, link, contact->area);
  demand.compression += contact->most.compression, demand.tension += contact->most.tension,
      demand.shear += contact->most.shear;
  for (int side = 0; side < (contact->other == MG_NONE ? 1 : 2); side++) {
    int32_t member = side ? link->link.to : from;
    mg_window_body *body = &elastic->window.bodies.items[member];
    const mg_lump *lump = member < elastic->window.block_count ? NULL : mg_lump_of(&elastic->lumps, body->node);
    mg_strengths strengths = lump ? lump->least : mg_strengths_of(mg_makeup_of(graph, body->node));
    double stress = stress_from(demand, strengths), neck = lump ? neck_across(lump, contact->normal) : 0;
    body->before += stress_from(contact->most, strengths), body->after += stress;
    if (lump && neck < contact->area)
      stress = real_max(stress, lump->peak + stress_from(added_demand(elastic, from, link, neck), strengths));
    if (stress > body->worst) body->worst = stress, body->suspect = contact->ends[side];
    // A crack may open under any change of load.
    if (contact->is_cracked) body->peak = real_max(body->peak, MG_NEAR_FAILURE);
  }
}

// Asks for windows wherever more load may have brought blocks near failure: at a link, or at a neck within a lump.
static void find_suspects(const mg_graph *graph, mg_elastic *elastic) {
  const double least_growth = 1.01;
  const mg_window *window = &elastic->window;
  for (int32_t member = 0; member < window->bodies.count; member++) {
    const mg_window_body *body = &window->bodies.items[member];
    for (int32_t at = body->links.first; at < body->links.end; at++)
      estimate_link(graph, elastic, member, &window->links.items[at]);
    if (!(body->after > least_growth * body->before)) continue;
    double stress = real_max(body->worst, body->peak * real_min(body->after / body->before, 2));
    if (stress > MG_NEAR_FAILURE) mg_suspect(elastic, body->suspect);
  }
}

void mg_narrow_window(mg_structure *structure, bool is_solved) {
  mg_elastic *elastic = mg_elastic_of(structure);
  const mg_window *window = &elastic->window;
  bool has_new_load = false;
  int32_t count = 0;
  for (int32_t member = 0; member < window->block_count; member++) {
    const mg_window_body *body = &window->bodies.items[member];
    if (body->links.end > body->links.first) continue;
    has_new_load |= elastic->concerns[body->node].has_new_load;
    elastic->members.items[count++] = elastic->members.items[member];
  }
  if (is_solved && has_new_load) find_suspects(&structure->graph, elastic);
  elastic->members.count = count;
}

void mg_doubt_window(mg_elastic *elastic, int32_t start) {
  double peak = 0;
  MG_EACH(const mg_member, member, &elastic->members)
    peak = real_max(peak, (double)elastic->deciding.deflections[member->node].stress);
  if (peak <= DOUBTFUL_STRESS || elastic->window.whole_count > MOST_CHECKED_BLOCKS) return;
  mg_set_add(&elastic->deciding.stale, start);
  elastic->concerns[start].is_doubtful = true;
}

void mg_close_window(mg_elastic *elastic) {
  mg_window *window = &elastic->window;
  MG_EACH(const mg_window_body, body, &window->bodies) {
    elastic->deciding.deflections[body->node].shift = body->shift;
    elastic->deciding.deflections[body->node].turn = body->turn;
  }
  window->bodies.count = 0;
}
