/* A key's range of indices: the only code that calls a store. */
#ifndef HG_STATE_H
#define HG_STATE_H

#include "lib/key.h"

/* Spends the index to sign at, and prepares `draft` for it. Only after HG_OK may it be signed. */
hg_error hg_state_spend(hg_key *key, hg_draft *draft, const hg_options *options);

#endif
