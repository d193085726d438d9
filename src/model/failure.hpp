#pragma once

#include <exception>
#include <new>
#include <optional>
#include <string>

namespace corpuscle {

/// Runs an action. If it fails, returns the cause as the user is told it.
template <class Action>
std::optional<std::string> failureOf(const Action& action) {
    try {
        action();
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return "there is not enough memory";
    } catch (const std::exception& error) {
        return error.what();
    }
}

} // namespace corpuscle
