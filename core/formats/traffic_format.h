#pragma once

#include "core/formats/json_field.h"
#include "core/scenario/scenario.h"

// The `traffic` part of a scenario file.
namespace ringscope {

// Throws Problem. Ranges are left to `validate`.
Traffic readTraffic(const JsonField& field, const Roster& roster);

// Only what differs from the defaults.
nlohmann::ordered_json trafficJson(const Scenario& scenario);

// A whole number is written without a point.
nlohmann::ordered_json numberJson(double number);

} // namespace ringscope
