#include "model/land/content.hpp"

namespace corpuscle {

Land::Land(std::vector<Stroke> strokes) {
    if (strokes.empty()) {
        return;
    }
    const auto content = std::make_shared<Content>();
    for (Stroke& stroke : strokes) {
        content->kinds[static_cast<std::size_t>(stroke.kind) % content->kinds.size()] = true;
        content->points += stroke.points.size();
        for (const Parameter<Stroke>& parameter : parameters<Stroke>()) { // A file would not keep these.
            if (!isKeyOf(stroke.kind, parameter)) {
                parameter.set(stroke, parameter.absent);
            }
        }
    }
    content->problem = findProblem(strokes);
    content->strokes = std::move(strokes);
    content_ = content;
}

std::span<const Stroke> Land::strokes() const {
    return empty() ? std::span<const Stroke>() : content_->strokes;
}

bool Land::has(Terrain kind) const {
    return !empty() && content_->kinds[static_cast<std::size_t>(kind)];
}

Land Land::with(Stroke stroke) const {
    std::vector all(strokes().begin(), strokes().end());
    all.push_back(std::move(stroke));
    return Land(std::move(all));
}

bool Land::operator==(const Land& other) const {
    return content_ == other.content_ || std::ranges::equal(strokes(), other.strokes());
}

} // namespace corpuscle
