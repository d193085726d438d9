#pragma once

#include "model/parameters.hpp"

#include <corpuscle/scene.hpp>

#include <optional>

namespace corpuscle {

/// Why a control cannot act in a world.
struct Hindrance {
    std::string reason; ///< A sentence.

    /// Changes the world so that it can, and turns the switch on. Returns that as an offer. It may be null.
    std::string (*remedy)(Scene& scene) = nullptr;
};

/// `key` is that of a parameter.
std::optional<Hindrance> hindranceTo(const Rules& rules, std::string_view key);

} // namespace corpuscle
