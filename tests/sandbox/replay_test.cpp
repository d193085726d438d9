#include "edits/rule_change.hpp"
#include "sandbox/sandbox.hpp"
#include "sharing/snapshot.hpp"
#include "step/forces/force_field.hpp"
#include "support/catch.hpp"
#include "support/random_edits.hpp"
#include "support/states.hpp"
#include "text/solver_words.hpp"

#include <corpuscle/error.hpp>

#include <set>
#include <utility>

namespace corpuscle::test {
namespace {

/// The plain steps and edits that lead to a world, with no undo, seek or file among them. An empty one is a step.
using Script = std::vector<std::optional<Edit>>;

Script extended(Script script, std::optional<Edit> next) {
    script.push_back(std::move(next));
    return script;
}

/// An undo or a load lets go of what the hand held, as a brush with no current does.
Script withEmptyHand(const Script& script) {
    return extended(script, SetCurrent{});
}

/// Uses a Sandbox at random, and keeps its own account of the script behind each moment.
class Wanderer {
public:
    Wanderer(const State& start, std::uint64_t seed) : sandbox_(start, 2), random_(seed, 0, 0, Purpose::User) {}

    const Script& script() const { return line_[now_]; }
    LiveWorld& live() { return sandbox_.live(); }

    void doAnything() {
        const std::size_t choice = random_.below(20);
        if (choice < 8) {
            takeSteps();
        } else if (choice < 13) {
            Edit edit = randomEdit(sceneOf(live()), random_);
            apply(edit, edit);
        } else if (choice < 15) {
            swapThrough(undo_, redo_, &Sandbox::undo);
        } else if (choice < 16) {
            swapThrough(redo_, undo_, &Sandbox::redo);
        } else if (choice < 18) {
            now_ = random_.below(line_.size());
            while (!sandbox_.seekToward(now_)) {
            }
        } else if (choice < 19) {
            returnToOtherFuture();
        } else {
            WorldFile loaded = decodeSnapshot(encodeSnapshot(live().origin(), {}, live().world()), "test");
            apply(Replace{std::make_shared<State>(State{loaded.origin, loaded.world})}, SetCurrent{});
        }
        REQUIRE(sandbox_.history().now == now_);
    }

private:
    /// Undoing a change of rules sets the old ones. Undoing anything else goes back to an old script.
    using Inverse = std::variant<Scene, Script>;

    void append(Script next) {
        line_.push_back(std::move(next));
        now_ = line_.size() - 1;
    }

    void remember(Inverse inverse) {
        undo_.push_back(std::move(inverse));
        redo_.clear();
        isInGroup_ = false;
    }

    void takeSteps() {
        for (std::size_t steps = 1 + random_.below(6); steps > 0; --steps) {
            try {
                sandbox_.advance();
            } catch (const Error&) {
                return; // Extreme sliders can make a step infinite, and then it is not taken.
            }
            if (++now_ == line_.size()) {
                append(extended(line_.back(), std::nullopt));
            }
        }
    }

    void apply(const Edit& edit, const Edit& plainEdit) {
        if (now_ + 1 < line_.size()) {
            remember(line_.back());
            futures_.push_back(line_);
            line_.resize(now_ + 1);
            if (!live().hand().isIdle()) {
                append(extended(script(), Release{}));
            }
        }
        const auto* change = std::get_if<SetRules>(&edit);
        const bool keepsParticles = change != nullptr && isUndoneByOldRules(live().world(), *change);
        Inverse inverse = keepsParticles ? Inverse(sceneOf(live())) : Inverse(script());
        const bool joins = isInGroup_ && random_.below(2) == 0;
        try {
            sandbox_.apply(edit, joins ? group_ : ++group_);
        } catch (const Error&) {
            isInGroup_ = joins;
            return;
        }
        if (!joins) {
            remember(std::move(inverse));
        } else if (const auto* scene = std::get_if<Scene>(&undo_.back()); scene != nullptr && !keepsParticles) {
            undo_.back() = extended(script(), SceneDraft{*scene}.edit());
        }
        isInGroup_ = true;
        append(extended(script(), plainEdit));
    }

    void swapThrough(std::vector<Inverse>& from, std::vector<Inverse>& to, void (Sandbox::*move)()) {
        if (from.empty()) {
            return;
        }
        while (!sandbox_.seekToward(line_.size() - 1)) {
        }
        if (const auto* scene = std::get_if<Scene>(&from.back())) {
            to.emplace_back(sceneOf(live()));
            append(extended(line_.back(), SceneDraft{*scene}.edit()));
        } else {
            to.emplace_back(line_.back());
            append(withEmptyHand(std::get<Script>(from.back())));
        }
        from.pop_back();
        isInGroup_ = false;
        (sandbox_.*move)();
    }

