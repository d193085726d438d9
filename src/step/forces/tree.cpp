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
template <class Math>
struct LatticeForce {
    using Law = LatticeLaw<Math, false>;

    std::size_t kinds() const { return table.types(); }
    Law law() const { return Law(table); }
    HWY_INLINE auto makeCoupling() const { return TypedCoupling(law(), table, particles); }

    HWY_INLINE void meetFar(const Encounter& encounter, const Moments::Set* moments, float* fields) const {
        Transfer<Law>(encounter).addTo(fields, moments, kinds());
    }

    HWY_INLINE Vectors farForce(const TreeCell& leaf, const CellField& field, std::size_t first,
                                const Vectors& position) const {
        const Ints types = loadTypes(&particles.type[first], particles.size() - first);
        return forceOfField<Math>(
            leaf, position, [&](std::size_t term) HWY_ATTR { return lookUp(field[term].data(), kinds(), types); });
    }

    const Rules& rules;
    const Particles& particles;
    const PairTable& table;
};

template <class Math>
struct GravityForce {
    using Law = GravityLaw<Math>;

    static std::size_t kinds() { return 1; }
    Law law() const { return Law(rules); }
    HWY_INLINE auto makeCoupling() const { return GravityCoupling<Math>(rules, particles); }

    static HWY_INLINE void meetFar(const Encounter& encounter, const Moments::Set* moments, float* fields) {
        addFarField<Law::kParts.front(), Math>(encounter, *moments, fields);
    }

    HWY_INLINE Vectors farForce(const TreeCell& leaf, const CellField& field, std::size_t first,
                                const Vectors& position) const {
        const Vectors unit =
            forceOfField<Math>(leaf, position, [&](std::size_t term) HWY_ATTR { return splat(field[term][0]); });
        const Floats weights =
            splat(static_cast<float>(rules.g)) * loadFloats(&particles.mass[first], particles.size() - first);
        return {unit.x * weights, unit.y * weights};
    }

    const Rules& rules;
    const Particles& particles;
};

/// A cell with the field of all that is far from it, and the cells that its children have yet to meet.
struct Branch {
    TreeCell cell;
    std::vector<std::uint32_t> sources;
    CellField field{};
};

/// Carries fields down the tree to the particles. It holds one thread's scratch.
template <class Force>
class Descent {
public:
    Descent(const Force& force, const CellTree& tree, const Moments& moments, Forces& forces)
        : force_(force), opening_(force.rules), cells_(tree.cells()), moments_(moments), forces_(forces),
          fields_(hwy::AllocateAligned<float>(force.kinds() * kFieldSize)) {}

    /// Finishes the children that are leaves, and appends the others to `branches`.
    void open(const Branch& branch, std::vector<Branch>& branches) {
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

    HWY_NOINLINE void sumFields(const Branch& branch, std::span<const TreeCell> children) {
        const std::size_t kinds = force_.kinds();
        float* const fields = fields_.get();
        const Siblings siblings(children, opening_);
        std::fill_n(fields, kinds * kFieldSize, 0.0F);
        addParentField<typename Law::Math>(branch.cell, branch.field, siblings.centres(), siblings.radii(), kinds,
                                           fields);
        siblings.meet(force_.law(), cells_, branch.sources, pending_, near_,
                      [&](std::uint32_t source, const Encounter& encounter)
                          HWY_ATTR { force_.meetFar(encounter, moments_.of(source), fields); });
    }

    void copyField(std::size_t lane, CellField& field) const {
        for (std::size_t kind = 0; kind < force_.kinds(); ++kind) {
            for (std::size_t term = 1; term < kDerivatives; ++term) {
                field[term][kind] = fields_[kind * kFieldSize + term * kLanes + lane];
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

    Branch branchOf(const TreeCell& cell, std::size_t lane) {
        const auto sources = nearTo(lane);
        Branch branch{cell, {sources.begin(), sources.end()}};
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
            const Vectors position = loadPositions(particles, first);
            Vectors sum = force_.farForce(leaf, leafField_, first, position);
            for (const Run run : runs_) {
                addRun(coupling, PlainSeparation{}, position, particles, run.begin, run.end, sum);
            }
            addForces(sum, forces_, first, leaf.end - first);
        }
    }

    Force force_;
    OpeningRules opening_;
    std::span<const TreeCell> cells_;
    const Moments& moments_;
    Forces& forces_;
    hwy::AlignedFreeUniquePtr<float[]> fields_; ///< Of the siblings at hand, by kind, term and lane.
    CellField leafField_{};
    std::vector<Source> pending_;
    std::vector<Source> near_;
    std::vector<std::uint32_t> chosen_;
    std::vector<Run> runs_;
};

/// Opens large cells in waves, and follows each small one to its leaves. A particle's sum does not depend on which.
template <class Force>
void descend(const Force& force, const CellTree& tree, const Moments& moments, Forces& forces, const Workers& workers) {
    const TreeCell aboveRoot{.end = tree.cells().front().end, .firstChild = 0, .children = 1};
    std::vector<Branch> wave{{aboveRoot, {0}}};
    while (!wave.empty()) {
        std::vector<std::vector<Branch>> found(wave.size());
        workers.forEach(wave.size(), [&](std::size_t piece) HWY_ATTR {
            Descent descent(force, tree, moments, forces);
            std::vector<Branch> branches;
            descent.open(wave[piece], branches);
            if (wave[piece].cell.size() > kLargestPiece) {
                found[piece] = std::move(branches);
                return;
            }
            while (!branches.empty()) {
                const Branch branch = std::move(branches.back());
                branches.pop_back();
                descent.open(branch, branches);
            }
        });
        wave.clear();
        for (std::vector<Branch>& branches : found) {
            std::ranges::move(branches, std::back_inserter(wave));
        }
    }
}

void sumTreePairLaw(const Rules& rules, const PairTable& table, const CellTree& tree, Moments& moments,
                    const Particles& particles, Forces& forces, const Workers& workers) {
    withMath(rules, [&]<class Math>(Math /*math*/) HWY_ATTR {
        moments.sumTypes(tree, particles, table, LatticeForce<Math>::Law::kParts.size(), workers);
        descend(LatticeForce<Math>{rules, particles, table}, tree, moments, forces, workers);
    });
}

void sumTreeGravity(const Rules& rules, const CellTree& tree, Moments& moments, const Particles& particles,
                    Forces& forces, const Workers& workers) {
    moments.sumMasses(tree, particles, workers);
    withMath(rules, [&]<class Math>(Math /*math*/)
                        HWY_ATTR { descend(GravityForce<Math>{rules, particles}, tree, moments, forces, workers); });
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(sumTreePairLaw);
HWY_EXPORT(sumTreeGravity);

void addTreePairLaw(const Rules& rules, const PairTable& table, const CellTree& tree, Moments& moments,
                    const Particles& particles, Forces& forces, const Workers& workers) {
    HWY_DYNAMIC_DISPATCH(sumTreePairLaw)(rules, table, tree, moments, particles, forces, workers);
}

void addTreeGravity(const Rules& rules, const CellTree& tree, Moments& moments, const Particles& particles,
                    Forces& forces, const Workers& workers) {
    HWY_DYNAMIC_DISPATCH(sumTreeGravity)(rules, tree, moments, particles, forces, workers);
}

} // namespace corpuscle
#endif
