/* Making and opening keys that live in files. */
#include "lib/platform.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "extracted-c/prelude.h"
#include "lib/alg.h"
#include "lib/arguments.h"
#include "lib/io.h"
#include "lib/key.h"
#include "lib/key_format.h"
#include "lib/magic.h"
#include "lib/new_file.h"
#include "lib/private_key.h"
#include "lib/wipe.h"

static const char CACHE_SUFFIX[] = ".cache";

/* Makes the key file at `path` the handle's store. Its cache lies beside the file itself, and not
 * beside a symbolic link to it. */
static hg_error attach(hg_key *key, const char *path, const uint8_t *id) {
    key->file.path = realpath(path, NULL);
    if (key->file.path == NULL) {
        return HG_ERR_IO;
    }
    size_t length = strlen(key->file.path);
    key->cache = malloc(length + sizeof CACHE_SUFFIX);
    if (key->cache == NULL) {
        return HG_ERR_MEMORY;
    }
    memcpy(key->cache, key->file.path, length);
    memcpy(key->cache + length, CACHE_SUFFIX, sizeof CACHE_SUFFIX);
    memcpy(key->file.id, id, sizeof key->file.id);
    key->writer = hg_file_store_writer(&key->file);
    key->reader = hg_file_store_reader(&key->file);
    return HG_OK;
}

/* Writes the files of a key that has just been generated. */
static hg_error write_files(hg_key *key, const char *path, const uint8_t *seed) {
    uint8_t id[KEYFILE_ID_BYTES];
    if (!hg_io_random(id, sizeof id)) {
        return HG_ERR_IO;
    }
    const hg_key_header header = {key->alg, id, key->public_key, seed};
    uint8_t *file = malloc(HG_KEY_FILE_BYTES);
    if (file == NULL) {
        return HG_ERR_MEMORY;
    }
    hg_key_format_write(file, &header);
    hg_error error = hg_new_file_write(path, file, HG_KEY_FILE_BYTES);
    hg_wipe_free(file, HG_KEY_FILE_BYTES);
    if (error != HG_OK) {
        return error;
    }
    error = attach(key, path, id);
    if (error != HG_OK) {
        hg_io_remove(path);
        return error;
    }
    key->scheme->save_cache(key->signer, key->cache);
    return HG_OK;
}

hg_error hg_key_create(hg_key **key, const char *path, const hg_alg *alg, const uint8_t *seed,
                       size_t seed_length, const hg_options *options) {
    hg_alg_info info;
    hg_options ours;
    uint8_t random[HG_MAX_SEED_BYTES];
    hg_key *made = NULL;
    hg_error error = hg_alg_admit(&info, &ours, alg, options);
    if (error == HG_OK &&
        (key == NULL || path == NULL || seed_length != (seed != NULL ? info.seed_bytes : 0))) {
        error = HG_ERR_ARGUMENT;
    }
    if (error == HG_OK) {
        error = hg_new_file_probe(path, HG_KEY_FILE_BYTES);
    }
    if (error == HG_OK && seed == NULL) {
        seed = random;
        error = hg_io_random(random, info.seed_bytes) ? HG_OK : HG_ERR_IO;
    }
    if (error == HG_OK) {
        error = hg_key_new(&made, alg, seed);
    }
    if (error == HG_OK && made->scheme->fill_cache != NULL) {
        error = made->scheme->fill_cache(made->signer, &ours);
    }
    if (error == HG_OK) {
        error = made->scheme->generate(made->signer, made->public_key, &ours);
    }
    if (error == HG_OK) {
        error = info.stateful ? write_files(made, path, seed) : hg_private_key_save(made, path);
    }
    secret_wipe(random, sizeof random);
    return hg_key_hand_over(key, made, error);
}

static hg_error read_file(const char *path, uint8_t *bytes, size_t capacity, size_t *length) {
    int fd = hg_io_open(path, O_RDONLY);
    if (fd < 0) {
        return HG_ERR_IO;
    }
    struct stat status;
    hg_error error = fstat(fd, &status) == 0 ? HG_OK : HG_ERR_IO;
    if (error == HG_OK && !S_ISREG(status.st_mode)) {
        error = HG_ERR_NOT_A_KEY;
    }
    if (error == HG_OK && !hg_io_read(fd, bytes, capacity, 0, length)) {
        error = HG_ERR_IO;
    }
    hg_io_close(fd);
    return error;
}

static hg_error load_stateful(hg_key **key, const char *path, const uint8_t *file, size_t length) {
    hg_key_header header;
    hg_error error = hg_key_format_read(&header, file, length);
    if (error == HG_OK) {
        error = hg_key_new(key, &header.alg, header.seed);
    }
    if (error == HG_OK) {
        memcpy((*key)->public_key, header.public_key, hg_alg_public_key_bytes(&header.alg));
        error = attach(*key, path, header.id);
    }
    return error;
}

/* Makes a handle from a key file. After a failure too, `key` may need closing. */
static hg_error load(hg_key **key, const char *path) {
    /* One more byte shows a file that is too long. */
    const size_t capacity = HG_KEY_FILE_BYTES + 1;
    uint8_t *file = malloc(capacity);
    size_t length = 0;
    hg_error error = file != NULL ? read_file(path, file, capacity, &length) : HG_ERR_MEMORY;
    if (error == HG_OK && hg_has_magic(file, length, hg_key_magic)) {
        error = load_stateful(key, path, file, length);
    } else if (error == HG_OK) {
        error = length < capacity ? hg_private_key_decode(key, (hg_span){file, length})
                                  : HG_ERR_NOT_A_KEY;
    }
    hg_wipe_free(file, capacity);
    return error;
}

hg_error hg_key_open(hg_key **key, const char *path, const hg_options *options) {
    hg_options ours;
    hg_range range;
    hg_key *made = NULL;
    hg_error error =
        key != NULL && path != NULL ? hg_options_copy(&ours, options) : HG_ERR_ARGUMENT;
    if (error == HG_OK) {
        error = load(&made, path);
    }
    if (error == HG_OK && hg_alg_is_stateful(&made->alg)) {
        error = hg_key_range(made, &range);
    }
    return hg_key_hand_over(key, made, error);
}
