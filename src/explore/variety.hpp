#pragma once

#include "explore/measures.hpp"

#include <vector>

namespace corpuscle {

struct Rating {
    double score = 0.0;
    Measures measures;

    bool operator==(const Rating&) const = default;
};

/// 1 for worlds with the same measures, and near 0 for worlds that differ at a glance.
double likeness(const Measures& a, const Measures& b);

/// The indices of `keep` ratings, or of all if there are fewer. Each in turn has the best score after a discount for
/// its likeness to those before it. Ties go to the lower index.
std::vector<std::size_t> chooseVaried(std::span<const Rating> ratings, std::size_t keep);

} // namespace corpuscle
