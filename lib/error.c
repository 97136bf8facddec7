/* The library's version, and its errors in words. */
#include "hashgrove.h"

const char *hg_version(void) {
    return HG_VERSION;
}

const char *hg_error_message(hg_error error) {
    switch (error) {
    case HG_OK:
        return "success";
    case HG_ERR_INVALID_SIGNATURE:
        return "invalid signature";
    case HG_ERR_ARGUMENT:
        return "bad argument";
    case HG_ERR_BUFFER:
        return "the output does not fit its buffer";
    case HG_ERR_MEMORY:
        return "out of memory";
    case HG_ERR_IO:
        return "a system call failed";
    case HG_ERR_UNKNOWN_ALGORITHM:
        return "unknown algorithm";
    case HG_ERR_BROKEN_ALGORITHM:
        return "the algorithm is forgeable";
    case HG_ERR_UNSUPPORTED:
        return "not supported by this algorithm, processor or release";
    case HG_ERR_PUBLIC_KEY:
        return "not a valid public key";
    case HG_ERR_NOT_A_KEY:
        return "not a private key";
    case HG_ERR_KEY_VERSION:
        return "the key needs a later release";
    case HG_ERR_KEY_DAMAGED:
        return "the key is damaged";
    case HG_ERR_KEY_SPENT:
        return "the key has no signatures left";
    case HG_ERR_EXISTS:
        return "the file exists";
    case HG_ERR_INDEX:
        return "the index is outside the key's range";
    case HG_ERR_SELF_CHECK:
        return "a fresh signature did not verify and was withheld";
    case HG_ERR_CANCELLED:
        return "cancelled";
    case HG_ERR_STORE:
        return "the key's store failed";
    case HG_ERR_KEY_ENCRYPTED:
        return "the key is encrypted";
    case HG_ERR_KEY_MALFORMED:
        return "the key is not well-formed PKCS#8";
    case HG_ERR_DIGEST_LENGTH:
        return "the digest does not have the length of its pre-hash";
    case HG_ERR_NO_REWIND:
        return "the message must be read twice, and its reader cannot rewind";
    case HG_ERR_MESSAGE_CHANGED:
        return "the message changed between its two readings";
    case HG_ERR_WITNESS:
        return "the key's witness is missing, damaged or cannot be written";
    case HG_ERR_KEY_RESTORED:
        return "the key is a restored copy, and lags behind its witness";
    case HG_ERR_PASSPHRASE:
        return "the passphrase is wrong, or the key is damaged";
    case HG_ERR_KEY_CIPHER:
        return "the key's encryption is not PBKDF2 with SHA-256 or SHA-512, at most 10,000,000 "
               "iterations, and AES-CBC";
    }
    return "unknown error";
}
