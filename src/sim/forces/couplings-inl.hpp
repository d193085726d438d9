// A law joined to the particles that it acts on, as all three solvers use it. Highway includes this file once for each
// target.

#if defined(CORPUSCLE_COUPLINGS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_COUPLINGS_INL
#undef CORPUSCLE_COUPLINGS_INL
#else
#define CORPUSCLE_COUPLINGS_INL
#endif

#include "sim/forces/laws-inl.hpp"

#include <corpuscle/simulation.hpp>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// Force / distance in both directions, between a vector of receivers and one source.
struct Pulls {
    Floats onReceivers;
    Floats onSource;
};

/// The pair law between a vector of receivers and any one source. Only if it `IsMutual` does it know the reaction.
template <class PairLaw, bool IsMutual = false>
class TypedCoupling {
public:
    TypedCoupling(PairLaw law, const PairTable& table, const Particles& particles)
        : law_(law), table_(table), types_(particles.type.data()) {}

    HWY_INLINE void setReceivers(std::size_t first, std::size_t available) {
        const Ints types = loadTypes(types_ + first, available);
        terms_[0].load(table_, &PairTable::felt, types);
        if constexpr (IsMutual) {
            terms_[1].load(table_, &PairTable::exerted, types);
        }
    }

    HWY_INLINE Floats pull(Floats squaredDistance, std::size_t source) const {
        return PairLaw::pull(law_.measure(squaredDistance), terms_[0].against(types_[source]));
    }

    HWY_INLINE Pulls pulls(Floats squaredDistance, std::size_t source) const {
        static_assert(IsMutual);
        const Distance distance = law_.measure(squaredDistance);
        return {PairLaw::pull(distance, terms_[0].against(types_[source])),
                PairLaw::pull(distance, terms_[1].against(types_[source]))};
    }

private:
    LaneTerms<PairLaw> terms_[IsMutual ? 2 : 1]; ///< Those felt, and then those exerted.
    PairLaw law_;
    const PairTable& table_;
    const TypeIndex* types_;
};

class GravityCoupling {
public:
    GravityCoupling(const Rules& rules, const Particles& particles)
        : weights_(hn::Zero(kFloats)), law_(rules), g_(static_cast<float>(rules.g)), masses_(particles.mass.data()) {}

    HWY_INLINE void setReceivers(std::size_t first, std::size_t available) {
        weights_ = splat(g_) * loadFloats(masses_ + first, available);
    }

    /// g times each receiver's mass.
    HWY_INLINE Floats weights() const { return weights_; }

    HWY_INLINE Floats pull(Floats squaredDistance, std::size_t source) const {
        return GravityLaw::pull(law_.measure(squaredDistance), weights_ * splat(masses_[source]));
    }

    HWY_INLINE Pulls pulls(Floats squaredDistance, std::size_t source) const {
        const Floats both = pull(squaredDistance, source);
        return {both, both};
    }

private:
    Floats weights_;
    GravityLaw law_;
    float g_;
    const float* masses_;
};

/// A point or a force in each lane.
struct Vectors {
    Floats x;
    Floats y;
};

/// Adds to `force` that of the sources from `begin` to `end` on the coupling's receivers, which are at `position`.
template <class Coupling, class Separation>
HWY_INLINE void addRun(const Coupling& coupling, Separation separation, const Vectors& position,
                       const Particles& particles, std::size_t begin, std::size_t end, Vectors& force) {
    const float* HWY_RESTRICT xs = particles.x.data();
    const float* HWY_RESTRICT ys = particles.y.data();
    Floats fx = hn::Zero(kFloats);
    Floats fy = hn::Zero(kFloats);
    for (std::size_t j = begin; j < end; ++j) {
        const Floats dx = separation.x(splat(xs[j]) - position.x);
        const Floats dy = separation.y(splat(ys[j]) - position.y);
        const Floats pull = coupling.pull(hn::MulAdd(dx, dx, dy * dy), j);
        fx = hn::MulAdd(pull, dx, fx);
        fy = hn::MulAdd(pull, dy, fy);
    }
    force = {force.x + fx, force.y + fy};
}

HWY_INLINE Vectors loadPositions(const Particles& particles, std::size_t first) {
    const std::size_t available = particles.size() - first;
    return {loadFloats(&particles.x[first], available), loadFloats(&particles.y[first], available)};
}

/// Adds the first `count` lanes at most to the forces from `first` on.
HWY_INLINE void addForces(const Vectors& force, Forces& forces, std::size_t first, std::size_t count) {
    storeFloats(loadFloats(&forces.x[first], count) + force.x, &forces.x[first], count);
    storeFloats(loadFloats(&forces.y[first], count) + force.y, &forces.y[first], count);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
