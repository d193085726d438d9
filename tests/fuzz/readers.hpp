#pragma once

#include <span>
#include <string_view>

namespace corpuscle::test {

/// One reader, as a fuzzer sees it. It throws Error on bad bytes. Any other exception is a fault.
struct FuzzedReader {
    std::string_view name;
    void (*read)(std::string_view bytes);
};

std::span<const FuzzedReader> fuzzedReaders();

} // namespace corpuscle::test
