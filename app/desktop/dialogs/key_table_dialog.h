#pragma once

#include "core/formats/table.h"
#include "core/keys/key_source.h"

#include <QCoreApplication>
#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QTableWidget;

namespace ringscope {

// Shows the first rows of a table, and asks which columns hold the keys and their counts.
class KeyTableDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(KeyTableDialog)

public:
    // Deletes itself when it closes.
    KeyTableDialog(QWidget* window, const QString& fileName, Table table,
                   std::function<void(const KeyColumns&)> use);

private:
    [[nodiscard]] Table shownTable() const;
    void showTable();
    void showChoice();
    [[nodiscard]] KeyColumns choice() const;

    Table table_;
    QTableWidget* preview_;
    QCheckBox* hasHeader_;
    QComboBox* key_;
    QComboBox* count_;
    QLabel* reason_;
    QPushButton* use_ = nullptr;
};

} // namespace ringscope
