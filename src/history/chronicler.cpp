#include "history/chronicler.hpp"

#include "analysis/totals.hpp"
#include "history/annals.hpp"
#include "history/breaches.hpp"
#include "history/naming.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <bit>
#include <numeric>
#include <utility>

namespace corpuscle {
namespace {

constexpr std::uint64_t kRoundsPerSurvey = 10;
constexpr std::size_t kMostSurveys = 240;
constexpr std::size_t kMostCounts = 48; ///< For each species.

// A family is established once it has all three of these.
constexpr std::size_t kLeastMembers = 4;
constexpr double kLeastShare = 0.055;
constexpr std::uint64_t kLeastRounds = 50;

/// A species takes over once it has this share, and this many times that of the one that ruled.
constexpr double kRulingShare = 0.2;
constexpr double kLeadToRule = 1.6;

/// A record beats the last by this factor. None is told before the world has had so many rounds to set one.
constexpr double kRecordMargin = 1.2;
constexpr std::uint64_t kRoundsBeforeRecords = 600;

/// Whether a series of at most `most` entries, which stay evenly spread, has room for one at this step.
template <class Entry>
bool isDue(const std::vector<Entry>& series, std::uint64_t step, std::size_t most) {
    return series.empty() || (step - series.back().step) * most > step - series.front().step;
}

template <class Entry>
void extend(std::vector<Entry>& series, const Entry& entry, std::size_t most) {
    if (series.size() >= most) {
        const std::uint64_t spacing = 2 * (entry.step - series.front().step) / most;
        const auto isNear = [&](const Entry& kept, const Entry& next) { return next.step < kept.step + spacing; };
        std::vector<Entry> kept;
        std::ranges::copy_if(series, std::back_inserter(kept),
                             [&](const Entry& next) { return kept.empty() || !isNear(kept.back(), next); });
        series = std::move(kept);
    }
    series.push_back(entry);
}

std::uint64_t printOf(const Rules& rules) {
    std::uint64_t print = rules.reactions.size();
    const auto add = [&](double value) {
        print = Random(print, std::bit_cast<std::uint64_t>(value), 0, Purpose::User).bits();
    };
    const auto addAll = [&]<class Owner>(const Owner& owner) {
        std::ranges::for_each(parameters<Owner>(), [&](const auto& parameter) { add(parameter.get(owner)); });
    };
    addAll(rules);
    addAll(rules.lifeCycle);
    for (const ParticleType& type : rules.types) {
        add(type.mass);
        add(static_cast<double>(type.spawn.count));
    }
    for (const MatrixParameter& parameter : matrixParameters()) {
        std::ranges::for_each(rules.*parameter.member, add);
    }
    for (const Stroke& stroke : rules.land.strokes()) {
        add(stroke.points.front().x + stroke.points.back().y + stroke.radius);
    }
    return print | 1U;
}

Event eventAt(const World& world, EventKind kind, const Individual& one, Vec3 place, double value = 0.0) {
    return {world.step, world.step, kind, one.family, 0, one.id, one.born == world.step ? one.parent : 0,
            place.x,    place.y,    value};
}

void noteNewcomers(World& world) {
    NaturalHistory& history = world.history;
    const Ecosystem& ecosystem = world.ecosystem;
    history.notes.start = history.notes.nextId == 1 ? world.step : history.notes.start;
    const bool seesBirths = std::exchange(history.notes.nextId, ecosystem.nextId) > 1;
    std::vector<CreatureBody> bodies; // Most births need no place.
    for (std::size_t place = 0; place < ecosystem.living.size(); ++place) {
        const Individual& one = ecosystem.living[place];
        const bool isFirstHunter = history.notes.firstHunter == 0 && isHunter(world.rules, one.genome);
        const bool isNew = findFamily(history, one.family) == nullptr;
        if (!isNew && !isFirstHunter) {
            continue;
        }
        if (bodies.empty()) {
            bodies = livingCreatures(world).all;
        }
        if (const Ending* parent = seesBirths ? findEnding(ecosystem, one.parent) : nullptr; isNew) {
            history.families.insert(std::ranges::lower_bound(history.families, one.family, {}, &Family::id),
                                    {one.family, parent != nullptr && parent->family < one.family ? parent->family : 0,
                                     world.step, one.parent, bodies[place].centre.x, bodies[place].centre.y});
        }
        if (isFirstHunter) {
            history.notes.firstHunter = one.id;
        }
        if (isFirstHunter && (seesBirths || one.born == world.step)) { // Else it is older than the history.
            addEvent(history, eventAt(world, EventKind::FirstHunter, one, bodies[place].centre));
        }
    }
}

CreatureId familyOfEater(const Ecosystem& ecosystem, const Ending& ending) {
    if (const auto place = findLiving(ecosystem, ending.eater)) {
        return ecosystem.living[*place].family;
    }
    const Ending* eater = findEnding(ecosystem, ending.eater);
    return eater != nullptr ? eater->family : 0;
}

void noteExtinctions(World& world) {
    NaturalHistory& history = world.history;
    const Ecosystem& ecosystem = world.ecosystem;
    std::vector<CreatureId> alive(ecosystem.living.size());
    std::ranges::transform(ecosystem.living, alive.begin(), &Individual::family);
    std::ranges::sort(alive);
    for (std::size_t index = history.families.size(); index-- > 0;) {
        const Family family = history.families[index];
        if (std::ranges::binary_search(alive, family.id)) {
            continue;
        }
        history.families.erase(history.families.begin() + static_cast<std::ptrdiff_t>(index));
        if (findSpecies(history, family.id) == nullptr) {
            skipSource(history, family.id, family.source);
            continue;
        }
        const auto found =
            std::ranges::find(ecosystem.ended.rbegin(), ecosystem.ended.rend(), family.id, &Ending::family);
        const Ending last = found != ecosystem.ended.rend() ? *found : Ending{};
        editSpecies(history, family.id).last = std::max<std::uint64_t>(world.step, 1);
        addEvent(history, {world.step, world.step, EventKind::Extinction, family.id, familyOfEater(ecosystem, last),
                           last.id, 0, last.x, last.y, static_cast<double>(last.fate)});
    }
}

void noteMeals(World& world) {
    for (const Ending& ending : world.ecosystem.ended) {
        const CreatureId eater =
            ending.step == world.step && ending.fate == Fate::Eaten ? familyOfEater(world.ecosystem, ending) : 0;
        if (findSpecies(world.history, eater) != nullptr) {
            const CreatureId prey = findSpecies(world.history, ending.family) != nullptr ? ending.family : 0;
            std::vector<Meals>& meals = editSpecies(world.history, eater).meals;
            const auto known = std::ranges::find(meals, prey, &Meals::family);
            ++(known != meals.end() ? *known : meals.emplace_back(Meals{prey})).count;
        }
    }
}

/// A family's members at a survey.
struct Muster {
    std::size_t members = 0;
    double share = 0.0;
    double speed = 0.0;
    Membership finest = 0; ///< The fullest, which shows its form best.
};

std::map<CreatureId, Muster> musterFamilies(const World& world, std::span<const CreatureBody> bodies) {
    const double all = std::accumulate(bodies.begin(), bodies.end(), 0.0, [](double sum, const CreatureBody& body) {
        return sum + static_cast<double>(body.size);
    });
    const auto fullness = [&](Membership place) {
        return static_cast<double>(bodies[place].size) / fullSize(world.rules, world.ecosystem.living[place].genome);
    };
    std::map<CreatureId, Muster> musters;
    for (Membership place = 0; place < bodies.size(); ++place) {
        Muster& muster = musters[world.ecosystem.living[place].family];
        muster.finest = muster.members == 0 || fullness(place) > fullness(muster.finest) ? place : muster.finest;
        muster.share = std::min(1.0, muster.share + static_cast<double>(bodies[place].size) / std::max(all, 1.0));
        muster.speed += (bodies[place].swimming().length() - muster.speed) / static_cast<double>(++muster.members);
    }
    return musters;
}

void addSpecies(World& world, const Muster& muster, const CreatureBody& body, std::string name) {
    NaturalHistory& history = world.history;
    const Individual& one = world.ecosystem.living[muster.finest];
    const Family& family = *findFamily(history, one.family);
    const Species* ancestor = namedFrom(history, family.source);
    const bool hunts = isHunter(world.rules, one.genome);
    const EventKind kind = name.empty() ? EventKind::NewSpecies : EventKind::Arrival;
    if (name.empty()) { // Another diet makes another genus.
        name = drawName(world, family.id, ancestor != nullptr && ancestor->hunts == hunts ? ancestor : nullptr);
    }
    Shared<Species> shared;
    Species& species = shared.edit() = {.family = family.id,
                                        .source = family.source,
                                        .name = std::move(name),
                                        .color = distinctColor(history, family.id, ancestor),
                                        .first = family.first,
                                        .named = world.step,
                                        .hunts = hunts,
                                        .speed = muster.speed,
                                        .counts = {{world.step, static_cast<double>(muster.members), muster.share}}};
    Specimen& specimen = species.specimen.edit();
    specimen.genome = resized(one.genome, world.rules.types.size());
    for (std::size_t i = 0; i < world.particles.size() && specimen.body.size() < kLargestKeptCreature; ++i) {
        if (world.particles.creature[i] == muster.finest) {
            const Vec3 offset =
                body.physique.toBody(separationInSpace(world.rules, body.centre, placeInSpace(world.particles, i)));
            specimen.body.push_back({offset.x, offset.y, offset.z, world.particles.type[i]});
        }
    }
    addEvent(history, {family.first, world.step, kind, family.id, 0, family.id, family.parent, family.x, family.y});
    std::vector<Shared<Species>>& all = history.species.edit();
    all.insert(std::ranges::upper_bound(all, family.id, {}, [](const auto& other) { return other->family; }), shared);
    prune(history);
}

/// The food web may have been switched since it was named.
void reviseSpecies(World& world, const Species& species, const Genome& member) {
    const Genome& known = species.specimen->genome;
    if (species.hunts != isHunter(world.rules, member) || (member.food != 0.0 && known.food == 0.0)) {
        Species& revised = editSpecies(world.history, species.family);
        revised.hunts = isHunter(world.rules, member);
        revised.specimen.edit().genome = resized(member, world.rules.types.size());
    }
}

void countFamilies(World& world, std::span<const CreatureBody> bodies) {
    NaturalHistory& history = world.history;
    const std::map<CreatureId, Muster> musters = musterFamilies(world, bodies);
    for (const auto& [family, muster] : musters) {
        if (const Species* species = findSpecies(history, family)) {
            const bool isCountDue = isDue(species->counts, world.step, kMostCounts);
            reviseSpecies(world, *species, world.ecosystem.living[muster.finest].genome);
            if (isCountDue) {
                extend(editSpecies(history, family).counts,
                       {world.step, static_cast<double>(muster.members), muster.share}, kMostCounts);
            }
        } else if (muster.members >= kLeastMembers && muster.share >= kLeastShare &&
                   world.step - findFamily(history, family)->first >= kLeastRounds * world.rules.lifeCycle.roundSteps) {
            addSpecies(world, muster, bodies[muster.finest], "");
        }
    }
    const auto& [leader, lead] =
        *std::ranges::max_element(musters, {}, [](const auto& one) { return one.second.share; });
    const auto ruler = musters.find(history.notes.ruler);
    if (findSpecies(history, leader) != nullptr && lead.share >= kRulingShare &&
        (ruler == musters.end() || lead.share > kLeadToRule * ruler->second.share)) {
        Event event = eventAt(world, EventKind::Takeover, world.ecosystem.living[lead.finest],
                              bodies[lead.finest].centre, lead.share);
        event.other = std::exchange(history.notes.ruler, leader);
        addEvent(history, event);
    }
}

void noteRecord(World& world, std::span<const CreatureBody> bodies, EventKind kind, double& record,
                double (*valueOf)(const CreatureBody&)) {
    const auto best = std::ranges::max_element(bodies, {}, valueOf);
    const Individual& one = world.ecosystem.living[static_cast<std::size_t>(best - bodies.begin())];
    const bool isEarly =
        world.step < world.history.notes.start + kRoundsBeforeRecords * world.rules.lifeCycle.roundSteps;
    if (isEarly) {
        record = std::max(record, valueOf(*best));
    } else if (valueOf(*best) > kRecordMargin * record) {
        record = valueOf(*best);
        addEvent(world.history, eventAt(world, kind, one, best->centre, record));
    }
}

Survey surveyOf(const World& world, std::span<const CreatureBody> bodies) {
    const auto count = static_cast<double>(bodies.size());
    Survey survey{.step = world.step, .creatures = count};
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        const Individual& one = world.ecosystem.living[place];
        survey.hunters += isHunter(world.rules, one.genome) ? 1.0 : 0.0;
        survey.generation += static_cast<double>(one.generation) / count;
        survey.speed += bodies[place].swimming().length() / count;
        survey.size += fullSize(world.rules, one.genome) / count;
        survey.food += one.genome.food / count;
        survey.fear += one.genome.fear / count;
        survey.kin += one.genome.kin / count;
        survey.length += one.genome.length / count;
        survey.armour += one.genome.armour / count;
    }
    return survey;
}

void takeSurvey(World& world) {
    NaturalHistory& history = world.history;
    const std::uint64_t print = printOf(world.rules);
    if (const std::uint64_t before = std::exchange(history.notes.rulesPrint, print); before != 0 && before != print) {
        noteEdit(world);
    }
    const std::vector<CreatureBody> bodies = livingCreatures(world).all;
    if (isDue(*history.surveys, world.step, kMostSurveys)) {
        extend(history.surveys.edit(), surveyOf(world, bodies), kMostSurveys);
    }
    if (!bodies.empty()) {
        countFamilies(world, bodies);
        noteRecord(world, bodies, EventKind::Largest, history.notes.largest,
                   [](const CreatureBody& body) { return static_cast<double>(body.size); });
        noteRecord(world, bodies, EventKind::Fastest, history.notes.fastest,
                   [](const CreatureBody& body) { return body.swimming().length(); });
    }
}

} // namespace

