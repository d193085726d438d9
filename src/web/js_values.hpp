#pragma once

#include "model/geometry.hpp"

#include <corpuscle/world.hpp>

#include <emscripten/val.h>

#include <exception>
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

/// Runs `work`, which may return an Outcome of its own, so that no exception reaches JavaScript.
template <class Work>
Outcome attempt(Work work) {
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const std::bad_alloc&) {
        return {false, "the browser has no memory left for this world"};
    } catch (const std::exception& error) {
        return {false, error.what()};
    }
}

/// A typed array with its own copy of the values.
template <class Value>
Js toJsArray(const std::vector<Value>& values) {
    return Js(emscripten::typed_memory_view(values.size(), values.data())).call<Js>("slice");
}

/// A Uint8Array.
Js toJsArray(std::string_view bytes);

/// The particles as an object of typed arrays, named as the members are. `living` has the creatures, less their
/// genomes.
Js toJs(const World& world);
void readParticles(const Js& columns, World& world);

} // namespace corpuscle
