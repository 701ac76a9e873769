#pragma once

#include "engine/io/json_fields.h"
#include "engine/methods/predictions.h"

namespace heatprint {

Json predictions_record(const Predictions& predictions);
/// Throws unless every graph has equally many values.
PredictionsPtr read_predictions(const Json& record);

} // namespace heatprint
