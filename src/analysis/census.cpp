#include "analysis/census.hpp"

#include <bit>
#include <unordered_set>

namespace corpuscle {
namespace {

/// Boyer and Moore's majority vote, in one pass.
struct Vote {
    ClumpId leader = 0;
    std::size_t lead = 0;

    void add(ClumpId id) {
        leader = lead == 0 ? id : leader;
        lead = id == leader ? lead + 1 : lead - 1;
    }
};

} // namespace

Census::Census(const World& world, const Census& previous)
    : totals_(totalsOf(world)), life_(lifeTotalsOf(world)), lastId_(previous.lastId_) {
    if (life_.creatures > 0) {
        return;
    }
    clumpOfSlot_.resize(std::bit_ceil(4 * world.particles.size()));
    const CreatureBodies creatures = findClumps(world);
    const std::vector<ParticleId>& ids = world.particles.id;
    clumpCount_ = creatures.all.size();

    std::vector<Vote> votes(clumpCount_);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (const ClumpId old = previous.clumpOf(ids[i]); old != 0 && creatures.ofParticle[i] != kNoCreature) {
            votes[creatures.ofParticle[i]].add(old);
        }
    }
    std::unordered_set<ClumpId> taken{0};
    for (Vote& vote : votes) {
        if (!taken.insert(vote.leader).second) {
            vote.leader = ++lastId_;
        }
    }
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (creatures.ofParticle[i] != kNoCreature) {
            clumpOfSlot_[ids[i] & (clumpOfSlot_.size() - 1)] = votes[creatures.ofParticle[i]].leader;
        }
    }
}

} // namespace corpuscle
