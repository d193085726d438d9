#include "fuzz/readers.hpp"

#include <corpuscle/error.hpp>

#include <algorithm>
#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace corpuscle::test;
    static const auto reader = std::ranges::find(fuzzedReaders(), CORPUSCLE_FUZZED_READER, &FuzzedReader::name);
    try {
        reader->read({reinterpret_cast<const char*>(data), size});
    } catch (const corpuscle::Error&) { // NOLINT(bugprone-empty-catch): a refusal is the right answer.
    }
    return 0;
}
