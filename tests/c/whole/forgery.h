// Files that lie, with a right size and checksum.
#ifndef MG_TEST_FORGERY_H
#define MG_TEST_FORGERY_H

#include "base/files/archive.h"
#include "whole/subject.h"

enum { EVERY_ROW = -1, EXTREMES = 20, FORGEABLE_SAVES = 13 };

// Rows and parts are taken modulo how many the column has.
typedef struct forgery {
  int32_t column, row, part;
  double value;
} forgery;

// Values at and beyond the ends of the ranges that saves allow.
extern const double EXTREME_VALUES[EXTREMES];

// Mends the size and the checksum of bytes that are long enough to have them.
void seal(mg_bytes file);
// False if the file's columns cannot be read, or it has no such column.
bool forge(mg_bytes file, forgery lie, mg_bytes *forged);
// Saves from the scripted scenes, which between them have tables of every kind.
mg_bytes forgeable_save(int32_t index);
// Checks that a file is refused, or gives an engine that runs soundly and whose own saves load. True for the latter.
bool is_loaded_soundly(mg_bytes file);

#endif
