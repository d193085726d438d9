#pragma once

#include <string>
#include <string_view>

// The SIMD targets of the computer that a benchmark runs on.

namespace corpuscle {

/// The SIMD target that the solvers run on, as Highway names it: "AVX2", "AVX3" (AVX-512) or "NEON", for example.
std::string simdTargetName();

/// Makes the whole process run on that target from now on. Throws Error if this build or processor lacks it.
void useSimdTarget(std::string_view name);

} // namespace corpuscle
