// A law joined to the particles that it acts on, as all three solvers use it. Highway includes this file once for each
// target.

#if defined(CORPUSCLE_COUPLINGS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_COUPLINGS_INL
#undef CORPUSCLE_COUPLINGS_INL
#else
#define CORPUSCLE_COUPLINGS_INL
#endif

#include "step/forces/laws-inl.hpp"

#include <corpuscle/simulation.hpp>

#include <functional>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// The pair law between a vector of receivers and any one source. Only if it `IsMutual` does it know the reaction.
template <class PairLaw, bool IsMutual = false>
class TypedCoupling {
public:
    using Math = typename PairLaw::Math;

    TypedCoupling(PairLaw law, const PairTable& table, const Particles& particles)
        : law_(law), table_(table), types_(particles.type.data()) {}

    HWY_INLINE void setReceivers(std::size_t first, std::size_t available) {
        const Ints types = loadTypes(types_ + first, available);
        terms_[0].load(table_, &PairTable::felt, types);
        if constexpr (IsMutual) {
            terms_[1].load(table_, &PairTable::exerted, types);
        }
    }

    /// Lanes past the receivers repeat the last one, and must not act on a source again.
    HWY_INLINE void muteLanesFrom(std::size_t count) {
        for (std::size_t type = 0; type < table_.types() && count < kLanes; ++type) {
            for (std::size_t place = 0; place < 2 * PairLaw::kTerms; ++place) {
                Floats& term = terms_[place % 2].against(type)[place / 2];
                term = hn::IfThenElseZero(hn::FirstN(kFloats, count), term);
            }
        }
    }

    /// What the law needs to know of each particle as a source.
    const TypeIndex* charges() const { return types_; }

    HWY_INLINE auto measure(Floats squaredDistance) const { return law_.measure(squaredDistance); }

    HWY_INLINE Floats pull(Distance distance, std::size_t type) const {
        return PairLaw::pull(distance, terms_[0].against(type));
    }

    HWY_INLINE Pulls pulls(Distance distance, std::size_t type) const {
        static_assert(IsMutual);
        return {pull(distance, type), PairLaw::pull(distance, terms_[1].against(type))};
    }

    /// The same in fewer operations, if the table hasMutualShapes.
    HWY_INLINE Pulls pullsOfOneShape(Distance distance, std::size_t type) const {
        return PairLaw::pulls(distance, terms_[0].against(type), terms_[1].against(type));
    }

private:
    LaneTerms<PairLaw> terms_[IsMutual ? 2 : 1]; ///< Those felt, and then those exerted.
    PairLaw law_;
    const PairTable& table_;
    const TypeIndex* types_;
};

/// The pair law under the life cycle. Each receiver feels by its creature's table, and only its own creature pulls it.
template <class PairLaw, bool MeetsStrangers = true>
class KinCoupling {
public:
    using Math = typename PairLaw::Math;

    struct Charge {
        TypeIndex type;
        Membership creature;
    };

    struct Charges {
        const TypeIndex* types;
        const Membership* creatures;

        HWY_INLINE Charge operator[](std::size_t index) const { return {types[index], creatures[index]}; }
    };

    KinCoupling(PairLaw law, const PairTable& table, const Particles& particles)
        : creatures_(hn::Zero(kMemberships)), rebuff_(splat(-table.rivalry())), law_(law), table_(table),
          all_{particles.type.data(), particles.creature.data()} {}

    HWY_INLINE void setReceivers(std::size_t first, std::size_t available) {
        terms_.load(table_, &PairTable::felt, loadTypes(all_.types + first, available));
        creatures_ = loadUpTo(kMemberships, all_.creatures + first, available);
        float parts[kMaxTypes][kLanes];
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            const auto [type, creature] = all_[first + std::min(lane, available - 1)];
            const float* const own = table_.geneticParts(creature, type);
            for (std::size_t other = 0; other < table_.types(); ++other) {
                parts[other][lane] = own[other];
            }
        }
        for (std::size_t other = 0; other < table_.types(); ++other) {
            Floats& term = terms_.against(other)[table_.attractionTerm()];
            term = term + hn::LoadU(kFloats, parts[other]);
        }
    }

    Charges charges() const { return all_; }

    HWY_INLINE auto measure(Floats squaredDistance) const { return law_.measure(squaredDistance); }

    HWY_INLINE Floats pull(Distance distance, Charge source) const {
        const Floats own = PairLaw::pull(distance, terms_.against(source.type));
        if constexpr (!MeetsStrangers) {
            return own;
        }
        const auto isKin = hn::RebindMask(kFloats, creatures_ == hn::Set(kMemberships, source.creature));
        return hn::IfThenElse(isKin, own, Formulas<Math>::strangersPull(own, rebuff_));
    }

private:
    using MembershipTag = hn::Rebind<Membership, FloatTag>;
    static constexpr MembershipTag kMemberships{};

    LaneTerms<PairLaw> terms_;
    hn::Vec<MembershipTag> creatures_;
    Floats rebuff_;
    PairLaw law_;
    const PairTable& table_;
    Charges all_;
};

template <class Arithmetic>
class GravityCoupling {
public:
    using Math = Arithmetic;
    using Gravity = GravityLaw<Math>;

