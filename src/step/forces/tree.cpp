#include "step/forces/solvers.hpp"

#include <hwy/aligned_allocator.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "step/forces/tree.cpp"
#include <hwy/foreach_target.h>

#include "step/forces/siblings-inl.hpp"
#include "step/forces/transfer-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

/// The children of a cell with more particles than this are shared out among threads.
constexpr std::size_t kLargestPiece = 2048;

/// What differs between the pair law and gravity.
template <class Math, std::size_t Axes>
struct LatticeForce {
    using Law = LatticeLaw<Math, false>;

    std::size_t kinds() const { return table.types(); }
    Law law() const { return Law(table); }
    HWY_INLINE auto makeCoupling() const { return TypedCoupling(law(), table, particles); }

    HWY_INLINE void meetFar(const Encounter<Axes>& encounter, const MomentSet<Axes>* moments, float* fields) const {
        if constexpr (Axes == 2) {
            Transfer<Law>(encounter).addTo(fields, moments, kinds());
        } else {
            addFarField<Law::kParts.front(), Math>(encounter, moments, kinds(), 2, fields);
            addFarField<Law::kParts.back(), Math>(encounter, moments + 1, kinds(), 2, fields);
        }
    }

    HWY_INLINE Vectors<Axes> farForce(const TreeCell& leaf, const CellField<Axes>& field, std::size_t first,
                                      const Vectors<Axes>& position) const {
        const Ints types = loadTypes(&particles.type[first], particles.size() - first);
        return forceOfField<Math>(
            leaf, position, [&](std::size_t term) HWY_ATTR { return lookUp(field[term].data(), kinds(), types); });
    }

    const Rules& rules;
    const Particles& particles;
    const PairTable& table;
};

template <class Math, std::size_t Axes>
struct GravityForce {
    using Law = GravityLaw<Math>;

    static std::size_t kinds() { return 1; }
    Law law() const { return Law(rules); }
    HWY_INLINE auto makeCoupling() const { return GravityCoupling<Math>(rules, particles); }

    static HWY_INLINE void meetFar(const Encounter<Axes>& encounter, const MomentSet<Axes>* moments, float* fields) {
        addFarField<Law::kParts.front(), Math>(encounter, moments, 1, 1, fields);
    }

    HWY_INLINE Vectors<Axes> farForce(const TreeCell& leaf, const CellField<Axes>& field, std::size_t first,
                                      const Vectors<Axes>& position) const {
        const Vectors<Axes> unit =
            forceOfField<Math>(leaf, position, [&](std::size_t term) HWY_ATTR { return splat(field[term][0]); });
        const Floats weights =
            splat(static_cast<float>(rules.g)) * loadFloats(&particles.mass[first], particles.size() - first);
        return scaled(unit, weights);
    }

    const Rules& rules;
    const Particles& particles;
};

/// A cell with the field of all that is far from it, and the cells that its children have yet to meet.
template <std::size_t Axes>
struct Branch {
    TreeCell cell;
    std::vector<std::uint32_t> sources;
    CellField<Axes> field{};
};

/// Carries fields down the tree to the particles. It holds one thread's scratch.
template <class Force, std::size_t Axes>
class Descent {
public:
    Descent(const Force& force, const CellTree& tree, const Moments<Axes>& moments, Forces& forces)
        : force_(force), opening_(force.rules), cells_(tree.cells()), moments_(moments), forces_(forces),
          fields_(hwy::AllocateAligned<float>(force.kinds() * kFieldSize<Axes>)) {}

    /// Finishes the children that are leaves, and appends the others to `branches`.
    void open(const Branch<Axes>& branch, std::vector<Branch<Axes>>& branches) {
        for (std::size_t done = 0; done < branch.cell.children; done += kLanes) {
            const auto children =
                cells_.subspan(branch.cell.firstChild + done, std::min(kLanes, branch.cell.children - done));
            sumFields(branch, children);
            for (std::size_t lane = 0; lane < children.size(); ++lane) {
                if (children[lane].isLeaf()) {
                    finishLeaf(children[lane], lane);
                } else {
                    branches.push_back(branchOf(children[lane], lane));
                }
            }
        }
    }

private:
    using Law = typename Force::Law;

    struct Run {
        std::uint32_t begin;
        std::uint32_t end;
    };

    HWY_NOINLINE void sumFields(const Branch<Axes>& branch, std::span<const TreeCell> children) {
        const std::size_t kinds = force_.kinds();
        float* const fields = fields_.get();
        const Siblings<Axes> siblings(children, opening_);
        std::fill_n(fields, kinds * kFieldSize<Axes>, 0.0F);
        addParentField<typename Law::Math, Axes>(branch.cell, branch.field, siblings.centres(), siblings.radii(), kinds,
                                                 fields);
        siblings.meet(force_.law(), cells_, branch.sources, pending_, near_,
                      [&](std::uint32_t source, const Encounter<Axes>& encounter)
                          HWY_ATTR { force_.meetFar(encounter, moments_.of(source), fields); });
    }

    void copyField(std::size_t lane, CellField<Axes>& field) const {
        for (std::size_t kind = 0; kind < force_.kinds(); ++kind) {
            for (std::size_t term = 1; term < kDerivatives<Axes>; ++term) {
                field[term][kind] = fields_[kind * kFieldSize<Axes> + term * kLanes + lane];
            }
        }
    }

