#include "engine/storage/predictions_record.h"

namespace heatprint {

Json predictions_record(const Predictions& predictions) {
    const auto values = predictions.values.flat();
    return {{"graphs", predictions.graphs}, {"values", std::vector(values.begin(), values.end())}};
}

PredictionsPtr read_predictions(const Json& record) {
    Predictions predictions{record.at("graphs").get<std::vector<int>>()};
    const auto values = record.at("values").get<std::vector<double>>();
    const std::int64_t rows = std::ssize(predictions.graphs);
    if (rows == 0 || values.empty() || std::ssize(values) % rows != 0)
        throw Error(message("the file is damaged"));

    predictions.values = {rows, std::ssize(values) / rows};
    std::ranges::copy(values, predictions.values.data());
    return std::make_shared<const Predictions>(std::move(predictions));
}

} // namespace heatprint
