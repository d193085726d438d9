// Turns one source cell's moments into fields for many kinds of receiver. Highway includes this file once for each
// target.

#if defined(CORPUSCLE_TRANSFER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_TRANSFER_INL
#undef CORPUSCLE_TRANSFER_INL
#else
#define CORPUSCLE_TRANSFER_INL
#endif

#include "step/forces/series-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// The linear map from moments to fields in one encounter, for a law with two parts in a plane. It is the same for all
/// kinds, so it is scaled to both cells' units once, and then applied as a matrix product in tiles that fit the
/// registers.
template <class Law>
class Transfer {
public:
    HWY_INLINE explicit Transfer(const Encounter<2>& encounter) {
        static_assert(Law::kParts.size() == kParts);
        const Monomials<2> direction(encounter.direction);
        const Powers sourceUnit(encounter.sourceRadius);
        const Powers receiverUnit(encounter.receiverRadius);
        Series<typename Law::Math, 2> derivatives[kParts];
        differentiate<Law::kParts.front()>(direction, encounter.inverse, derivatives[0]);
        differentiate<Law::kParts.back()>(direction, encounter.inverse, derivatives[1]);
        CORPUSCLE_UNROLL
        for (const series::TransferEntry& entry : series::kTransferEntries) {
            const Floats unit = receiverUnit.of[entry.fieldDegree - 1] * sourceUnit.of[entry.momentDegree];
            for (std::size_t part = 0; part < kParts; ++part) {
                entries_[part][entry.place] = derivatives[part].of[entry.derivative] * unit;
            }
        }
    }

    /// `moments` has a set for each kind and part.
    template <std::size_t Degree = 1>
    HWY_INLINE void addTo(float* fields, const MomentSet<2>* moments, std::size_t kinds) const {
        constexpr std::size_t kTile = Degree <= 2 ? 4 : 2;
        std::size_t kind = 0;
        for (; kind + kTile <= kinds; kind += kTile) {
            addTile<Degree, kTile>(fields + kind * kFieldSize<2>, moments + kind * kParts);
        }
        for (; kind < kinds; ++kind) {
            addTile<Degree, 1>(fields + kind * kFieldSize<2>, moments + kind * kParts);
        }
        if constexpr (Degree < series::kDegree + 1) {
            addTo<Degree + 1>(fields, moments, kinds);
        }
    }

private:
    static constexpr std::size_t kParts = 2;

    /// The field's terms of one degree, for a few kinds.
    template <std::size_t Degree, std::size_t Kinds>
    HWY_INLINE void addTile(float* fields, const MomentSet<2>* moments) const {
        constexpr std::size_t kWidth = Degree + 1;
        float* const first = fields + series::termsUpTo<2>(Degree - 1) * kLanes;
        const auto lanesOfSum = [=](std::size_t sum) {
            return first + sum / kWidth * kFieldSize<2> + sum % kWidth * kLanes;
        };
        Floats sums[Kinds * kWidth];
        CORPUSCLE_UNROLL
        for (std::size_t sum = 0; sum < Kinds * kWidth; ++sum) {
            sums[sum] = hn::Load(kFloats, lanesOfSum(sum));
        }
        CORPUSCLE_KEEP_ROLLED
        for (std::size_t term = 0; term < series::kTransferPlaces<Degree>.size(); ++term) {
            CORPUSCLE_UNROLL
            for (std::size_t part = 0; part < kParts; ++part) {
                const Floats* const entries = &entries_[part][series::kTransferPlaces<Degree>[term]];
                CORPUSCLE_UNROLL
                for (std::size_t sum = 0; sum < Kinds * kWidth; ++sum) {
                    const float moment = moments[sum / kWidth * kParts + part][term];
                    sums[sum] = Law::Math::mulAdd(entries[sum % kWidth], splat(moment), sums[sum]);
                }
            }
        }
        CORPUSCLE_UNROLL
        for (std::size_t sum = 0; sum < Kinds * kWidth; ++sum) {
            hn::Store(sums[sum], kFloats, lanesOfSum(sum));
        }
    }

    Floats entries_[kParts][series::kTransferEntries.size()];
};

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
