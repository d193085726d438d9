#pragma once

#include "app/actions.hpp"
#include "ui/widgets/basics.hpp"

namespace corpuscle {

void actionButton(const Perform& perform, Action action, float width, Emphasis emphasis = Emphasis::Plain);
void actionIcon(const Perform& perform, Action action, Icon icon, Emphasis emphasis = Emphasis::Quiet);
void actionItem(const Perform& perform, Action action);

} // namespace corpuscle
