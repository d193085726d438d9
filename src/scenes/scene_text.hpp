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

/// Text that parseScene turns into an equal scene.
std::string formatScene(const Scene& scene);

Scene withSettings(const Scene& scene, Settings settings);

/// A recipe's usual ranges, changed by settings such as "recipe.types=8".
Recipe recipeWithSettings(std::string_view name, Settings settings);

} // namespace corpuscle
