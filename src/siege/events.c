#include "siege/siege.h"

void mg_siege_emit(mg_siege *siege, mg_siege_event event) {
  if (mg_array_make_room(&siege->events, 1) == MG_OK) mg_array_push(&siege->events, event);
}

void mg_siege_events_begin_tick(mg_siege *siege) {
  int32_t told = siege->events_told;
  if (told == 0) return;
  siege->events.count -= told;
  memmove(siege->events.items, siege->events.items + told, (size_t)siege->events.count * sizeof(mg_siege_event));
  siege->events_told = 0;
}

mg_status mg_siege_get_events(const mg_siege *siege, mg_siege_event_list *events) {
  *events = (mg_siege_event_list){siege->events.items, siege->events_told};
  return MG_OK;
}
