// The bindings under python/corpuscle, which checks arguments, orders particles by id, and keeps threads apart.

#include <corpuscle/cancellation.hpp>
#include <corpuscle/error.hpp>
#include <corpuscle/measures.hpp>
#include <corpuscle/simulation.hpp>
#include <corpuscle/world_file.hpp>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

namespace corpuscle {
namespace {

namespace nb = nanobind;

template <class Value>
using Column = nb::ndarray<const Value, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

constexpr std::array kNumbers{&ExactValues::x, &ExactValues::y, &ExactValues::vx, &ExactValues::vy, &ExactValues::mass};
constexpr std::array kDepths{&ExactDepth::z, &ExactDepth::vz}; ///< Their rows come after those.
using Numbers =
    nb::ndarray<const double, nb::shape<kNumbers.size() + kDepths.size(), -1>, nb::c_contig, nb::device::cpu>;

/// A NumPy array with its own copy of the values.
template <class Value>
nb::object toArray(const std::vector<Value>& values) {
    return nb::ndarray<nb::numpy, Value, nb::ndim<1>>(const_cast<Value*>(values.data()), {values.size()})
        .cast(nb::rv_policy::copy);
}

template <class Work>
auto withoutGil(const Work& work) {
    const nb::gil_scoped_release release;
    return work();
}

/// Whether Ctrl-C waits to be handled. Its handler is left for later, since it might look at a world that is on loan.
bool isInterrupted() {
    const nb::gil_scoped_acquire acquire;
    if (PyOS_InterruptOccurred() == 0) {
        return false;
    }
    PyErr_SetInterrupt();
    return true;
}

using Clock = std::chrono::steady_clock;

/// For runWhile. It looks once in each interval, since that takes the interpreter's lock.
std::function<bool()> untilInterrupted(std::chrono::duration<double> interval) {
    return [interval, nextLook = Clock::now() + interval]() mutable {
        if (Clock::now() < nextLook) {
            return true;
        }
        nextLook = Clock::now() + interval;
        return !isInterrupted();
    };
}

class Core {
public:
    explicit Core(WorldFile opened) : file(std::move(opened)) {}

    /// Stops early once `seconds` have passed, and gives up a longer step on Ctrl-C. Returns the steps that it took.
    std::uint64_t step(std::uint64_t steps, double seconds, int threads) {
        provenance.noteStep(file.world, file.origin.seed);
        const Loan loan(*this, threads);
        const std::chrono::duration<double> slice(seconds);
        const auto end = Clock::now() + slice;
        std::uint64_t taken = 0;
        runWhile(untilInterrupted(2 * slice), [&] {
            for (; taken < steps && (taken == 0 || Clock::now() < end); ++taken) {
                simulation_.step();
                const World& world = simulation_.world();
                std::ranges::copy_if(world.ecosystem.ended, std::back_inserter(endings),
                                     [&](const Ending& ending) { return ending.step == world.step; });
            }
        });
        return taken;
    }

    /// For a line with edits. Ctrl-C gives it up.
    void travel() {
        if (file.edits) {
            runWhile(untilInterrupted(std::chrono::milliseconds(100)), [&] { goToMoment(file); });
        }
    }

    Forces forces(int threads) {
        const Loan loan(*this, threads);
        return simulation_.forces();
    }

    WorldFile file;
    Provenance provenance;
    std::vector<Ending> endings; ///< Since they were last taken.

private:
    /// Gives the world to the simulation for as long as it lives.
    class Loan {
    public:
        Loan(Core& core, int threads) : core_(core) {
            if (core.threads_ != threads) {
                core.simulation_ = Simulation({}, threads);
                core.threads_ = threads;
            }
            std::swap(core.file.world, core.simulation_.world());
        }
        Loan(const Loan&) = delete;
        Loan& operator=(const Loan&) = delete;
        ~Loan() { std::swap(core_.file.world, core_.simulation_.world()); }

    private:
        Core& core_;
    };

