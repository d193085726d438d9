#include "lettering/lettering.hpp"

#include "lettering/face.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <cmath>

namespace corpuscle {
namespace {

constexpr int kFontPixels = 15;
constexpr int kBaseline = 17;
constexpr double kLetterInk = 215.0;

void drawGlyph(Image& image, const FT_Bitmap& glyph, int x, int y) {
    for (int row = std::max(0, y); row < std::min(image.height, y + static_cast<int>(glyph.rows)); ++row) {
        for (int column = std::max(0, x); column < std::min(image.width, x + static_cast<int>(glyph.width)); ++column) {
            const double cover = glyph.buffer[(row - y) * glyph.pitch + column - x] / 255.0;
            for (std::uint8_t& byte : std::span(image.rgb).subspan(3 * (std::size_t(row) * image.width + column), 3)) {
                byte = static_cast<std::uint8_t>(std::lerp(1.0 * byte, kLetterInk, cover));
            }
        }
    }
}

} // namespace

int drawLabel(Image& image, std::string_view text, int x, int y) {
    const Face font(fontFiles().front().content);
    FT_Face face = font.get();
    if (face == nullptr) {
        throw Error("the built-in font cannot be read");
    }
    FT_Set_Pixel_Sizes(face, 0, kFontPixels);
    int width = 0;
    for (const char32_t letter : codePointsOf(text)) {
        if (FT_Load_Char(face, letter, FT_LOAD_RENDER) == 0) {
            const FT_GlyphSlotRec& glyph = *face->glyph;
            drawGlyph(image, glyph.bitmap, x + width + glyph.bitmap_left, y + kBaseline - glyph.bitmap_top);
            width += static_cast<int>(glyph.advance.x / 64);
        }
    }
    return width;
}

} // namespace corpuscle
