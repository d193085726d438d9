#pragma once

#include "app/actions.hpp"
#include "app/documents.hpp"
#include "play/naturalist.hpp"
#include "view/drawing.hpp"

namespace corpuscle {

/// The present world's tree, web, genes and events, beside the page of one species.
class HistoryDialog {
public:
    HistoryDialog(const Editor& editor, Naturalist& naturalist, Documents& documents, StampTool& stampTool,
                  Notices& notices)
        : editor_(editor), naturalist_(naturalist), documents_(documents), stampTool_(stampTool), notices_(notices) {}

    /// Returns the dialog that is to be open next, which is usually itself.
    Dialog draw();

private:
    enum class Page : std::uint8_t { Tree, Web, Genes, Events };

    void drawHeading();
    void drawChart(CreatureId chosen);
    void drawEvents();
    void drawSpecies(const Species& species);
    void drawSpeciesButtons(const Species& species);
    void drawRelatives(std::string_view title, std::span<const Species* const> relatives);
    void visit(const Event& event);

    const Editor& editor_;
    Naturalist& naturalist_;
    Documents& documents_;
    StampTool& stampTool_;
    Notices& notices_;
    Page page_ = Page::Tree;
    Dialog next_ = Dialog::History;
    std::tuple<std::shared_ptr<const State>, Page, CreatureId, Vec2> charted_; ///< What `chart_` was made from.
    Drawing chart_;
};

} // namespace corpuscle
