#pragma once

#include "model/failure.hpp"
#include "model/geometry.hpp"
#include "text/numbers.hpp"

#include <corpuscle/world.hpp>

#include <emscripten/val.h>

#include <string>
#include <string_view>

// Values on their way to and from JavaScript. core.d.ts gives their types on that side.

namespace corpuscle {

using Js = emscripten::val;

/// What became of a request. The message is for the user, and may be empty if all went well.
struct Outcome {
    bool ok = true;
    std::string message;
};

/// Runs `work`, so that no exception reaches JavaScript.
template <class Work>
Outcome attempt(Work work) {
    const std::optional<std::string> cause = failureOf(work);
    return {!cause, cause.value_or("")};
}

/// A typed array with its own copy of the values.
template <class Value>
Js toJsArray(const std::vector<Value>& values) {
    return Js(emscripten::typed_memory_view(values.size(), values.data())).call<Js>("slice");
}

/// A Uint8Array.
Js toJsArray(std::string_view bytes);

/// Text becomes a string, a colour "#rrggbb", and any number a Number.
struct JsMember {
    JsMember(Js js) : value(std::move(js)) {}
    JsMember(std::string_view text) : value(std::string(text)) {}
    JsMember(const std::string& text) : value(text) {}
    JsMember(Color color) : value(formatColor(color)) {}
    JsMember(Vec2 vector) : value(vector) {}
    template <class Number>
        requires std::is_arithmetic_v<Number>
    JsMember(Number number) : value(std::is_same_v<Number, bool> ? Js(number != 0) : Js(static_cast<double>(number))) {}

    Js value;
};

Js objectOf(std::initializer_list<std::pair<const char*, JsMember>> members);

template <class Range, class Convert>
Js arrayOf(const Range& range, Convert convert) {
    Js array = Js::array();
    for (const auto& item : range) {
        array.call<void>("push", JsMember(convert(item)).value);
    }
    return array;
}

} // namespace corpuscle
