#include "app/dialogs/file_dialog.hpp"

#include "app/app.hpp"
#include "app/widgets/controls.hpp"
#include "io/snapshot.hpp"
#include "io/text.hpp"
#include "store/folders.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <array>

namespace corpuscle {
namespace {

namespace fs = std::filesystem;

struct FileFormat {
    FileTask task;
    std::string_view extension;
    std::string_view label;
    std::string_view help;
};

constexpr std::string_view kSceneExtension = ".toml";

constexpr auto kFormats = std::to_array<FileFormat>({
    {FileTask::Save, kSnapshotExtension, "Whole world", "Every particle, so that the world goes on exactly from here."},
    {FileTask::Save, kSceneExtension, "Rules only", "A scene file that you can read and edit, which starts afresh."},
    {FileTask::Picture, ".png", "PNG", ""},
    {FileTask::Video, ".mp4", "MP4", "A video that plays nearly everywhere."},
    {FileTask::Video, ".webm", "WebM", "A video for the web."},
    {FileTask::Video, ".gif", "GIF", "An animation, best kept small and short."},
});

std::vector<FileFormat> formatsFor(FileTask task) {
    std::vector<FileFormat> formats;
    std::ranges::copy_if(kFormats, std::back_inserter(formats),
                         [task](const FileFormat& one) { return one.task == task; });
    return formats;
}

bool hasEndingFor(const fs::path& path, FileTask task) {
    return std::ranges::any_of(formatsFor(task), [&](const FileFormat& format) {
        return lowercase(path.extension().string()) == format.extension;
    });
}

constexpr ParameterInfo sideOfPicture(std::string_view label) {
    return {.label = label,
            .limits = {16, kMaxImageSide},
            .slider = {200, 8000},
            .logarithmic = true,
            .help = "In pixels: right-click to type it."};
}

fs::path withHomeSpelledOut(const std::string& typed) {
    const char* home = std::getenv("HOME");
    return home != nullptr && (typed == "~" || typed.starts_with("~/")) ? home + typed.substr(1) : typed;
}

} // namespace

void FileDialog::open(App& app, FileTask task) {
    task_ = task;
    format_ = 0;
    std::error_code error;
    enter(folder_.empty() ? fs::current_path(error) : folder_);
    name_ = task == FileTask::Open
                ? ""
                : asFileName(titleOf(app.editor.scene())) + std::string(formatsFor(task)[0].extension);
}

void FileDialog::enter(const fs::path& folder) {
    std::error_code error;
    folder_ = fs::weakly_canonical(folder, error);
    entries_.clear();
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (std::error_code ignored; !entry->path().filename().string().starts_with('.')) {
            entries_.push_back({!entry->is_directory(ignored), entry->path().filename().string()});
        }
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) { return Entry{entry.isFile, lowercase(entry.name)}; });
    problem_ = error ? fmt::format("Cannot read {}: {}", folder.string(), error.message()) : "";
    toReplace_.clear();
    wantsFocus_ = true;
}

