// A user's program: signs with a new key in the working folder, and prints the library's version.
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <vector>

#include <hashgrove.h>

static void expect(hg_error found, hg_error wanted = HG_OK) {
    if (found != wanted) {
        throw std::runtime_error(hg_error_message(found));
    }
}

int main() {
    hg_alg alg;
    hg_options options = HG_OPTIONS_INIT;
    options.threads = 2;
    hg_key *opened = nullptr;
    expect(hg_alg_find(&alg, "LMS-SHA256_M32_H5_W4"));
    expect(hg_key_create(&opened, "key", &alg, nullptr, 0, &options));
    std::unique_ptr<hg_key, decltype(&hg_key_close)> key(opened, hg_key_close);

    std::vector<uint8_t> message(100, 'm');
    std::vector<uint8_t> public_key(hg_alg_public_key_bytes(&alg));
    std::vector<uint8_t> signature(hg_alg_signature_bytes(&alg));
    size_t length = 0;
    expect(hg_key_public(key.get(), public_key.data(), public_key.size(), &length));
    expect(hg_sign(key.get(), message.data(), message.size(), signature.data(), signature.size(),
                   &length, &options));
    auto verify = [&] {
        return hg_verify(&alg, public_key.data(), public_key.size(), signature.data(), length,
                         message.data(), message.size(), nullptr);
    };
    expect(verify());
    message.back() = 'x';
    expect(verify(), HG_ERR_INVALID_SIGNATURE);
    std::puts(hg_version());
}
