#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/common/arguments.h"
#include "app/common/language.h"
#include "app/common/lookup_text.h"
#include "app/common/text.h"
#include "core/placement/placement.h"
#include "core/placement/scheme.h"

#include <QTextStream>

#include <array>
#include <limits>

namespace ringscope {
namespace {

class Router {
    Q_DECLARE_TR_FUNCTIONS(RouteCommand)

public:
    static Command command() {
        return {.name = "route",
                .operands = "[KEY...]",
                .mostOperands = std::numeric_limits<qsizetype>::max(),
                .summary = tr("Print the node of each KEY, or of each of the source's keys."),
                .options = {{"replicas", tr("Print the first N nodes of each key, joined by commas."), "N"},
                            {"explain", tr("Show the working: the hash, and each point taken or skipped.")}},
                .run = [](const Invocation& invocation) {
                    Router(invocation).run();
                    return 0;
                }};
    }

private:
    explicit Router(const Invocation& invocation)
        : invocation_(invocation),
          cluster_(invocation.cluster),
          replicas_(Arguments::count(invocation.parser, "replicas", 1)),
          explains_(invocation.parser.isSet("explain")),
          placement_(placementAt(
              invocation.scenario, invocation.step,
              cluster_.placement.scheme->needsKeys
                  ? std::make_shared<const KeyIndex>(invocation.scenario.keys.set, *cluster_.placement.hash)
                  : nullptr)) {
        if (replicas_.value_or(1) > 1 && !cluster_.placement.scheme->hasReplicas) {
            QTextStream(stderr) << tr("The %1 scheme has no replicas, so each key has one node.")
                                       .arg(fromUtf8(cluster_.placement.scheme->name))
                                << '\n';
        }
    }

    void run() {
        std::vector<std::string> given;
        for (const QString& key : invocation_.operands) {
            given.push_back(key.toStdString());
        }
        const std::vector<std::string_view> givenViews(given.begin(), given.end());
        const KeySource keys = given.empty() ? invocation_.scenario.keys : KeySource::list(givenViews);

        const auto english = invocation_.json ? std::make_unique<InEnglish>() : nullptr;
        print(invocation_.json ? "{\"keys\": [" : "");
        TextBatch batch;
        const std::size_t total = keys.set->rowCount();
        for (std::size_t first = 0; first < total; first += batchSize) {
            routeBatch(keys.set->rows(first, std::min(batchSize, total - first), batch), first);
        }
        print(text_ + (invocation_.json ? "\n]}\n" : ""));
    }

    void routeBatch(std::span<const std::string_view> keys, std::size_t first) {
        std::array<Hash, batchSize> hashes{};
        std::array<NodeId, batchSize> owners{};
        cluster_.placement.hash->hashAll(keys, hashes.data());
        placement_->route({.hashes = std::span(hashes).first(keys.size()), .texts = keys}, owners.data());
        if (replicas_) {
            placement_->prefetchReplicas(std::span(hashes).first(keys.size()));
        }
        for (std::size_t index = 0; index < keys.size(); ++index) {
            std::span<const NodeId> nodes(&owners[index], owners[index] == NodeId::None ? 0 : 1);
            const Key key{.hash = hashes[index], .text = keys[index]};
            if (replicas_) {
                placement_->replicas(key, *replicas_, replicaNodes_);
                nodes = replicaNodes_;
            }
            if (invocation_.json) {
                text_ += first + index == 0 ? "\n  " : ",\n  ";
                writeJson(key, nodes);
            } else {
                writeLine(key, nodes);
            }
        }
        if (constexpr std::size_t worthAWrite = 1U << 16U; text_.size() > worthAWrite) {
            print(text_);
            text_.clear();
        }
    }

    void writeLine(Key key, std::span<const NodeId> nodes) {
        text_ += key.text;
        char separator = '\t';
        for (const NodeId node : nodes) {
            text_ += std::exchange(separator, ',');
            text_ += cluster_.name(node);
        }
        if (nodes.empty()) {
            text_ += "\t-";
        }
        text_ += '\n';
        if (explains_) {
            for (const LookupLine& line : working(key)) {
                text_ += "    " + line.text.toStdString() + '\n';
            }
        }
    }

    void writeJson(Key key, std::span<const NodeId> nodes) {
        const auto name = [&](NodeId node) { return jsonText(cluster_.name(node)); };
        text_ += R"({"key": )" + jsonText(key.text) + R"(, "hash": ")" +
                 cluster_.placement.hash->positionText(key.hash) + R"(", "node": )" +
                 (nodes.empty() ? "null" : name(nodes.front()));
        if (replicas_) {
            text_ += R"(, "replicas": [)" + commaList(nodes, name) + "]";
        }
        if (explains_) {
            const auto quoted = [](const LookupLine& line) { return jsonText(line.text.toStdString()); };
            text_ += R"(, "working": [)" + commaList(working(key), quoted) + "]";
        }
        text_ += '}';
    }

    [[nodiscard]] std::vector<LookupLine> working(Key key) const {
        return LookupText::lines(cluster_, key.text, placement_->lookUp(key, replicas_.value_or(1)));
    }

    const Invocation& invocation_;
    const Cluster& cluster_;
    std::optional<std::size_t> replicas_;
    bool explains_;
    std::shared_ptr<const Placement> placement_;
    std::vector<NodeId> replicaNodes_;
    std::string text_;
};

} // namespace

Command routeCommand() {
    return Router::command();
}

} // namespace ringscope
