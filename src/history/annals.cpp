#include "history/annals.hpp"

#include "model/genome.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {
namespace {

constexpr std::size_t kMostSpeciesBytes = 12'000'000;
constexpr std::size_t kMostEvents = 20'000;
constexpr std::size_t kMostEdits = 2000;

CreatureId familyOf(const Shared<Species>& species) {
    return species->family;
}

std::size_t bytesOf(const Species& species) {
    const std::size_t types = typesIn(species.specimen->genome);
    return sizeof(Species) + sizeof(Specimen) + species.name.size() + (types + 1) * types * sizeof(double) +
           species.specimen->body.size() * sizeof(Specimen::Speck) + species.counts.size() * sizeof(Headcount) +
           species.meals.size() * sizeof(Meals);
}

void forget(NaturalHistory& history, const Shared<Species>& species) {
    const CreatureId family = species->family;
    std::erase_if(history.species.edit(), [&](const Shared<Species>& one) { return one->family == family; });
    std::erase_if(history.events.edit(), [&](const Event& event) { return event.family == family; });
    skipSource(history, family, species->source);
}

template <class... Numbers>
bool areFinite(Numbers... numbers) {
    return (kAnyNumber.contains(numbers) && ...);
}

bool isPossible(const Species& species, const World& world) {
    const Specimen& specimen = *species.specimen;
    const auto isSpeck = [&](const Specimen::Speck& speck) {
        return areFinite(speck.x, speck.y, speck.z) && speck.type < world.rules.types.size();
    };
    const auto isCount = [&](const Headcount& count) {
        return count.step <= world.step && kNotNegative.contains(count.members) && kUnitInterval.contains(count.share);
    };
    return species.source < species.family && species.first <= species.named && species.named <= world.step &&
           species.last <= world.step && !species.name.empty() && species.name.size() <= kLongestName &&
           asUtf8(species.name) == species.name && areFinite(species.speed) &&
           faultyGeneOf(specimen.genome) == nullptr && std::ranges::all_of(specimen.body, isSpeck) &&
           std::ranges::all_of(species.counts, isCount) && std::ranges::is_sorted(species.counts, {}, &Headcount::step);
}

} // namespace

const Species* findSpecies(const NaturalHistory& history, CreatureId family) {
    const auto found = std::ranges::lower_bound(*history.species, family, {}, familyOf);
    return found != history.species->end() && (*found)->family == family ? &**found : nullptr;
}

const Family* findFamily(const NaturalHistory& history, CreatureId id) {
    const auto found = std::ranges::lower_bound(history.families, id, {}, &Family::id);
    return found != history.families.end() && found->id == id ? &*found : nullptr;
}

const Species* namedFrom(const NaturalHistory& history, CreatureId source) {
    while (findSpecies(history, source) == nullptr && findFamily(history, source) != nullptr) {
        source = findFamily(history, source)->source;
    }
    return findSpecies(history, source);
}

const Species* ancestorOf(const NaturalHistory& history, const Species& species) {
    return namedFrom(history, species.source);
}

Headcount headcountAt(const Species& species, std::uint64_t step) {
    if (step < species.first || (species.last != 0 && step >= species.last) || species.counts.empty()) {
        return {step};
    }
    const auto next = std::ranges::upper_bound(species.counts, step, {}, &Headcount::step);
    const Headcount before = next == species.counts.begin() ? Headcount{species.first, 1.0} : *std::prev(next);
    const Headcount after = next == species.counts.end() ? Headcount{species.last} : *next;
    const double along = after.step > step
                             ? static_cast<double>(step - before.step) / static_cast<double>(after.step - before.step)
                             : 0.0;
    return {step, std::lerp(before.members, after.members, along), std::lerp(before.share, after.share, along)};
}

double weightOf(const Species& species) {
    double weight = 0.0;
    std::uint64_t since = species.first;
    for (const Headcount& count : species.counts) {
        weight += count.share * static_cast<double>(count.step - std::min(since, count.step));
        since = count.step;
    }
    return weight;
}

const Species* rulerOf(const NaturalHistory& history) {
    const auto shareOf = [](const Shared<Species>& one) {
        return one->last == 0 && !one->counts.empty() ? one->counts.back().share : -1.0;
    };
    const auto largest = std::ranges::max_element(*history.species, {}, shareOf);
    return largest != history.species->end() && (*largest)->last == 0 ? &**largest : nullptr;
}

Species& editSpecies(NaturalHistory& history, CreatureId family) {
    return std::ranges::lower_bound(history.species.edit(), family, {}, familyOf)->edit();
}

void skipSource(NaturalHistory& history, CreatureId family, CreatureId source) {
    for (Family& other : history.families) {
        other.source = other.source == family ? source : other.source;
    }
    for (const auto all = history.species; const Shared<Species>& species : *all) {
        if (species->source == family) {
            editSpecies(history, species->family).source = source;
        }
    }
}

void addEvent(NaturalHistory& history, const Event& event) {
    std::vector<Event>& events = history.events.edit();
    events.insert(std::ranges::upper_bound(events, event.step, {}, &Event::step), event);
}

