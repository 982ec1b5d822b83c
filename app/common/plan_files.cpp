#include "app/common/plan_files.h"

#include "app/common/plan_report.h"
#include "app/common/problem_text.h"
#include "app/common/text_file.h"

#include <array>

namespace ringscope {
namespace {

// A spreadsheet would run a cell that starts like a formula, and takes one after an apostrophe as text.
void appendCell(std::string& table, std::string_view text) {
    table += text.find_first_of("=+-@\t\r") == 0 ? ",\"'" : ",\"";
    for (const char byte : text) {
        table.append(byte == '"' ? 2 : 1, byte);
    }
    table += '"';
}

void appendEnds(std::string& table, const Cluster& cluster, NodeId from, NodeId to) {
    appendCell(table, cluster.name(from));
    appendCell(table, cluster.name(to));
    table += '\n';
}

template <typename Visit>
void forEachMovedKey(const Transition& transition, const Work& work, const Visit& visit) {
    const KeySet& keys = transition.after.keys->keys();
    TextBatch room;
    std::array<NodeId, batchSize> from{};
    std::array<NodeId, batchSize> to{};
    for (std::size_t first = 0; first < keys.size(); first += batchSize) {
        work.throwIfStopped();
        const Chunk batch{.first = first, .count = std::min(batchSize, keys.size() - first), .worker = 0};
        transition.before.route(batch, room, from.data());
        transition.after.route(batch, room, to.data());
        const std::span<const std::string_view> texts = keys.keys(first, batch.count, room);
        for (std::size_t index = 0; index < batch.count; ++index) {
            if (from[index] != to[index]) {
                visit(texts[index], from[index], to[index]);
            }
        }
    }
}

template <typename Append>
void writeSteps(const Plan& plan, const QString& path, std::string text, const Work& work,
                const Append& append) {
    checkWritable(path);
    Evaluator evaluator;
    forEachStep(
        evaluator, plan.scenario, plan.first,
        [&](std::size_t number, const Step& /*step*/, const Transition& transition) {
            append(text, std::to_string(number), transition);
        },
        work);
    writeAtomically(path, text);
}

} // namespace

void PlanFiles::writeMovedKeys(const Plan& plan, const QString& path, const Work& work) {
    const bool isTable = path.endsWith(u".csv", Qt::CaseInsensitive);
    writeSteps(plan, path, isTable ? "step,key,from,to\n" : "", work,
               [&](std::string& text, const std::string& step, const Transition& transition) {
                   forEachMovedKey(transition, work, [&](std::string_view key, NodeId from, NodeId to) {
                       if (isTable) {
                           appendCell(text += step, key);
                           appendEnds(text, transition.after.cluster, from, to);
                       } else {
                           text.append(key) += '\n';
                       }
                   });
               });
}

void PlanFiles::writeMovedRanges(const Plan& plan, const QString& path, const Work& work) {
    writeSteps(plan, path, "step,unit,first,last,from,to\n", work,
               [](std::string& text, const std::string& step, const Transition& transition) {
                   const auto ranges = movedRanges(transition.before, transition.after, transition.migration);
                   if (!ranges) {
                       throw Refusal(tr("Step %1 has no ranges: that takes two rings, or two tables of one "
                                        "size, with the same hash. Export the moved keys instead.")
                                         .arg(step.c_str()));
                   }
                   const bool ofHashes = transition.migration.hasRanges;
                   const auto position = [&](Hash value) {
                       return ofHashes ? transition.after.keys->hash().positionText(value)
                                       : std::to_string(value);
                   };
                   for (const MovedRange& range : *ranges) {
                       text += step + (ofHashes ? ",hash," : ",slot,") + position(range.first) + ',' +
                               position(range.last);
                       appendEnds(text, transition.after.cluster, range.from, range.to);
                   }
               });
}

void PlanFiles::writeReport(const Plan& plan, const QString& path, const Work& work) {
    checkWritable(path);
    writeAtomically(path, PlanReport::html(plan, work).toUtf8());
}

} // namespace ringscope
