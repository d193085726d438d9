#pragma once

#include <corpuscle/scene.hpp>
#include <corpuscle/world.hpp>

#include <memory>
#include <vector>

namespace corpuscle {

/// Whether one world can be a later moment of another, or the same one. If not, trails end.
bool goesOnFrom(const World& earlier, const World& world);

/// The most steps between two pictures that a straight streak can stand for. After a stall or a journey, the way that
/// a particle took is not known, and is not drawn.
double longestStreak(const View& view);

/// The last few seconds of a world, from which its trails can be drawn at any size. Its memory is bounded: the more
/// particles there are, the fewer moments it keeps.
class TrailLog {
public:
    using Moments = std::vector<std::shared_ptr<const World>>;

    TrailLog() = default;
    /// From what `unbroken` gave, or from a part of that.
    TrailLog(Moments moments, const World& present);

    /// The moments from which the world came to this one without a leap.
    Moments unbroken(const World& present, const View& view) const;

    /// Call it for each moment that is shown.
    void record(const std::shared_ptr<const World>& world, const View& view);

    /// Whether `record` would keep this moment, for callers that would have to copy it.
    bool wants(const World& world, const View& view) const;

    /// The most steps between two neighbours among the moments, unless the world leapt there.
    double widestGap(const World& world, const View& view) const;

    /// Oldest first.
    const Moments& moments() const { return moments_; }

    /// The steps until the trails look as long as they will get.
    double stepsUntilGrown(const World& world, const View& view) const;

    bool operator==(const TrailLog&) const = default;

private:
    Moments moments_;
    double widestGiven_ = 0.0;
    std::shared_ptr<const World> latest_;
};

} // namespace corpuscle
