#pragma once

#include "model/palette.hpp"
#include "model/parameters.hpp"
#include "step/device.hpp"

#include <filesystem>
#include <vector>

namespace corpuscle {

enum class ThemeChoice : std::uint8_t { Dark, Light };
enum class EffectsChoice : std::uint8_t { Auto, Fast, Fine };

/// What the window remembers from one start to the next, whichever world is open.
struct Preferences {
    ThemeChoice theme = ThemeChoice::Dark;
    EffectsChoice effects = EffectsChoice::Auto;
    std::string palette = palettes().front().name; ///< For the worlds that New rules makes.
    std::size_t historyMegabytes = 512;
    bool showsHints = true;
    bool showsSeam = false;
    std::vector<std::filesystem::path> recentFiles; ///< Newest first.
    DeviceChoice device = DeviceChoice::Automatic;

    std::size_t historyBytes() const { return historyMegabytes << 20U; }
    void noteRecent(const std::filesystem::path& file);

    bool operator==(const Preferences&) const = default;
};

template <>
std::span<const Parameter<Preferences>> parameters();

/// A missing file gives the defaults. So does a key that is wrong, and `complaints` gets a sentence for it.
Preferences loadPreferences(const std::filesystem::path& file, std::vector<std::string>& complaints);

/// Keeps all else that is in the file. Throws Error, and changes nothing, if the file cannot be read or written.
void savePreferences(const std::filesystem::path& file, const Preferences& preferences);

} // namespace corpuscle