    int threads_ = 1;
    Simulation simulation_{{}, threads_};
};

nb::object numbersOf(const Core& core, std::size_t row) {
    const Particles& particles = core.file.world.particles;
    std::vector<double> values(particles.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = row < kNumbers.size() ? particles.valuesAt(i).*kNumbers.at(row)
                                          : particles.depthAt(i).*kDepths.at(row - kNumbers.size());
    }
    return toArray(values);
}

nb::object creatureIdsOf(const Core& core) {
    const World& world = core.file.world;
    std::vector<CreatureId> ids(world.particles.size());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const Membership owner = world.particles.membership(i);
        ids[i] = owner < world.ecosystem.living.size() ? world.ecosystem.living[owner].id : 0;
    }
    return toArray(ids);
}

/// Unless they `areNew`, they are the same particles in the same order, and stay in their creatures.
void putParticles(Core& core, const Column<TypeIndex>& types, const Numbers& numbers, bool areNew) {
    const World& before = core.file.world;
    if (numbers.shape(1) != types.size() || (!areNew && types.size() != before.particles.size())) {
        throw Error("the particles' arrays differ in length");
    }
    World world{before.rules, {}, before.seed, before.step, types.size()};
    for (std::size_t i = 0; i < types.size(); ++i) {
        const auto rounded = [&](std::size_t row) { return static_cast<float>(numbers(row, i)); };
        world.particles.add(
            {i, types(i), rounded(0), rounded(1), rounded(2), rounded(3), rounded(4), rounded(5), rounded(6)});
    }
    const bool inSpace = world.rules.depth > 0.0;
    if (!inSpace && !world.particles.z.empty()) {
        throw Error("z and vz must be 0 in a plane: set world.depth above 0 first");
    }
    world.particles.z.resize(inSpace ? types.size() : 0);
    world.particles.vz.resize(inSpace ? types.size() : 0);
    for (std::size_t i = 0; i < types.size() && world.rules.method == Method::Precise; ++i) {
        world.particles.exact.push_back({numbers(0, i), numbers(1, i), numbers(2, i), numbers(3, i), numbers(4, i)});
        if (inSpace) {
            world.particles.exactDepth.push_back({numbers(5, i), numbers(6, i)});
        }
    }
    if (!areNew) {
        world.particles.id = before.particles.id;
        world.particles.creature = before.particles.creature;
        world.nextId = before.nextId;
        world.ecosystem = before.ecosystem;
        world.history = before.history;
    }
    validate(world);
    core.file.world = std::move(world);
    core.provenance.noteEdit();
}

nb::list creaturesOf(const Core& core) {
    nb::list list;
    for (const CreatureFacts& facts : withoutGil([&] { return listCreatures(core.file.world); })) {
        const Individual& one = facts.individual;
        const std::vector<double> offsets(one.genome.offsets.begin(), one.genome.offsets.end());
        list.append(nb::make_tuple(
            one.id, one.parent, one.founder, one.family, one.generation, one.born, facts.particles, facts.x, facts.y,
            facts.vx, facts.vy, facts.radius, toArray(offsets), toArray(one.genome.diet), facts.hunts, facts.fullSize,
            one.genome.food, one.genome.fear, one.genome.kin, one.genome.length, one.genome.armour, facts.z, facts.vz));
    }
    return list;
}

nb::list takeEndings(Core& core) {
    nb::list list;
    for (const Ending& one : std::exchange(core.endings, {})) {
        list.append(nb::make_tuple(one.id, one.step, nameOf(one.fate), one.eater, one.x, one.y));
    }
    return list;
}

nb::dict namesOf(const Core& core) {
    const World& world = core.file.world;
    nb::dict names;
    for (std::size_t index = 0; index < world.particles.size(); ++index) {
        names[nb::int_(world.particles.id[index])] = world.nameAt(index);
    }
    return names;
}

nb::list speciesOf(const Core& core) {
    const NaturalHistory& history = core.file.world.history;
    nb::list list;
    for (const Shared<Species>& one : *history.species) {
        const Species* ancestor = ancestorOf(history, *one);
        list.append(nb::make_tuple(one->family, one->name, ancestor != nullptr ? ancestor->family : 0, one->first,
                                   one->last != 0 ? nb::cast(one->last) : nb::none(), one->hunts));
    }
    return list;
}

nb::list eventsOf(const Core& core) {
    const NaturalHistory& history = core.file.world.history;
    nb::list list;
    for (const Event& one : *history.events) {
        list.append(nb::make_tuple(one.step, nameOf(one.kind), one.family, describe(history, one)));
    }
    return list;
}

nb::dict measuresOf(const Core& core, bool withEnergy, int threads) {
    nb::dict measures;
    for (const Measure& one : withoutGil([&] { return measureWorld(core.file.world, withEnergy, threads); })) {
        measures[nb::cast(one.name)] = one.value.value_or(std::numeric_limits<double>::quiet_NaN());
    }
    return measures;
}

void bindParticles(nb::class_<Core>& core) {
    core.def("__len__", [](const Core& self) { return self.file.world.particles.size(); })
        .def("ids", [](const Core& self) { return toArray(self.file.world.particles.id); })
        .def("types", [](const Core& self) { return toArray(self.file.world.particles.type); })
        .def("numbers", numbersOf)
        .def("creature_ids", creatureIdsOf)
        .def("put_particles", putParticles)
        .def("forces", [](Core& self, int threads) {
            const Forces forces = withoutGil([&] { return self.forces(threads); });
            return self.file.world.rules.depth > 0.0
                       ? nb::tuple(nb::make_tuple(toArray(forces.x), toArray(forces.y), toArray(forces.z)))
                       : nb::tuple(nb::make_tuple(toArray(forces.x), toArray(forces.y)));
        });
}

void bindFiles(nb::class_<Core>& core) {
    const auto freeOfGil = nb::call_guard<nb::gil_scoped_release>();
    core.def_static("open",
                    [](const nb::bytes& name) {
                        return withoutGil(
                            [text = std::string(name.c_str(), name.size())] { return Core(openWorldFile(text)); });
                    })
        .def_static("decode",
                    [](const nb::bytes& bytes) { return Core(decodeWorldFile({bytes.c_str(), bytes.size()})); })
        .def_static(
            "make",
            [](std::string_view recipe, std::uint64_t seed, const KeyValues& settings) {
                return Core(makeWorldFile(recipe, seed, settings));
            },
            freeOfGil)
        .def(
            "set_keys",
            [](Core& self, const KeyValues& settings) {
                const Scene before = self.file.scene();
                setKeys(self.file, settings);
                self.provenance.noteChange(before, self.file.scene());
            },
            freeOfGil)
        .def("keys", [](const Core& self) { return listKeys(self.file); })
        .def("take_notes", [](Core& self) { return std::exchange(self.file.notes, {}); })
        .def("encode",
             [](const Core& self, Form form, int width, int height) {
                 const std::string bytes =
                     withoutGil([&] { return encodeWorldFile(self.file, form, {width, height}); });
                 return nb::bytes(bytes.data(), bytes.size());
             })
        .def(
            "save",
            [](const Core& self, const std::filesystem::path& path, int width, int height) {
                return saveWorldFile(path, self.file, {width, height});
            },
            freeOfGil)
        .def(
            "save_creature",
            [](const Core& self, const std::filesystem::path& path, std::size_t creature) {
                saveCreatureFile(path, self.file, creature);
            },
            freeOfGil)
        .def("paint", [](const Core& self, int width, int height, int threads) {
            return toArray(withoutGil([&] { return paintPicture(self.file, {width, height}, threads); }));
        });
}

} // namespace
} // namespace corpuscle

