#pragma once

#include "core/formats/json_field.h"
#include "core/formats/scenario_format.h"

// The `keys` part of a scenario file.
namespace ringscope {

// Throws Problem.
KeySource readKeys(const JsonField& field, const KeyFileReader& readKeyFile);

nlohmann::ordered_json keysJson(const KeySource& keys);

} // namespace ringscope
