#pragma once

#include "step/life/jostling.hpp"
#include "step/stirring.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/simulation.hpp>

#include <array>

namespace corpuscle {

/// Where worlds are stepped. It is a setting of the machine, and never part of a scene. Only the window chooses by
/// itself, so to all else Automatic is the processor.
enum class DeviceChoice : std::uint8_t { Processor, Gpu, Automatic };
inline constexpr auto kDeviceNames = std::to_array<std::string_view>({"cpu", "gpu", "auto"});

/// The device is missing, or can no longer be used. The processor can take the same step.
struct DeviceFailure : Error {
    using Error::Error;
};

/// The particles of one step, as OpenGL buffers that the window's context can draw from. They stay as they are while
/// a copy of this lives.
struct ParticleBuffers {
    static constexpr int kStride = 16; ///< In bytes.

    unsigned places = 0;  ///< x, y and z, and then a byte with the type.
    unsigned motions = 0; ///< vx, vy, vz and the mass.
    std::uint64_t step = 0;
    std::shared_ptr<const void> hold;

    bool operator==(const ParticleBuffers&) const = default;
};

/// A world's particles in a device's memory, and the stages that run there. Their results depend on the world alone.
/// Each takes the world that was loaded, of which only the step and the creatures' headings may have changed since, and
/// each throws DeviceFailure.
class DeviceParticles {
public:
    DeviceParticles() = default;
    DeviceParticles(const DeviceParticles&) = delete;
    DeviceParticles& operator=(const DeviceParticles&) = delete;
    virtual ~DeviceParticles() = default;

    virtual void load(const World& world) = 0;
    virtual Particles fetch() = 0;

    /// As Simulation::forces. It leaves nothing loaded.
    virtual Forces forces(const World& world) = 0;

    /// Integrates, blows the dust and applies the boundary, or throws Error and changes nothing. Returns whether a
    /// particle is left for the processor to place: one that is to respawn, or that rock has covered.
    virtual bool move(const World& world) = 0;

    /// These two come just after `move`, in a food web.
    virtual std::vector<BodySums> sumBodies() = 0;
    virtual void moveBodies(std::span<const CreatureBody> bodies, std::span<const BodyMove> moves) = 0;

    virtual void stir(const Stirring& stirring) = 0;
    virtual ParticleBuffers share() = 0;
};

/// A graphics card. Any thread may use it.
class Device {
public:
    Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    virtual ~Device() = default;

    virtual std::string name() const = 0;
    /// It must not outlive the device.
    virtual std::unique_ptr<DeviceParticles> makeRoom() = 0;
    /// To and from it, so far.
    virtual std::uint64_t bytesCopied() const = 0;
};

} // namespace corpuscle
