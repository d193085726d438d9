#pragma once

#include <corpuscle/measures.hpp>
#include <corpuscle/simulation.hpp>

#include <functional>
#include <string>
#include <string_view>

namespace corpuscle {

/// Takes a table's text, piece by piece.
using TextSink = std::function<void(std::string_view)>;

/// Users' text as one cell. An apostrophe goes before what a spreadsheet would take for a formula.
std::string csvCell(std::string_view text);

/// A cell's text without the apostrophe that csvCell put before it.
std::string_view withoutFormulaGuard(std::string_view cell);

/// id,type,x,y,vx,vy,mass, in order of id, with numbers that read back exactly. The life cycle adds `creature`.
void writeParticleCsv(const World& world, const TextSink& sink);

/// id,fx,fy, in order of id.
void writeForceCsv(const World& world, const Forces& forces, const TextSink& sink);

/// step,event,family,text, in order of step.
std::string eventsCsv(const NaturalHistory& history);

/// family,name,ancestor,first,last,hunts, in order of family.
std::string speciesCsv(const NaturalHistory& history);

/// A matrix as rows of numbers between tabs, which a spreadsheet, particle-life-app and openPasted all take.
std::string matrixClipboardText(const Matrix& matrix);

/// The header and one row of the table of measures over time.
std::string statsHeader(const std::vector<Measure>& measures);
std::string statsRow(const std::vector<Measure>& measures);

} // namespace corpuscle
