#include "step/forces/force_curve.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "step/forces/force_curve.cpp"
#include <hwy/foreach_target.h>

#include "step/forces/laws-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

void sampleCurve(const World& world, TypePair pair, std::span<const float> distances, std::vector<float>& forces) {
    const PairTable table(world);
    withPairLaw(world.rules, table, [&]<class PairLaw>(PairLaw law) HWY_ATTR {
        LaneTerms<PairLaw> terms;
        terms.load(table, &PairTable::felt, hn::Set(kInts, pair.row));
        for (std::size_t i = 0; i < distances.size(); i += kLanes) {
            const Floats r = loadFloats(&distances[i], distances.size() - i);
            storeFloats(r * PairLaw::pull(law.measure(r * r), terms.against(pair.column)), &forces[i],
                        distances.size() - i);
        }
    });
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(sampleCurve);

std::vector<float> forceCurve(const World& world, TypePair pair, std::span<const float> distances) {
    std::vector<float> forces(distances.size());
    HWY_DYNAMIC_DISPATCH(sampleCurve)(world, pair, distances, forces);
    return forces;
}

} // namespace corpuscle
#endif
