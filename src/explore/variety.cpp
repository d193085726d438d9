#include "explore/variety.hpp"

#include "model/portable_math.hpp"

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

/// Two runs of one world are seldom farther apart than this, with each measure on a scale of 0 to 1.
constexpr double kSameWorldDistance = 0.25;

/// What an exact copy of a chosen world loses of its score.
constexpr double kCopyDiscount = 0.8;

} // namespace

double likeness(const Measures& a, const Measures& b) {
    double squared = 0.0;
    for (const MeasureInfo& info : measureInfos()) {
        const auto scaled = [&](double value) { return info.knee > 0.0 ? value / (value + info.knee) : value; };
        const double difference = scaled(a.*info.member) - scaled(b.*info.member);
        squared += difference * difference;
    }
    return portable::exp(-squared / (kSameWorldDistance * kSameWorldDistance));
}

std::vector<std::size_t> chooseVaried(std::span<const Rating> ratings, std::size_t keep) {
    constexpr double kTaken = -1.0;
    std::vector<double> worth(ratings.size());
    std::ranges::transform(ratings, worth.begin(), &Rating::score);
    std::vector<std::size_t> chosen;
    while (chosen.size() < std::min(keep, ratings.size())) {
        const auto best = static_cast<std::size_t>(std::ranges::max_element(worth) - worth.begin());
        chosen.push_back(best);
        worth[best] = kTaken;
        for (std::size_t i = 0; i < ratings.size(); ++i) {
            const double discount = kCopyDiscount * likeness(ratings[i].measures, ratings[best].measures);
            worth[i] = std::min(worth[i], ratings[i].score * (1.0 - discount));
        }
    }
    return chosen;
}

} // namespace corpuscle
