#include "cli/search/sheet.hpp"

#include "lettering/lettering.hpp"
#include "media/painter.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

constexpr int kTileSide = 288;
constexpr int kGap = 8;
constexpr std::uint8_t kPaper = 24;

int widthOf(const std::string& text) {
    Image none;
    return drawLabel(none, text, 0, 0);
}

void paste(const Image& picture, Image& sheet, int x, int y) {
    for (std::ptrdiff_t row = 0; row < picture.height; ++row) {
        std::copy_n(picture.rgb.begin() + 3 * row * picture.width, 3 * picture.width,
                    sheet.rgb.begin() + 3 * ((y + row) * sheet.width + x));
    }
}

} // namespace

Tile tileOf(const World& world, const View& view, std::string caption) {
    return {paintWorld(world, view, kTileSide, kTileSide), std::move(caption)};
}

Image paintSheet(const Sheet& sheet) {
    int left = kGap;
    for (const std::string& label : sheet.rowLabels) {
        left = std::max(left, widthOf(label) + 2 * kGap);
    }
    const int top = kGap + kLineHeight * (sheet.columnLabels.empty() ? 1 : 2);
    const auto xOf = [&](std::size_t column) { return left + static_cast<int>(column) * (kTileSide + kGap); };
    const auto yOf = [&](std::size_t row) { return top + static_cast<int>(row) * (kTileSide + kLineHeight + kGap); };
    const auto centre = [](const std::string& text) { return (kTileSide - widthOf(text)) / 2; };

    Image image{std::max(xOf(sheet.columns), std::min(left + widthOf(sheet.title) + kGap, kMaxImageSide)),
                yOf((sheet.tiles.size() + sheet.columns - 1) / sheet.columns)};
    checkImageSize(image.width, image.height);
    image.rgb.assign(std::size_t{3} * image.width * image.height, kPaper);
    drawLabel(image, sheet.title, left, kGap / 2);
    for (std::size_t column = 0; column < sheet.columnLabels.size(); ++column) {
        const std::string& label = sheet.columnLabels[column];
        drawLabel(image, label, xOf(column) + centre(label), top - kLineHeight);
    }
    for (std::size_t row = 0; row < sheet.rowLabels.size(); ++row) {
        drawLabel(image, sheet.rowLabels[row], kGap, yOf(row) + (kTileSide - kLineHeight) / 2);
    }
    for (std::size_t index = 0; index < sheet.tiles.size(); ++index) {
        const Tile& tile = sheet.tiles[index];
        const int x = xOf(index % sheet.columns);
        const int y = yOf(index / sheet.columns);
        paste(tile.picture, image, x, y);
        drawLabel(image, tile.caption, x + centre(tile.caption), y + kTileSide);
    }
    return image;
}

} // namespace corpuscle