void recordFamilies(World& world) {
    if (world.ecosystem.nextId > 1) {
        noteNewcomers(world);
        noteExtinctions(world);
    }
}

bool isHistoryDue(const World& world) {
    return world.ecosystem.nextId != 1 &&
           (world.step % world.rules.lifeCycle.roundSteps == 0 || world.ecosystem.nextId != world.history.notes.nextId);
}

void recordHistory(World& world) {
    const std::uint64_t roundSteps = world.rules.lifeCycle.roundSteps;
    if (!isHistoryDue(world)) {
        return;
    }
    noteMeals(world);
    recordFamilies(world);
    if (world.step % (kRoundsPerSurvey * roundSteps) == 0) {
        takeSurvey(world);
        noteAftermaths(world, kRoundsPerSurvey * roundSteps);
    }
}

void introduce(World& world, CreatureId family, std::string_view name) {
    recordFamilies(world);
    std::string own = name.size() + 8 <= kLongestName ? asUtf8(std::string(name)) : excerpt(name);
    own = own.empty() || own.size() + 8 > kLongestName ? "Stranger" : own;
    std::string unused = own;
    const auto isTaken = [&](const Shared<Species>& other) { return other->last == 0 && other->name == unused; };
    for (int copy = 2; std::ranges::any_of(*world.history.species, isTaken); ++copy) {
        unused = fmt::format("{} {}", own, copy);
    }
    const std::vector<CreatureBody> bodies = livingCreatures(world).all;
    const Muster muster = musterFamilies(world, bodies).at(family);
    addSpecies(world, muster, bodies[muster.finest], unused);
}

KeptCreature bringBack(const World& world, const View& view, const Species& species) {
    World alone{.rules = world.rules, .seed = world.seed, .step = world.step};
    alone.ecosystem.living = {{.genome = species.specimen->genome}};
    shunNewTypes(alone.ecosystem.living[0].genome,
                 std::min(typesIn(species.specimen->genome), world.rules.types.size()), world.rules.types.size());
    for (const Specimen::Speck& speck : species.specimen->body) {
        const auto type = static_cast<TypeIndex>(speck.type);
        alone.particles.add({0, type, representable(speck.x), representable(speck.y), 0.0F, 0.0F,
                             representableMass(world.rules.types.at(type).mass), representable(speck.z)});
    }
    alone.particles.creature.assign(alone.particles.size(), 0);
    std::vector<std::uint32_t> members(alone.particles.size());
    std::iota(members.begin(), members.end(), 0U);
    return takeCreature(alone, view, members, species.name);
}

} // namespace corpuscle
