#include "structure/json.h"

#include <stdlib.h>
#include <string.h>

static json past_spaces(json at) { return at + strspn(at, " "); }

// The comma, colon or bracket that follows a value.
static json end_of(json at) {
  for (int depth = 0; depth > 0 || !strchr(",:]}", *at); at++) {
    if (*at == '"') at = strchr(at + 1, '"');
    depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
  }
  return at;
}

json json_first(json array) {
  json first = past_spaces(array + 1);
  return *first == ']' || *first == '}' ? NULL : first;
}

json json_next(json item) {
  json end = end_of(item);
  return *end == ',' || *end == ':' ? past_spaces(end + 1) : NULL;
}

json json_item(json array, int index) {
  json item = json_first(array);
  for (; item && index > 0; index--) item = json_next(item);
  return item;
}

json json_member(json object, const char *name) {
  for (json key = json_first(object); key; key = json_next(json_next(key))) {
    if (json_is(key, name)) return json_next(key);
  }
  return NULL;
}

double json_number(json value) { return strtod(value, NULL); }

bool json_is(json value, const char *word) {
  size_t length = strlen(word);
  if (*value != '"') return strncmp(value, word, length) == 0;
  return strncmp(value + 1, word, length) == 0 && value[length + 1] == '"';
}