    void returnToOtherFuture() {
        sandbox_.returnToOtherFuture();
        if (!futures_.empty()) {
            remember(line_.back());
            futures_.insert(futures_.begin(), std::exchange(line_, futures_.back()));
            futures_.pop_back();
            now_ = line_.size() - 1;
        }
    }

    Sandbox sandbox_;
    Random random_;
    UndoGroup group_ = 0;
    bool isInGroup_ = false; ///< The next edit may join the last.
    std::vector<Script> line_{Script()};
    std::size_t now_ = 0;
    std::vector<std::vector<Script>> futures_;
    std::vector<Inverse> undo_;
    std::vector<Inverse> redo_;
};

/// Adds the name of each solver that takes a step with decay on.
World replayStraight(const State& start, const Script& script, std::set<std::string>& solvers) {
    LiveWorld live(start, 1);
    for (const std::optional<Edit>& next : script) {
        if (next) {
            live.apply(*next);
            continue;
        }
        if (const World& world = live.world(); world.rules.decay) {
            solvers.insert(describeSolvers(world.rules, world.particles.size()));
        }
        live.step();
    }
    return live.world();
}

} // namespace

TEST_CASE("any mix of steps, edits, undo, scrubbing, branching and files ends at the bits of a straight replay") {
    const auto [recipe, method, law] =
        GENERATE(table<const char*, Method, Law>({{"colony", Method::Grid, Law::Lattice},
                                                  {"chemistry", Method::Grid, Law::Tent},
                                                  {"life", Method::Auto, Law::Flat},
                                                  {"classic", Method::Direct, Law::Lattice},
                                                  {"organism", Method::Tree, Law::Lattice},
                                                  {"galaxy", Method::Tree, Law::None}}));
    State start = stateOf(recipe, 150);
    Rules& rules = start.world.rules;
    rules.method = method;
    rules.law = law;
    rules.decay = true;
    rules.halfLifeScale = 1.0;
    rules.temperature = 0.01;
    for (ParticleType& type : rules.types) {
        type.halfLife = 60.0 * rules.dt;
        type.products = {0, static_cast<TypeIndex>(rules.types.size() - 1)};
    }

    std::set<std::string> solvers;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Wanderer wanderer(start,
                          seed + 10 * static_cast<std::uint64_t>(law) + 100 * static_cast<std::uint64_t>(method));
        for (int round = 0; round < 4; ++round) {
            for (int action = 0; action < 15; ++action) {
                wanderer.doAnything();
            }
            CAPTURE(recipe, seed, round);
            REQUIRE((replayStraight(start, wanderer.script(), solvers) == wanderer.live().world()));
        }
    }
    CHECK(solvers.contains(describeSolvers(rules, start.world.particles.size())));
}

TEST_CASE("so does any such mix with the life cycle on") {
    Recipe recipe = usualRecipe(RecipeKind::Ecosystem);
    recipe.particles = 300;
    recipe.law = GENERATE(Law::Lattice, Law::Tent);
    Rules rules = makeScene(recipe, 2).rules;
    rules.lifeCycle = {.enabled = true, .divideAt = 40, .patience = 4, .mouth = 4, .roundSteps = 2, .gatherSteps = 120};
    rules.decay = true;
    rules.halfLifeScale = 0.02;
    World founded = stepped(spawnWorld(rules, 2), 120);
    founded.rules.lifeCycle.gatherSteps = 4; // So that life soon comes back after an edit has ended it.
    founded.rules.temperature = 0.001;
    founded.rules.reactions = {{0, {1, 1}, 50 * rules.dt, 2, 30.0}, {1, {}, 50 * rules.dt, {}, 20.0, 3}};
    const State start = stateOf(founded);

    std::set<std::string> solvers;
    int roundsWithBirths = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) { // Short walks, since many edits end the life cycle.
        Wanderer wanderer(start, seed + 100 * static_cast<std::uint64_t>(recipe.law));
        for (int round = 0; round < 2; ++round) {
            const CreatureId nextBefore = wanderer.live().world().ecosystem.nextId;
            for (int action = 0; action < 15; ++action) {
                wanderer.doAnything();
            }
            CAPTURE(recipe.law, seed, round);
            REQUIRE((replayStraight(start, wanderer.script(), solvers) == wanderer.live().world()));
            roundsWithBirths += wanderer.live().world().ecosystem.nextId > nextBefore ? 1 : 0;
        }
    }
    CHECK(roundsWithBirths >= 12);
}

} // namespace corpuscle::test
