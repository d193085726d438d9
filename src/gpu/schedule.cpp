#include "gpu/schedule.hpp"

namespace corpuscle {

void Schedule::planNeighbours(const CellGrid& grid) {
    rounds_.clear();
    runs_.clear();
    for (std::uint32_t first = 0; first < grid.order().size();) {
        const int row = grid.rowOf(first);
        const std::uint32_t end = std::min(first + kBlock, grid.rowStart(row + 1));
        std::size_t rounds = 0;
        std::uint32_t room = 0;
        grid.forEachNearbyRun(row, first, end - 1,
                              [&](std::uint32_t from, std::uint32_t to, CellGrid::Image /*image*/) {
                                  while (from < to) {
                                      if (room == 0) {
                                          rounds_.resize(std::max(rounds_.size(), ++rounds));
                                          rounds_[rounds - 1].push_back(
                                              {first, end - first, static_cast<std::uint32_t>(runs_.size()), 0});
                                          room = kMostSources;
                                      }
                                      const std::uint32_t taken = std::min(to - from, room);
                                      runs_.push_back({from, from + taken});
                                      rounds_[rounds - 1].back().endRun = static_cast<std::uint32_t>(runs_.size());
                                      from += taken;
                                      room -= taken;
                                  }
                              });
        first = end;
    }
}

void Schedule::planSlice(std::uint32_t count, std::uint32_t begin) {
    runs_.assign(1, {begin, std::min(count, begin + kMostSources)});
    rounds_.assign(1, {});
    for (std::uint32_t first = 0; first < count; first += kBlock) {
        rounds_[0].push_back({first, std::min(kBlock, count - first), 0, 1});
    }
}

} // namespace corpuscle
