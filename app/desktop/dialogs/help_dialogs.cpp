#include "app/desktop/dialogs/help_dialogs.h"

#include "app/common/traffic_text.h"

#include <QMessageBox>

namespace ringscope {
namespace {

void show(QWidget* window, const QString& title, const QString& html) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, html, QMessageBox::Close, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::RichText);
    box->open();
}

} // namespace

void HelpDialogs::showGuide(QWidget* window) {
    const std::vector<std::pair<QString, QString>> rows{
        {tr("Space"), tr("Play or pause")},
        {tr("Page Down, Page Up"), tr("Play the next step; go back one")},
        {tr("Escape"), tr("Clear the selection and the key being sought")},
        {tr("Drag a point"), tr("Move it round a small ring")},
        {tr("Double-click the band"), tr("Add a node there, on a hand-placed ring")},
        {tr("Wheel, drag"), tr("Zoom and pan the ring")},
        {tr("Point at a dense band"), tr("Move the magnifier")},
        {tr("Arrows on the ring"), tr("Pan, or move the magnifier")},
        {tr("[ and ]"), tr("Select the previous or the next node")},
        {tr("Comma, full stop on the ring"), tr("Pick the previous or the next point")},
        {tr("Shift+Left, Shift+Right"), tr("Move the picked point")},
        {tr("Tab, then Ctrl+T"), tr("Reach any picture, and show its numbers as a table")},
        {tr("Left, Right on a node"), tr("Change its weight, or move its point")},
        {tr("F2, Enter on a node"), tr("Type its name; type its weight or position")},
        {tr("Left, Right on the timeline"), tr("Scrub")},
    };
    QString table;
    for (const auto& [gesture, effect] : rows) {
        table += QStringLiteral("<tr><td><nobr><b>%1</b></nobr></td><td><nobr>%2</nobr></td></tr>")
                     .arg(gesture, effect);
    }
    show(window, tr("Mouse and keyboard"), QStringLiteral("<table cellspacing=8>%1</table>").arg(table));
}

void HelpDialogs::showAssumptions(QWidget* window) {
    QString list;
    for (const QString& assumption : TrafficText::assumptions()) {
        list += QStringLiteral("<li style='margin-bottom:6px'>%1</li>").arg(assumption.toHtmlEscaped());
    }
    show(window, tr("What the model assumes"),
         QStringLiteral("<table width=620><tr><td><ul>%1</ul></table>").arg(list));
}

void HelpDialogs::showAbout(QWidget* window) {
    show(window, tr("About Ringscope"),
         tr("<h3>Ringscope %1</h3><p>Consistent hashing, made visible.</p>"
            "<p>Built with Qt %2 and Qt Charts, which is licensed under the GPL, version 3.</p>")
             .arg(RINGSCOPE_VERSION, qVersion()));
}

} // namespace ringscope
