#include "app/gui/start_page.h"

#include "engine/graph/samples.h"
#include "widgets/controls.h"
#include "widgets/graph_painting.h"
#include "widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <array>
#include <cmath>

namespace heatprint {
namespace {

constexpr QSize picture_size(196, 150);

QLabel* enlarged(QLabel* label, double factor) {
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * factor);
    label->setFont(font);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

/// The sample's first graph, with heat spreading from its last node.
QImage draw_sample(const Sample& sample, qreal pixel_ratio) {
    const Collection collection = build_collection(sample.make(1));
    const ScenePtr scene = make_scene(collection, 0);
    auto values =
        GraphHeat(collection.graph(0), Diffusion::heat, std::array{collection.graph(0).size - 1}).at(6);
    for (double& value : values)
        value = std::sqrt(std::max(0.0, value));
    QImage image(picture_size * pixel_ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixel_ratio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint_graph(painter, QRectF({}, picture_size), *scene, Camera::fitting(*scene),
                {values, ColourScale::covering(ColourMap::heat, range_of(values))}, Theme::neutral());
    return image;
}

QPushButton* make_tile(const Sample& sample, QLabel* picture) {
    auto* tile = new QPushButton;
    tile->setObjectName(QString::fromStdString(sample.key));
    tile->setAccessibleName(translated(sample.title));
    tile->setProperty("role", "tile");
    tile->setCursor(Qt::PointingHandCursor);
    picture->setFixedSize(picture_size);
    auto* column = new QVBoxLayout(tile);
    column->setContentsMargins(14, 14, 14, 10);
    column->addWidget(picture);
    column->addSpacing(4);
    column->addWidget(make_label(translated(sample.title), "heading"));
    column->addWidget(make_paragraph(translated(sample.description), "muted"));
    column->addStretch();
    tile->setFixedSize(picture_size + QSize(28, 44 + 5 * tile->fontMetrics().height()));
    return tile;
}

} // namespace

StartPage::StartPage(Workspace& workspace, const Commands& commands)
    : drawing_(workspace.jobs, tr("Drawing samples")) {
    auto* open = new QPushButton(tr("Open a collection…"));
    auto* open_folder = new QPushButton(tr("Open a folder…"));
    auto* catalogue = new QPushButton(tr("Download a benchmark…"));
    connect(catalogue, &QPushButton::clicked, commands.catalogue, &QAction::trigger);
    auto* generate = new QPushButton(tr("Generate graphs…"));
    connect(generate, &QPushButton::clicked, commands.generate, &QAction::trigger);
    open->setObjectName("open");
    open->setProperty("role", "primary");
    connect(open, &QPushButton::clicked, commands.open, &QAction::trigger);
    connect(open_folder, &QPushButton::clicked, commands.open_folder, &QAction::trigger);

    QList<QLabel*> pictures;
    QList<QWidget*> tiles;
    for (const Sample& sample : samples()) {
        QPushButton* tile = make_tile(sample, pictures.emplace_back(new QLabel));
        connect(tile, &QPushButton::clicked, this,
                [&workspace, path = QString::fromStdString(std::string(sample_prefix) + sample.key)] {
                    workspace.importer.open({path});
                });
        tiles.append(tile);
    }
    drawing_.start(
        [ratio = devicePixelRatioF()](const Task&) {
            QList<QImage> images;
            for (const Sample& sample : samples())
                images.append(draw_sample(sample, ratio));
            return images;
        },
        [pictures](const QList<QImage>& images) {
            for (int i = 0; i < images.size(); ++i)
                pictures[i]->setPixmap(QPixmap::fromImage(images[i]));
        });

    const auto centred = [](const QList<QWidget*>& widgets) {
        QBoxLayout* row = make_row(QList<QWidget*>{nullptr} + widgets + QList<QWidget*>{nullptr});
        row->setSpacing(14);
        return row;
    };
    auto* column = new QVBoxLayout(this);
    column->addStretch(3);
    column->addWidget(enlarged(make_label(tr("Heatprint"), "heading"), 2.8));
    column->addWidget(enlarged(
        make_label(tr("See what tells your graphs apart, tune it, and train on it."), "muted"), 1.25));
    column->addSpacing(22);
    column->addLayout(centred({open, open_folder, catalogue, generate}));
    column->addWidget(enlarged(
        make_label(tr("Or drop files here: edge lists, matrices, GraphML, SMILES, SDF, TUDataset and more."),
                   "muted"),
        1));
    column->addSpacing(34);
    column->addWidget(enlarged(make_label(tr("Or try a sample"), "heading"), 1));
    column->addSpacing(6);
    column->addLayout(centred(tiles));
    column->addStretch(4);
}

} // namespace heatprint
