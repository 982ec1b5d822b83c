#pragma once

#include "app/common/finding_text.h"
#include "app/common/plan_files.h"

#include <QXmlStreamWriter>

namespace ringscope {

// A plan as one HTML page, with no script and no other file.
class PlanReport {
    Q_DECLARE_TR_FUNCTIONS(PlanReport)

public:
    static QString html(const Plan& plan, const Work& work = {});

private:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    PlanReport() = default;

    void start(const Plan& plan, const State& state);
    void step(const QString& title, const Transition& transition);
    void figures(const Transition& transition);
    void rings(const Transition& transition);
    void band(const State& state, int radius, const NodeFlags& colored);
    void arc(int radius, int width, double from, double to, const QString& color);
    void loads(const Transition& transition);
    void flows(const Transition& transition);
    void findings(const std::vector<WordedFinding>& findings);
    void headings(const QStringList& titles);
    void nodeCell(const Cluster& cluster, NodeId node);
    void note(const QString& text);

    void open(const char* tag, Attributes attributes = {});
    void close(int tags = 1);
    void element(const char* tag, const QString& text, Attributes attributes = {});

    QString page_;
    // It escapes all text, so no name or key can become markup.
    QXmlStreamWriter xml_{&page_};
};

} // namespace ringscope
