#include "explore/anatomy.hpp"
#include "analysis/spread.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace corpuscle {
namespace {

constexpr std::size_t kNeighbours = 5;

/// Finding neighbours costs the square of the count, so a larger body is judged by a sample.
constexpr std::size_t kMostSampled = 1500;

/// One member with its neighbours.
constexpr std::size_t kLeastOrgan = kNeighbours + 1;

/// The indices of a member's nearest neighbours.
using Nearest = std::array<std::size_t, kNeighbours>;

template <class Value>
double meanOver(const Body& body, Value value) {
    double sum = 0.0;
    for (const Member& member : body) {
        sum += value(member);
    }
    return sum / static_cast<double>(body.size());
}

TypeMix mixOf(const Body& body) {
    TypeMix mix{};
    for (const Member& member : body) {
        mix[member.type] += 1.0 / static_cast<double>(body.size());
    }
    return mix;
}

Body sampleOf(const Body& body) {
    Body sample;
    for (std::size_t i = 0; i < body.size(); i += (body.size() - 1) / kMostSampled + 1) {
        sample.push_back(body[i]);
    }
    return sample;
}

std::vector<Nearest> findNearest(const Body& body) {
    std::vector<Nearest> nearest(body.size());
    std::vector<std::pair<double, std::size_t>> others;
    for (std::size_t i = 0; i < body.size(); ++i) {
        others.clear();
        for (std::size_t j = 0; j < body.size(); ++j) {
            if (j != i) {
                others.emplace_back((body[j].offset - body[i].offset).length(), j);
            }
        }
        std::ranges::partial_sort(others, others.begin() + kNeighbours);
        std::transform(others.begin(), others.begin() + kNeighbours, nearest[i].begin(),
                       [](const auto& other) { return other.second; });
    }
    return nearest;
}

/// It is 0 for one type and for a random mixture, and 1 - 1/n for n equal types that are wholly sorted.
double layeringOf(const Body& body, const std::vector<Nearest>& nearest, const TypeMix& mix) {
    double excess = 0.0;
    for (std::size_t i = 0; i < body.size(); ++i) {
        const auto alike = std::ranges::count(nearest[i], body[i].type, [&](std::size_t j) { return body[j].type; });
        excess += static_cast<double>(alike) / kNeighbours - mix[body[i].type];
    }
    return std::max(0.0, excess / static_cast<double>(body.size()));
}

/// An organ is a connected patch of members whose neighbours are all of their own type, with those neighbours.
double countOrgans(const Body& body, const std::vector<Nearest>& nearest) {
    std::vector<std::size_t> patchOf(body.size());
    std::iota(patchOf.begin(), patchOf.end(), 0U);
    const auto find = [&](std::size_t i) {
        for (; patchOf[i] != i; i = patchOf[i]) {
            patchOf[i] = patchOf[patchOf[i]];
        }
        return i;
    };
    for (std::size_t i = 0; i < body.size(); ++i) {
        if (std::ranges::all_of(nearest[i], [&](std::size_t j) { return body[j].type == body[i].type; })) {
            for (const std::size_t j : nearest[i]) {
                patchOf[find(j)] = find(i);
            }
        }
    }
    std::vector<std::size_t> sizes(body.size());
    for (std::size_t i = 0; i < body.size(); ++i) {
        ++sizes[find(i)];
    }
    return static_cast<double>(std::ranges::count_if(sizes, [](std::size_t size) { return size >= kLeastOrgan; }));
}

/// The share of the variance of the distance from the centre that lies between types.
double nestingOf(const Body& body, const TypeMix& mix) {
    const double mean = meanOver(body, [](const Member& member) { return member.offset.length(); });
    TypeMix deviations{};
    double variance = 0.0;
    for (const Member& member : body) {
        const double deviation = member.offset.length() - mean;
        deviations[member.type] += deviation / static_cast<double>(body.size());
        variance += deviation * deviation / static_cast<double>(body.size());
    }
    double between = 0.0;
    for (std::size_t type = 0; type < kMaxTypes; ++type) {
        between += mix[type] > 0.0 ? deviations[type] * deviations[type] / mix[type] : 0.0;
    }
    return variance > 0.0 ? std::min(1.0, between / variance) : 0.0;
}

double elongationOf(const Body& body) {
    Spread spread;
    for (const Member& member : body) {
        spread.add(member.offset);
    }
    return 1.0 - spread.roundness();
}

} // namespace

Anatomy anatomyOf(const Body& body) {
    const TypeMix mix = mixOf(body);
    const Body sample = sampleOf(body);
    const std::vector<Nearest> nearest = findNearest(sample);
    return {.mix = mix,
            .organs = countOrgans(sample, nearest),
            .layering = layeringOf(sample, nearest, mix),
            .nesting = nestingOf(body, mix),
            .elongation = elongationOf(body),
            .bustle = meanOver(body, [](const Member& member) { return member.speed; })};
}

} // namespace corpuscle
