#ifndef MG_ELASTIC_SAVE_H
#define MG_ELASTIC_SAVE_H

#include "elastic/elastic.h"

mg_status mg_elastic_copy(const mg_structure *structure, mg_structure *copy);
void mg_elastic_write(mg_writer *writer, mg_structure *structure, bool keeps_burdens);
mg_status mg_elastic_read(mg_reader *reader, mg_structure *structure);
mg_status mg_elastic_find_changed_rows(mg_structure *structure);
mg_status mg_elastic_copy_rows(const mg_structure *structure, const mg_region *region);
void mg_elastic_revert_rows(mg_structure *structure);

#endif
