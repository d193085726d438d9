#include "bench/simd_target.hpp"

#include "model/validation.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bench/simd_target.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

std::int64_t ownTarget() {
    return HWY_TARGET;
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(ownTarget);

/// It dispatches as the solvers do. Asking Highway 1.0 for its list of targets would put it back on the best one.
std::string simdTargetName() {
    return hwy::TargetName(HWY_DYNAMIC_DISPATCH(ownTarget)());
}

void useSimdTarget(std::string_view name) {
    hwy::DisableTargets(0);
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
#endif
