#include "cli/search/lettering.hpp"

#include "io/text.hpp"
#include "sim/geometry.hpp"

#include <algorithm>
#include <array>

namespace corpuscle {
namespace {

constexpr double kPixelsPerUnit = 1.5;
constexpr double kPenRadius = 0.65; ///< In pixels.
constexpr double kInk = 215.0;

/// A letter, and then its strokes. Each stroke is a run of points "xy", with x from 0 to 4 and y from 0 at the top to 7
/// at the baseline.
constexpr auto kLetters = std::to_array<std::string_view>({
    "? 011030414224 2727",
    " ",
    "- 1434",
    "+ 0444 2226",
    "_ 0848",
    "= 0343 0545",
    ". 2727",
    ", 262718",
    ": 2323 2727",
    "/ 0740",
    "0 103041463717060110",
    "1 112027 1737",
    "2 01103041420747",
    "3 0110304142334446371706 2333",
    "4 37300545",
    "5 400003334446371706",
    "6 30100106173746443303",
    "7 004017",
    "8 13020110304142331304061737464433",
    "9 17374641301001031444",
    "a 12324347 441405061747",
    "b 0007374643321203",
    "c 421203061747",
    "d 4047170603123243",
    "e 04444332120306 061747",
    "f 40201117 0333",
    "g 4248391919 421203061747",
    "h 0007 0312324347",
    "i 122227 1737 2020",
    "j 2232382919 3030",
    "k 0007 420547",
    "l 10202637",
    "m 0207 0212232723324347",
    "n 0207 0312324347",
    "o 123243463717060312",
    "p 0209 0312324346371706",
    "q 4249 4332120306173746",
    "r 1217 143242",
    "s 421203143546 463707",
    "t 10162747 0232",
    "u 0206173746 4247",
    "v 022742",
    "w 0217243742",
    "x 0247 4207",
    "y 0227 422709",
    "z 02420747",
});

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const Vec2 offset = point - from;
    const double squared = along.x * along.x + along.y * along.y;
    const double share = squared > 0.0 ? (offset.x * along.x + offset.y * along.y) / squared : 0.0;
    return (offset - along * std::clamp(share, 0.0, 1.0)).length();
}

/// How much of the pixel at `point`, from the letter's corner, the strokes cover.
double inkAt(std::string_view strokes, Vec2 point) {
    const auto pointAt = [&](std::size_t index) {
        return Vec2{1.0, 6.0} + Vec2{strokes[index] - 48.0, strokes[index + 1] - 48.0} * kPixelsPerUnit;
    };
    double nearest = kLineHeight;
    for (std::size_t index = 0; index + 3 < strokes.size(); index += strokes[index + 2] == ' ' ? 3 : 2) {
        if (strokes[index + 2] != ' ') {
            nearest = std::min(nearest, distanceToSegment(point, pointAt(index), pointAt(index + 2)));
        }
    }
    return std::clamp(kPenRadius + 0.5 - nearest, 0.0, 1.0);
}

std::string_view strokesOf(char letter) {
    const auto* found = std::ranges::find(kLetters, letter, [](std::string_view each) { return each.front(); });
    const std::string_view entry = found == kLetters.end() ? kLetters.front() : *found;
    return entry.substr(std::min<std::size_t>(2, entry.size()));
}

} // namespace

void drawLabel(Image& image, std::string_view text, int x, int y) {
    for (const char letter : lowercase(text)) {
        const std::string_view strokes = strokesOf(letter);
        for (int row = std::max(0, y); row < std::min(image.height, y + kLineHeight); ++row) {
            for (int column = std::max(0, x); column < std::min(image.width, x + kLetterWidth); ++column) {
                const double ink = inkAt(strokes, {column - x + 0.5, row - y + 0.5});
                const std::size_t first = 3 * (static_cast<std::size_t>(row) * image.width + column);
                for (std::size_t byte = first; byte < first + 3; ++byte) {
                    image.rgb[byte] = static_cast<std::uint8_t>(std::lerp(1.0 * image.rgb[byte], kInk, ink));
                }
            }
        }
        x += kLetterWidth;
    }
}

} // namespace corpuscle
