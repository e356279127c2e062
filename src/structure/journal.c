// The host's end of the journal. change.c writes it.
#include "structure/state.h"

void mg_structure_keep_journal(mg_structure *structure) { structure->history.keeps_journal = true; }

mg_journal mg_structure_journal(const mg_structure *structure) {
  const mg_history *history = &structure->history;
  bool editing = mg_structure_is_editing(structure);
  return (mg_journal){history->journal.items, editing ? history->open_edits.items[0].entries : history->journal.count};
}

void mg_review_journal(mg_structure *structure) {
  mg_journal journal = mg_structure_journal(structure);
  for (int32_t *at = &structure->history.entries_reviewed; *at < journal.count; ++*at) {
    mg_toppling_note(structure, &journal.entries[*at]);
    mg_strain_note(&structure->graph, &journal.entries[*at]);
  }
}

void mg_structure_drop_journal(mg_structure *structure, int32_t count) {
  mg_history *history = &structure->history;
  assert(count >= 0 && count <= mg_structure_journal(structure).count);
  if (count == 0) return;
  mg_review_journal(structure);
  history->entries_reviewed -= count;
  history->journal.count -= count;
  mg_journal_entry *entries = history->journal.items;
  memmove(entries, entries + count, (size_t)history->journal.count * sizeof *entries);
  MG_EACH(mg_edit_mark, mark, &history->open_edits) mark->entries -= count;
}
