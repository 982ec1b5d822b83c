#include "app/desktop/widgets/toast.h"

#include "app/desktop/session/job_runner.h"
#include "app/desktop/widgets/parts.h"
#include "app/render/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QProgressBar>
#include <QPushButton>

namespace ringscope {

Toast::Toast(QWidget* parent)
    : QFrame(parent),
      text_(plainLabel({}, uiFont(13))),
      progress_(new QProgressBar),
      button_(new QPushButton) {
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Highlight);
    text_->setWordWrap(true);
    progress_->setTextVisible(false);
    progress_->setFixedSize(110, 8);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 8, 8);
    layout->setSpacing(12);
    layout->addWidget(text_, 1);
    layout->addWidget(progress_);
    layout->addWidget(button_);
    hide();

    parent->installEventFilter(this);
    expiry_.setSingleShot(true);
    connect(&expiry_, &QTimer::timeout, this, &QWidget::hide);
    connect(button_, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(action_, [] {})();
    });
}

void Toast::showMessage(const QString& text) {
    showOffer(text, tr("Close"), [] {});
    expiry_.start(10'000);
}

void Toast::showOffer(const QString& text, const QString& button, std::function<void()> action) {
    expiry_.stop();
    action_ = std::move(action);
    text_->setText(text);
    button_->setText(button);
    progress_->hide();
    place();
    show();
    raise();
}

void Toast::follow(JobRunner& runner, const QString& text) {
    connect(&runner, &JobRunner::stillWorking, this, [this, &runner, text] {
        showOffer(text, tr("Cancel"), [&runner] { runner.cancel(); });
        progress_->setValue(qRound(runner.progress() * 100));
        progress_->show();
    });
    connect(&runner, &JobRunner::finished, this, &QWidget::hide);
}

void Toast::followComputation(JobRunner& runner, const std::function<void()>& resume) {
    follow(runner, tr("Computing…"));
    const auto offer = [this, resume](const QString& why) {
        showOffer(tr("%1 What is shown is not up to date.").arg(why), tr("Compute again"), resume);
    };
    connect(&runner, &JobRunner::cancelled, this, [offer] { offer(tr("Cancelled.")); });
    connect(&runner, &JobRunner::failed, this, offer);
}

void Toast::place() {
    // Progress can last, so it keeps to a corner. A message is brief, and goes where it will be seen.
    const bool inCorner = !parentWidget()->isWindow();
    const int width = inCorner ? 330 : 500;
    const int height = layout()->totalHeightForWidth(width);
    const QRect all = parentWidget()->rect();
    setGeometry(inCorner ? all.right() - width - 6 : (all.width() - width) / 2,
                inCorner ? all.bottom() - height - 6 : 54, width, height);
}

bool Toast::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && isVisible()) {
        place();
    }
    return false;
}

} // namespace ringscope
