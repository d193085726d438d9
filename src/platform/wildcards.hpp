#pragma once

#include <string>
#include <vector>

namespace corpuscle {

/// Replaces each name whose last part has a `*` or a `?` by the names that it matches, in order, since the shells of
/// Windows leave that to programs. A name that exists, or that matches nothing, stays as it is.
std::vector<std::string> expandWildcards(const std::vector<std::string>& names);

} // namespace corpuscle
