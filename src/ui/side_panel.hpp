#pragma once

#include "app/app.hpp"
#include "ui/dialogs/find.hpp"
#include "ui/panels/matrix_panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/types_panel.hpp"

namespace corpuscle {

/// Says which section is on which tab, and gives each the parts of the app that it uses.
class SidePanel {
public:
    /// `showSpecies` opens the page of a family.
    SidePanel(App& app, Perform perform, std::function<void(CreatureId)> showSpecies)
        : app_(app), perform_(std::move(perform)), showSpecies_(std::move(showSpecies)) {}

    /// Returns its width.
    float draw();

    /// Each section and each of its controls, with the way to it.
    void listControls(std::vector<Findable>& all);

    std::optional<TypeIndex> highlight; ///< A section sets it in each frame in which the mouse is on a type.

private:
    struct Section {
        Tab tab;
        const char* label;
        std::string_view help; ///< One that has this is folded away at first.
        std::function<void(SceneDraft&)> draw;
    };

    std::vector<Section> sections();
    void drawSection(const Section& one, SceneDraft& draft) const;
    void drawBasics(Scene& scene);
    void drawLife(Scene& scene);

    App& app_;
    Perform perform_;
    std::function<void(CreatureId)> showSpecies_;
    Tab tab_ = Tab::Basics;
    std::pair<std::string, std::string> sought_; ///< A section, and perhaps a control in it.
    MatrixPanel matrix_{app_.desktop, app_.notices};
    TypesPanel types_{app_.notices};
};

} // namespace corpuscle
