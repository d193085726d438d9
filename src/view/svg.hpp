#pragma once

#include "view/drawing.hpp"

namespace corpuscle {

/// With all that could be markup escaped.
std::string asHtml(std::string_view text);

/// An element for a web page. Each link leads to "#f" and its family's id.
std::string svgOf(const Drawing& drawing, std::string_view label);

} // namespace corpuscle
