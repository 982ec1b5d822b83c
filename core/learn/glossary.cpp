#include "core/learn/glossary.h"

#include "core/formats/beat_format.h"

namespace ringscope {

std::vector<Term> readGlossary(std::string_view text) {
    const nlohmann::json json = parseJson(text);
    std::vector<Term> terms;
    JsonField(json).forEachItem([&](const JsonField& item) {
        terms.push_back(
            {.term = readText(item.require("term")), .meaning = readText(item.require("meaning"))});
    });
    return terms;
}

} // namespace ringscope
