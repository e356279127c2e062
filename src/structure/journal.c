// The host's end of the journal. change.c writes it.
#include "structure/state.h"

void mg_structure_keep_journal(mg_structure *structure) { structure->history.keeps_journal = true; }

mg_journal mg_structure_journal(const mg_structure *structure) {
  const mg_history *history = &structure->history;
  bool editing = mg_structure_is_editing(structure);
  return (mg_journal){history->journal.items, editing ? history->open_edits.items[0].entries : history->journal.count};
}

void mg_structure_drop_journal(mg_structure *structure, int32_t count) {
  mg_history *history = &structure->history;
  assert(count >= 0 && count <= mg_structure_journal(structure).count);
  if (count == 0) return;
  history->journal.count -= count;
  mg_journal_entry *entries = history->journal.items;
  memmove(entries, entries + count, (size_t)history->journal.count * sizeof *entries);
  MG_EACH(mg_edit_mark, mark, &history->open_edits) mark->entries -= count;
}
