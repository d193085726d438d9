#include "model/land/basins.hpp"

#include <array>

namespace corpuscle {
namespace {

constexpr Basin kNoBasin = UINT32_MAX;

/// Right and up, with the cell itself first.
constexpr auto kAround =
    std::to_array<std::pair<int, int>>({{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}});

} // namespace

Basins::Basins(const Rocks& rocks) : rocks_(rocks), ofCell_(rocks.grid().cells(), kNoBasin) {
    const LandGrid& grid = rocks.grid();
    const std::span distances = rocks.distances();
    const auto isNew = [&](std::size_t cell) { return ofCell_[cell] == kNoBasin && distances[cell] > 0.0F; };
    Basin next = 0;
    std::vector<std::size_t> frontier;
    for (std::size_t first = 0; first < grid.cells(); ++first) {
        if (isNew(first)) {
            ofCell_[first] = next++;
            frontier.push_back(first);
        }
        while (!frontier.empty()) {
            const std::size_t cell = frontier.back();
            frontier.pop_back();
            for (const auto& [right, up] : std::span(kAround).subspan(1, 4)) {
                const std::optional<std::size_t> other = grid.beside(cell, right, up);
                if (other && isNew(*other) &&
                    (distances[cell] + distances[*other] > 1.01 * grid.side ||
                     rocks.isOpen(grid.centreOf(cell), {right * grid.cell.x, up * grid.cell.y}))) {
                    ofCell_[*other] = ofCell_[cell];
                    frontier.push_back(*other);
                }
            }
        }
    }
}

Basin Basins::nearRock(Vec2 place) const {
    const LandGrid& grid = rocks_.grid();
    place = rocks_.wayOut(place);
    const std::size_t cell = grid.cellOf(place);
    for (const auto& [right, up] : kAround) {
        const std::optional<std::size_t> other = grid.beside(cell, right, up);
        if (other && ofCell_[*other] != kNoBasin &&
            rocks_.isOpen(place, grid.centreOf(cell) + Vec2{right * grid.cell.x, up * grid.cell.y} - place)) {
            return ofCell_[*other];
        }
    }
    return kNoBasin;
}

} // namespace corpuscle
