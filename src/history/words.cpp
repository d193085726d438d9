#include "history/words.hpp"

#include "history/annals.hpp"
#include "model/genome.hpp"
#include "model/physique.hpp"
#include "model/validation.hpp"
#include "text/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {
namespace {

std::string nameOr(const NaturalHistory& history, CreatureId family, std::string_view otherwise) {
    const Species* species = findSpecies(history, family);
    return species != nullptr ? species->name : std::string(otherwise);
}

std::string listOf(const std::vector<std::string>& items) {
    return listChoices(std::vector<std::string_view>(items.begin(), items.end()), "and");
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", withCommas(count), count == 1 ? one : many);
}

/// "a third larger", "twice as large", and so on. Empty for a ratio near 1.
std::string compared(double ratio, std::string_view plain, std::string_view more, std::string_view less) {
    constexpr auto kShares = std::to_array<std::pair<double, std::string_view>>({{0.17, ""},
                                                                                 {0.225, "a fifth"},
                                                                                 {0.29, "a quarter"},
                                                                                 {0.42, "a third"},
                                                                                 {0.58, "a half"},
                                                                                 {0.8, "two thirds"}});
    if (ratio >= 1.8) {
        return ratio < 2.5 ? fmt::format("twice as {}", plain) : fmt::format("{:.0f} times as {}", ratio, plain);
    }
    if (!(ratio > 0.58)) {
        return ratio > 0.42 ? fmt::format("half as {}", plain) : fmt::format("far {}", less);
    }
    const std::string_view share =
        std::ranges::upper_bound(kShares, std::abs(ratio - 1.0), {}, [](const auto& one) { return one.first; })->second;
    return share.empty() ? "" : fmt::format("{} {}", share, ratio > 1.0 ? more : less);
}

/// The type of which it has gained the largest share, if that shows.
std::string newColouring(const Rules& rules, const Specimen& specimen, const Specimen& ancestor) {
    constexpr double kVisibleGain = 0.15;
    std::vector<double> gains(rules.types.size());
    for (const auto& [one, sign] : {std::pair(&specimen, 1.0), std::pair(&ancestor, -1.0)}) {
        for (const Specimen::Speck& speck : one->body) {
            gains.at(static_cast<TypeIndex>(speck.type)) += sign / static_cast<double>(one->body.size());
        }
    }
    const auto most = std::ranges::max_element(gains);
    return *most > kVisibleGain ? "has more " + rules.types[static_cast<std::size_t>(most - gains.begin())].name : "";
}

std::string fortuneOf(const World& world, const Species& species, double pace) {
    const double peak = species.counts.empty() ? 0.0 : std::ranges::max(species.counts, {}, &Headcount::share).share;
    if (species.last != 0) {
        return fmt::format("It lived from {} to {}, and at its height had {:.0f}% of all living matter.",
                           clockTime(species.first, pace), clockTime(species.last, pace), 100.0 * peak);
    }
    const auto members =
        static_cast<std::uint64_t>(std::ranges::count(world.ecosystem.living, species.family, &Individual::family));
    return fmt::format("It arose at {}{}, with {} and {:.0f}% of all living matter.", clockTime(species.first, pace),
                       rulerOf(world.history) == &species ? " and rules now" : " and lives on",
                       counted(members, "member", "members"), 100.0 * headcountAt(species, world.step).share);
}

/// The first few of some meals, the most first.
std::string listMeals(const NaturalHistory& history, std::vector<Meals> meals) {
    constexpr std::size_t kMostListed = 3;
    std::erase_if(meals, [&](const Meals& one) { return findSpecies(history, one.family) == nullptr; });
    std::ranges::stable_sort(meals, std::greater{}, &Meals::count);
    std::vector<std::string> items;
    for (const Meals& one : std::span(meals).first(std::min(meals.size(), kMostListed))) {
        items.push_back(fmt::format("{} ({})", nameOr(history, one.family, ""), one.count));
    }
    return items.empty() ? "" : listOf(items);
}

std::string foodOf(const NaturalHistory& history, const Species& species) {
    std::vector<Meals> eaters;
    for (const Shared<Species>& other : *history.species) {
        if (const auto found = std::ranges::find(other->meals, species.family, &Meals::family);
            found != other->meals.end()) {
            eaters.push_back({other->family, found->count});
        }
    }
    const std::string prey = species.hunts ? listMeals(history, species.meals) : "";
    const std::string hunters = listMeals(history, eaters);
    const std::string_view eats = species.last != 0 ? "ate" : "eats";
    std::string text = fmt::format("It {} {}{}.", eats, species.hunts ? "smaller creatures" : "dust",
                                   prey.empty() ? "" : ", above all " + prey);
    return hunters.empty() ? text : fmt::format("{} Its chief hunters: {}.", text, hunters);
}

} // namespace