bool FileDialog::draw(App& app) {
    constexpr std::array kActionOfTask{Action::Open, Action::Save, Action::Picture, Action::Record};
    constexpr auto kVerbOfTask = std::to_array<std::string_view>({"Open", "Save", "Export", "Record"});
    dialogTitle(infoOf(kActionOfTask[static_cast<std::size_t>(task_)]).label);
    ImGui::Dummy({});
    if (button("Up", "Goes to the folder above.")) {
        enter(folder_.parent_path());
    }
    ImGui::SameLine();
    if (std::string typed = folder_.string();
        textField({.label = "Folder", .help = "Type a folder to go there."}, typed)) {
        enter(withHomeSpelledOut(typed));
    }
    bool isSubmitted = drawListing();
    drawOptions();

    if (std::exchange(wantsFocus_, false) || ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - em(6.3F));
    isSubmitted |= ImGui::InputTextWithHint("##name", "A file's name or path", &name_,
                                            ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ImGui::SameLine();
    isSubmitted |= button(toReplace_.empty() ? kVerbOfTask[static_cast<std::size_t>(task_)] : "Replace", "",
                          shareOfLine(1), Emphasis::Primary);
    paragraph(problem_, theme().error);
    return !(isSubmitted && submit(app));
}

bool FileDialog::drawListing() {
    const float rowsBelow = task_ == FileTask::Open ? 2.0F : 3.0F + static_cast<float>(task_ == FileTask::Video);
    ImGui::BeginChild("listing", {0.0F, -rowsBelow * ImGui::GetFrameHeightWithSpacing()});
    std::optional<fs::path> entered;
    bool isSubmitted = false;
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(entries_.size()));
    while (visible.Step()) {
        for (const Entry& entry :
             std::span(entries_).subspan(visible.DisplayStart, visible.DisplayEnd - visible.DisplayStart)) {
            const Hotspot spot = hotspot(entry.name, {0.0F, em(1.4F)});
            const ImU32 ink = drawSurface(spot, entry.name == name_ ? Emphasis::Chosen : Emphasis::Quiet);
            drawText(entry.name, {spot.box.min + ImVec2(em(1.9F), 0.0F), spot.box.max}, ink);
            if (!entry.isFile) {
                drawIcon(Icon::Folder, spot.box.at(0.0F, 0.5F) + ImVec2(em(1), 0.0F), em(0.85F), theme().muted);
            }
            if (spot.isClicked && entry.isFile) {
                isSubmitted = std::exchange(name_, entry.name) == entry.name; // A second click chooses it.
            } else if (spot.isClicked) {
                entered = folder_ / entry.name;
            }
        }
    }
    if (entered) {
        enter(*entered);
        ImGui::SetScrollY(0.0F);
    }
    ImGui::EndChild();
    return isSubmitted;
}

void FileDialog::drawOptions() {
    if (const std::vector<FileFormat> formats = formatsFor(task_); formats.size() > 1) {
        std::vector<std::string_view> labels;
        std::vector<std::string_view> helps;
        for (const FileFormat& format : formats) {
            format_ = lowercase(name_).ends_with(format.extension) ? labels.size() : format_;
            labels.push_back(format.label);
            helps.push_back(format.help);
        }
        if (segments(labels, helps, format_)) {
            name_ = (hasEndingFor(name_, task_) ? fs::path(name_).replace_extension().string() : name_) +
                    std::string(formats[format_].extension);
        }
    }
    if (task_ == FileTask::Picture || task_ == FileTask::Video) {
        countSlider(sideOfPicture("Width"), width_, shareOfLine(task_ == FileTask::Video ? 3 : 2));
        ImGui::SameLine();
        countSlider(sideOfPicture("Height"), height_, shareOfLine(task_ == FileTask::Video ? 2 : 1));
    }
    if (task_ == FileTask::Video) {
        ImGui::SameLine();
        countSlider({.label = "Frames/s",
                     .limits = {1, kMaxFramesPerSecond},
                     .slider = {10, 60},
                     .help = "The video's frame rate, however slow this machine is."},
                    framesPerSecond_);
    }
}

bool FileDialog::submit(App& app) {
    wantsFocus_ = true;
    std::error_code error;
    fs::path path = folder_ / withHomeSpelledOut(name_);
    if (fs::is_directory(path, error)) {
        enter(path);
        name_.clear();
        return false;
    }
    if (task_ != FileTask::Open && !hasEndingFor(path, task_)) {
        path += formatsFor(task_)[format_].extension;
    }
    if (task_ != FileTask::Open && fs::exists(path, error) && std::exchange(toReplace_, path) != path) {
        problem_ = fmt::format("{} is already there. Replace it?", path.filename().string());
        return false;
    }
    try {
        act(app, path);
        return true;
    } catch (const Error& failure) {
        problem_ = failure.what();
        toReplace_.clear();
        return false;
    }
}

void FileDialog::act(App& app, const fs::path& path) const {
    if (task_ == FileTask::Open) {
        app.documents.open(path);
        return;
    }
    checkWritable(path);
    const glm::ivec2 size(width_, height_);
    if (task_ == FileTask::Video) {
        app.recorder = std::make_unique<Recorder>(path, size, static_cast<int>(framesPerSecond_), app.editor);
    } else if (task_ == FileTask::Picture) {
        Shot shot = app.shot();
        shot.effects = Effects::Fine;
        app.documents.exportPicture(path, Canvas().photograph(shot, size));
    } else if (lowercase(path.extension().string()) == kSceneExtension) {
        app.documents.saveRules(path);
    } else {
        app.documents.saveWorld(path);
    }
}

} // namespace corpuscle
