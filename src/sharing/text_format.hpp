#pragma once

#include <cstdint>
#include <string_view>

namespace corpuscle {

/// What a text holds, as far as a glance can tell. Its reader has the last word.
enum class TextFormat : std::uint8_t { Empty, NoText, Scene, ShareLine, Creature, Json, ParticleTable, Numbers };

/// The text is UTF-8. Its start is enough. Only a program that reads tables of particles can tell one.
TextFormat formatOfText(std::string_view text, bool (*isTable)(std::string_view) = nullptr);

} // namespace corpuscle
