// The module's allocator: boundary tags (Knuth, TAOCP 2.5), with a list of free blocks for each class of size.
//
// WebAssembly never gives memory back, and most of an engine's is a few great arrays that grow. So a block grows into
// the free space on either side of it, and the heap grows by no more than a block lacks. Of the toolchain's own
// allocators, one does neither, and the other adds 3 kB to the download.
#include "wasm/heap.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

struct mg_block {
  size_t size_before;        // zero for the first
  size_t size_and_use;       // with its header, a multiple of ALIGNMENT; and USED
  mg_block *next, *previous; // on its list, while it is free
};

enum { USED = 1, ALIGNMENT = 2 * sizeof(size_t), HEADER = offsetof(mg_block, next), MOST_BYTES = 0x7fff0000 };
// How many blocks of a request's own class are tried. Any of a higher class fits.
enum { MOST_TRIES = 16 };

static size_t size_of(const mg_block *block) { return block->size_and_use & ~(size_t)USED; }
static mg_block *after(mg_block *block) { return (mg_block *)((char *)block + size_of(block)); }
static mg_block *before(mg_block *block) { return (mg_block *)((char *)block - block->size_before); }
static size_t room_in(const mg_block *block) { return block->size_and_use & USED ? 0 : block->size_and_use; }

// Two to each power of two.
static int class_of(size_t size) {
  int power = 31 - __builtin_clz((uint32_t)size);
  return 2 * power + (int)(size >> (power - 1) & 1);
}

static void set_size(mg_block *block, size_t size, size_t use) {
  block->size_and_use = size | use;
  after(block)->size_before = size;
}

// Takes a block off its list, if it is free. Returns its size then, and otherwise zero.
static size_t claim(mg_heap *heap, mg_block *block) {
  size_t room = room_in(block);
  if (room == 0) return 0;
  *(block->previous ? &block->previous->next : &heap->lists[class_of(room)]) = block->next;
  if (block->next) block->next->previous = block->previous;
  return room;
}

// No two free blocks are ever neighbours.
static void release(mg_heap *heap, mg_block *block) {
  size_t size = size_of(block) + claim(heap, after(block)), ahead = claim(heap, before(block));
  if (ahead > 0) block = before(block);
  set_size(block, size + ahead, 0);
  mg_block **list = &heap->lists[class_of(size + ahead)];
  block->next = *list, block->previous = NULL;
  if (*list) (*list)->previous = block;
  *list = block;
}

// Uses `size` of the `room` that starts at a block, and frees the rest.
static void *use(mg_heap *heap, mg_block *block, size_t room, size_t size) {
  set_size(block, room - size < sizeof(mg_block) ? room : size, USED);
  if (size_of(block) < room) {
    set_size(after(block), room - size, USED);
    release(heap, after(block));
  }
  return (char *)block + HEADER;
}

static bool extend(mg_heap *heap, size_t bytes) {
  if (bytes < sizeof(mg_block)) bytes = sizeof(mg_block);
  if (!heap->grow(bytes)) return false;
  mg_block *added = heap->end;
  set_size(added, bytes, USED);
  heap->end = after(added);
  heap->end->size_and_use = USED;
  release(heap, added);
  return true;
}

static void *allocate(mg_heap *heap, size_t size) {
  for (int list = class_of(size); list < MG_HEAP_CLASSES; list++) {
    mg_block *block = heap->lists[list];
    for (int tries = 0; block && tries < MOST_TRIES; tries++, block = block->next)
      if (size_of(block) >= size) return use(heap, block, claim(heap, block), size);
  }
  size_t last = room_in(before(heap->end));
  if (last < size && !extend(heap, size - last)) return NULL;
  return use(heap, before(heap->end), claim(heap, before(heap->end)), size);
}

static bool start(mg_heap *heap) {
  heap->end = heap->grow(HEADER);
  if (heap->end) heap->end->size_before = 0, heap->end->size_and_use = USED;
  return heap->end;
}

void *mg_heap_reallocate(mg_heap *heap, void *old, size_t bytes) {
  if (bytes > MOST_BYTES || !(heap->end || start(heap))) return NULL;
  size_t size = HEADER + (bytes > 0 ? (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT : ALIGNMENT);
  if (!old) return allocate(heap, size);

  mg_block *block = (mg_block *)((char *)old - HEADER);
  size_t held = size_of(block), onward = held + room_in(after(block)), around = onward + room_in(before(block));
  if (around < size && (char *)block + onward == (char *)heap->end && extend(heap, size - around)) around = size;
  if (around < size) {
    void *moved = allocate(heap, size);
    if (moved) memcpy(moved, old, held - HEADER), release(heap, block);
    return moved;
  }
  size_t room = held + claim(heap, after(block));
  if (room < size) {
    block = before(block);
    room += claim(heap, block);
    memmove((char *)block + HEADER, old, held - HEADER);
  }
  return use(heap, block, room, size);
}

void mg_heap_free(mg_heap *heap, void *block) {
  if (block) release(heap, (mg_block *)((char *)block - HEADER));
}
