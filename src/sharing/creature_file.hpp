#pragma once

#include "analysis/kept_creature.hpp"

#include <filesystem>
#include <string>
#include <string_view>

// A kept creature is the snapshot of its own world, packed as one line of text. Its file holds that line.

namespace corpuscle {

inline constexpr std::string_view kCreatureExtension = ".creature";

std::string creatureLine(const KeptCreature& kept);

/// Throws Error, with `source` and the cause, on text that holds no whole creature.
KeptCreature parseCreature(std::string_view text, std::string_view source);

/// Throws Error, and leaves an earlier file whole, if the write fails. openDocument reads the file.
void saveCreature(const std::filesystem::path& path, const KeptCreature& kept);

} // namespace corpuscle
