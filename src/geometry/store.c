#include "geometry/store.h"

#include "base/hash.h"

static uint64_t key_of(uint32_t kind, const void *source, int32_t size) {
  assert((size_t)size % sizeof(uint64_t) == 0);
  uint64_t key = kind;
  for (const char *at = source; at < (const char *)source + size; at += sizeof(uint64_t)) {
    uint64_t word;
    memcpy(&word, at, sizeof word);
    key = mg_hash_word(key, word);
  }
  return key;
}

mg_shared_geometry *mg_store_find(const mg_geometry_store *store, uint32_t kind, const void *source, int32_t size) {
  int32_t slot = mg_map_get(&store->slots, key_of(kind, source, size));
  mg_shared_geometry *block = slot == MG_NONE ? NULL : store->blocks.items[slot];
  if (!block || block->source_size != size || memcmp(block->source, source, (size_t)size) != 0) return NULL;
  block->users++;
  return block;
}

mg_status mg_store_add(mg_geometry_store *store, uint32_t kind, mg_shared_geometry **block) {
  mg_shared_geometry *added = *block, *same = mg_store_find(store, kind, added->source, added->source_size);
  if (same || mg_pool_make_room(&store->blocks, 1) != MG_OK || mg_map_make_room(&store->slots, 1) != MG_OK) {
    mg_free(added);
    *block = same;
    return same ? MG_OK : MG_OUT_OF_MEMORY;
  }
  added->users = 1;
  added->key = key_of(kind, added->source, added->source_size);
  added->slot = MG_NONE;
  if (mg_map_get(&store->slots, added->key) != MG_NONE) return MG_OK;
  added->slot = mg_pool_take(&store->blocks);
  store->blocks.items[added->slot] = added;
  mg_map_set(&store->slots, added->key, added->slot);
  return MG_OK;
}

void mg_store_release(mg_geometry_store *store, mg_shared_geometry *block) {
  assert(block->users > 0);
  if (--block->users > 0) return;
  if (block->slot != MG_NONE) {
    assert(store->blocks.items[block->slot] == block && mg_map_get(&store->slots, block->key) == block->slot);
    mg_map_remove(&store->slots, block->key);
    mg_pool_release(&store->blocks, block->slot);
  }
  mg_free(block);
}

void mg_store_release_mesh(mg_geometry_store *store, const mg_mesh *mesh) {
  mg_mesh_slot *slot = &store->meshes.items[mg_id_index(*(const mg_mesh_id *)mesh)];
  assert(slot->mesh == mesh && slot->users > slot->holds);
  if (--slot->users > 0) return;
  mg_mesh_release(slot->mesh);
  slot->mesh = NULL;
  mg_pool_retire(&store->meshes, slot);
}

void mg_store_free(mg_geometry_store *store) {
  MG_EACH(const mg_mesh_slot, slot, &store->meshes) mg_mesh_release(slot->mesh);
  mg_pool_free(&store->meshes);
  assert(mg_pool_size(&store->blocks) == 0);
  mg_pool_free(&store->blocks);
  mg_map_free(&store->slots);
}
