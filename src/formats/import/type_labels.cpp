#include "formats/import/type_labels.hpp"

#include "text/numbers.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {

std::optional<std::uint64_t> labelIndex(std::string_view text) {
    text = trimmed(text);
    const std::size_t mark = text.find_first_of(".,");
    const bool isWhole =
        mark == std::string_view::npos || text.find_first_not_of('0', mark + 1) == std::string_view::npos;
    return isWhole ? parseWhole(text.substr(0, mark)) : std::nullopt;
}

std::optional<TypeIndex> findTypeNamed(const Rules& rules, std::string_view name) {
    auto found = std::ranges::find(rules.types, name, &ParticleType::name);
    const auto loosely = [](const ParticleType& type) { return lowercase(trimmed(type.name)); };
    if (const std::string loose = lowercase(trimmed(name));
        found == rules.types.end() && std::ranges::count(rules.types, loose, loosely) == 1) {
        found = std::ranges::find(rules.types, loose, loosely);
    }
    return found == rules.types.end() ? std::nullopt
                                      : std::optional(static_cast<TypeIndex>(found - rules.types.begin()));
}

std::vector<TypeIndex> resolveLabels(const Rules& rules, std::span<const TypeLabel> labels) {
    std::vector<TypeIndex> types;
    const TypeLabel* usedAsIndex = nullptr;
    const TypeLabel* numberUsedAsName = nullptr;
    for (const TypeLabel& label : labels) {
        const auto index = labelIndex(label.text);
        if (const auto named = findTypeNamed(rules, label.text)) {
            types.push_back(*named);
            numberUsedAsName = index && *index != *named ? &label : numberUsedAsName;
        } else if (index && *index < rules.types.size()) {
            types.push_back(static_cast<TypeIndex>(*index));
            usedAsIndex = &label;
        } else {
            std::vector<std::string_view> names(rules.types.size());
            std::ranges::transform(rules.types, names.begin(), &ParticleType::name);
            label.place.refuse(fmt::format("type is {}, but must be a type's name or an index from 0 to {}: {}",
                                           inQuotes(label.text), names.size() - 1, suggestName(label.text, names)));
        }
    }
    if (usedAsIndex != nullptr && numberUsedAsName != nullptr) {
        numberUsedAsName->place.refuse(
            fmt::format("type {} could be a name or, like {} on line {}, an index: use names throughout",
                        inQuotes(numberUsedAsName->text), inQuotes(usedAsIndex->text), usedAsIndex->place.line));
    }
    return types;
}

} // namespace corpuscle
