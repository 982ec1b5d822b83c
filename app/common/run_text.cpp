#include "app/common/run_text.h"

#include "app/common/text.h"
#include "core/scenario/schedule.h"
#include "core/systems/system.h"

namespace ringscope {
namespace {

QString count(double number) {
    return number == unlimited ? QStringLiteral("∞")
                               : countText(static_cast<std::size_t>(std::round(number)));
}

QString times(double ratio) {
    return QString::number(ratio, 'f', ratio < 10 ? 1 : 0) + u'×';
}

// A multiple of next to nothing would mean nothing.
double normalOf(const Figures& figures) {
    const double normal = figures.normalBackend.value_or(0);
    return normal * 100 > figures[Figure::PeakBackend] ? normal : 0;
}

} // namespace

QString RunText::seconds(double seconds) {
    return tr("%1 s").arg(seconds < 1'000 ? QString::number(std::round(seconds * 10) / 10) : count(seconds));
}

QString RunText::outcome(Outcome outcome) {
    switch (outcome) {
    case Outcome::Hit:
        return tr("hit");
    case Outcome::ClientHit:
        return tr("hit in the client");
    case Outcome::Fetched:
        return tr("fetched");
    case Outcome::Coalesced:
        return tr("coalesced");
    case Outcome::Written:
        return tr("written");
    case Outcome::Refused:
        return tr("refill refused");
    case Outcome::TimedOut:
        return tr("backend timeout");
    case Outcome::Overloaded:
        return tr("node overloaded");
    case Outcome::Lost:
        return tr("node dead");
    }
    Q_UNREACHABLE();
}

QString RunText::mark(const Mark& mark, const Run& run) {
    switch (mark.kind) {
    case Mark::Kind::Step:
        return StepText::label(run.scenario, mark.step);
    case Mark::Kind::HotKey:
        return tr("A key turns hot");
    case Mark::Kind::Noticed:
        return tr("Noticed");
    case Mark::Kind::Crash:
        return tr("%1 collapses").arg(brief(run.scenario.start.name(mark.node), 24));
    }
    Q_UNREACHABLE();
}

QString RunText::backend(const Run& run, const Figures& figures) {
    const double peak = figures[Figure::PeakBackend];
    const double capacity = run.scenario.traffic.backendCapacity;
    QString text =
        (figures.normalBackend ? tr("Backend load peaked at %1 reads a second after the first event.")
                               : tr("Backend load peaked at %1 reads a second."))
            .arg(count(peak));
    if (normalOf(figures) > 0) {
        text = tr("Backend load peaked at %1 of normal after the first event: %2 reads a second.")
                   .arg(times(peak / normalOf(figures)), count(peak));
    }
    if (capacity != unlimited) {
        text += u' ' +
                (peak > capacity ? tr("That is more than the %1 that it can serve.") : tr("It can serve %1."))
                    .arg(count(capacity));
    }
    return text;
}

QString RunText::errors(const Tally& total) {
    QStringList kinds;
    for (const Outcome kind : {Outcome::Lost, Outcome::Overloaded, Outcome::TimedOut, Outcome::Refused}) {
        if (total[kind] > 0) {
            kinds << (total[kind] == total.errors()
                          ? outcome(kind)
                          : tr("%1: %2").arg(outcome(kind), countText(total[kind])));
        }
    }
    return tr("%1 of %2 requests failed (%3).")
        .arg(countText(total.errors()), countText(total.requests), kinds.join(u", "));
}

QString RunText::busiest(const Figures& figures) {
    const double peak = figures[Figure::BusiestNode];
    return figures.againstCapacity ? count(peak * 100) + u'%' : tr("%1/s").arg(count(peak));
}

QStringList RunText::rollout(const Run& run, const Figures& figures) {
    QStringList sentences;
    if (figures.rollingOut) {
        sentences << tr("The run ended before the rollout did.");
    }
    if (run.scenario.traffic.uses(Remedy::Rollout) &&
        allowedWeight(*run.scenario.start.placement.scheme, 0.5) != 0.5) {
        sentences << tr(
            "Weights are whole numbers here, so the rollout has no more stages than a node's weight.");
    }
    return sentences;
}

QString RunText::reservations(const Run& run, const Figures& figures) {
    QStringList sentences = rollout(run, figures);
    if (const double capacity = run.scenario.traffic.backendCapacity;
        figures[Figure::PeakBackend] > capacity) {
        sentences.prepend(tr("The peak of %1 is over the backend's %2.")
                              .arg(count(figures[Figure::PeakBackend]), count(capacity)));
    }
    return sentences.join(u' ');
}

Explanation RunText::describe(const Run& run, const Figures& figures) {
    const bool store = run.scenario.traffic.store;
    // The worst news comes first.
    QStringList sentences;
    const auto say = [&](bool holds, const QString& sentence) {
        if (holds) {
            sentences << sentence;
        }
    };
    const bool floods = figures[Figure::PeakBackend] > run.scenario.traffic.backendCapacity &&
                        figures.total[Outcome::TimedOut] * 2 >= figures.total.errors();
    // The backend's load depends on nothing so much as on the number of keys.
    say(run.scenario.keys.isStandIn && run.scenario.traffic.backendCapacity != unlimited,
        tr("This is for only %1 generated keys. Give your real number of keys before you trust it.")
            .arg(countText(run.scenario.keys.set->size())));
    say(figures.stillWarming,
        tr("The caches were still filling at the first event. Start them warm to see what it alone costs."));
    say(figures.normalErrors >= 1, tr("Even before the first event, %1 requests a second were failing.")
                                       .arg(count(figures.normalErrors)));
    say(figures[Figure::Crashes] > 0,
        tr("Nodes that collapsed under their load: %1.").arg(count(figures[Figure::Crashes])));
    say(figures.total.stale > 0, tr("%1 reads returned a stale value.").arg(countText(figures.total.stale)));
    say(floods, backend(run, figures));
    say(figures.total.errors() > 0, errors(figures.total));
    say(figures.bytesCopied > 0, tr("Copying %1 takes %2.")
                                     .arg(bytesText(static_cast<std::size_t>(figures.bytesCopied)),
                                          seconds(figures[Figure::CopyTime])));
    say(store && figures.bytesCopied == 0, tr("Nothing was copied."));
    say(!store && !floods, backend(run, figures));
    say(figures.total.errors() == 0, tr("No request failed."));
    say(!store,
        (figures.normalBackend ? tr("The hit ratio was %1 overall, and %2 at its lowest after that event.")
                               : tr("The hit ratio was %1 overall, and %2 at its lowest."))
            .arg(percentText(figures.total.hitRatio()), percentText(figures.lowestHitRatio)));
    say(figures.againstCapacity, tr("The busiest node reached %1 of its capacity.").arg(busiest(figures)));
    sentences << rollout(run, figures);
    say(figures[Figure::Recovery] == unlimited && !figures.rollingOut,
        tr("The run ended before things were back to normal."));
    say(figures[Figure::Recovery] > 0 && figures[Figure::Recovery] != unlimited,
        tr("Recovery took %1.").arg(seconds(figures[Figure::Recovery])));

    say(Schedule(run.scenario).times.back() >= run.end, tr("The trace ends before the last step."));
    return {.headline = sentences.front(), .detail = sentences.mid(1).join(u' ')};
}

QString RunText::recovery(const Figures& before, const Figures& after) {
    const double from = before[Figure::Recovery];
    const double to = after[Figure::Recovery];
    if (to == unlimited) {
        return tr("it no longer recovered within the run");
    }
    if (from == unlimited) {
        return to == 0 ? tr("there was nothing left to recover from")
                       : tr("it now recovered, in %1").arg(seconds(to));
    }
    return (to > from ? tr("recovery took %1 longer") : tr("recovery took %1 less"))
        .arg(seconds(std::abs(to - from)));
}

QString RunText::change(Figure figure, const Figures& before, const Figures& after) {
    const bool fell = after[figure] < before[figure];
    const auto counted = [&](const QString& down, const QString& up) {
        return (fell ? down : up).arg(count(before[figure]), count(after[figure]));
    };
    switch (figure) {
    case Figure::PeakBackend:
        // One normal for both, or a remedy that raises it would look better for that.
        if (const double normal = normalOf(before); normal > 0) {
            return (fell ? tr("peak backend load fell from %1 to %2 of normal")
                         : tr("peak backend load rose from %1 to %2 of normal"))
                .arg(times(before[figure] / normal), times(after[figure] / normal));
        }
        return counted(tr("peak backend load fell from %1 to %2 reads a second"),
                       tr("peak backend load rose from %1 to %2 reads a second"));
    case Figure::BusiestNode:
        return (fell ? tr("the busiest node fell from %1 to %2") : tr("the busiest node rose from %1 to %2"))
            .arg(busiest(before), busiest(after));
    case Figure::Errors:
        return counted(tr("errors fell from %1 to %2"), tr("errors rose from %1 to %2"));
    case Figure::Crashes:
        return counted(tr("collapsed nodes fell from %1 to %2"), tr("collapsed nodes rose from %1 to %2"));
    case Figure::StaleReads:
        return counted(tr("stale reads fell from %1 to %2"), tr("stale reads rose from %1 to %2"));
    case Figure::Delayed:
        return counted(tr("delayed requests fell from %1 to %2"), tr("delayed requests rose from %1 to %2"));
    case Figure::Recovery:
        return recovery(before, after);
    case Figure::CopyTime:
        return tr("copying took %2 instead of %1").arg(seconds(before[figure]), seconds(after[figure]));
    }
    Q_UNREACHABLE();
}

Explanation RunText::contrast(const Figures& before, const Figures& after) {
    std::vector<Figure> figures = differences(before, after);
    if (figures.empty()) {
        return {.headline = tr("No figure differs by much."), .detail = {}};
    }
    // Clear gains come first, and their costs after them.
    const auto gain = [&](Figure figure) { return after[figure] < before[figure] * 0.75; };
    std::ranges::stable_partition(figures, gain);
    const auto sentence = [&](std::span<const Figure> some) {
        QStringList clauses;
        for (const Figure figure : some) {
            clauses << change(figure, before, after);
        }
        //: Between clauses such as "errors fell from 9 to 2". A full stop follows the last.
        const QString text = clauses.join(tr("; "));
        return text.isEmpty() ? text : text.first(1).toUpper() + text.mid(1) + u'.';
    };
    const std::size_t leading = std::min<std::size_t>(2, figures.size());
    return {.headline = sentence(std::span(figures).first(leading)),
            .detail = sentence(std::span(figures).subspan(leading))};
}

QString RunText::verdict(const Figures& before, const Figures& after) {
    const Explanation text = contrast(before, after);
    return (text.headline + u' ' + text.detail).trimmed();
}

} // namespace ringscope
