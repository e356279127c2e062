#ifndef MG_ELASTIC_QUERIES_H
#define MG_ELASTIC_QUERIES_H

#include "elastic/elastic.h"

mg_status mg_elastic_find_needs(mg_structure *structure, double margin, double *capacities);
mg_status mg_elastic_note_fitted(mg_structure *structure);

#endif
