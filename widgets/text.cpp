#include "widgets/text.h"

#include "engine/support/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace heatprint {

QString translated(const Message& text) {
    return QString::fromStdString(text.str([](const std::string& pattern) {
        return QCoreApplication::translate("engine", pattern.c_str()).toStdString();
    }));
}

QString plain_tooltip(const QString& text) {
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plain_caption(QString text) {
    return text.replace('&', "&&");
}

std::vector<std::string> std_strings(const QStringList& texts) {
    std::vector<std::string> result;
    std::ranges::transform(texts, std::back_inserter(result),
                           [](const QString& text) { return text.toStdString(); });
    return result;
}

QStringList qt_strings(const std::vector<std::string>& texts) {
    QStringList result;
    std::ranges::transform(texts, std::back_inserter(result),
                           [](const std::string& text) { return QString::fromStdString(text); });
    return result;
}

QString short_number(double value, int digits) {
    if (std::isnan(value))
        return "–";
    const bool is_large = std::abs(value) >= std::pow(10, digits) - 1 && std::abs(value) < 1e6;
    return is_large ? fixed_number(value, 0)
                    : QLocale().toString(std::abs(value) < 1e-12 ? 0 : value, 'g', digits);
}

QString fixed_number(double value, int decimals) {
    return std::isnan(value) ? "–"
                             : QLocale().toString(std::abs(value) < 0.5 * std::pow(10, -decimals) ? 0 : value,
                                                  'f', decimals);
}

QString column_title(const std::string& name) {
    for (const Message& own :
         {message("graph"), message("nodes"), message("edges"), message("components"), message("look-alikes"),
          message("set aside"), message("prediction"), message("error"), message("confidence"),
          message("correct"), message("cluster"), message("outlier")})
        if (own.str() == name)
            return translated(own);
    return QString::fromStdString(name);
}

QString group_name(const Column& groups, int group) {
    const std::string& title = groups.titles()[group];
    return QString::fromStdString(
        std::ranges::all_of(groups.titles(),
                            [](const std::string& own) { return parse_number(own).has_value(); })
            ? groups.name + " " + title
            : title);
}

QString count_text(std::int64_t count) {
    //: Stands between thousands. It must not look like a decimal mark, so use a narrow space where a comma is
    //: one.
    const QString separator = QCoreApplication::translate("numbers", ",");
    return QLocale(QLocale::English).toString(static_cast<qlonglong>(count)).replace(",", separator);
}

} // namespace heatprint
