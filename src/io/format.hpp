#pragma once

#include <cstdint>
#include <string_view>

namespace corpuscle {

/// What a text holds, as far as a glance can tell. Its reader has the last word.
enum class TextFormat : std::uint8_t { Empty, NoText, Scene, ShareLine, Json, ParticleTable, Numbers };

/// The text is UTF-8. Its start is enough.
TextFormat formatOfText(std::string_view text);

} // namespace corpuscle
