#include "formats/import/import.hpp"

#include "model/palette.hpp"
#include "model/type_table.hpp"

#include <fmt/core.h>

namespace corpuscle {

Import readHunarModel(Spreadsheet& sheet) {
    constexpr auto kTypes = std::to_array<std::pair<std::string_view, std::uint32_t>>(
        {{"green", 0x6ef06e}, {"red", 0xff5050}, {"white", 0xf5f5f5}, {"blue", 0x5c9dff}});
    constexpr std::size_t kFirstCount = 32;
    const SheetRow cells = sheet.list();

    Import import{.scene = plainScene("hunar4321 model", Law::Flat, kTypes.size())};
    Rules& rules = import.scene.rules;
    rules.width = 1600.0;
    rules.height = 900.0;
    rules.dt = 1.0;
    for (std::size_t row = 0; row < kTypes.size(); ++row) {
        const auto [name, color] = kTypes[row];
        for (std::size_t column = 0; column < kTypes.size(); ++column) {
            const std::string pair = fmt::format("of {} toward {}", name, kTypes[column].first);
            rules.attraction(row, column) = sheet.real(cells.at(8 * row + column), "the strength " + pair) / 100.0;
            rules.rMax(row, column) = sheet.real(cells.at(8 * row + 4 + column), "the radius " + pair, kNotNegative);
        }
        const Range room{0.0, static_cast<double>(kMaxParticles - spawnCount(rules))};
        const std::size_t count = sheet.whole(cells.at(kFirstCount + row), fmt::format("the count of {}", name), room);
        rules.types[row] = {
            .name = std::string(name), .color = colorFromHex(color), .spawn = {.count = count, .radius = 400.0}};
    }
    setKeptVelocity(rules, 1.0 - sheet.real(cells.back(), "the viscosity", kUnitInterval));
    import.notes.emplace_back("a hunar4321 model stores no world, so this is that program's own, 1600 x 900 with "
                              "walls, under its rule of September 2022");
    sheet.addNotes(import.notes);
    return import;
}

} // namespace corpuscle
