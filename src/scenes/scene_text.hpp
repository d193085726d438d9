#pragma once

#include <corpuscle/scene.hpp>

#include <span>
#include <string>
#include <string_view>

// Scenes to and from the text of a scene file. Each function throws Error on bad input.

namespace corpuscle {

inline constexpr int kSceneFormat = 1;
inline constexpr std::size_t kMaxSceneBytes = std::size_t{4} << 20U;

/// Changes to a scene, each as `--set` takes it: "world.drag=0.1", "types.amber.mass=2" or "types.0.mass=2".
using Settings = std::span<const std::string>;

/// `source` names the text in messages. The settings apply before any value is checked, so they can mend the text.
Scene parseScene(std::string_view text, std::string_view source, Settings settings = {});

enum class WrittenKeys : std::uint8_t { Needed, All };

/// Text that parseScene turns into an equal scene.
std::string formatScene(const Scene& scene, WrittenKeys which = WrittenKeys::Needed);

Scene withSettings(const Scene& scene, Settings settings);

/// What a recipe draws. Its own settings, and then the counts, act before that, and all other settings after.
Scene sceneOfRecipe(std::string_view name, std::uint64_t seed, Settings settings,
                    std::optional<std::size_t> particles = {}, std::optional<std::size_t> types = {});

} // namespace corpuscle
