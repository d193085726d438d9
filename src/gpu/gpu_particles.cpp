#include "gpu/gpu_driver.hpp"
#include "gpu/records.hpp"
#include "model/plan.hpp"
#include "model/type_table.hpp"
#include "step/integrators.hpp"

#include <corpuscle/cancellation.hpp>

#include <fmt/core.h>

#include <numeric>

namespace corpuscle {
namespace {

using Buffer = GpuDriver::Buffer;
using Session = GpuDriver::Session;

/// The most sources that a particle meets in one dispatch. Mesa's software driver silently ends a shader's loops after
/// 65,535 passes in all, and neighbours that run together may each have these in another of 27 cells.
constexpr std::uint32_t kSlice = 2048;

/// With that, some 500 million pairs at most, which the slowest cards sum well within a watchdog's two seconds.
constexpr std::uint32_t kMostReceivers = 1U << 18U;

constexpr std::uint32_t kMostTiles = 256;     ///< Of the sort. Each reads the tallies of all.
constexpr std::uint32_t kMostGroups = 65'535; ///< That every driver takes in one dispatch.

std::uint32_t groupsFor(std::uint32_t invocations) {
    return (invocations + GpuDriver::kGroup - 1) / GpuDriver::kGroup;
}

std::string define(std::string_view name, bool isOn = true) {
    return isOn ? fmt::format("#define {}\n", name) : "";
}

GpuDriver::Kernel kernelOf(std::vector<std::string_view> files, std::string switches = {}) {
    files.insert(files.begin(), {"records.glsl", "common.glsl"});
    return {std::move(files), std::move(switches)};
}

std::array<std::uint32_t, 2> wordsOf(const World& world, std::uint64_t step, Purpose purpose) {
    const std::uint64_t stream = Random::streamOf(world.seed, step, purpose);
    return {static_cast<std::uint32_t>(stream), static_cast<std::uint32_t>(stream >> 32U)};
}

class GpuParticles final : public DeviceParticles {
public:
    explicit GpuParticles(GpuDriver& driver) : driver_(driver) {}

    void load(const World& world) override { loadColumns(Session(driver_), world, gpu::packParticles(world)); }

    Particles fetch() override {
        const Session card(driver_);
        return gpu::unpackParticles({card.download<gpu::Place>(present_->places, settings_.count),
                                     card.download<gpu::Motion>(present_->motions, settings_.count),
                                     card.download<ParticleId>(present_->ids, settings_.count)},
                                    lives_, settings_.size.z > 0.0F);
    }

    Forces forces(const World& world) override {
        const Session card(driver_);
        gpu::Columns columns = gpu::packParticles(world);
        std::iota(columns.ids.begin(), columns.ids.end(), 0U); // They lead back from the sorted order.
        loadColumns(card, world, columns);
        prepare(card, world);
        const std::shared_ptr<Set> sorted = arrange(card, *present_, Drift::Not);
        const std::uint32_t types = isInPasses_ ? settings_.types : 1;
        for (std::uint32_t pair = 0; pair < types * types; ++pair) {
            addPairLaw(card, world.rules, *sorted, pair / types, pair % types);
        }
        addGravity(card, *sorted);

        const auto origins = card.download<ParticleId>(sorted->ids, settings_.count);
        const auto found = card.download<gpu::vec4>(accelerations_, settings_.count);
        Forces forces;
        clearForces(world.rules, found.size(), forces);
        for (std::size_t i = 0; i < found.size(); ++i) {
            for (int axis = 0; std::cmp_less(axis, axesOf(world.rules)); ++axis) {
                const float force = found[i][axis] * world.particles.mass[origins[i]];
                (forces.*kForceParts[axis])[origins[i]] =
                    std::isfinite(force) ? force : throw infiniteForceIn(world, origins[i]);
            }
        }
        return forces;
    }

    bool move(const World& world) override {
        const Session card(driver_);
        prepare(card, world);
        std::shared_ptr<Set> next = isInPasses_ ? stepInPasses(card, world) : stepByLeapfrog(card, world);
        const gpu::Status status = card.download<gpu::Status>(status_, 1).front();
        if (status.isNotFinite != 0) {
            throw overflowIn(world);
        }
        present_ = std::move(next);
        return status.hasStrays != 0;
    }

    std::vector<BodySums> sumBodies() override {
        const Session card(driver_);
        card.share(settingsBuffer_);
        card.reserve(perBody_, settings_.bodies * sizeof(gpu::Sums));
        for (std::uint32_t first = 0; first < settings_.bodies; first += kMostGroups) {
            card.run(kernelOf({"sums.comp"}), std::min(kMostGroups, settings_.bodies - first),
                     {&starts_, &present_->places, &present_->motions, &perBody_}, {first});
        }
        std::vector<BodySums> sums(settings_.bodies);
        std::ranges::transform(card.download<gpu::Sums>(perBody_, sums.size()), sums.begin(), gpu::bodySumsOf);
        return sums;
    }

