#pragma once

#include <string>
#include <string_view>

namespace corpuscle {

/// A message as a sentence for the window, with each key of the rules called what its control is called. One that is
/// about a line of a scene file keeps its keys, since those are what has to be changed.
std::string inPlainWords(std::string_view message);

} // namespace corpuscle
