#pragma once

#include "model/palette.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace corpuscle {

/// The built-in palettes, and then the user's own. Each of those is a .hex file with one colour on each line.
class PaletteShelf {
public:
    /// `complaints` gets a sentence for each file that cannot be read.
    PaletteShelf(std::filesystem::path folder, std::vector<std::string>& complaints);

    const std::vector<Palette>& all() const { return all_; }

    /// In any letter case. Null if there is none.
    const Palette* find(std::string_view name) const;

    /// The one that the types have their colours from, and `preferred` among equals. Null if there is none.
    const Palette* usedBy(const Rules& rules, std::string_view preferred) const;
    bool isOwn(const Palette& palette) const { return &palette >= all_.data() + palettes().size(); }

    /// Keeps the types' colours, under a name like this one that is not taken. Both throw Error.
    const Palette& keep(std::string_view name, const Rules& rules);
    void forget(const std::string& name);

private:
    std::filesystem::path folder_;
    std::vector<Palette> all_ = palettes();
};

} // namespace corpuscle
