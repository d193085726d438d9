#pragma once

#include "edits/edit.hpp"
#include "model/parameters.hpp"

#include <functional>

namespace corpuscle {

/// A slider or a switch of the page.
struct PageControl : ParameterInfo {
    bool isSwitch;
    double value;
    std::function<void(SceneDraft&, double)> set;
};

/// Those of the panel. Each slider reaches the values of both scenes, so that it holds still while it is moved.
std::vector<PageControl> controlsOf(const Scene& scene, const Scene& opened);

/// The same for a cell of the matrix. The first is its attraction. Empty if there is no such cell.
std::vector<PageControl> controlsOf(const Scene& scene, const Scene& opened, TypePair cell);

} // namespace corpuscle
