#pragma once

#include "model/geometry.hpp"
#include "model/parameters.hpp"
#include "ui/widgets/basics.hpp"

namespace corpuscle {

struct PlotLine {
    std::vector<Vec2> points; ///< Time and value, in order of time.
    ImU32 color;
};

struct Plot {
    std::string_view title;
    std::string_view help;
    std::vector<PlotLine> lines;
    std::optional<double> latest; ///< It is written beside the title. If empty, the last line's last value is.
    bool showsZero = true;
    double leastSpan = 0.0; ///< Of the vertical axis, so that rounding noise stays flat.
};

/// The ends of the vertical axis, which are round numbers.
Range verticalAxis(const Plot& plot);

/// `view` has the unit of time.
void drawPlot(const Plot& plot, const View& view);

} // namespace corpuscle
