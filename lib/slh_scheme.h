/* What SLH-DSA's two halves share. The first byte of `parameters` is the row of SLH_SETS. */
#ifndef HG_SLH_SCHEME_H
#define HG_SLH_SCHEME_H

#include "extracted-c/slh_message.h"
#include "extracted-c/slh_params.h"
#include "lib/prehash.h"
#include "lib/scheme.h"

static inline const SlhSet *hg_slh_set(const hg_alg_info *alg) {
    return &SLH_SETS[alg->parameters[0]];
}

/* Absorbs what comes before the message or its pre-hash. The options have been admitted. */
void hg_slh_absorb_header(Hash *hash, const hg_prehash *prehash, const hg_options *options);

#endif
