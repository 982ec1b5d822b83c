#pragma once

#include "core/formats/json_field.h"
#include "core/scenario/beat.h"

// The parts of a scenario file that make it a lesson. The readers throw Problem.
namespace ringscope {

Text readText(const std::optional<JsonField>& field);
std::vector<Beat> readBeats(const std::optional<JsonField>& field);

// Null when empty.
nlohmann::ordered_json textJson(const Text& text);
nlohmann::ordered_json beatsJson(const std::vector<Beat>& beats);

} // namespace ringscope