    void moveBodies(std::span<const CreatureBody> bodies, std::span<const BodyMove> moves) override {
        std::vector<gpu::Jostle> jostles(bodies.size());
        std::ranges::transform(bodies, moves, jostles.begin(), gpu::jostleOf);
        const Session card(driver_);
        card.share(settingsBuffer_);
        card.upload(perBody_, jostles);
        runMover(card, "jostle.comp", {&present_->places, &present_->motions, &perBody_});
    }

    void stir(const Stirring& stirring) override {
        const Session card(driver_);
        card.share(settingsBuffer_);
        card.upload(whirl_, std::array{gpu::whirlOf(stirring)});
        card.run(kernelOf({"stirring.glsl", "stir.comp"}), groupsFor(settings_.count),
                 {&present_->places, &present_->motions, &whirl_});
    }

    ParticleBuffers share() override {
        Session(driver_).finish();
        return {.places = *present_->places.name, .motions = *present_->motions.name, .hold = present_};
    }

private:
    /// One copy of the particles. A step writes a new one, so that the last is there to be drawn, or to be kept.
    struct Set {
        Buffer places;
        Buffer motions;
        Buffer ids;
    };

    /// What the particles do before they are sorted.
    enum class Drift : std::uint8_t { IntoBounds, HalfStep, Not };

    std::shared_ptr<Set> spareSet(const Session& card) {
        const auto spare = std::ranges::find(sets_, 1, &std::shared_ptr<Set>::use_count);
        std::shared_ptr<Set> set = spare != sets_.end() ? *spare : sets_.emplace_back(std::make_shared<Set>());
        card.reserve(set->places, settings_.count * sizeof(gpu::Place));
        card.reserve(set->motions, settings_.count * sizeof(gpu::Motion));
        card.reserve(set->ids, settings_.count * sizeof(ParticleId));
        return set;
    }

    void loadColumns(const Session& card, const World& world, const gpu::Columns& columns) {
        loadLand(card, world.rules);
        const PairTable table(world);
        settings_ = gpu::settingsOf(world, table);
        lives_ = world.rules.lifeCycle.enabled;
        hasCreatures_ = table.hasCreatures();
        isInPasses_ = integratorOf(world.rules) == Integrator::Passes;
        bodySizes_.assign(settings_.bodies, 0);
        for (const Membership owner : world.particles.creature) {
            if (owner < settings_.bodies) {
                ++bodySizes_[owner];
            }
        }
        card.upload(settingsBuffer_, std::array{settings_});
        card.upload(terms_, gpu::termsOf(table));
        card.upload(genes_, table.allGeneticParts());
        for (Buffer& entries : entries_) {
            card.reserve(entries, settings_.count * sizeof(gpu::uvec2));
        }
        card.reserve(tallies_, std::size_t{kMostTiles} * GpuDriver::kGroup * sizeof(std::uint32_t));
        card.reserve(starts_, (settings_.dustGroup + 1) * sizeof(std::uint32_t));
        card.reserve(accelerations_, settings_.count * sizeof(gpu::vec4));
        present_.reset();
        present_ = spareSet(card);
        card.upload(present_->places, columns.places);
        card.upload(present_->motions, columns.motions);
        card.upload(present_->ids, columns.ids);
    }

    void loadLand(const Session& card, const Rules& rules) {
        Landscape land(rules);
        if (land.map() != land_.map() || !landCells_.name) {
            const gpu::LandRecords records = land.map() != nullptr ? gpu::packLand(*land.map()) : gpu::LandRecords{};
            card.upload(landCells_, records.cells);
            card.upload(listed_, records.listed);
            card.upload(pieces_, records.pieces);
            land_ = std::move(land);
        }
    }

    /// Sends what changes from step to step.
    void prepare(const Session& card, const World& world) {
        card.share(settingsBuffer_);
        card.upload(status_, std::array{gpu::Status{}});
        card.upload(shapes_, gpu::shapesOf(world, bodySizes_));
        if (world.rules.drift > 0.0) {
            card.upload(terms_,
                        gpu::termsOf(PairTable({.rules = world.rules, .seed = world.seed, .step = world.step})));
        }
    }

    void runMover(const Session& card, std::string_view file, std::vector<const Buffer*> buffers,
                  GpuDriver::Part part = {}) const {
        buffers.insert(buffers.begin(), {&status_, &landCells_, &listed_, &pieces_});
        card.run(kernelOf({"random.glsl", "land_data.glsl", "capsules.glsl", "rocks.glsl", "motion.glsl", file},
                          define("LAND", land_.map() != nullptr) + define("PASSES", isInPasses_)),
                 groupsFor(settings_.count), buffers, part);
    }

