#include "model/law_change.hpp"

#include "model/rounding.hpp"
#include "model/type_table.hpp"

namespace corpuscle {
namespace {

/// The g at which the world would fall in on itself in a couple of hundred steps.
double noticeableGravity(const Rules& rules) {
    double mass = 0.0;
    for (const ParticleType& type : rules.types) {
        mass += type.mass * static_cast<double>(std::max<std::size_t>(type.spawn.count, 1));
    }
    const double radius = std::min(rules.width, rules.height) / 2.0;
    const double time = 200.0 * rules.dt;
    return kPositive.clamp(toFourDigits(radius * radius * radius / (mass * time * time)));
}

bool isUnset(const Rules& rules, Matrix Rules::* member) {
    return rules.*member == Matrix(rules.types.size(), matrixParameterOf(member).initial);
}

} // namespace

void changeLaw(Rules& rules, Law law) {
    // The lattice law's forces are about as large as its strengths, and the others' are about 1.
    const auto unitOf = [&](Law of) {
        const double strongest = *std::ranges::max_element(rules.strength);
        return (of == Law::Lattice || of == Law::None) && strongest > 0.0 ? strongest : 1.0;
    };
    rules.gain = kNotNegative.clamp(toFourDigits(rules.gain * unitOf(rules.law) / unitOf(law)));

    // A file gives only its own law's distances, and they are the best guide to the other's.
    const bool lacksCores =
        matrixParameterOf(&Rules::rMax).isUsedBy(rules.law) && !matrixParameterOf(&Rules::rMin).isUsedBy(rules.law);
    if (lacksCores && law != rules.law && isUnset(rules, &Rules::rMin) && !isUnset(rules, &Rules::rMax)) {
        std::ranges::transform(rules.rMax, rules.rMin.begin(), [](double range) { return toFourDigits(range / 3.0); });
    }
    if (law == Law::Lattice && isUnset(rules, &Rules::eqDist)) {
        std::ranges::transform(rules.rMin, rules.eqDist.begin(), [](double core) { return kPositive.clamp(core); });
    } else if (rules.law == Law::Lattice && isUnset(rules, &Rules::rMax)) {
        rules.rMin = rules.eqDist;
        std::ranges::transform(rules.eqDist, rules.rMax.begin(),
                               [](double core) { return kPositive.clamp(3.0 * core); });
    }
    if (law == Law::Lattice && rules.reach == 0.0 && rules.boundary == Boundary::Wrap) {
        rules.reach = kUsualReach;
    }
    if (law == Law::None && rules.g == 0.0) {
        rules.g = noticeableGravity(rules);
    }
    rules.law = law;
}

} // namespace corpuscle
