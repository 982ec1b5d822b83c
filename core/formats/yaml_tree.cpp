#include "core/formats/yaml_tree.h"

#include "core/base/limits.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <sstream>

namespace ringscope {
namespace {

std::size_t lineOf(const YAML::Mark& mark) {
    return static_cast<std::size_t>(std::max(mark.line, 0)) + 1;
}

class TreeBuilder final : public YAML::EventHandler {
public:
    explicit TreeBuilder(std::size_t mostValues) : mostValues_(mostValues) {
        open({}, YAML::NullAnchor, false);
    }

    Yaml::Shared finish() && { return std::make_shared<const Yaml>(std::move(open_.front().value)); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override { anchors_.clear(); }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        add({.line = lineOf(mark)}, anchor);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& text) override {
        add({.text = text, .line = lineOf(mark)}, anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // An anchor that is still open would hold itself.
        if (!anchors_.contains(anchor)) {
            throw Problem(Fault::AliasBomb, {.line = lineOf(mark)});
        }
        attach(anchors_.at(anchor), lineOf(mark));
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(mark, anchor, false);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(mark, anchor, true);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        Yaml value;
        YAML::anchor_t anchor;
        bool isMap;
        std::optional<std::string> name{};
    };

    void open(const YAML::Mark& mark, YAML::anchor_t anchor, bool isMap) {
        if (open_.size() > limits::nesting) {
            throw Problem(Fault::NestedTooDeep, {.line = lineOf(mark)});
        }
        open_.push_back({.value = {.line = lineOf(mark)}, .anchor = anchor, .isMap = isMap});
    }

    void close() {
        Open done = std::move(open_.back());
        open_.pop_back();
        add(std::move(done.value), done.anchor);
    }

    void add(Yaml value, YAML::anchor_t anchor) {
        const auto shared = std::make_shared<const Yaml>(std::move(value));
        if (anchor != YAML::NullAnchor) {
            anchors_[anchor] = shared;
        }
        attach(shared, shared->line);
    }

    void attach(const Yaml::Shared& child, std::size_t line) {
        Open& parent = open_.back();
        if (parent.isMap && !parent.name) {
            parent.name = child->text;
            return;
        }
        parent.value.children.emplace_back(std::exchange(parent.name, std::nullopt).value_or(""), child);
        parent.value.size += child->size;
        parent.value.depth = std::max(parent.value.depth, child->depth + 1);
        if (parent.value.size > mostValues_ || child->depth > limits::nesting + 1) {
            throw Problem(Fault::AliasBomb, {.line = line});
        }
    }

    std::size_t mostValues_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, Yaml::Shared> anchors_;
};

} // namespace

bool isSameWord(std::string_view first, std::string_view second) {
    const auto letters = std::views::filter([](char byte) { return byte != '_'; });
    const auto lower = [](char byte) { return std::tolower(static_cast<unsigned char>(byte)); };
    return std::ranges::equal(first | letters, second | letters, {}, lower, lower);
}

const Yaml& Yaml::operator[](std::string_view name) const {
    static const Yaml absent;
    const Yaml* merged = &absent;
    for (const auto& [key, child] : children) {
        if (isSameWord(key, name)) {
            return *child;
        }
        // `<<` brings in the members of a map, or of a list of maps.
        if (!*merged && key == "<<") {
            merged = &(*child)[name];
            for (const auto& item : child->children) {
                merged = !*merged && item.first.empty() ? &(*item.second)[name] : merged;
            }
        }
    }
    return *merged;
}

Yaml::Shared parseYaml(std::string_view text) {
    // yaml-cpp does not take a lone carriage return for the end of a line.
    std::string lines(text);
    for (std::size_t at = 0; at < lines.size(); ++at) {
        lines[at] = lines[at] == '\r' && lines[at + 1] != '\n' ? '\n' : lines[at];
    }
    std::istringstream stream(std::move(lines));
    // Without aliases, no text holds more values than bytes.
    TreeBuilder builder(text.size() + 1'000'000);
    try {
        // yaml-cpp can hand out empty documents for ever at a stray comma.
        constexpr int mostDocuments = 10'000;
        YAML::Parser parser(stream);
        for (int document = 0; parser.HandleNextDocument(builder); ++document) {
            if (document == mostDocuments) {
                throw Problem(Fault::MalformedYaml, {}, {"too many documents"});
            }
        }
    } catch (const YAML::Exception& error) {
        // What follows a colon is quoted from the file.
        throw Problem(Fault::MalformedYaml, {.line = lineOf(error.mark)},
                      {error.msg.substr(0, error.msg.find(':'))});
    }
    return std::move(builder).finish();
}

} // namespace ringscope
