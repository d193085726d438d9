#pragma once

#include <corpuscle/rules.hpp>

#include <span>
#include <string>
#include <string_view>

// What goes with what. Refusals, faint controls, offers and the docs all come from this one table.

namespace corpuscle {

/// Conflicts are mended in this order.
enum class Feature : std::uint8_t {
    Precise,
    Tree,
    Grid,
    Wrap,
    Space,
    Collisions,
    TestParticles,
    LifeCycle,
    Gpu,
    FoodWeb,
    Rivalry,
    WebSettings,
    HunterShare,
    LifeSettings,
    Decay,
    HalfLives,
    PopulationCap,
    PairForces,
    Asymmetry,
    DriftPeriod,
    Reach,
    Repulsion,
    Softening,
    Tolerance,
    Heat,
    Currents,
    Springs,
};

struct FeatureInfo {
    Feature feature;
    std::string_view name; ///< As a sentence begins.
    std::string_view keys; ///< Its controls, between spaces. One that ends in a dot is the rest of a section.

    // A feature with these three is refused while a need is unmet. Any other just does nothing then.
    std::string_view value; ///< Of its key, while it is on.
    bool (*isOn)(const Rules&) = nullptr;
    void (*turnOff)(Rules&, const Rules& before) = nullptr;
};

struct Need {
    Feature feature;
    bool (*isMet)(const Rules&);
    std::string_view reason; ///< A clause, such as "dust would drift out of the world".
    std::string_view remedy; ///< What to set in a scene file.

    /// Meets the need, and returns what the world has gained, such as "walls". It may be null.
    std::string_view (*mend)(Rules&) = nullptr;
};

std::span<const FeatureInfo> features();
std::span<const Need> needs();

inline const FeatureInfo& infoOf(Feature feature) {
    return features()[static_cast<std::size_t>(feature)];
}

/// The first, whether or not the feature is on. Null if it can work.
const Need* unmetNeed(Feature feature, const Rules& rules);

/// The need that keeps a parameter's control from acting. Null if it acts.
const Need* unmetNeed(std::string_view key, const Rules& rules);

/// The sentence that goes with a faint control.
std::string explain(const Need& need);

/// Meets all of a feature's needs, and lists what the world has gained. Empty, with no change, if one has no `mend`.
std::string meetNeeds(Feature feature, Rules& rules);

} // namespace corpuscle
