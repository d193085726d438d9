#pragma once

#include "options/arguments.hpp"

// Each subcommand has a file of its own, with one function that declares it.

namespace corpuscle {

void addNewCommand(CLI::App& app);
void addRunCommand(CLI::App& app);
void addForcesCommand(CLI::App& app);
void addSearchCommand(CLI::App& app);
void addMergeCommand(CLI::App& app);
void addSweepCommand(CLI::App& app);
void addKeysCommand(CLI::App& app);
void addBenchCommand(CLI::App& app);

} // namespace corpuscle
