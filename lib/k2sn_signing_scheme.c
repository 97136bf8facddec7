/* K2SN-MSS as an hg_signing_scheme. Its signer is one hg_tree, and its memo is the prefix that was
 * hashed with the message, followed by the digest. */
#include <stdlib.h>
#include <string.h>

#include "extracted-c/k2sn.h"
#include "extracted-c/k2sn_params.h"
#include "extracted-c/shake256.h"
#include "lib/signing_scheme.h"
#include "lib/tree.h"
#include "lib/wipe.h"

#define DIGEST_BYTES 32

_Static_assert(K2SN_PREFIX_BYTES + DIGEST_BYTES <= sizeof((hg_draft *)0)->memo, "the memo fits");

static void close_signer(void *signer) {
    hg_tree_end(signer);
    hg_secret_free(signer, sizeof(hg_tree));
}

static void *open_signer(const hg_alg_info *alg, const uint8_t *seed,
                         const hg_traversal *traversal) {
    hg_tree *tree = hg_secret_allocate(sizeof *tree);
    if (tree == NULL) {
        return NULL;
    }
    k2sn_signer(&tree->signer, &K2SN_SETS[alg->parameters[0]], Form_Laned, seed);
    if (hg_tree_start(tree, traversal) != HG_OK) {
        close_signer(tree);
        return NULL;
    }
    return tree;
}

static hg_error generate(void *signer, uint8_t *public_key, const hg_options *options) {
    hg_tree *tree = signer;
    uint8_t root[K2SN_NODE_BYTES];
    hg_error error = hg_lone_tree_root(tree, root, options);
    if (error == HG_OK) {
        k2sn_public_key(public_key, &tree->signer.instance, root);
    }
    return error;
}

static void save_cache(const void *signer, const char *cache) {
    hg_lone_tree_save(signer, cache);
}

/* The authentication path ends the signature. */
static size_t path_bytes(const hg_tree *tree) {
    return (size_t)K2SN_NODE_BYTES * tree->signer.instance.height;
}

static hg_error prepare(void *signer, const char *cache, hg_draft *draft,
                        const hg_options *options) {
    uint8_t *path = draft->signature + draft->length - path_bytes(signer);
    return hg_lone_tree_path(signer, cache, (uint32_t)draft->index, path, options);
}

static hg_error digest_message(uint8_t *digest, const hg_draft *draft, const uint8_t *prefix,
                               hg_message *message) {
    Shake256 sponge;
    k2sn_digest_start(&sponge, draft->public_key, prefix);
    hg_error error = hg_message_pour(message, hg_hash_sink(&sponge), NULL, draft->options);
    shake256_finish(digest, DIGEST_BYTES, &sponge);
    return error;
}

static hg_error sign(const void *signer, hg_draft *draft, hg_message *message) {
    const hg_tree *tree = signer;
    uint32_t index = (uint32_t)draft->index;
    uint8_t *prefix = draft->memo;
    uint8_t *digest = draft->memo + K2SN_PREFIX_BYTES;
    k2sn_prefix(prefix, &tree->signer, index);
    hg_error error = digest_message(digest, draft, prefix, message);
    if (error == HG_OK) {
        uint8_t path[MAX_HEIGHT * K2SN_NODE_BYTES];
        size_t length = path_bytes(tree);
        memcpy(path, draft->signature + draft->length - length, length);
        k2sn_sign_digest(draft->signature, draft->length, &tree->signer, index, digest, path,
                         length);
    }
    return error;
}

static bool check(const hg_draft *draft) {
    /* k2sn_verify_digest does not look at R, which a verifier will hash. */
    return memcmp(draft->signature, draft->memo, K2SN_PREFIX_BYTES) == 0 &&
           k2sn_verify_digest(Form_Laned, draft->public_key, K2SN_PUBLIC_KEY_BYTES,
                              draft->memo + K2SN_PREFIX_BYTES, draft->signature, draft->length);
}

const hg_signing_scheme hg_k2sn_signing_scheme = {
    .open = open_signer,
    .close = close_signer,
    .generate = generate,
    .save_cache = save_cache,
    .prepare = prepare,
    .sign = sign,
    .check = check,
};
