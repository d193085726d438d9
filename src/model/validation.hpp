#pragma once

#include "model/parameters.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/scene.hpp>
#include <corpuscle/world.hpp>

#include <optional>
#include <string>

namespace corpuscle {

/// Why a value is refused. A reader of files adds the file's name and the key's line.
struct Problem {
    std::string key;    ///< A path into the scene file, such as "world.dt" or "interaction.strength[0][1]".
    std::string reason; ///< Goes on from the key: "is -1, but must be above 0".

    std::string message() const { return key + " " + reason; }
};

/// What validate throws. Its message knows of no file.
struct InvalidValue : Error {
    using Error::Error;
};

std::optional<Problem> findProblem(std::span<const Stroke> land);
std::optional<Problem> findProblem(const Rules& rules);
std::optional<Problem> findProblem(const Recipe& recipe);
std::optional<Problem> findProblem(const Scene& scene);

/// Each throws the problem, if there is one, as an Error.
void validate(const Recipe& recipe);
void validate(const Scene& scene);

/// As validate, and also throws on what no run could have led to, such as two particles with one id. It sorts them all.
void validateAsSaved(const World& world);

/// What the limits allow, to follow "must be": "above 0", or "from 1 to 32".
std::string describeLimits(Range limits);

/// The Problem::reason for a value outside the limits.
std::string describeRefusal(double value, Range limits);

/// The choices as users read them: "bounce, wrap, open or respawn".
std::string listChoices(std::span<const std::string_view> choices, std::string_view conjunction = "or");

} // namespace corpuscle
