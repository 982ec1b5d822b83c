#include "app/desktop/files/source_reader.h"

#include "app/common/text.h"
#include "app/desktop/widgets/parts.h"
#include "app/render/theme.h"
#include "core/base/problem.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>

namespace ringscope {

void SourceReader::read(const QString& title, const SourceChoice& choice, const Load& load, const Use& use) {
    jobs_.submit([=, this](const Work& work) -> JobRunner::Delivery {
        try {
            return [=, this, source = load(choice, work)] {
                if (!jobs_.isBusy()) {
                    lastPool_ = choice.pool;
                    use(source, choice.pool.isEmpty() ? title : tr("%1 (%2)").arg(title, choice.pool));
                }
            };
        } catch (const Problem& problem) {
            if (problem.fault != Fault::SeveralPools) {
                throw;
            }
            return [=, this, pools = problem.details] {
                askForPool(title, pools, [=, this](const QString& pool) {
                    read(title, {.format = choice.format, .pool = pool}, load, use);
                });
            };
        }
    });
}

void SourceReader::askForPool(const QString& title, const std::vector<std::string>& pools,
                              const std::function<void(const QString&)>& choose) {
    auto* dialog = named(new QDialog(window_), "poolDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Choose a pool"));
    QLabel* question = plainLabel(
        tr("%1 has several rings. Which one do you want?").arg(brief(title.toStdString())), uiFont(13));
    auto* list = named(new QListWidget, "pools", tr("Pools"));
    for (const std::string& pool : pools) {
        list->addItem(fromUtf8(pool));
    }
    list->setCurrentItem(list->findItems(lastPool_, Qt::MatchExactly).value(0, list->item(0)));
    list->setSpacing(2);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(question);
    layout->addWidget(list);
    layout->addWidget(buttons);
    connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [list, choose] { choose(list->currentItem()->text()); });
    dialog->open();
}

} // namespace ringscope