std::string kindOf(const Rules& rules, const Genome& genome, bool hunts) {
    const double size = fullSize(rules, genome) / static_cast<double>(rules.lifeCycle.divideAt);
    const auto words = std::to_array<std::pair<bool, std::string_view>>({
        {size < 0.7, "small "},
        {size > 1.4 && size <= 2.5, "large "},
        {size > 2.5, "huge "},
        {std::pow(rules.lifeCycle.stretch, genome.length) > 2.0, "slender "},
        {genome.armour > 0.5, "armoured "},
    });
    std::string kind;
    for (const auto& [holds, word] : words) {
        kind += holds ? word : "";
    }
    return kind + (hunts ? "hunter" : "grazer");
}

std::string_view describe(Fate fate) {
    constexpr auto kClauses = std::to_array<std::string_view>(
        {"is gone", "divided", "was eaten", "starved", "died of crowding", "was killed"});
    return kClauses[std::min(static_cast<std::size_t>(fate), kClauses.size() - 1)];
}

std::string_view nameOf(EventKind kind) {
    constexpr auto kNames =
        std::to_array<std::string_view>({"first hunter", "new species", "new species", "takeover", "extinction",
                                         "record", "record", "parting", "breach", "breach"});
    return kNames.at(static_cast<std::size_t>(kind));
}

std::string describe(const NaturalHistory& history, const Event& event) {
    const Species* species = findSpecies(history, event.family);
    const std::string member = species != nullptr ? "A member of " + species->name : "A creature";
    const std::string name = nameOr(history, event.family, "A family");
    const std::string other = nameOr(history, event.other, "");
    switch (event.kind) {
    case EventKind::FirstHunter:
        return event.parent != 0 ? "The first hunter is born." : "The first hunter appears.";
    case EventKind::NewSpecies: {
        const Species* ancestor = species != nullptr ? ancestorOf(history, *species) : nullptr;
        const std::string_view alone = event.step == history.notes.start ? " is there from the start." : " arises.";
        return ancestor != nullptr ? fmt::format("{} branches off from {}.", name, ancestor->name)
                                   : name + std::string(alone);
    }
    case EventKind::Arrival:
        return name + " is brought in.";
    case EventKind::Takeover:
        return fmt::format("{} takes over{}, with {:.0f}% of all living matter.", name,
                           other.empty() ? "" : " from " + other, 100.0 * event.value);
    case EventKind::Extinction:
        return fmt::format("{} dies out. Its last {}{}.", name,
                           describe(static_cast<Fate>(Range{0, 9}.clamp(event.value))),
                           other.empty() ? "" : " by " + other);
    case EventKind::Largest:
        return fmt::format("{} sets a record for size: {:.0f} particles.", member, event.value);
    case EventKind::Parting:
        return "A wall parts the living.";
    case EventKind::Breach:
        return event.value < 2.0 ? "A wall comes down."
                                 : fmt::format("A wall comes down, and {:.0f} species can meet.", event.value);
    case EventKind::Aftermath:
        return fmt::format("Since the wall came down, {:.0f} species {} died out.{}{}", event.value,
                           event.value == 1.0 ? "has" : "have",
                           species != nullptr ? " " + name + " has gained most." : "",
                           other.empty() ? "" : " " + other + " has lost most.");
    case EventKind::Fastest:
        break;
    }
    return fmt::format("{} sets a record for speed: {:.3g}.", member, event.value);
}

