#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// What a benchmark reports about the computer that it runs on.

namespace corpuscle {

std::string processorName();

/// The SIMD target that the solvers run on, as Highway names it: "AVX2", "AVX3" (AVX-512) or "NEON", for example.
std::string simdTargetName();

/// Makes the whole process run on that target from now on. Throws Error if this build or processor lacks it.
void useSimdTarget(std::string_view name);

/// Empty where the system does not tell.
std::optional<std::size_t> heapBytesInUse();

} // namespace corpuscle
