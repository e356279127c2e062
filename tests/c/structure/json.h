// Just enough JSON for the conformance vectors, read in place. A value is a pointer to its first character. Strings
// have no escapes.
#ifndef MG_TEST_JSON_H
#define MG_TEST_JSON_H

#include <stdbool.h>

typedef const char *json;

// The first item of an array, and the one after an item; null past the end.
json json_first(json array);
json json_next(json item);
json json_item(json array, int index);
// Null if the object has no such member.
json json_member(json object, const char *name);
double json_number(json value);
// Whether a value is this string, or the word true, false or null.
bool json_is(json value, const char *word);

#endif
