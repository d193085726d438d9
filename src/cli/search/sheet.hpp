#pragma once

#include "explore/trial.hpp"
#include "view/image.hpp"

#include <string>

namespace corpuscle {

/// The most pictures on one sheet.
inline constexpr std::size_t kMostTiles = 1024;

struct Tile {
    Image picture;
    std::string caption;
};

Tile tileOf(const World& world, const View& view, std::string caption);

/// Pictures in a grid, row by row.
struct Sheet {
    std::string title;
    std::size_t columns = 1;
    std::vector<Tile> tiles;
    std::vector<std::string> columnLabels; ///< One for each column, or none.
    std::vector<std::string> rowLabels;
};

Image paintSheet(const Sheet& sheet);

} // namespace corpuscle
