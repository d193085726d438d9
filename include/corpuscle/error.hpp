#pragma once

#include <stdexcept>

namespace corpuscle {

/// Bad input or a failed run. The message is written for the user: it names the cause and what is allowed.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace corpuscle
