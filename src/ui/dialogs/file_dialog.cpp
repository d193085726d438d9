#include "ui/dialogs/file_dialog.hpp"

#include "app/actions.hpp"
#include "formats/field_guide.hpp"
#include "model/failure.hpp"
#include "platform/files.hpp"
#include "sharing/creature_file.hpp"
#include "sharing/snapshot.hpp"
#include "store/folders.hpp"
#include "text/text.hpp"
#include "ui/dialogs/cards.hpp"
#include "ui/widgets/controls.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <array>
#include <utility>

namespace corpuscle {
namespace {

namespace fs = std::filesystem;

struct FileFormat {
    Dialog task;
    std::string_view extension;
    std::string_view label;
    std::string_view help;
};

constexpr auto kFormats = std::to_array<FileFormat>({
    {Dialog::Save, kSnapshotExtension, "Whole world", "Every particle, so that the world goes on exactly from here."},
    {Dialog::Save, kSceneExtension, "Rules only", "A scene file that you can read and edit, which starts afresh."},
    {Dialog::Save, kCreatureExtension, "Creature",
     "The selected creature, as a small file to stamp into other worlds."},
    {Dialog::Plots, ".csv", "CSV", ""},
    {Dialog::Guide, ".html", "HTML", ""},
    {Dialog::Picture, ".png", "PNG", ""},
    {Dialog::Video, ".mp4", "MP4", "A video that plays nearly everywhere."},
    {Dialog::Video, ".webm", "WebM", "A video for the web."},
    {Dialog::Video, ".gif", "GIF", "An animation, best kept small and short."},
});

std::vector<FileFormat> formatsFor(Dialog task) {
    std::vector<FileFormat> formats;
    std::ranges::copy_if(kFormats, std::back_inserter(formats),
                         [task](const FileFormat& one) { return one.task == task; });
    return formats;
}

bool hasEndingFor(const fs::path& path, Dialog task) {
    return std::ranges::any_of(formatsFor(task), [&](const FileFormat& format) {
        return lowercase(path.extension().string()) == format.extension;
    });
}

fs::path withHomeSpelledOut(const std::string& typed) {
    std::string spelled = typed;
    if (typed == "~" || typed.starts_with("~/")) {
        failureOf([&] { spelled = homeFolder().string() + typed.substr(1); }); // Without a home, it is a name.
    }
    return spelled;
}

} // namespace

void FileDialog::open(Dialog task) {
    task_ = task;
    format_ = 0;
    std::error_code error;
    enter(folder_.empty() ? fs::current_path(error) : folder_);
    name_ = task == Dialog::Open
                ? ""
                : asFileName(originOf(editor_.scene()).title()) + std::string(formatsFor(task)[0].extension);
}

void FileDialog::enter(const fs::path& folder) {
    std::error_code error;
    folder_ = fullPath(folder);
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

bool FileDialog::draw(const Shot& shot, float pixelsPerPoint) {
    const auto titleOfTask = std::to_array<std::string_view>(
        {infoOf(Action::Open).label, infoOf(Action::Save).label, "Export the plots' data", "Export a field guide",
         infoOf(Action::Picture).label, infoOf(Action::Record).label});
    constexpr auto kVerbOfTask =
        std::to_array<std::string_view>({"Open", "Save", "Export", "Export", "Export", "Record"});
    const auto taskIndex = static_cast<std::size_t>(task_) - static_cast<std::size_t>(Dialog::Open);
    dialogTitle(titleOfTask[taskIndex]);
    ImGui::Dummy({});
    if (button("Up", "Goes to the folder above.")) {
        enter(folder_.parent_path());
    }
    ImGui::SameLine();
    for (const fs::path& drive : drives()) {
        if (button(drive.root_name().string(), "Goes to this drive.", 0.0F,
                   drive.root_name() == folder_.root_name() ? Emphasis::Chosen : Emphasis::Plain)) {
            enter(drive);
        }
        ImGui::SameLine();
    }
    if (std::string typed = folder_.string();
        textField({.label = "Folder", .help = "Type a folder to go there."}, typed)) {
        enter(withHomeSpelledOut(typed));
    }
    const float rowsBelow = formatsFor(task_).size() > 1 ? 3.0F : 2.0F;
    const float height = -rowsBelow * ImGui::GetFrameHeightWithSpacing();
    const bool isExport = task_ >= Dialog::Picture;
    bool isSubmitted = drawListing({isExport ? 0.42F * ImGui::GetContentRegionAvail().x : 0.0F, height});
    if (isExport) {
        ImGui::SameLine(0.0F, em(0.8F));
        ImGui::BeginChild("export", {0.0F, height}, {}, ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollbar);
        task_ == Dialog::Video ? options_.drawForVideo(shot, pixelsPerPoint)
                               : options_.drawForPicture(shot, editor_.view(), pixelsPerPoint);
        ImGui::EndChild();
    }
    drawFormats();

    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - em(6.3F));
    isSubmitted |= lineField("File name", name_, ImGuiInputTextFlags_EnterReturnsTrue,
                             std::exchange(wantsFocus_, false) || ImGui::IsWindowAppearing(), "A file's name or path");
    ImGui::SameLine();
    isSubmitted |=
        button(toReplace_.empty() ? kVerbOfTask[taskIndex] : "Replace", "", shareOfLine(1), Emphasis::Primary);
    paragraph(problem_, theme().error);
    return !(isSubmitted && submit(shot));
}

bool FileDialog::drawListing(ImVec2 size) {
    ImGui::BeginChild("listing", size, {}, ImGuiWindowFlags_NoNav);
    std::optional<fs::path> entered;
    bool isSubmitted = false;
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(entries_.size()));
    while (visible.Step()) {
        for (const Entry& entry :
             std::span(entries_).subspan(visible.DisplayStart, visible.DisplayEnd - visible.DisplayStart)) {
            const Hotspot spot = hotspot(entry.name, {0.0F, em(1.4F)}, Role::Cell);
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

void FileDialog::drawFormats() {
    const std::vector<FileFormat> formats = formatsFor(task_);
    std::vector<std::string_view> labels;
    std::vector<std::string_view> helps;
    for (const FileFormat& format : formats) {
        if (format.extension != kCreatureExtension || stampTool_.held() || stampTool_.hasSelected()) {
            format_ = lowercase(name_).ends_with(format.extension) ? labels.size() : format_;
            labels.push_back(format.label);
            helps.push_back(format.help);
        }
    }
    if (labels.size() > 1 && segments(labels, helps, format_)) {
        name_ = (hasEndingFor(name_, task_) ? fs::path(name_).replace_extension().string() : name_) +
                std::string(formats[format_].extension);
    }
}

bool FileDialog::submit(const Shot& shot) {
    wantsFocus_ = true;
    std::error_code error;
    fs::path path = folder_ / withHomeSpelledOut(name_);
    if (fs::is_directory(path, error)) {
        enter(path);
        name_.clear();
        return false;
    }
    if (task_ != Dialog::Open && !hasEndingFor(path, task_)) {
        path += formatsFor(task_)[format_].extension;
    }
    if (task_ != Dialog::Open && fs::exists(path, error) && std::exchange(toReplace_, path) != path) {
        problem_ = fmt::format("{} is already there. Replace it?", path.filename().string());
        return false;
    }
    const std::optional<std::string> cause = failureOf([&] { act(shot, path); });
    problem_ = cause.value_or("");
    toReplace_.clear();
    return !cause;
}

void FileDialog::act(const Shot& shot, const fs::path& path) const {
    if (task_ == Dialog::Open) {
        documents_.open(path);
        return;
    }
    checkWritable(path);
    if (task_ == Dialog::Video) {
        playback_.startRecording(options_.recording(path));
    } else if (task_ == Dialog::Plots) {
        documents_.exportText(path, plotLog_.asCsv());
    } else if (task_ == Dialog::Guide) {
        const State& present = *editor_.frame().present;
        documents_.exportText(path, fieldGuide(present.origin, editor_.view(), present.world));
    } else if (task_ == Dialog::Picture) {
        documents_.exportPicture(path, shot);
    } else {
        documents_.save(path);
    }
}

} // namespace corpuscle
