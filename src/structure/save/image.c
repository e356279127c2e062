// Taking a snapshot of a structure.
#include "structure/save/image.h"

#include "base/status.h"
#include "geometry/meshes/mesh.h"

static void destroy(mg_image *opening) {
  mg_structure_image *image = (mg_structure_image *)opening;
  for (int32_t i = 0; i < image->regions.count; i++) mg_release_image(image->regions.items[i]);
  MG_EACH(const mg_piece, piece, &image->pieces) mg_solid_release(piece->solid);
  mg_mesh_release(image->ground.heights);
  mg_free(image->regions.items);
  mg_free(image->pieces.items);
  mg_free(image->weak_pairs.items);
  mg_seams_free(&image->seams);
  mg_free(image);
}

static mg_status take_image(mg_structure *structure, mg_snapshot *snapshot) {
  mg_graph *graph = &structure->graph;
  if (mg_structure_is_editing(structure)) return MG_CONFLICT;
  mg_structure_image *image = mg_alloc(1, sizeof *image);
  if (!image) return MG_OUT_OF_MEMORY;
  snapshot->image = &image->image;
  image->image.destroy = destroy;
  image->def = structure->def;
  image->ground = structure->ground;
  mg_mesh_retain(image->ground.heights);
  image->weak_pairs_hash = structure->weak_pairs_hash;
  image->next_serial = graph->pieces.next_serial;
  image->node_count = graph->node_count;
  image->burden_count = structure->burdens.count;
  MG_EACH(const mg_hub, hub, &graph->hubs) {
    image->hub_count += hub->ends.count > MG_FACES;
    if (hub->ends.count > image->most_ends) image->most_ends = hub->ends.count;
  }

  if (graph->annex) MG_TRY(structure->model->find_changed_rows(structure));
  MG_TRY(mg_seams_add_all(&image->seams, &structure->seams));
  MG_TRY(mg_array_copy(&image->weak_pairs, &structure->weak_pairs));
  MG_TRY(mg_array_copy(&image->pieces, &graph->pieces.defined));
  MG_EACH(const mg_piece, piece, &image->pieces) mg_solid_retain(piece->solid);
  MG_TRY(mg_array_ensure(&image->regions, graph->lattice.regions.count));
  for (int32_t i = 1; i < graph->lattice.regions.count; i++) {
    mg_region *region = &graph->lattice.regions.items[i];
    MG_TRY(mg_refresh_image(graph, region));
    if (graph->annex && !region->image->rows) MG_TRY(structure->model->copy_rows(structure, region));
    region->image->users++;
    mg_array_push(&image->regions, region->image);
  }
  return MG_OK;
}

// The elastic model keeps state in bonds, and changes all of that with each solve.
void mg_snapshot_structure(mg_writer *writer, mg_structure *structure, mg_snapshot *snapshot) {
  if (!snapshot || (structure->graph.annex && structure->graph.pieces.count > 0)) {
    mg_write_structure(writer, structure);
  } else {
    writer->status = take_image(structure, snapshot);
  }
}

static void fill(void *engine, mg_snapshot *snapshot) {
  mg_structure *structure = engine;
  mg_snapshot_structure(&snapshot->writer, structure, snapshot);
  if (structure->model->write && !snapshot->image) structure->model->write(&snapshot->writer, structure, false);
}

mg_status mg_structure_snapshot(mg_structure *structure, mg_snapshot **snapshot) {
  return structure->toppling.is_allowed ? MG_CONFLICT : mg_snapshot_take(structure, MG_FILE_STRUCTURE, fill, snapshot);
}
