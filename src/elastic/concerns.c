// Which change a siege looks at next, when it has no time for all. Every stale block grows more urgent as it waits, so
// none waits for ever. Only doubts wait until all else is done.
#include "elastic/concerns.h"

// What a wait of one round adds, besides the block's last stress up to 1; and what it adds for a block that is
// pressing.
#define LEAST_GAIN 0.1
#define PRESSING_GAIN 20.0
#define OVERDUE_URGENCY (2.5 * PRESSING_GAIN)

void mg_suspect(mg_elastic *elastic, int32_t block) {
  mg_set_add(&elastic->deciding.stale, block);
  mg_set_add(&elastic->rewritten, block);
  elastic->concerns[block].is_pressing = true;
}

static bool is_unsolved(const mg_deflection *deflection) { return vec_is_zero(deflection->shift); }

// A window solves for a small difference, so new blocks must start where the solved ones beside them would carry them.
static void guess_from(mg_graph *graph, mg_elastic *elastic, int32_t solved) {
  mg_deflection *deflections = elastic->deciding.deflections;
  graph->queue[0] = solved;
  for (int32_t head = 0, count = 1; head < count; head++) {
    const mg_deflection *own = &deflections[graph->queue[head]];
    mg_edges edges = mg_edges_of(graph, graph->queue[head]);
    for (int32_t edge = 0; edge < edges.count; edge++) {
      int32_t next = edges.to[edge];
      if (!mg_is_block(graph, next) || !is_unsolved(&deflections[next]) || elastic->concerns[next].is_guessed) continue;
      mg_vec3 span = vec_sub(mg_center_of(graph, next), mg_center_of(graph, graph->queue[head]));
      deflections[next].shift = vec_add(own->shift, vec_cross(own->turn, span));
      deflections[next].turn = own->turn;
      elastic->concerns[next].is_guessed = true;
      mg_set_add(&elastic->lumps.reshaped, next);
      mg_set_add(&elastic->rewritten, next);
      graph->queue[count++] = next;
    }
  }
}

bool mg_triage(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  mg_elastic *elastic = mg_elastic_of(structure);
  const mg_deflection *deflections = elastic->deciding.deflections;
  int32_t *first = elastic->starts.items;
  MG_EACH(int32_t, block, &elastic->starts) {
    mg_edges edges = mg_edges_of(graph, *block);
    for (int32_t edge = 0; edge < edges.count && is_unsolved(&deflections[*block]); edge++)
      if (!is_unsolved(&deflections[edges.to[edge]])) guess_from(graph, elastic, edges.to[edge]);
    mg_set_add(&elastic->rewritten, *block);
    mg_concern *concern = &elastic->concerns[*block];
    if (concern->is_doubtful && !concern->is_pressing) continue;
    // Blocks that were added lately go first, since someone is watching them.
    double gain = concern->is_pressing ? PRESSING_GAIN * (concern->is_guessed ? 4 : 1) : LEAST_GAIN;
    concern->urgency += (float)(gain + real_min((double)deflections[*block].stress, 1));
    if (concern->urgency <= elastic->concerns[*first].urgency) continue;
    int32_t less_urgent = *first;
    *first = *block, *block = less_urgent;
  }
  if (elastic->starts.count == 0) return false;
  const mg_concern *most = &elastic->concerns[*first];
  return (double)most->urgency > OVERDUE_URGENCY && (most->is_guessed || structure->unsettled_ticks < MG_LONG_CASCADE);
}
