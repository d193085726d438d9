#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

// Walls, currents and springs. docs/land.md describes them.

namespace corpuscle {

inline constexpr std::size_t kMaxStrokes = 2000;
inline constexpr std::size_t kMaxStrokePoints = 1000;
inline constexpr std::size_t kMaxLandPoints = 60'000; ///< Of all strokes together, so that any land fits a scene file.

enum class Terrain : std::uint8_t { Wall, Current, Spring };

struct Point {
    double x = 0.0;
    double y = 0.0;

    bool operator==(const Point&) const = default;
};

/// All that lies within `radius` of the line through `points`.
struct Stroke {
    Terrain kind = Terrain::Wall;
    std::vector<Point> points;
    double radius = 10.0;
    double speed = 0.0;  ///< Of a current, toward its last point. With one point it whirls anticlockwise.
    double share = 0.0;  ///< Of its basin's new dust, which a spring takes.
    double season = 0.0; ///< The steps in which a spring wanes and waxes again. 0: it is steady.
    double phase = 0.0;  ///< The share of a season after step 0 at which it is strongest.

    bool operator==(const Stroke&) const = default;
};

/// A list of strokes that never changes. Its copies share their memory, and what has been worked out from it.
class Land {
public:
    Land() = default;
    explicit Land(std::vector<Stroke> strokes);

    std::span<const Stroke> strokes() const;
    bool empty() const { return content_ == nullptr; }
    bool has(Terrain kind) const;

    /// The same with one more.
    Land with(Stroke stroke) const;

    bool operator==(const Land& other) const;

    /// For Corpuscle's own code. Null if it is empty.
    struct Content;
    const Content* content() const { return content_.get(); }

private:
    std::shared_ptr<const Content> content_;
};

} // namespace corpuscle
