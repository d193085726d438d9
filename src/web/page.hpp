#pragma once

#include "play/session.hpp"
#include "web/js_values.hpp"
#include "web/page_canvas.hpp"
#include "web/page_controls.hpp"

namespace corpuscle {

/// All that the page does, in its worker: the window's own Session, with calls for JavaScript. One that throws Error
/// becomes a notice. Until a world is open, only opening one may be called. Pixels count from the bottom left.
class Page {
public:
    /// Begins to draw, or begins again once a lost context is back.
    Outcome attach() {
        return attempt([this] { canvas_.emplace(); });
    }
    /// To be called as soon as the context is lost: a restored one would refuse to delete the old one's objects.
    void detach() { canvas_.reset(); }
    void resize(Vec2 pixels, double textHeight);

    /// As Runner::work.
    double work(double seconds);
    /// Draws, and returns what the page should show. `seconds` have passed since the last call.
    Js frame(double seconds, bool mustDraw);
    Js takeNews();

    // Each returns whether it opened a world.
    bool open(std::string bytes, const std::string& source);
    bool openLink(const std::string& text);
    bool openGalleryScene(const std::string& id);
    /// It may be made smaller, if the device is slow and the visitor has not touched it.
    bool openFirst();
    bool resume(const Js& kept);

    /// Makes the first world smaller, if it is still untouched, for a device that takes so many steps a second.
    void fitFirstWorld(double pace);

    /// The scene's own ranges apply if it came from this recipe.
    void newRules(const std::string& recipe);
    void respawn();

    /// The edits from here to the next call are undone as one.
    void beginGesture();
    /// Each takes a control's key. A place is from 0 to 1.
    void slide(const std::string& key, double place);
    void nudge(const std::string& key, int presses);
    void acceptOffer(const std::string& key);
    void chooseCell(int row, int column);
    /// Moves the chosen cell's attraction along its slider, from where it was as the gesture began.
    void dragCell(double share);

    void undo() { editor().send(command::Undo{}); }
    void redo() { editor().send(command::Redo{}); }
    void togglePause() { editor().setPaused(!editor().isPaused()); }
    void seek(double share);

    /// By the labels of the tool, and of what the Land tool draws.
    void useTool(const std::string& tool, const std::string& terrain);
    /// `pixel` is null once there is no pointer.
    void point(const Js& pixel, bool isLeftDown, bool isOtherDown);
    void pan(Vec2 pixels) { session().rig.drag(editor().view(), pixels); }
    void zoom(double factor, Vec2 pixel);
    void fit() { session().rig.fit(editor().view(), editor().world()); }
    void toggleFollowing();
    void deselect() { session().selection.clear(); }

    Js history(const std::string& chart, double family, Vec2 size);
    void visit(std::size_t event);

    Js link(bool leadsToMoment);
    Js snapshot();
    /// The line for the address, and unless a travel is under way what `resume` takes.
    Js keep();

    /// Takes up the offer of the last notice that had one.
    void accept();
    void post(Notice notice) { news_.push_back(std::move(notice)); }

private:
    Session& session() { return session_ ? *session_ : throw Error("no world is open yet"); }
    Editor& editor() { return session().editor; }

    template <class Read>
    bool openWith(Read read);
    void begin(WorldFile file, Journey journey = {}, bool isPaused = false);
    void set(const std::string& key, const std::function<double(const PageControl&)>& valueFor);
    bool isUntouched();
    void watchPace(double seconds);

    std::unique_ptr<Session> session_;
    std::optional<PageCanvas> canvas_;
    std::optional<Epoch> drawnEpoch_;
    Vec2 pixels_{1.0, 1.0};
    Pointer pointer_;
    std::vector<Notice> news_;
    std::function<void()> offer_;
    bool showsHistory_ = false;

    std::pair<Epoch, Scene> opened_; ///< Before any edit.
    Scene beforeGesture_;
    std::optional<std::pair<Scene, TypePair>> shown_; ///< In the panel.
    TypePair cell_;

    // Of the last world that was opened.
    std::pair<Epoch, std::size_t> untouchedAt_; ///< Its epoch, and the entries of undo.
    std::string link_;                          ///< If it came from one.
    bool isFirstWorld_ = false;
    double secondsBehind_ = 0.0;
};

} // namespace corpuscle
