#ifndef MG_BASE_STATUS_H
#define MG_BASE_STATUS_H

#include "mangonel/base.h"

// Returns from the enclosing function with the status of `call`, unless that is MG_OK.
#define MG_TRY(call)                                                                                                   \
  do {                                                                                                                 \
    mg_status status_ = (call);                                                                                        \
    if (status_ != MG_OK) return status_;                                                                              \
  } while (0)

#endif
