// The host's end of the journal. change.c writes it.
#include "structure/edit/journal.h"

#include "structure/state/state.h"

void mg_structure_keep_journal(mg_structure *structure) { structure->history.keeps_journal = true; }

mg_journal mg_structure_journal(const mg_structure *structure) {
  const mg_history *history = &structure->history;
  bool editing = mg_structure_is_editing(structure);
  return (mg_journal){history->journal.items, editing ? history->open_edits.items[0].entries : history->journal.count};
}

static void suspect(mg_structure *structure, mg_cell cell, bool is_urgent) {
  int32_t node = mg_lattice_get(&structure->graph.lattice, cell);
  if (!mg_is_block(&structure->graph, node)) return;
  mg_set_add(&structure->graph.suspects, node);
  structure->toppling.is_urgent |= is_urgent;
}

static void note_suspects(mg_structure *structure, const mg_journal_entry *entry) {
  if (!structure->toppling.is_allowed || entry->kind == MG_ENTRY_BLAST) return;
  bool is_slight = entry->kind == MG_ENTRY_CRACKED && structure->toppling.holds_nothing;
  bool is_urgent = !is_slight && entry->cause != MG_CAUSE_FLOATING && entry->cause != MG_CAUSE_OVERLOADED &&
                   entry->cause != MG_CAUSE_TOPPLED;
  suspect(structure, entry->cell, is_urgent);
  if (entry->kind == MG_ENTRY_STRUT || entry->kind == MG_ENTRY_BOND || entry->kind == MG_ENTRY_PARTED)
    suspect(structure, entry->other, is_urgent);
  for (int face = 0; face < MG_FACES; face++) {
    if (entry->faces >> face & 1) suspect(structure, mg_cell_beyond(entry->cell, face), is_urgent);
  }
}

static void note_strain(mg_graph *graph, const mg_journal_entry *entry) {
  int32_t node = entry->kind == MG_ENTRY_ADDED ? mg_lattice_get(&graph->lattice, entry->cell) : MG_NO_NODE;
  if (!node) return;
  mg_set_remove(&graph->strained, node);
  mg_set_add(&graph->crossed, node);
}

void mg_review_journal(mg_structure *structure) {
  mg_journal journal = mg_structure_journal(structure);
  for (int32_t *at = &structure->history.entries_reviewed; *at < journal.count; ++*at) {
    note_suspects(structure, &journal.entries[*at]);
    note_strain(&structure->graph, &journal.entries[*at]);
  }
}

void mg_structure_drop_journal(mg_structure *structure, int32_t count) {
  mg_history *history = &structure->history;
  assert(count >= 0 && count <= mg_structure_journal(structure).count);
  if (count == 0) return;
  mg_review_journal(structure);
  assert(history->entries_reviewed >= count);
  history->entries_reviewed -= count;
  history->journal.count -= count;
  mg_journal_entry *entries = history->journal.items;
  memmove(entries, entries + count, (size_t)history->journal.count * sizeof *entries);
  MG_EACH(mg_edit_mark, mark, &history->open_edits) mark->entries -= count;
}