void prune(NaturalHistory& history) {
    std::size_t bytes = 0;
    for (const Shared<Species>& species : *history.species) {
        bytes += bytesOf(*species);
    }
    const auto worthOf = [](const Shared<Species>& species) {
        return species->last == 0 ? HUGE_VAL : weightOf(*species);
    };
    while (bytes > kMostSpeciesBytes) {
        const Shared<Species> least = std::ranges::min(*history.species, {}, worthOf);
        if (least->last == 0) {
            break;
        }
        bytes -= bytesOf(*least);
        forget(history, least);
    }
    if (history.events->size() > kMostEvents) {
        std::vector<Event>& events = history.events.edit();
        events.erase(events.begin(), events.end() - kMostEvents * 9 / 10);
    }
}

void renameSpecies(NaturalHistory& history, CreatureId family, std::string_view name) {
    const std::string clean = asUtf8(std::string(trimmed(name)));
    if (clean.empty() || clean.size() > kLongestName) {
        throw Error(fmt::format("a name must have from 1 to {} bytes, and this has {}", kLongestName, clean.size()));
    }
    if (findSpecies(history, family) == nullptr) {
        throw Error(fmt::format("family {} is no species", family));
    }
    editSpecies(history, family).name = clean;
}

void noteEdit(World& world) {
    constexpr std::uint64_t kStepsOfOneEdit = 400; // A stroke or a drag is many edits, and one mark.
    const std::vector<std::uint64_t>& known = *world.history.edits;
    if (world.history.notes.nextId > 1 && (known.empty() || world.step > known.back() + kStepsOfOneEdit)) {
        std::vector<std::uint64_t>& edits = world.history.edits.edit();
        edits.erase(edits.begin(), edits.begin() + (edits.size() >= kMostEdits ? 1 : 0));
        edits.push_back(world.step);
    }
}

void removeType(NaturalHistory& history, TypeIndex type) {
    for (Shared<Species>& species : history.species.edit()) {
        Specimen& specimen = species.edit().specimen.edit();
        removeType(specimen.genome, type);
        std::erase_if(specimen.body, [&](const Specimen::Speck& speck) { return speck.type == type; });
        for (Specimen::Speck& speck : specimen.body) {
            speck.type -= speck.type > type ? 1 : 0;
        }
    }
}

void recallPast(World& earlier, const NaturalHistory& later) {
    NaturalHistory& history = earlier.history;
    const std::uint64_t step = earlier.step;
    std::vector<Shared<Species>>& known = history.species.edit();
    known.clear();
    for (Shared<Species> species : *later.species) {
        const auto fits = [&](const Specimen::Speck& speck) { return speck.type < earlier.rules.types.size(); };
        if (species->named > step || !std::ranges::all_of(species->specimen->body, fits)) {
            continue;
        }
        if (species->last == 0 || species->last > step) {
            Species& then = species.edit();
            then.last = 0;
            std::erase_if(then.counts, [&](const Headcount& count) { return count.step > step; });
        }
        known.push_back(std::move(species));
    }
    std::ranges::copy_if(*later.events, std::back_inserter(history.events.edit()),
                         [&](const Event& event) { return event.noticed <= step; });
    std::ranges::copy_if(*later.surveys, std::back_inserter(history.surveys.edit()),
                         [&](const Survey& survey) { return survey.step <= step; });
    std::ranges::copy_if(*later.edits, std::back_inserter(history.edits.edit()),
                         [&](std::uint64_t edit) { return edit <= step; });
}

void validateHistory(const World& world) {
    const NaturalHistory& history = world.history;
    const auto isFamily = [&](const Family& one) {
        return one.source < one.id && one.first <= world.step && areFinite(one.x, one.y);
    };
    const auto isEvent = [&](const Event& one) {
        return one.step <= one.noticed && one.noticed <= world.step && one.kind <= EventKind::Aftermath &&
               areFinite(one.x, one.y, one.value);
    };
    const auto isSurvey = [&](const Survey& one) {
        return one.step <= world.step && areFinite(one.creatures, one.hunters, one.generation, one.speed, one.size,
                                                   one.food, one.fear, one.kin, one.length, one.armour);
    };
    const auto rises = [](const auto& all, auto key) {
        return std::ranges::adjacent_find(all, std::greater_equal{}, key) == all.end();
    };
    const auto parts = std::to_array<std::pair<std::string_view, bool>>({
        {"start", history.notes.start <= world.step && areFinite(history.notes.largest, history.notes.fastest)},
        {"families", std::ranges::all_of(history.families, isFamily) && rises(history.families, &Family::id)},
        {"species", std::ranges::all_of(*history.species, [&](const auto& one) { return isPossible(*one, world); }) &&
                        rises(*history.species, familyOf)},
        {"events",
         std::ranges::all_of(*history.events, isEvent) && std::ranges::is_sorted(*history.events, {}, &Event::step)},
        {"surveys", std::ranges::all_of(*history.surveys, isSurvey) &&
                        std::ranges::is_sorted(*history.surveys, {}, &Survey::step)},
    });
    for (const auto& [part, isSound] : parts) {
        if (!isSound) {
            throw Error(fmt::format("the world's history is impossible in its {}", part));
        }
    }
}

} // namespace corpuscle
