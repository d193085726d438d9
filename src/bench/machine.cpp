#include "bench/machine.hpp"

#include "sim/validation.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>
#include <hwy/targets.h>

namespace corpuscle {

std::string simdTargetName() {
    return hwy::TargetName(hwy::SupportedAndGeneratedTargets().front());
}

void useSimdTarget(std::string_view name) {
    std::vector<std::string_view> names;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        if (names.emplace_back(hwy::TargetName(target)) == name) {
            hwy::DisableTargets(target - 1); // Better targets have lower bits.
            return;
        }
    }
    throw Error(fmt::format("there is no SIMD target \"{}\" on this processor: use {}", name, listChoices(names)));
}

} // namespace corpuscle
