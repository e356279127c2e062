#ifndef MG_ELASTIC_FAILURE_H
#define MG_ELASTIC_FAILURE_H

#include "elastic/elastic.h"

mg_status mg_elastic_choose_failures(mg_structure *structure, bool *has_acted);

#endif