    /// A copy in the order of the groups, with no accelerations yet.
    std::shared_ptr<Set> arrange(const Session& card, const Set& from, Drift drift) {
        const std::shared_ptr<Set> moved = spareSet(card);
        runMover(card, "drift.comp", {&from.places, &from.motions, &moved->places, &moved->motions, &entries_.front()},
                 {drift == Drift::HalfStep ? 1U : 0U, drift == Drift::Not ? 1U : 0U});
        const std::uint32_t rows = std::max((groupsFor(settings_.count) + kMostTiles - 1) / kMostTiles, 4U);
        const std::uint32_t tiles = (groupsFor(settings_.count) + rows - 1) / rows;
        for (std::uint32_t bit = 0; settings_.dustGroup >> bit != 0; bit += 8) {
            for (const bool tallies : {true, false}) {
                card.run(kernelOf({"sort.comp"}, define("TALLY", tallies)), tiles,
                         {&entries_.front(), &tallies_, &entries_.back()}, {bit, rows});
            }
            std::swap(entries_.front(), entries_.back());
        }
        std::shared_ptr<Set> sorted = spareSet(card);
        card.run(kernelOf({"gather.comp"}), groupsFor(std::max(settings_.count, settings_.dustGroup + 1)),
                 {&entries_.front(), &moved->places, &moved->motions, &from.ids, &sorted->places, &sorted->motions,
                  &sorted->ids, &accelerations_, &starts_});
        return sorted;
    }

    /// One slice, and then as many more as the most crowded particle has asked for.
    void addPairs(const Session& card, const std::string& switches, const Set& set, std::uint32_t feeler = 0,
                  std::uint32_t felt = 0) const {
        const GpuDriver::Kernel kernel =
            kernelOf({"laws.glsl", "pairs.comp"}, switches + define(fmt::format("SLICE {}u", kSlice)));
        for (std::uint32_t source = 0, sources = 1; source < sources; source += kSlice) {
            for (std::uint32_t first = 0; first < settings_.count; first += kMostReceivers) {
                cancellationPoint();
                card.run(kernel, groupsFor(std::min(kMostReceivers, settings_.count - first)),
                         {&status_, &entries_.front(), &starts_, &set.places, &set.motions, &accelerations_, &terms_,
                          &genes_, &shapes_},
                         {first, source, feeler, felt});
            }
            if (settings_.count >
                kSlice) { // Waiting also leaves the card to others, and lets a long step be cancelled.
                sources = card.download<gpu::Status>(status_, 1).front().mostSources;
            }
        }
    }

    void addPairLaw(const Session& card, const Rules& rules, const Set& set, std::uint32_t feeler = 0,
                    std::uint32_t felt = 0) const {
        if (longestPairRange(rules) > 0.0) {
            addPairs(card,
                     define("TENT", rules.law == Law::Tent) + define("PASSES", isInPasses_) +
                         define("CREATURES", hasCreatures_) + define("BODIES", settings_.bodies > 0),
                     set, feeler, felt);
        }
    }

    void addGravity(const Session& card, const Set& set) const {
        if (settings_.g != 0.0F) {
            addPairs(card, define("GRAVITY"), set);
        }
    }

    void kick(const Session& card, const Set& set, std::array<std::uint32_t, 2> first,
              std::array<std::uint32_t, 2> heat) const {
        runMover(card, "kick.comp", {&set.places, &set.motions, &set.ids, &accelerations_, &shapes_},
                 {first[0], first[1], heat[0], heat[1]});
    }

    std::shared_ptr<Set> stepByLeapfrog(const Session& card, const World& world) {
        std::shared_ptr<Set> next = arrange(card, *present_, Drift::HalfStep);
        addPairLaw(card, world.rules, *next);
        addGravity(card, *next);
        kick(card, *next, wordsOf(world, world.step, Purpose::Dust), wordsOf(world, world.step, Purpose::Heat));
        return next;
    }

    std::shared_ptr<Set> stepInPasses(const Session& card, const World& world) {
        std::shared_ptr<Set> next = arrange(card, *present_, Drift::IntoBounds);
        addGravity(card, *next);
        card.run(kernelOf({"fall.comp"}), groupsFor(settings_.count), {&next->motions, &accelerations_});
        for (std::uint32_t feeler = 0; feeler < settings_.types; ++feeler) {
            for (const std::size_t felt : sourcesOfPasses(feeler, settings_.types)) {
                next = arrange(card, *next, Drift::Not);
                addPairLaw(card, world.rules, *next, feeler, static_cast<std::uint32_t>(felt));
                kick(card, *next, {feeler, 0}, wordsOf(world, world.step * kMaxTypes + felt, Purpose::Heat));
            }
        }
        return next;
    }

    GpuDriver& driver_;
    gpu::Settings settings_{};
    bool lives_ = false;
    bool hasCreatures_ = false;
    bool isInPasses_ = false;
    std::vector<std::size_t> bodySizes_;
    Landscape land_; ///< The one that is on the card.

    std::vector<std::shared_ptr<Set>> sets_;
    std::shared_ptr<Set> present_;
    std::array<Buffer, 2> entries_;
    Buffer settingsBuffer_;
    Buffer status_;
    Buffer tallies_;
    Buffer starts_;
    Buffer accelerations_;
    Buffer terms_;
    Buffer genes_;
    Buffer shapes_;
    Buffer perBody_;
    Buffer whirl_;
    Buffer landCells_;
    Buffer listed_;
    Buffer pieces_;
};

} // namespace

std::unique_ptr<DeviceParticles> GpuDriver::makeRoom() {
    return std::make_unique<GpuParticles>(*this);
}

} // namespace corpuscle
