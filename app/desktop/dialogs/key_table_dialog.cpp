#include "app/desktop/dialogs/key_table_dialog.h"

#include "app/common/problem_text.h"
#include "app/common/text.h"
#include "app/desktop/widgets/parts.h"
#include "app/render/theme.h"
#include "core/formats/cell_text.h"
#include "core/formats/key_columns.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace ringscope {
namespace {

constexpr std::size_t mostRowsShown = 50;

// -1 where the table leaves it to the user.
int suggested(const std::function<std::optional<std::size_t>()>& find) {
    try {
        const std::optional<std::size_t> column = find();
        return column ? static_cast<int>(*column) : -1;
    } catch (const Problem&) {
        return -1;
    }
}

} // namespace

KeyTableDialog::KeyTableDialog(QWidget* window, const QString& fileName, Table table,
                               std::function<void(const KeyColumns&)> use)
    : QDialog(window),
      table_(std::move(table)),
      preview_(named(new QTableWidget, "keyPreview", tr("The first rows"))),
      hasHeader_(named(new QCheckBox(tr("The first row names the columns")), "hasHeader")),
      key_(named(new QComboBox, "keyColumn", tr("Keys"))),
      count_(named(new QComboBox, "countColumn", tr("Request counts"))),
      reason_(named(plainLabel({}, uiFont(13), QPalette::LinkVisited), "reason")) {
    setObjectName("keyTableDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keys from %1").arg(fileName));
    resize(680, 480);
    makeReport(*preview_, 24);
    preview_->setEditTriggers(QTableView::NoEditTriggers);
    preview_->setTabKeyNavigation(false);
    preview_->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    preview_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    preview_->horizontalHeader()->setStretchLastSection(true);
    preview_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    key_->setPlaceholderText(tr("Choose a column"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    use_ = named(buttons->button(QDialogButtonBox::Ok), "useColumns");
    use_->setText(tr("Use these keys"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSpacing(10);
    auto* form = new QFormLayout;
    form->addRow(tr("Keys"), key_);
    form->addRow(tr("Request counts"), count_);
    layout->addWidget(cardAround(preview_), 1);
    layout->addWidget(hasHeader_);
    layout->addLayout(form);
    layout->addWidget(reason_);
    layout->addWidget(buttons);
    // A header of unknown words over columns of words cannot be told from data.
    hasHeader_->setVisible(table_.header.empty() && !table_.rows.empty() &&
                           std::ranges::none_of(table_.rows.front(), looksNumeric));

    showTable();
    connect(hasHeader_, &QCheckBox::toggled, this, &KeyTableDialog::showTable);
    connect(key_, &QComboBox::currentIndexChanged, this, &KeyTableDialog::showChoice);
    connect(count_, &QComboBox::currentIndexChanged, this, &KeyTableDialog::showChoice);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, use = std::move(use)] {
        use(choice());
        accept();
    });
}

Table KeyTableDialog::shownTable() const {
    Table table = table_;
    if (hasHeader_->isChecked()) {
        table.header = table.rows.front();
        table.rows.erase(table.rows.begin());
    }
    return table;
}

void KeyTableDialog::showTable() {
    const Table table = shownTable();
    QStringList titles;
    for (std::size_t column = 0; column < table.width; ++column) {
        const bool isNamed = !table.header.empty() && !table.header[column].empty();
        titles << (isNamed ? brief(table.header[column]) : tr("Column %1").arg(column + 1));
    }
    preview_->setColumnCount(static_cast<int>(table.width));
    preview_->setRowCount(static_cast<int>(std::min(table.rows.size(), mostRowsShown)));
    preview_->setHorizontalHeaderLabels(titles);
    for (int row = 0; row < preview_->rowCount(); ++row) {
        for (int column = 0; column < preview_->columnCount(); ++column) {
            preview_->setItem(row, column, new QTableWidgetItem(brief(table.rows[row][column])));
        }
    }
    key_->clear();
    key_->addItems(titles);
    key_->setCurrentIndex(suggested([&] { return keyColumn(table, {}); }));
    count_->clear();
    count_->addItems(QStringList{tr("None: each row is one request")} + titles);
    count_->setCurrentIndex(1 + suggested([&] { return countColumn(table, {}, keyColumn(table, {})); }));
    showChoice();
}

void KeyTableDialog::showChoice() {
    const int key = key_->currentIndex();
    const int count = count_->currentIndex() - 1;
    for (int row = 0; row < preview_->rowCount(); ++row) {
        for (int column = 0; column < preview_->columnCount(); ++column) {
            QTableWidgetItem* item = preview_->item(row, column);
            item->setForeground(palette().brush(
                column == key || column == count ? QPalette::Text : QPalette::PlaceholderText));
            QFont font = preview_->font();
            font.setBold(column == key);
            item->setFont(font);
        }
    }
    reason_->setText(key >= 0 && key == count ? ProblemText::message(Problem(Fault::SameColumn)) : QString());
    use_->setEnabled(key >= 0 && key != count);
}

KeyColumns KeyTableDialog::choice() const {
    const Table table = shownTable();
    const int count = count_->currentIndex() - 1;
    return {.key = choiceOf(table, key_->currentIndex()),
            .count = count < 0 ? KeyColumns::noCounts : choiceOf(table, count)};
}

} // namespace ringscope