std::string clockTime(std::uint64_t steps, double stepsPerSecond) {
    const auto seconds = static_cast<std::uint64_t>(std::min(static_cast<double>(steps) / stepsPerSecond, 1e12));
    return seconds < 3600 ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
                          : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string roughTime(std::uint64_t steps, double stepsPerSecond) {
    const double seconds = std::min(static_cast<double>(steps) / stepsPerSecond, 1e12);
    const auto in = [&](double unit) { return static_cast<std::uint64_t>(std::llround(seconds / unit)); };
    if (seconds < 90.0) {
        return counted(in(1.0), "second", "seconds");
    }
    return seconds < 7200.0 ? counted(in(60.0), "minute", "minutes") : counted(in(3600.0), "hour", "hours");
}

std::string differences(const Rules& rules, const Species& species, const Species& ancestor) {
    constexpr double kClearChange = 0.3;
    const Genome& own = species.specimen->genome;
    const Genome& old = ancestor.specimen->genome;
    std::vector<std::string> traits{
        compared(fullSize(rules, own) / fullSize(rules, old), "large", "larger", "smaller"),
        ancestor.speed > 0.0 ? compared(species.speed / ancestor.speed, "fast", "faster", "slower") : ""};
    for (std::string& trait : traits) {
        trait.insert(0, trait.empty() ? "" : "is ");
    }
    if (species.hunts != ancestor.hunts) {
        traits.insert(traits.begin(), species.hunts ? "hunts" : "grazes");
    }
    const auto note = [&](double Genome::* gene, std::string_view more, std::string_view less) {
        const double change = own.*gene - old.*gene;
        if (std::abs(change) >= kClearChange) {
            traits.emplace_back(change > 0.0 ? more : less);
        }
    };
    note(&Genome::food, "seeks food more keenly", "seeks food less keenly");
    note(&Genome::fear, own.fear > kClearChange && old.fear < kClearChange ? "flees" : "is warier", "is bolder");
    note(&Genome::kin, "keeps closer to its family", "keeps farther from its family");
    note(&Genome::armour, "has thicker armour", "has thinner armour");
    if (rules.lifeCycle.stretch > 1.5) {
        note(&Genome::length, "is more slender", "is rounder");
    }
    traits.push_back(newColouring(rules, *species.specimen, *ancestor.specimen));
    std::erase(traits, "");
    return traits.empty() ? "is much the same" : listOf(traits);
}

std::vector<std::string> portrayal(const World& world, const Species& species, double stepsPerSecond) {
    const NaturalHistory& history = world.history;
    std::vector<std::string> sentences{fortuneOf(world, species, stepsPerSecond)};
    if (hasFoodWeb(world.rules)) {
        const std::string kind = kindOf(world.rules, species.specimen->genome, species.hunts);
        sentences[0].insert(0, fmt::format("{} {}. ", kind.starts_with('a') ? "An" : "A", kind));
    }
    const Species* ancestor = ancestorOf(history, species);
    sentences.push_back(ancestor != nullptr ? fmt::format("It descends from {}. Compared with that, it {}.",
                                                          ancestor->name, differences(world.rules, species, *ancestor))
                                            : "It has no named ancestor.");
    sentences.push_back(foodOf(history, species));
    const auto& events = *history.events;
    const auto takeover = std::ranges::find_if(events.rbegin(), events.rend(), [&](const Event& event) {
        return event.kind == EventKind::Takeover && event.family == species.family;
    });
    if (const Species* former = findSpecies(history, history.notes.ruler);
        former != nullptr && former != &species && rulerOf(history) == &species) {
        sentences.push_back(fmt::format("It has lately overtaken {}, which ruled before it.", former->name));
    } else if (takeover != events.rend()) {
        const std::string ousted = nameOr(history, takeover->other, "");
        sentences.push_back(fmt::format("It {} at {}.",
                                        ousted.empty() ? "came to rule" : "replaced " + ousted + " as the ruler",
                                        clockTime(takeover->step, stepsPerSecond)));
    }
    return sentences;
}

std::string summarySince(const World& world, std::uint64_t step, double stepsPerSecond) {
    const NaturalHistory& history = world.history;
    const auto countOf = [&](EventKind kind) {
        return static_cast<std::uint64_t>(std::ranges::count_if(
            *history.events, [&](const Event& event) { return event.noticed > step && event.kind == kind; }));
    };
    const Species* ruler = rulerOf(history);
    if (countOf(EventKind::NewSpecies) + countOf(EventKind::Extinction) + countOf(EventKind::Takeover) == 0) {
        return "";
    }
    return fmt::format("In {}, {} species arose and {} died out.{}",
                       roughTime(world.step - std::max(step, history.notes.start), stepsPerSecond),
                       countOf(EventKind::NewSpecies), countOf(EventKind::Extinction),
                       ruler != nullptr ? " " + ruler->name + " rules." : "");
}

} // namespace corpuscle
