#include "history/annals.hpp"
#include "history/chronicler.hpp"
#include "history/naming.hpp"
#include "history/words.hpp"
#include "step/life/fates.hpp"
#include "support/catch.hpp"
#include "support/webs.hpp"

#include <map>
#include <set>

namespace corpuscle::test {
namespace {

/// What a watcher who saw every step knows.
struct Witness {
    explicit Witness(std::uint64_t seed) {
        Simulation simulation(spawnWorld(quickWeb(seed).rules, seed), 1);
        while (simulation.world().step < 4000) {
            simulation.step();
            for (const Individual& one : simulation.world().ecosystem.living) {
                creatures.emplace(one.id, one);
                lastSeen[one.family] = simulation.world().step;
            }
        }
        world = simulation.world();
    }

    CreatureId namedAncestorOf(CreatureId family) const {
        do {
            const CreatureId parent = creatures.at(family).parent;
            family = parent != 0 ? creatures.at(parent).family : 0;
        } while (family != 0 && findSpecies(world.history, family) == nullptr);
        return family;
    }

    World world;
    std::map<CreatureId, Individual> creatures;
    std::map<CreatureId, std::uint64_t> lastSeen;
};

Species& addSpecies(World& world, CreatureId family, CreatureId source = 0) {
    Species& species = world.history.species.edit().emplace_back().edit();
    species = {.family = family, .source = source, .name = "Name " + std::to_string(family), .speed = 1};
    return species;
}

} // namespace

TEST_CASE("species and events agree with what a watcher of every step saw") {
    const Witness witness(GENERATE(1, 3, 5));
    const World& world = witness.world;
    const NaturalHistory& history = world.history;
    REQUIRE(history.species->size() >= 3);
    CHECK_NOTHROW(validateHistory(world));
    std::set<std::string> names;
    for (const Shared<Species>& species : *history.species) {
        CAPTURE(species->name);
        CHECK(names.insert(species->name).second);
        CHECK(std::ranges::count(species->name, ' ') == 1);
        CHECK(species->first == witness.creatures.at(species->family).born);
        const std::uint64_t lastSeen = witness.lastSeen.at(species->family);
        CHECK(species->last == (lastSeen == world.step ? 0 : lastSeen + 1));
        const Species* ancestor = ancestorOf(history, *species);
        CHECK((ancestor != nullptr ? ancestor->family : 0) == witness.namedAncestorOf(species->family));
        CHECK((species->hunts || species->meals.empty()));
        const auto told = [&](EventKind kind, std::uint64_t step) {
            return std::ranges::count_if(*history.events, [&](const Event& event) {
                return event.kind == kind && event.family == species->family && event.step == step;
            });
        };
        CHECK(told(EventKind::NewSpecies, species->first) == 1);
        CHECK(told(EventKind::Extinction, species->last) == (species->last != 0 ? 1 : 0));
    }
    const auto hunter =
        std::ranges::find(witness.creatures, 1.0, [](const auto& one) { return one.second.genome.hunts; });
    const auto event = std::ranges::find(*history.events, EventKind::FirstHunter, &Event::kind);
    REQUIRE(event != history.events->end());
    CHECK(event->creature == hunter->first);
    CHECK(event->step == hunter->second.born);
}

TEST_CASE("a history never affects the physics, and a copy's stays as it was") {
    const World world = grownWeb(1500);
    World forgetful = world;
    forgetful.history = {};
    const World later = stepped(world, 700);
    forgetful = stepped(forgetful, 700);
    CHECK(forgetful.particles == later.particles);
    CHECK(forgetful.ecosystem == later.ecosystem);
    CHECK(forgetful.history.notes.start == 1501);
    CHECK(later.history != world.history);
    CHECK(world.history == grownWeb(1500).history);
}

TEST_CASE("a living species' diet follows the food web's switch") {
    World world = stillPond();
    addFounder(world, {}, 70, {.hunts = 1});
    introduce(world, 1, "Nessie");
    CHECK(findSpecies(world.history, 1)->hunts);
    world.rules.lifeCycle.bite = 0;
    world = stepped(world, 200);
    CHECK_THAT(portrayal(world, *findSpecies(world.history, 1), 200)[2], mentions("eats dust"));
}

TEST_CASE("a change of rules is marked once") {
    World world = grownWeb(200);
    world.rules.gain *= 1.1;
    world = stepped(world, 600);
    CHECK(*world.history.edits == std::vector<std::uint64_t>{250});
}

TEST_CASE("a species keeps its kin's genus, and differs from its neighbours in colour") {
    World world = stillPond();
    for (CreatureId family = 1; family <= 8; ++family) {
        const Species* kin = findSpecies(world.history, 1);
        const std::string name = drawName(world, family, kin);
        const Color color = distinctColor(world.history, family, kin);
        for (const Shared<Species>& other : *world.history.species) {
            CHECK(other->name != name);
            CHECK(other->name.substr(0, other->name.find(' ')) == name.substr(0, name.find(' ')));
            CHECK(std::abs(other->color.red - color.red) + std::abs(other->color.green - color.green) +
                      std::abs(other->color.blue - color.blue) >
                  40);
        }
        Species& species = addSpecies(world, family);
        species.name = name;
        species.color = color;
    }
}

TEST_CASE("pruning drops the least of the extinct, and joins up the tree") {
    World world = stillPond();
    for (CreatureId family = 1; family <= 40; ++family) {
        Species& species = addSpecies(world, family, family - 1);
        species.last = family < 40 ? 900 : 0;
        species.counts = {{500, 5, family % 2 == 1 ? 0.5 : 0.01}};
        species.specimen.edit().body.resize(15'000);
        addEvent(world.history, {.family = family});
    }
    prune(world.history);
    CHECK(world.history.species->size() == 24);
    CHECK(world.history.events->size() == 24);
    CHECK(findSpecies(world.history, 40) != nullptr);
    CHECK(findSpecies(world.history, 2) == nullptr);
    CHECK(ancestorOf(world.history, *findSpecies(world.history, 3)) == findSpecies(world.history, 1));
}

TEST_CASE("words say how a species differs from its ancestor") {
    const World world = stillPond();
    Species ancestor{.speed = 1};
    Species species = ancestor;
    CHECK(differences(world.rules, species, ancestor) == "is much the same");
    species.specimen.edit().genome = {.size = std::log(1.33), .fear = 0.7};
    CHECK(differences(world.rules, species, ancestor) == "is a third larger and flees");
    species.hunts = true;
    species.speed = 0.5;
    CHECK(differences(world.rules, species, ancestor) == "hunts, is a third larger, is half as fast and flees");
    CHECK(clockTime(std::uint64_t{200} * 3725, 200) == "1:02:05");
}

TEST_CASE("an extinct species can be brought back with its genes and its body") {
    World world = stillPond();
    const Genome genome = resized({.size = 0.2, .hunts = 1, .fear = -0.4}, 1);
    addFounder(world, {499, 0}, 70, genome);
    addFounder(world, {}, 50);
    introduce(world, 1, "Nessie");
    dealFate(world, 1, Fate::Killed);
    recordFamilies(world);
    const Species& species = *findSpecies(world.history, 1);
    CHECK(describe(world.history, world.history.events->back()) == "Nessie dies out. Its last was killed.");
    const KeptCreature kept = bringBack(world, {}, species);
    CHECK(kept.origin.name == "Nessie");
    CHECK(*kept.genome() == genome);
    CHECK(kept.world.particles.size() == 70);
    CHECK(kept.extent() == Approx(12).margin(0.5));

    CHECK_THROWS_WITH(renameSpecies(world.history, 1, std::string(81, 'a')), mentions("80"));
    CHECK_THROWS_WITH(renameSpecies(world.history, 2, "Ann"), mentions("no species"));
}

} // namespace corpuscle::test
