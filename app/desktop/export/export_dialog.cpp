#include "app/desktop/export/export_dialog.h"

#include "app/desktop/widgets/parts.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace ringscope {
namespace {

QSpinBox* sideField(int pixels) {
    auto* field = new QSpinBox;
    field->setRange(leastImageSide, mostImageSide);
    field->setSingleStep(100);
    field->setValue(pixels);
    return field;
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent)
    : QDialog(parent),
      format_(named(new QComboBox, "exportFormat", tr("Format"))),
      width_(named(sideField(defaultImageSize.width()), "exportWidth", tr("Width in pixels"))),
      height_(named(sideField(defaultImageSize.height()), "exportHeight", tr("Height in pixels"))),
      range_(named(new QComboBox, "exportRange", tr("What it covers"))) {
    setObjectName("exportDialog");
    setWindowTitle(tr("Export the figure"));
    setMinimumWidth(340);
    for (const ExportFormat& format : ExportFormats::all()) {
        format_->addItem(format.title);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("&Width in pixels"), width_);
    form->addRow(tr("&Height in pixels"), height_);
    form->addRow(tr("&Covers"), range_);
    form->addRow(buttons);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::offerRanges);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ExportDialog::offerRanges() {
    range_->clear();
    range_->addItem(format().turnsPages ? tr("The whole scenario") : tr("The present moment"));
    if (format().turnsPages && shownStep_ > 0) {
        range_->addItem(tr("Step %1").arg(shownStep_));
    }
    range_->setEnabled(range_->count() > 1);
}

bool ExportDialog::ask(std::size_t shownStep) {
    const int range = range_->currentIndex();
    shownStep_ = shownStep;
    offerRanges();
    range_->setCurrentIndex(std::clamp(range, 0, range_->count() - 1));
    return exec() == Accepted;
}

ExportFormat ExportDialog::format() const {
    return ExportFormats::all()[format_->currentIndex()];
}

QSize ExportDialog::pixels() const {
    return {width_->value(), height_->value()};
}

std::optional<std::size_t> ExportDialog::step() const {
    return range_->currentIndex() == 1 ? std::optional(shownStep_) : std::nullopt;
}

} // namespace ringscope