NB_MODULE(_core, module) { // NOLINT(performance-unnecessary-value-param)
    using namespace corpuscle;
    nb::set_leak_warnings(false); // Python need not free a world at its exit, and that is no fault of the user's.
    module.attr("version") = CORPUSCLE_VERSION;
    module.attr("max_particles") = kMaxParticles;
    module.attr("max_types") = kMaxTypes;
    const nb::exception<Error> error(module, "Error", PyExc_ValueError);
    error.attr("__doc__") = "Bad input or a failed step. The message names the cause, and the world is as it was.";
    nb::enum_<Form>(module, "Form")
        .value("SNAPSHOT", Form::Snapshot)
        .value("SHARE_LINE", Form::ShareLine)
        .value("PICTURE", Form::Picture);

    nb::class_<Core> core(module, "Core");
    core.def("step", &Core::step, nb::call_guard<nb::gil_scoped_release>())
        .def("travel", &Core::travel, nb::call_guard<nb::gil_scoped_release>())
        .def_prop_ro("steps", [](const Core& self) { return self.file.world.step; })
        .def_prop_ro("type_count", [](const Core& self) { return self.file.world.rules.types.size(); })
        .def_prop_ro("is_precise", [](const Core& self) { return self.file.world.rules.method == Method::Precise; })
        .def_prop_rw(
            "moment", [](const Core& self) { return self.file.moment; },
            [](Core& self, std::uint64_t step) { self.file.moment = step; })
        .def_prop_ro("is_untouched",
                     [](const Core& self) { return self.provenance.leadsTo(self.file.world, self.file.origin.seed); })
        .def("creatures", creaturesOf)
        .def("take_endings", takeEndings)
        .def("names", namesOf)
        .def("species", speciesOf)
        .def("events", eventsOf)
        .def("measures", measuresOf);
    bindParticles(core);
    bindFiles(core);
}
