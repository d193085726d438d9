#pragma once

#include "support/catch.hpp"

#include <hwy/targets.h>

namespace corpuscle::test {

/// Runs `check` once on each SIMD target that was compiled and that this processor has.
template <class Check>
void onEachSimdTarget(Check check) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        INFO("SIMD target " << hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        check();
        hwy::SetSupportedTargetsForTest(0);
    }
}

} // namespace corpuscle::test
