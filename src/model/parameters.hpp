#pragma once

#include "model/palette.hpp"

#include <corpuscle/scene.hpp>

#include <algorithm>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

// Each parameter is one table row. Its slider, tooltip, scene key, validation and line in the docs come from that row.

namespace corpuscle {

/// The range of single precision, in which the solvers work.
inline constexpr double kLargestNumber = std::numeric_limits<float>::max();
inline constexpr double kSmallestPositive = std::numeric_limits<float>::min();

/// The longest side of a picture that is painted, read or written, in pixels.
inline constexpr int kMaxImageSide = 16384;

struct Range {
    double min = -kLargestNumber;
    double max = kLargestNumber;

    /// False for NaN.
    constexpr bool contains(double value) const { return value >= min && value <= max; }
    constexpr double clamp(double value) const { return std::clamp(value, min, max); }
};

inline constexpr Range kAnyNumber{};
inline constexpr Range kNotNegative{0.0, kLargestNumber};
inline constexpr Range kPositive{kSmallestPositive, kLargestNumber};
inline constexpr Range kUnitInterval{0.0, 1.0};

enum class ValueKind : std::uint8_t { Real, Whole, Flag, Choice, Color };

/// Code acts on the kind, and the name is only shown.
struct Unit {
    enum class Kind : std::uint8_t { Other, Length, Factor };

    std::string_view name;
    Kind kind = Kind::Other;
};

/// What users are told about a parameter, and which values it takes.
struct ParameterInfo {
    std::string_view key; ///< As `--set` spells it, such as "world.drag". A type's keys have no section.
    std::string_view label;
    Unit unit;
    Range limits; ///< Outside these, a value has no meaning.
    Range slider; ///< What the panel offers. It never limits a file.
    bool logarithmic = false;
    bool required = false; ///< In a scene file.
    /// What a file that lacks the key means. Saved worlds rest on it, so it never changes. The member's initialiser is
    /// only what new worlds start with. A recipe's keys are the exception, since opening a scene never runs those.
    double absent = 0.0;
    std::span<const std::string_view> choices; ///< The names of an enumeration's values, in order.
    std::string_view help;
};

/// Reads and writes one member. Counts, flags, choices and colours travel as whole numbers.
template <class Owner>
struct Field {
    ValueKind kind;
    double (*get)(const Owner&);
    void (*set)(Owner&, double);
};

template <class Owner>
struct Parameter : Field<Owner>, ParameterInfo {};

template <class Owner, class Value>
Owner ownerOf(Value Owner::*);

template <auto Member>
using OwnerOf = decltype(ownerOf(Member));

template <auto Member>
constexpr Field<OwnerOf<Member>> field() {
    using Owner = OwnerOf<Member>;
    using Value = std::remove_cvref_t<decltype(std::declval<Owner>().*Member)>;
    if constexpr (std::is_same_v<Value, Color>) {
        return {ValueKind::Color, [](const Owner& owner) { return static_cast<double>(hexOf(owner.*Member)); },
                [](Owner& owner, double value) { owner.*Member = colorFromHex(static_cast<std::uint32_t>(value)); }};
    } else {
        constexpr ValueKind kind = [] {
            if constexpr (std::is_enum_v<Value>) {
                return ValueKind::Choice;
            } else if constexpr (std::is_same_v<Value, bool>) {
                return ValueKind::Flag;
            } else {
                return std::is_integral_v<Value> ? ValueKind::Whole : ValueKind::Real;
            }
        }();
        using Number = std::conditional_t<kind == ValueKind::Real, double, std::size_t>;
        return {kind, [](const Owner& owner) { return static_cast<double>(static_cast<Number>(owner.*Member)); },
                [](Owner& owner, double value) { owner.*Member = static_cast<Value>(static_cast<Number>(value)); }};
    }
}

/// The table of one struct, in the order of a scene file.
template <class Owner>
std::span<const Parameter<Owner>> parameters();

template <>
std::span<const Parameter<Rules>> parameters();
template <>
std::span<const Parameter<LifeCycle>> parameters();
template <>
std::span<const Parameter<ParticleType>> parameters();
template <>
std::span<const Parameter<Spawn>> parameters();
template <>
std::span<const Parameter<Reaction>> parameters();
template <>
std::span<const Parameter<Stroke>> parameters();
template <>
std::span<const Parameter<View>> parameters();
template <>
std::span<const Parameter<Recipe>> parameters();

/// The row of a member, as in `parameterOf<&Rules::drag>()`.
template <auto Member>
const Parameter<OwnerOf<Member>>& parameterOf() {
    const auto table = parameters<OwnerOf<Member>>();
    return *std::ranges::find(table, field<Member>().get, &Field<OwnerOf<Member>>::get);
}

/// The scene file's name for the value of an enumeration, as in `choiceName<&Rules::law>(Law::Tent)`.
template <auto Member, class Enum>
std::string_view choiceName(Enum value) {
    return parameterOf<Member>().choices[static_cast<std::size_t>(value)];
}

/// Whether a stroke of this kind has the parameter.
bool isKeyOf(Terrain kind, const Parameter<Stroke>& parameter);

/// A control that stands for two keys of the life cycle. No file has it.
const Parameter<Rules>& foodWebSwitch();

constexpr unsigned lawBit(Law law) {
    return 1U << static_cast<unsigned>(law);
}

struct MatrixParameter : ParameterInfo {
    Matrix Rules::* member;
    double initial;      ///< The entries of a new type, and for good of a matrix that a file leaves out.
    unsigned usedBy;     ///< The lawBits of the laws that read it.
    unsigned requiredBy; ///< The lawBits of the laws whose scene files must give it.

    bool isUsedBy(Law law) const { return (usedBy & lawBit(law)) != 0; }
    bool isRequiredBy(Law law) const { return (requiredBy & lawBit(law)) != 0; }
};

std::span<const MatrixParameter> matrixParameters();
const MatrixParameter& matrixParameterOf(Matrix Rules::* member);

/// "the tent law", or "gravity alone".
std::string describeLaw(Law law);

} // namespace corpuscle