    /// The near cells of one lane. Which they are is too random to branch on.
    std::span<const std::uint32_t> nearTo(std::size_t lane) {
        chosen_.resize(near_.size());
        std::size_t count = 0;
        for (const Source source : near_) {
            chosen_[count] = source.cell;
            count += (source.lanes >> lane) & 1U;
        }
        return {chosen_.data(), count};
    }

    Branch<Axes> branchOf(const TreeCell& cell, std::size_t lane) {
        const auto sources = nearTo(lane);
        Branch<Axes> branch{cell, {sources.begin(), sources.end()}};
        copyField(lane, branch.field);
        return branch;
    }

    void findRuns(const TreeCell& leaf, std::size_t lane) {
        runs_.clear();
        for (const std::uint32_t index : nearTo(lane)) {
            const TreeCell& source = cells_[index];
            if (&source == &leaf && leaf.radius == 0.0F) {
                continue; // Any number of particles may share one point, where they exert no force.
            }
            if (!runs_.empty() && runs_.back().end == source.begin) {
                runs_.back().end = source.end;
            } else {
                runs_.push_back({source.begin, source.end});
            }
        }
    }

    HWY_NOINLINE void finishLeaf(const TreeCell& leaf, std::size_t lane) {
        const Particles& particles = force_.particles;
        findRuns(leaf, lane);
        copyField(lane, leafField_);
        auto coupling = force_.makeCoupling();
        for (std::size_t first = leaf.begin; first < leaf.end; first += kLanes) {
            coupling.setReceivers(first, particles.size() - first);
            const Vectors<Axes> position = loadPositions<Axes>(particles, first);
            Vectors<Axes> sum = force_.farForce(leaf, leafField_, first, position);
            for (const Run run : runs_) {
                addRun(coupling, PlainSeparation{}, position, particles, run.begin, run.end, sum);
            }
            addForces(sum, forces_, first, leaf.end - first);
        }
    }

    Force force_;
    OpeningRules opening_;
    std::span<const TreeCell> cells_;
    const Moments<Axes>& moments_;
    Forces& forces_;
    hwy::AlignedFreeUniquePtr<float[]> fields_; ///< Of the siblings at hand, by kind, term and lane.
    CellField<Axes> leafField_{};
    std::vector<Source> pending_;
    std::vector<Source> near_;
    std::vector<std::uint32_t> chosen_;
    std::vector<Run> runs_;
};

/// Opens large cells in waves, and follows each small one to its leaves. A particle's sum does not depend on which.
template <class Force, std::size_t Axes>
void descend(const Force& force, const CellTree& tree, const Moments<Axes>& moments, Forces& forces,
             const Workers& workers) {
    const TreeCell aboveRoot{.end = tree.cells().front().end, .firstChild = 0, .children = 1};
    std::vector<Branch<Axes>> wave{{aboveRoot, {0}}};
    while (!wave.empty()) {
        std::vector<std::vector<Branch<Axes>>> found(wave.size());
        workers.forEach(wave.size(), [&](std::size_t piece) HWY_ATTR {
            Descent<Force, Axes> descent(force, tree, moments, forces);
            std::vector<Branch<Axes>> branches;
            descent.open(wave[piece], branches);
            if (wave[piece].cell.size() > kLargestPiece) {
                found[piece] = std::move(branches);
                return;
            }
            while (!branches.empty()) {
                const Branch<Axes> branch = std::move(branches.back());
                branches.pop_back();
                descent.open(branch, branches);
            }
        });
        wave.clear();
        for (std::vector<Branch<Axes>>& branches : found) {
            std::ranges::move(branches, std::back_inserter(wave));
        }
    }
}

void sumTreePairLaw(const Rules& rules, const PairTable& table, const CellTree& tree, TreeMoments& moments,
                    const Particles& particles, Forces& forces, const Workers& workers) {
    withMath(rules, [&]<class Math>(Math /*math*/) HWY_ATTR {
        withAxes(rules, [&]<std::size_t Axes>(std::integral_constant<std::size_t, Axes> /*axes*/) HWY_ATTR {
            auto& own = std::get<Moments<Axes>>(moments);
            own.sumTypes(tree, particles, table, LatticeForce<Math, Axes>::Law::kParts.size(), workers);
            descend(LatticeForce<Math, Axes>{rules, particles, table}, tree, own, forces, workers);
        });
    });
}

void sumTreeGravity(const Rules& rules, const CellTree& tree, TreeMoments& moments, const Particles& particles,
                    Forces& forces, const Workers& workers) {
    withMath(rules, [&]<class Math>(Math /*math*/) HWY_ATTR {
        withAxes(rules, [&]<std::size_t Axes>(std::integral_constant<std::size_t, Axes> /*axes*/) HWY_ATTR {
            auto& own = std::get<Moments<Axes>>(moments);
            own.sumMasses(tree, particles, workers);
            descend(GravityForce<Math, Axes>{rules, particles}, tree, own, forces, workers);
        });
    });
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(sumTreePairLaw);
HWY_EXPORT(sumTreeGravity);

void addTreePairLaw(const Rules& rules, const PairTable& table, const CellTree& tree, TreeMoments& moments,
                    const Particles& particles, Forces& forces, const Workers& workers) {
    HWY_DYNAMIC_DISPATCH(sumTreePairLaw)(rules, table, tree, moments, particles, forces, workers);
}

void addTreeGravity(const Rules& rules, const CellTree& tree, TreeMoments& moments, const Particles& particles,
                    Forces& forces, const Workers& workers) {
    HWY_DYNAMIC_DISPATCH(sumTreeGravity)(rules, tree, moments, particles, forces, workers);
}

} // namespace corpuscle
#endif
