// Decides which cells act on each other through series. Highway includes this file once for each target.

#if defined(CORPUSCLE_SIBLINGS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_SIBLINGS_INL
#undef CORPUSCLE_SIBLINGS_INL
#else
#define CORPUSCLE_SIBLINGS_INL
#endif

#include "step/forces/series-inl.hpp"

#include <functional>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// When two cells are far apart, and which to open when they are not. Each rule treats both cells alike, so each finds
/// for itself just the encounters that the other does: momentum is conserved though no thread writes to a source.
class OpeningRules {
public:
    explicit OpeningRules(const Rules& rules)
        : softeningSquared_(static_cast<float>(rules.softening * rules.softening)) {}

    /// Softening smooths the law, and so counts as distance. It counts less, as the force between close cells is weak.
    template <class Math>
    HWY_INLINE auto areFarApart(Floats squaredDistance, Floats clearance) const {
        return Math::mulAdd(clearance, clearance, splat(FLT_MIN)) <
               squaredDistance + splat(kSofteningWeight * softeningSquared_);
    }

    static float bulk(const TreeCell& cell) { return cell.isLeaf() ? -1.0F : cell.radius; }

    /// A cell is opened unless it is a leaf, or far smaller than the other.
    static HWY_INLINE auto opens(Floats bulk, Floats otherBulk) { return bulk + bulk >= otherBulk; }

private:
    static constexpr float kSofteningWeight = 0.25F;

    float softeningSquared_;
};

/// A source cell, and a bit for each lane that it concerns.
struct Source {
    std::uint32_t cell;
    LaneBits lanes;
};

/// Up to a vector of cells with one parent, which meet each source together. Each lane meets the same sources in the
/// same order whoever shares its vector, so the width of a vector changes no bit.
template <std::size_t Axes>
class Siblings {
public:
    HWY_INLINE Siblings(std::span<const TreeCell> cells, const OpeningRules& opening)
        : opening_(opening), all_((LaneBits{1} << cells.size()) - 1) {
        const auto gather = [&](auto valueOf) HWY_ATTR {
            float values[kLanes];
            for (std::size_t lane = 0; lane < kLanes; ++lane) {
                values[lane] = std::invoke(valueOf, cells[std::min(lane, cells.size() - 1)]);
            }
            return hn::LoadU(kFloats, values);
        };
        centres_ = vectorsOf<Axes>([&](std::size_t axis) HWY_ATTR {
            return gather([axis](const TreeCell& cell) { return cell.centre[axis]; });
        });
        radii_ = gather(&TreeCell::radius);
        clearances_ = gather(&TreeCell::clearance);
        bulks_ = gather(OpeningRules::bulk);
    }

    const Vectors<Axes>& centres() const { return centres_; }
    HWY_INLINE Floats radii() const { return radii_; }

    /// Calls `meetFar(cell, encounter)` for what is far away among the `sources` and their descendants. The rest goes
    /// to `near`: leaves for the siblings that are leaves, and for the others the cells that their children must meet.
    template <class Law, class MeetFar>
    HWY_INLINE void meet(const Law& law, std::span<const TreeCell> cells, std::span<const std::uint32_t> sources,
                         std::vector<Source>& pending, std::vector<Source>& near, MeetFar meetFar) const {
        using Math = typename Law::Math;
        const LaneBits parents = bitsOf(bulks_ >= hn::Zero(kFloats));
        near.clear();
        for (std::size_t left = sources.size(); left > 0; --left) {
            pending.push_back({sources[left - 1], all_});
        }
        while (!pending.empty()) {
            const Source source = pending.back();
            pending.pop_back();
            const TreeCell& cell = cells[source.cell];
            const Vectors<Axes> way = centreOf<Axes>(cell) - centres_;
            const Floats squared = squaredLength<Math>(way);
            const LaneBits far =
                source.lanes &
                bitsOf(opening_.template areFarApart<Math>(squared, hn::Max(clearances_, splat(cell.clearance))));
            if (far != 0) {
                const Floats inverse = hn::IfThenElseZero(maskOf(far), law.inverseDistance(squared));
                meetFar(source.cell,
                        Encounter<Axes>{scaled(way, inverse), inverse, radii_ * inverse, splat(cell.radius) * inverse});
            }

            const LaneBits close = source.lanes & ~far;
            const Floats bulk = splat(OpeningRules::bulk(cell));
            const LaneBits openSource = cell.isLeaf() ? 0 : close & bitsOf(OpeningRules::opens(bulk, bulks_));
            if ((close & ~openSource) != 0) {
                near.push_back({source.cell, close & ~openSource});
            }
            if (openSource != 0) {
                const LaneBits openBoth = openSource & parents & bitsOf(OpeningRules::opens(bulks_, bulk));
                addChildren(cell, openBoth, openSource & ~openBoth, pending, near);
            }
        }
    }

private:
    static void addChildren(const TreeCell& cell, LaneBits later, LaneBits now, std::vector<Source>& pending,
                            std::vector<Source>& near) {
        for (std::uint32_t child = 0; later != 0 && child < cell.children; ++child) {
            near.push_back({cell.firstChild + child, later});
        }
        for (std::uint32_t child = cell.children; now != 0 && child > 0; --child) {
            pending.push_back({cell.firstChild + child - 1, now});
        }
    }

    Vectors<Axes> centres_;
    Floats radii_;
    Floats clearances_;
    Floats bulks_;
    OpeningRules opening_;
    LaneBits all_;
};

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
