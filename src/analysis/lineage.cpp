#include "analysis/lineage.hpp"

#include "model/genome.hpp"

#include <algorithm>

namespace corpuscle {

std::optional<Membership> Lineage::follow(const Ecosystem& ecosystem) {
    const std::vector<Individual>& living = ecosystem.living;
    const auto child = std::ranges::find(living, id_, &Individual::parent);
    const CreatureId heir = child != living.end() ? child->id : id_;
    const std::optional<Membership> place = findLiving(ecosystem, id_ >= ecosystem.nextId ? parent_ : heir);
    if (place) {
        *this = Lineage(living[*place]);
    } else if (const Ending* ending = findEnding(ecosystem, id_)) {
        fate_ = ending->fate;
    }
    return place;
}

std::optional<Lineage> youngestOf(const Ecosystem& ecosystem, CreatureId family) {
    const auto found =
        std::ranges::find(ecosystem.living.rbegin(), ecosystem.living.rend(), family, &Individual::family);
    return found == ecosystem.living.rend() ? std::nullopt : std::optional(Lineage(*found));
}

} // namespace corpuscle
