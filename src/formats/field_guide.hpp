#pragma once

#include <corpuscle/origin.hpp>
#include <corpuscle/world.hpp>

namespace corpuscle {

/// A world's history as one page of HTML, which loads nothing and runs no script.
std::string fieldGuide(const Origin& origin, const View& view, const World& world);

} // namespace corpuscle
