#pragma once

#include "edits/scene_edits.hpp"
#include "web/js_values.hpp"

#include <corpuscle/scene.hpp>

#include <optional>

namespace corpuscle {

/// The scene that the page shows and edits. It is always valid: a request that fails changes nothing.
class PageScene {
public:
    /// The bytes of a scene file, or any text with a share line in it. `source` names them in messages.
    Outcome open(std::string bytes, const std::string& source);
    Outcome openShareLine(const std::string& text, const std::string& source);
    Outcome openGalleryScene(const std::string& id);

    /// Whether the last world to be opened was refused for its size alone, and so openThinned can open it.
    bool canThin() const { return tooLarge_.has_value(); }
    Outcome openThinned();

    /// The scene's own ranges apply if it came from this recipe.
    Outcome newRules(const std::string& recipeName, std::uint32_t seed);

    /// Each takes a parameter's key and the place of its slider, from 0 to 1.
    Outcome slide(const std::string& key, double place);
    Outcome slideCell(const std::string& key, std::size_t row, std::size_t column, double place);

    /// Makes the change that a control which cannot act offers.
    Outcome acceptOffer(const std::string& key);

    /// Goes back to an earlier text of the same world.
    Outcome restore(const std::string& text);

    const Scene& scene() const { return scene_; }

    /// The step that its share line names. An edit sets it to 0.
    std::uint32_t moment = 0;

    /// As it was before any edit. Sliders stretch to its values.
    const Scene& opened() const { return opened_; }

private:
    template <class Read>
    Outcome openWith(Read read);
    Outcome change(Scene changed);

    Scene scene_;
    Scene opened_;
    ConflictResolver resolver_;
    std::optional<Scene> tooLarge_;
};

} // namespace corpuscle
