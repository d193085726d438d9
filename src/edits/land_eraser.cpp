#include "edits/land_eraser.hpp"

#include "model/land/land_grid.hpp"

namespace corpuscle {
namespace {

/// The shares of a piece between which its middle line is in the disc. The second is less than the first if it never
/// is.
std::pair<double, double> partWithin(const Capsule& piece, const Disc& disc) {
    const Vec2 toCentre = disc.centre - piece.start;
    const double middle = dot(toCentre, piece.way) * piece.perSquare;
    const Vec2 aside = toCentre - piece.way * middle;
    const double left = disc.radius * disc.radius - dot(aside, aside);
    if (left <= 0.0) {
        return {1.0, 0.0};
    }
    const double half = piece.perSquare > 0.0 ? std::sqrt(left * piece.perSquare) : 1.0;
    return {std::max(middle - half, 0.0), std::min(middle + half, 1.0)};
}

/// Appends what is left of a stroke when its middle line is taken out of the disc.
void appendRest(const Stroke& stroke, const Disc& disc, std::vector<Stroke>& rest) {
    Stroke part = stroke;
    part.points.clear();
    const auto finishPart = [&] {
        if (const double length = lengthOf(part); length > 0.0) {
            part.share = toFourDigits(stroke.share * length / lengthOf(stroke));
            rest.push_back(part);
        }
        part.points.clear();
    };
    const auto addPlace = [&](Vec2 place) {
        part.points.push_back({toGrain(place.x, 0.05 * stroke.radius), toGrain(place.y, 0.05 * stroke.radius)});
    };
    auto point = stroke.points.begin();
    forEachCapsule(stroke, [&](const Capsule& piece) {
        const auto [from, to] = partWithin(piece, disc);
        const bool isCut = from < to;
        if (part.points.empty() && (!isCut || from > 0.0)) {
            part.points.push_back(*point);
        }
        point += stroke.points.size() > 1 ? 1 : 0;
        if (isCut) {
            addPlace(piece.start + piece.way * from);
            finishPart();
        }
        if (isCut && to < 1.0) {
            addPlace(piece.start + piece.way * to);
        }
        if (!isCut || to < 1.0) {
            part.points.push_back(*point);
        }
    });
    finishPart();
}

void eraseImage(const Disc& disc, std::vector<Stroke>& strokes) {
    std::vector<Stroke> rest;
    for (Stroke& stroke : strokes) {
        // It takes a little more than sets it off, so that an eraser at rest does not nibble on.
        const bool isWall = stroke.kind == Terrain::Wall;
        const double touchedWithin = disc.radius + (isWall ? 0.9 * stroke.radius : 0.0);
        bool isTouched = false;
        forEachCapsule(stroke, [&](const Capsule& piece) {
            isTouched = isTouched || piece.offsetOf(disc.centre).length() < touchedWithin;
        });
        if (isTouched) {
            appendRest(stroke, {disc.centre, disc.radius + (isWall ? 1.0 : 0.5) * stroke.radius}, rest);
        } else {
            rest.push_back(std::move(stroke));
        }
    }
    strokes = std::move(rest);
}

} // namespace

Land erasedUnder(const Disc& disc, const Rules& rules) {
    std::vector strokes(rules.land.strokes().begin(), rules.land.strokes().end());
    const int around = tilesAround(rules.boundary);
    for (int up = -around; up <= around; ++up) {
        for (int right = -around; right <= around; ++right) {
            eraseImage({separation(rules, {}, disc.centre) + Vec2{right * rules.width, up * rules.height}, disc.radius},
                       strokes);
        }
    }
    return std::ranges::equal(strokes, rules.land.strokes()) ? rules.land : Land(std::move(strokes));
}

} // namespace corpuscle
