// Going back in place: by changing what differs from an image, or else by taking over a structure that was built anew.
#include "base/status.h"
#include "geometry/meshes/mesh.h"
#include "structure/edit/def.h"
#include "structure/save/image.h"

// Reverting gives every hub room for the edges of the largest. Past so many in all, building anew takes less memory.
enum { MOST_RESERVED_ENDS = 1 << 22 };

static bool look_alike(const mg_graph *one, int32_t node, const mg_graph *other, int32_t twin) {
  const mg_makeup *a = mg_makeup_of(one, node), *b = mg_makeup_of(other, twin);
  return one->tag[node] == other->tag[twin] && a->condition.damage == b->condition.damage &&
         mg_same_material(&a->material, &b->material);
}

static bool regions_look_alike(const mg_graph *one, const mg_region *region, const mg_graph *other,
                               const mg_region *twin) {
  for (int32_t slot = 0; slot < MG_SLOTS; slot++) {
    const mg_brick *a = &one->lattice.bricks.items[region->bricks[slot]];
    const mg_brick *b = &other->lattice.bricks.items[twin->bricks[slot]];
    if (a->filled != b->filled) return false;
    for (uint64_t bits = a->filled; bits; bits &= bits - 1) {
      if (!look_alike(one, a->nodes[__builtin_ctzll(bits)], other, b->nodes[__builtin_ctzll(bits)])) return false;
    }
  }
  return true;
}

mg_status mg_structure_take_over(mg_structure *structure, mg_structure *fresh) {
  const mg_lattice *old = &structure->graph.lattice;
  mg_lattice *lattice = &fresh->graph.lattice;
  MG_TRY(mg_structure_prepare_replacement(structure, fresh));
  lattice->revision = old->revision;
  lattice->forgotten_until = lattice->tidied_at = old->forgotten_until;
  MG_EACH(mg_region, region, &lattice->regions) {
    const mg_region *before = &old->regions.items[mg_lattice_find_region(old, region->at)];
    bool is_alike = regions_look_alike(&structure->graph, before, &fresh->graph, region);
    region->revision = is_alike ? before->revision : ++lattice->revision;
    region->bounded_at = region->digested_at = 0;
  }
  fresh->graph.ratings += structure->graph.ratings + 1;
  fresh->host = structure->host;
  mg_swap_bytes(structure, fresh, sizeof *structure);
  return MG_OK;
}

static mg_status rebuild(mg_structure *structure, const mg_structure_image *image, mg_reader *hosting) {
  mg_structure *fresh;
  MG_TRY(mg_structure_create(&image->def, &fresh));
  fresh->ground = image->ground;
  mg_mesh_retain(fresh->ground.heights);
  mg_status status = mg_revert_to_image(fresh, image, false);
  if (status == MG_OK && hosting) status = mg_read_hosting(hosting, fresh, false);
  if (status == MG_OK && fresh->graph.annex) status = fresh->model->find_changed_rows(fresh);
  if (status == MG_OK && fresh->graph.annex) fresh->model->revert_rows(fresh);
  if (status == MG_OK) status = mg_structure_take_over(structure, fresh);
  mg_structure_destroy(fresh);
  return status;
}

// It needs no memory, since the arrays take over the reader's rows. A block may enter or leave `strained` with its load
// as it was.
static mg_status read_hosting_again(mg_reader *reader, mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  mg_array_free(&structure->history.journal);
  mg_free(structure->toppling.topples.items);
  mg_free(structure->toppling.anchors.items);
  structure->toppling = (mg_toppling){0};
  mg_graph_question_strained(graph);
  mg_set_clear(&graph->strained);
  mg_set_clear(&graph->suspects);
  mg_status status = mg_read_hosting(reader, structure, false);
  assert(status == MG_OK);
  mg_graph_question_strained(graph);
  return status;
}

mg_status mg_structure_go_back(mg_structure *structure, const mg_image *image, mg_reader *hosting) {
  const mg_structure_image *wanted = (const mg_structure_image *)image;
  bool is_alike = structure->ground.heights == wanted->ground.heights &&
                  mg_structure_def_hash(&structure->def) == mg_structure_def_hash(&wanted->def);
  int32_t hubs = structure->graph.hubs.count;
  bool has_hubs = hubs >= wanted->hub_count && (int64_t)hubs * wanted->most_ends <= MOST_RESERVED_ENDS;
  if (!is_alike || !has_hubs) return rebuild(structure, wanted, hosting);
  if (structure->graph.annex) MG_TRY(structure->model->find_changed_rows(structure));
  MG_TRY(mg_revert_to_image(structure, wanted, true));
  mg_status status = hosting ? read_hosting_again(hosting, structure) : MG_OK;
  if (structure->graph.annex) structure->model->revert_rows(structure);
  return status;
}

mg_status mg_structure_restore(mg_structure *structure, const mg_moment *moment, mg_fault *fault) {
  mg_reader reader;
  mg_structure *fresh;
  const mg_image *image = mg_image_of(moment);
  if (structure->toppling.is_allowed || mg_structure_is_editing(structure)) return MG_CONFLICT;
  if (image && moment->snapshot->kind == MG_FILE_STRUCTURE) return mg_structure_go_back(structure, image, NULL);
  MG_TRY(mg_read_lone_structure(&reader, mg_reader_open_moment(&reader, moment, MG_FILE_STRUCTURE, fault), &fresh));
  mg_status status = mg_structure_take_over(structure, fresh);
  mg_structure_destroy(fresh);
  return status;
}