    GravityCoupling(const Rules& rules, const Particles& particles)
        : weights_(hn::Zero(kFloats)), law_(rules), g_(static_cast<float>(rules.g)), masses_(particles.mass.data()) {}

    HWY_INLINE void setReceivers(std::size_t first, std::size_t available) {
        weights_ = splat(g_ * Gravity::kScale) * loadFloats(masses_ + first, available);
    }

    const float* charges() const { return masses_; }

    HWY_INLINE auto measure(Floats squaredDistance) const { return law_.measure(squaredDistance); }

    HWY_INLINE Floats pull(typename Gravity::InverseCube cube, float mass) const {
        return Gravity::pull(cube, weights_, splat(mass));
    }

    HWY_INLINE Pulls pulls(typename Gravity::InverseCube cube, float mass) const {
        const Floats both = pull(cube, mass);
        return {both, both};
    }

private:
    Floats weights_;
    Gravity law_;
    float g_;
    const float* masses_;
};

/// The reaction on one source, kept apart for each place in a block of receivers until all have been met.
template <class Math, std::size_t Axes>
class alignas(sizeof(float) * kLanes) Recoil {
public:
    HWY_INLINE void add(std::size_t placeInBlock, const Vectors<Axes>& way, Floats pull) {
        const auto addPart = [&](std::size_t axis) CORPUSCLE_INLINE {
            float* const lanes = parts_[axis] + placeInBlock;
            hn::StoreU(Math::mulAdd(pull, way.of[axis], hn::LoadU(kFloats, lanes)), kFloats, lanes);
        };
        addPart(0);
        addPart(1);
        if constexpr (Axes == 3) {
            addPart(2);
        }
    }

    HWY_INLINE float along(std::size_t axis) const { return -Math::sumOfBlock(parts_[axis]); }

private:
    float parts_[Axes][Math::kBlock];
};

/// Parallel arrays of particles that exert a force. `charges[j]` is what a coupling needs to know of one.
template <class Charges>
struct Sources {
    Sources(const Particles& particles, Charges itsCharges)
        : places{particles.x.data(), particles.y.data(), particles.z.data()}, charges(itsCharges) {}

    template <std::size_t Axes, class Separation>
    HWY_INLINE Vectors<Axes> wayTo(std::size_t j, const Vectors<Axes>& from, Separation separation) const {
        return vectorsOf<Axes>([&](std::size_t axis) CORPUSCLE_INLINE {
            return separation.along(axis, splat(places[axis][j]) - from.of[axis]);
        });
    }

    std::array<const float*, 3> places;
    Charges charges;
};

template <class Coupling>
HWY_INLINE auto sourcesOf(const Particles& particles, const Coupling& coupling) {
    return Sources(particles, coupling.charges());
}

/// Calls `use(j, wayTo(j), distance)` for each source from `begin` to `end`. It measures one source ahead, because the
/// whole of a pair's work is a longer chain than processors overlap by themselves.
template <class Coupling, class WayTo, class Use>
HWY_INLINE void forEachSource(const Coupling& coupling, std::size_t begin, std::size_t end, WayTo wayTo, Use use) {
    if (begin >= end) {
        return;
    }
    auto way = wayTo(begin);
    auto distance = coupling.measure(squaredLength<typename Coupling::Math>(way));
    for (std::size_t j = begin + 1; j < end; ++j) {
        const auto nextWay = wayTo(j);
        const auto nextDistance = coupling.measure(squaredLength<typename Coupling::Math>(nextWay));
        use(j - 1, way, distance);
        way = nextWay;
        distance = nextDistance;
    }
    use(end - 1, way, distance);
}

/// Adds to `force` that of the particles `indexOf(begin)` up to `indexOf(end)` on the coupling's receivers, which are
/// at `position`. It keeps one running sum, so sources out of range may be left out without changing a bit.
template <class Coupling, class Separation, std::size_t Axes, class IndexOf = std::identity>
HWY_INLINE void addRun(const Coupling& coupling, Separation separation, Vectors<Axes> position,
                       const Particles& particles, std::size_t begin, std::size_t end, Vectors<Axes>& force,
                       IndexOf indexOf = {}) {
    const auto sources = sourcesOf(particles, coupling);
    Vectors<Axes> sum = force;
    forEachSource(
        coupling, begin, end,
        [&](std::size_t j) CORPUSCLE_INLINE { return sources.wayTo(indexOf(j), position, separation); },
        [&](std::size_t j, const Vectors<Axes>& way, auto distance) CORPUSCLE_INLINE {
            addAlong<typename Coupling::Math>(way, coupling.pull(distance, sources.charges[indexOf(j)]), sum);
        });
    force = sum;
}

template <std::size_t Axes>
HWY_INLINE Vectors<Axes> loadPositions(const Particles& particles, std::size_t first) {
    return loadVectors<Axes>(particles, kPlaces, first, particles.size() - first);
}

/// Adds the first `count` lanes at most to the forces from `first` on.
template <std::size_t Axes>
HWY_INLINE void addForces(const Vectors<Axes>& force, Forces& forces, std::size_t first, std::size_t count) {
    storeVectors(loadVectors<Axes>(forces, kForceParts, first, count) + force, forces, kForceParts, first, count);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
