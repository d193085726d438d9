#include "store/palette_shelf.hpp"

#include "model/failure.hpp"
#include "platform/files.hpp"
#include "store/folders.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace corpuscle {
namespace {

constexpr std::string_view kPaletteExtension = ".hex";

Palette readPalette(const std::filesystem::path& file) {
    constexpr std::size_t kMostBytes = std::size_t{1} << 20U;
    Palette palette{file.stem().string()};
    std::istringstream lines(decodeText(readFile(file, kMostBytes)));
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        if (const auto color = parseColor(trimmed(line))) {
            palette.colors.push_back(*color);
        } else if (!trimmed(line).empty()) {
            throw Error(fmt::format("{}:{}: {} is not a colour such as ffb84d", file.string(), number, inQuotes(line)));
        }
    }
    if (palette.colors.empty()) {
        throw Error(fmt::format("{}: the palette has no colours", file.string()));
    }
    return palette;
}

} // namespace

PaletteShelf::PaletteShelf(std::filesystem::path folder, std::vector<std::string>& complaints)
    : folder_(std::move(folder)) {
    std::vector<std::filesystem::path> files = filesIn(folder_, kPaletteExtension);
    std::ranges::sort(files);
    for (const std::filesystem::path& file : files) {
        if (find(file.stem().string()) != nullptr) {
            complaints.push_back(fmt::format("{}: another palette has this name", file.string()));
        } else if (const auto cause = failureOf([&] { all_.push_back(readPalette(file)); })) {
            complaints.push_back(*cause);
        }
    }
}

const Palette* PaletteShelf::find(std::string_view name) const {
    const auto found =
        std::ranges::find(all_, lowercase(trimmed(name)), [](const Palette& one) { return lowercase(one.name); });
    return found == all_.end() ? nullptr : &*found;
}

const Palette* PaletteShelf::usedBy(const Rules& rules, std::string_view preferred) const {
    const auto isUsed = [&](const Palette& palette) {
        std::size_t index = 0;
        return std::ranges::all_of(rules.types,
                                   [&](const ParticleType& type) { return type.color == palette.colorOf(index++); });
    };
    if (const Palette* palette = find(preferred); palette != nullptr && isUsed(*palette)) {
        return palette;
    }
    const auto found = std::ranges::find_if(all_, isUsed);
    return found == all_.end() ? nullptr : &*found;
}

const Palette& PaletteShelf::keep(std::string_view name, const Rules& rules) {
    std::filesystem::path file = unusedPath(folder_, name, kPaletteExtension);
    for (int copy = 2; find(file.stem().string()) != nullptr; ++copy) {
        file = unusedPath(folder_, fmt::format("{} {}", copy, name), kPaletteExtension);
    }
    Palette palette{file.stem().string()};
    std::string text;
    for (const ParticleType& type : rules.types) {
        palette.colors.push_back(type.color);
        text += formatColor(type.color).substr(1) + "\n";
    }
    writeFileAtomically(file, text);
    return all_.emplace_back(std::move(palette));
}

void PaletteShelf::forget(const std::string& name) {
    removeFile(folder_ / (name + std::string(kPaletteExtension)));
    all_.erase(std::ranges::find(all_, name, &Palette::name));
}

} // namespace corpuscle
