#pragma once

#include "model/geometry.hpp"

#include <optional>
#include <string>
#include <vector>

namespace corpuscle {

/// Shapes that the window and the field guide both show. Lengths are in heights of the text, and y runs down.
struct Drawing {
    struct Ink {
        std::optional<Color> color; ///< Empty for that of the text.
        double opacity = 1.0;
    };

    enum class Kind : std::uint8_t {
        Line,   ///< Through its points.
        Ribbon, ///< Its points are pairs, one on each of its edges.
        Discs,  ///< One at each point.
        Text,   ///< Its point is halfway up the line.
    };

    struct Shape {
        Kind kind;
        std::vector<Vec2> points;
        Ink ink;
        double size = 0.0; ///< A line's width, a disc's radius, or the most that a text may be wide.
        std::string text;
        double align = 0.0; ///< The share of the text that lies left of its point.
    };

    /// A part that stands for a species.
    struct Link {
        Vec2 min;
        Vec2 max;
        CreatureId family;
    };

    void line(std::vector<Vec2> points, Ink ink, double width) {
        shapes.push_back({Kind::Line, std::move(points), ink, width});
    }
    void disc(Vec2 centre, Ink ink, double radius) { shapes.push_back({Kind::Discs, {centre}, ink, radius}); }
    void write(std::string text, Vec2 at, Ink ink, double align = 0.0, double room = 100.0) {
        shapes.push_back({Kind::Text, {at}, ink, room, std::move(text), align});
    }

    Vec2 size;
    std::vector<Shape> shapes;
    std::vector<Link> links;
};

} // namespace corpuscle
