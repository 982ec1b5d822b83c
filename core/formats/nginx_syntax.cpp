#include "core/formats/nginx_syntax.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/formats/pasted_text.h"

#include <fnmatch.h>

#include <filesystem>

namespace ringscope {
namespace {

constexpr std::string_view dumpHeading = "# configuration file ";

// Someone's own comment may begin with the same words.
bool isDumpHeading(std::string_view line) {
    return line.starts_with(dumpHeading) && line.ends_with(':') &&
           (line[dumpHeading.size()] == '/' || line.find(' ', dumpHeading.size()) == std::string_view::npos);
}

struct Token {
    std::string text;
    char sign = 0; // ; { or }, and otherwise 0 for a word
    std::size_t line = 0;
};

class Tokens {
public:
    Tokens(std::string_view text, Place start) : text_(text), place_(std::move(start)) {}

    [[nodiscard]] Place placeAt(std::size_t line) const { return {.file = place_.file, .line = line}; }
    [[nodiscard]] const Place& place() const { return place_; }

    std::optional<Token> next() {
        while (!text_.empty() && (isSpace(text_.front()) || text_.front() == '#')) {
            if (take() == '#') {
                takeLine(text_);
                ++place_.line;
            }
        }
        if (text_.empty()) {
            return std::nullopt;
        }
        Token token{.text = {}, .line = place_.line};
        if (const char first = text_.front(); first == ';' || first == '{' || first == '}') {
            token.sign = take();
        } else {
            token.text = word(first == '"' || first == '\'' ? take() : '\0');
        }
        return token;
    }

    // Lua is another language, of which only the braces matter here.
    void skipBlock() {
        for (std::size_t depth = 1; depth > 0 && !text_.empty();) {
            const char byte = take();
            depth += byte == '{' ? 1 : 0;
            depth -= byte == '}' ? 1 : 0;
            if (byte == '"' || byte == '\'') {
                word(byte);
            } else if (byte == '[' && (text_.starts_with('[') || text_.starts_with('='))) {
                skipLongString();
            } else if (byte == '-' && text_.starts_with('-') && !text_.starts_with("-[[")) {
                takeLine(text_);
                ++place_.line;
            }
        }
    }

private:
    static bool isSpace(char byte) { return byte == ' ' || byte == '\t' || byte == '\n'; }

    char take() {
        const char byte = text_.front();
        text_.remove_prefix(1);
        place_.line += byte == '\n' ? 1 : 0;
        return byte;
    }

    // Lua's [[...]] or [=[...]=], after its first bracket.
    void skipLongString() {
        const std::string end = ']' + std::string(text_.substr(0, text_.find_first_not_of('='))) + ']';
        for (std::size_t left = std::min(text_.find(end), text_.size()); left > 0; --left) {
            take();
        }
    }

    std::string word(char quote) {
        const std::size_t line = place_.line;
        const auto endsHere = [&](std::string_view sofar) {
            const char next = text_.front();
            return quote != '\0' ? next == quote
                                 : isSpace(next) || next == ';' || (next == '{' && !sofar.ends_with('$'));
        };
        std::string text;
        while (!text_.empty() && !endsHere(text)) {
            text += take();
            if (text.back() == '\\' && !text_.empty()) {
                if (isAmong(text_.substr(0, 1), {"\"", "'", "\\"})) {
                    text.pop_back();
                }
                text += take();
            }
        }
        if (quote != '\0' && text_.empty()) {
            throw Problem(Fault::Unclosed, placeAt(line), {std::string(1, quote)});
        }
        text_.remove_prefix(quote != '\0' ? 1 : 0);
        return text;
    }

    std::string_view text_;
    Place place_;
};

class Parser {
public:
    explicit Parser(const SourceInput& input) : input_(input) { splitDump(input.text); }

    NginxConfiguration parse() && {
        const Piece main =
            dump_.empty() ? Piece{.path = {}, .text = input_.text, .start = {.line = 1}} : dump_.front();
        parseFile(main, false);
        return std::move(result_);
    }

private:
    struct Piece {
        std::string path;
        std::string_view text;
        Place start;
    };

    void splitDump(std::string_view rest) {
        for (std::size_t number = 2; !rest.empty(); ++number) {
            const std::string_view line = takeLine(rest);
            if (isDumpHeading(line)) {
                if (!dump_.empty()) {
                    dump_.back().text = {dump_.back().text.begin(), line.begin()};
                }
                dump_.push_back({.path = std::string(
                                     line.substr(dumpHeading.size(), line.size() - dumpHeading.size() - 1)),
                                 .text = rest,
                                 .start = {.line = number}});
            }
        }
    }

    void parseFile(const Piece& piece, bool inUpstream) {
        const std::string text = withoutPasteMarks(piece.text);
        Tokens tokens(text, piece.start);
        open_.push_back(piece.path);
        parseBlock(tokens, inUpstream, std::nullopt);
        open_.pop_back();
    }

