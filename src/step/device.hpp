#pragma once

#include "step/forces/cell_grid.hpp"
#include "step/forces/pair_table.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/simulation.hpp>

#include <array>

namespace corpuscle {

/// Where pair forces are summed. It is a setting of the machine, and never part of a scene.
enum class DeviceChoice : std::uint8_t { Processor, Gpu };
inline constexpr auto kDeviceNames = std::to_array<std::string_view>({"cpu", "gpu"});

/// The device is missing, or can no longer be used. The processor can take the same step.
struct DeviceFailure : Error {
    using Error::Error;
};

/// Solvers that run elsewhere than on the processor. Each adds to `forces`, as its twin in solvers.hpp does, with the
/// same bits every time. Any thread may call it, but only one at a time. Each throws DeviceFailure.
class ForceDevice {
public:
    ForceDevice() = default;
    ForceDevice(const ForceDevice&) = delete;
    ForceDevice& operator=(const ForceDevice&) = delete;
    virtual ~ForceDevice() = default;

    virtual std::string name() const = 0;

    /// Over the grid, whose order the particles must have, or without one over all pairs.
    virtual void addPairLaw(const Rules& rules, const PairTable& table, const CellGrid* grid,
                            const Particles& particles, Forces& forces) = 0;
    virtual void addGravity(const Rules& rules, const Particles& particles, Forces& forces) = 0;
};

} // namespace corpuscle
