#include "step/collisions/box_index.hpp"

#include "model/parameters.hpp"

#include <bit>
#include <numeric>

namespace corpuscle {
namespace {

/// The value that this share of a sample of the boxes stays under.
template <class Measure>
double quantileOf(std::span<const SweptBox> boxes, double share, Measure measure) {
    constexpr std::size_t kSample = 256;
    std::vector<double> values;
    for (std::size_t i = 0; i < boxes.size(); i += boxes.size() / kSample + 1) {
        values.push_back(measure(boxes[i]));
    }
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
    std::ranges::nth_element(values, place);
    return *place;
}

/// Most boxes fit in a cell, and a cell holds about one where they are crowded.
double cellSizeFor(std::span<const SweptBox> boxes) {
    const auto spread = [&](float SweptBox::Corner::* axis) {
        const auto corner = [axis](const SweptBox& box) { return box.min.*axis; };
        return quantileOf(boxes, 0.75, corner) - quantileOf(boxes, 0.25, corner);
    };
    const double spacing = std::sqrt(2.0 * spread(&SweptBox::Corner::x) * spread(&SweptBox::Corner::y) /
                                     static_cast<double>(boxes.size()));
    return std::max(
        {quantileOf(boxes, 0.9, [](const SweptBox& box) { return box.side(); }), spacing, kSmallestPositive});
}

} // namespace

std::span<const SweptBox> BoxIndex::Layer::build(const Rules& rules, std::span<const SweptBox> boxes) {
    const double cell = cellSizeFor(boxes);
    const double mostCells = std::sqrt(4.0 * static_cast<double>(boxes.size()));
    const auto axisFor = [&](double worldSize) {
        const bool wraps = rules.boundary == Boundary::Wrap; // The table must then repeat as the world does.
        const double wanted = wraps ? std::clamp(worldSize / cell, 1.0, mostCells) : mostCells;
        const std::uint64_t cells = std::bit_floor(static_cast<std::uint64_t>(wanted));
        return Axis{wraps ? static_cast<double>(cells) / worldSize : 1.0 / cell, static_cast<std::int64_t>(cells) - 1};
    };
    x_ = axisFor(rules.width);
    y_ = axisFor(rules.height);

    const auto tooLarge = static_cast<std::uint32_t>(placeOf(x_.mask, y_.mask) + 1);
    starts_.assign(tooLarge + 3, 0); // Each cell's tally sits two places up, and the sort moves it down by one.
    places_.resize(boxes.size());
    float largest = 0.0F;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const SweptBox& box = boxes[i];
        const bool fits = box.side() <= 1.5 * cell;
        largest = std::max(largest, fits ? box.side() : 0.0F);
        places_[i] = fits ? static_cast<std::uint32_t>(placeOf(x_.cellOf(box.min.x), y_.cellOf(box.min.y))) : tooLarge;
        ++starts_[places_[i] + 2];
    }
    largest_ = largest;
    std::inclusive_scan(starts_.begin(), starts_.end(), starts_.begin());
    boxes_.resize(boxes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        boxes_[starts_[places_[i] + 1]++] = boxes[i];
    }
    count_ = starts_[tooLarge];
    return std::span(boxes_).subspan(count_);
}

void BoxIndex::build(const Rules& rules, std::span<const SweptBox> boxes) {
    count_ = boxes.size();
    for (used_ = 0; !boxes.empty(); ++used_) {
        layers_.resize(std::max(layers_.size(), used_ + 1));
        boxes = layers_[used_].build(rules, boxes);
    }
}

} // namespace corpuscle
