#pragma once

#include "step/device.hpp"

#include <atomic>

namespace corpuscle::test {

/// Its steps only nudge the particles, so they are quick, and plainly not the processor's.
struct FakeGpu final : Device {
    struct Room final : DeviceParticles {
        explicit Room(FakeGpu& itsCard) : card(itsCard) {}

        void load(const World& world) override { particles = world.particles; }
        Particles fetch() override {
            check();
            ++card.fetches;
            return particles;
        }
        Forces forces(const World& world) override { return Simulation(world, 1).forces(); }
        bool move(const World& /*world*/) override {
            check();
            particles.x.front() *= 0.99F;
            return false;
        }
        std::vector<BodySums> sumBodies() override { return {}; }
        void moveBodies(std::span<const CreatureBody> /*bodies*/, std::span<const BodyMove> /*moves*/) override {}
        void stir(const Stirring& /*stirring*/) override {}
        ParticleBuffers share() override { return {}; }

        void check() const {
            if (card.isLost) {
                throw DeviceFailure("the card was lost");
            }
        }

        FakeGpu& card;
        Particles particles;
    };

    std::string name() const override { return "fake"; }
    std::unique_ptr<DeviceParticles> makeRoom() override { return std::make_unique<Room>(*this); }
    std::uint64_t bytesCopied() const override { return 0; }

    std::atomic<bool> isLost = false;
    std::atomic<int> fetches = 0;
};

} // namespace corpuscle::test