    // `opened` is the line of the block's brace, and nothing for a whole file.
    void parseBlock(Tokens& tokens, bool inUpstream, std::optional<std::size_t> opened) {
        if (++depth_ > limits::nesting) {
            throw Problem(Fault::NestedTooDeep, tokens.place());
        }
        NginxDirective directive;
        std::optional<Token> token;
        while ((token = tokens.next()) && token->sign != '}') {
            directive.place = directive.words.empty() ? tokens.placeAt(token->line) : directive.place;
            if (token->sign == 0) {
                directive.words.push_back(std::move(token->text));
            } else if (token->sign == '{') {
                enter(tokens, std::exchange(directive, {}));
            } else if (!directive.words.empty()) {
                obey(std::exchange(directive, {}), inUpstream);
            }
        }
        // `nginx -T` prints its verdict on the same terminal.
        if (!directive.words.empty() && directive.words.front() != "nginx:") {
            throw Problem(Fault::Expected, directive.place, {";"});
        }
        if (token.has_value() != opened.has_value()) {
            throw Problem(token ? Fault::Unexpected : Fault::Unclosed,
                          tokens.placeAt(opened.value_or(tokens.place().line)), {token ? "}" : "{"});
        }
        --depth_;
    }

    void enter(Tokens& tokens, const NginxDirective& head) {
        const bool isUpstream = head.words.size() == 2 && head.words.front() == "upstream";
        // A shell's prompt, or a directive without its semicolon, must not hide an upstream.
        if (head.words.size() > 2 && head.words[head.words.size() - 2] == "upstream") {
            throw Problem(Fault::Expected, head.place, {";"});
        }
        if (isUpstream) {
            result_.upstreams.push_back(
                {.name = head.words.back(), .place = head.place, .inStream = inStream_});
        }
        if (!head.words.empty() && head.words.front().ends_with("_by_lua_block")) {
            if (head.words.front().starts_with("balancer") && !result_.upstreams.empty()) {
                result_.upstreams.back().directives.push_back(head);
            }
            tokens.skipBlock();
        } else {
            const bool isStream = head.words.size() == 1 && head.words.front() == "stream";
            const bool outer = std::exchange(inStream_, inStream_ || isStream);
            parseBlock(tokens, isUpstream, head.place.line);
            inStream_ = outer;
        }
    }

    void obey(NginxDirective directive, bool inUpstream) {
        if (directive.words.size() == 2 && directive.words.front() == "include") {
            include(directive, inUpstream);
        } else if (inUpstream) {
            result_.upstreams.back().directives.push_back(std::move(directive));
        }
    }

    [[nodiscard]] std::optional<std::vector<Piece>> dumped(const std::string& pattern) const {
        const std::string whole = std::filesystem::path(dump_.front().path).parent_path() / pattern;
        std::vector<Piece> pieces;
        std::ranges::copy_if(dump_, std::back_inserter(pieces), [&](const Piece& piece) {
            return fnmatch(whole.c_str(), piece.path.c_str(), FNM_PATHNAME) == 0;
        });
        std::ranges::sort(pieces, {}, &Piece::path);
        const bool isGlob = pattern.find_first_of("*?[") != std::string::npos;
        return pieces.empty() && !isGlob ? std::nullopt : std::optional(pieces);
    }

    void include(const NginxDirective& directive, bool inUpstream) {
        const std::string& pattern = directive.words.back();
        const auto files = dump_.empty() && input_.readIncludes ? input_.readIncludes(pattern) : std::nullopt;
        std::optional<std::vector<Piece>> pieces = dump_.empty() ? std::nullopt : dumped(pattern);
        if (files) {
            pieces.emplace();
            for (const IncludedFile& file : *files) {
                pieces->push_back(
                    {.path = file.path, .text = file.text, .start = {.file = file.path, .line = 1}});
            }
        }
        if (!pieces) {
            (inUpstream ? result_.upstreams.back().missing : result_.missing) = directive;
        }
        // Each costs something even if it is empty, or files that include each other twice would never end.
        constexpr std::size_t costOfInclude = 4'096;
        bytes_ += costOfInclude;
        for (const Piece& piece : pieces.value_or(std::vector<Piece>{})) {
            if (std::ranges::count(open_, piece.path) > 0) {
                throw Problem(Fault::IncludeCycle, directive.place, {pattern});
            }
            bytes_ += piece.text.size();
            if (bytes_ > limits::sourceBytes) {
                throw Problem(Fault::IncludesTooLarge, directive.place);
            }
            parseFile(piece, inUpstream);
        }
    }

    const SourceInput& input_;
    std::vector<Piece> dump_;
    std::vector<std::string> open_;
    bool inStream_ = false;
    std::size_t depth_ = 0;
    std::size_t bytes_ = 0;
    NginxConfiguration result_;
};

} // namespace

NginxConfiguration parseNginx(const SourceInput& input) {
    return Parser(input).parse();
}

} // namespace ringscope
