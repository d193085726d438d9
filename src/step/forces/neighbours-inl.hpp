// Picks out the sources that can reach a vector of receivers. Highway includes this file once for each target.

#if defined(CORPUSCLE_NEIGHBOURS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_NEIGHBOURS_INL
#undef CORPUSCLE_NEIGHBOURS_INL
#else
#define CORPUSCLE_NEIGHBOURS_INL
#endif

#include "step/forces/cell_grid.hpp"
#include "step/forces/couplings-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// The numbers of the lanes that have a bit. Below AVX-512, Highway 1.0's Compress copies its table on every call.
HWY_INLINE Ints lanesOf(LaneBits chosen) {
#if HWY_MAX_BYTES >= 64
    return hn::Compress(hn::Iota(kInts, 0), hn::RebindMask(kInts, maskOf(chosen)));
#else
    static constexpr auto kLanesOfBits = [] {
        std::array<std::array<std::int32_t, kLanes>, std::size_t{1} << kLanes> table{};
        for (std::size_t bits = 0; bits < table.size(); ++bits) {
            for (std::size_t lane = 0, count = 0; lane < kLanes; ++lane) {
                if ((bits >> lane & 1U) != 0) {
                    table[bits][count++] = static_cast<std::int32_t>(lane);
                }
            }
        }
        return table;
    }();
    return hn::LoadU(kInts, kLanesOfBits[chosen].data());
#endif
}

/// Moving the receivers the other way stands in for moving each source to its image.
template <std::size_t Axes>
HWY_INLINE Vectors<Axes> imageOf(const Vectors<Axes>& position, const Rules& rules, CellGrid::Image image) {
    const int shifts[] = {image.x, image.y, image.z};
    return position - vectorsOf<Axes>([&](std::size_t axis) CORPUSCLE_INLINE {
               return splat(static_cast<float>(shifts[axis] * (rules.*kSizes[axis])));
           });
}

/// A list of the sources that are within their own type's range of the box around the receivers. Testing a
/// vector of sources costs about as much as summing one, and a third or more of what the grid offers is out of range.
template <std::size_t Axes>
class Neighbours {
public:
    Neighbours(const PairTable& table, const Particles& particles) : table_(table), particles_(particles) {}

    HWY_INLINE void setReceivers(std::size_t first, std::size_t end) {
        for (std::size_t type = 0; type < table_.types(); type += kLanes) {
            Floats longest = hn::Zero(kFloats);
            for (std::size_t i = first; i < end; ++i) {
                longest = hn::Max(longest, hn::LoadU(kFloats, &table_.squaredRanges(particles_.type[i])[type]));
            }
            hn::StoreU(longest * splat(kMargin), kFloats, &squaredRanges_[type]);
        }
    }

    HWY_INLINE void moveReceivers(const Vectors<Axes>& position) {
        position_ = position;
        low_ = vectorsOf<Axes>([&](std::size_t axis)
                                   CORPUSCLE_INLINE { return hn::MinOfLanes(kFloats, position.of[axis]); });
        high_ = vectorsOf<Axes>([&](std::size_t axis)
                                    CORPUSCLE_INLINE { return hn::MaxOfLanes(kFloats, position.of[axis]); });
    }

    /// Appends the particles that are in range. `drain` is called when the list fills, and must clear it.
    template <class Drain>
    HWY_INLINE void collect(std::size_t begin, std::size_t end, Drain drain) {
        for (; begin < end; begin += kBatch) {
            collectBatch(low_, high_, begin, std::min(end, begin + kBatch));
            if (size_ >= kBatch) {
                drain();
            }
        }
    }

    const Vectors<Axes>& receivers() const { return position_; }
    const std::int32_t* indices() const { return indices_; }
    std::size_t size() const { return size_; }
    void clear() { size_ = 0; }

private:
    static constexpr std::size_t kBatch = 256;
    static constexpr float kMargin = 1.0001F; ///< So that however a law rounds, it gives 0 for those left out.

    /// Takes at most kBatch particles, and a list of fewer than kBatch.
    HWY_INLINE void collectBatch(Vectors<Axes> low, Vectors<Axes> high, std::size_t begin, std::size_t end) {
        const Sources all(particles_, particles_.type.data());
        const std::size_t count = particles_.size();
        const std::size_t typeCount = table_.types();
        std::size_t size = size_;
        for (std::size_t j = begin; j < end; j += kLanes) {
            const Floats squaredRange = lookUp(squaredRanges_.data(), typeCount, loadTypes(all.charges + j, count - j));
            const auto gap = vectorsOf<Axes>([&](std::size_t axis) CORPUSCLE_INLINE {
                const Floats place = loadFloats(all.places[axis] + j, count - j);
                return place - hn::Clamp(place, low.of[axis], high.of[axis]);
            });
            const LaneBits inRun = (LaneBits{1} << std::min(kLanes, end - j)) - 1;
            const LaneBits inRange = bitsOf(squaredLength<FastMath>(gap) <= squaredRange) & inRun;
            hn::StoreU(lanesOf(inRange) + hn::Set(kInts, static_cast<std::int32_t>(j)), kInts, indices_ + size);
            size += hwy::PopCount(inRange);
        }
        size_ = size;
    }

    Vectors<Axes> position_ = noVectors<Axes>();
    Vectors<Axes> low_ = noVectors<Axes>(); ///< The corners of the box around the positions.
    Vectors<Axes> high_ = noVectors<Axes>();
    PairTable::Row squaredRanges_{}; ///< By the source's type: the longest of any receiver.
    std::int32_t indices_[2 * kBatch + kLanes];
    std::size_t size_ = 0;
    const PairTable& table_;
    const Particles& particles_;
};

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
