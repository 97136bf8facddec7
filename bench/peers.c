#include "bench/peers.h"

#include <stddef.h>
#include <stdlib.h>

enum { INPUTS = 32, STREAM_BYTES = 168 * 64 };

static const uint8_t *inputs;
static _Alignas(64) int16_t key[2048];
static _Alignas(64) int16_t hash[64];

#ifdef WITH_BASELINE
void ct_key(int16_t *prepared, const int16_t *entries);
void ct_swifft(int16_t *out, const uint8_t *in, const int16_t *prepared);

static _Alignas(64) int16_t prepared_key[1024];

static void baseline(void *unused) {
    (void)unused;
    for (size_t k = 0; k < INPUTS; k++) {
        ct_swifft(hash, inputs + 256 * k, prepared_key);
    }
}
#endif

#ifdef WITH_LIBSWIFFT
void SWIFFT_fft(const uint8_t *in, const uint8_t *sign, int rows, int16_t *transformed);
void SWIFFT_fftsum(const int16_t *entries, const int16_t *transformed, int rows, int16_t *out);
void SWIFFT_Compute(const uint8_t *in, uint8_t *out);

static void libswifft16(void *unused) {
    static _Alignas(64) const uint8_t positive[256];
    _Alignas(64) int16_t transformed[1024];
    (void)unused;
    for (size_t k = 0; k < INPUTS; k++) {
        SWIFFT_fft(inputs + 256 * k, positive, 16, transformed);
        SWIFFT_fftsum(key, transformed, 16, hash);
    }
}

/* Its own size is 2,048 bits, which counts as two hashes. */
static void libswifft32(void *unused) {
    (void)unused;
    for (size_t k = 0; k < INPUTS; k++) {
        SWIFFT_Compute(inputs + 256 * k, (uint8_t *)hash);
    }
}
#endif

#ifdef WITH_OPENSSL
void *EVP_CIPHER_CTX_new(void);
const void *EVP_chacha20(void);
int EVP_EncryptInit(void *context, const void *cipher, const uint8_t *secret, const uint8_t *iv);
int EVP_EncryptUpdate(void *context, uint8_t *out, int *written, const uint8_t *in, int length);

static void *cipher_context;

/* As many blocks as one call of chacha20_blocks21_x8 makes. */
static void openssl(void *unused) {
    static _Alignas(64) uint8_t stream[STREAM_BYTES];
    int written = 0;
    (void)unused;
    if (!EVP_EncryptUpdate(cipher_context, stream, &written, stream, STREAM_BYTES)) {
        abort();
    }
}
#endif

const primitive peers[] = {
#ifdef WITH_BASELINE
    {"baseline", baseline, INPUTS},
#endif
#ifdef WITH_LIBSWIFFT
    {"LibSWIFFT", libswifft16, INPUTS},
    {"LibSWIFFT", libswifft32, 2 * INPUTS},
#endif
#ifdef WITH_OPENSSL
    {"OpenSSL", openssl, STREAM_BYTES / 64.0},
#endif
    {NULL, NULL, 0},
};

void peers_start(const uint8_t *arbitrary) {
    inputs = arbitrary;
    for (size_t k = 0; k < sizeof key / sizeof *key; k++) {
        key[k] = arbitrary[k];
    }
    (void)hash;
#ifdef WITH_BASELINE
    ct_key(prepared_key, key);
#endif
#ifdef WITH_OPENSSL
    cipher_context = EVP_CIPHER_CTX_new();
    if (!cipher_context || !EVP_EncryptInit(cipher_context, EVP_chacha20(), inputs, inputs)) {
        abort();
    }
#endif
}
