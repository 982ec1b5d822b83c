#include "app/common/problem_text.h"

#include "app/common/text.h"
#include "core/base/limits.h"
#include "core/base/named_table.h"

#include <QStringList>

namespace ringscope {

QString ProblemText::message(const std::exception& error) {
    if (const auto* problem = dynamic_cast<const Problem*>(&error)) {
        const QString where = place(problem->place);
        return where.isEmpty() ? cause(*problem) : tr("%1: %2").arg(where, cause(*problem));
    }
    if (const auto* refusal = dynamic_cast<const Refusal*>(&error)) {
        return refusal->message;
    }
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return tr("There is not enough memory for this.");
    }
    return tr("Unexpected error: %1.").arg(error.what());
}

QString ProblemText::place(const Place& place) {
    QStringList parts;
    if (!place.file.empty()) {
        parts << fromUtf8(place.file);
    }
    if (place.line > 0) {
        parts << tr("line %1").arg(place.line);
    }
    if (place.step > 0) {
        parts << tr("step %1").arg(place.step);
    }
    if (!place.field.empty()) {
        parts << brief(place.field, 120);
    }
    return parts.join(u", ");
}

QString ProblemText::cause(const Problem& problem) {
    const auto detail = [&](std::size_t index) { return brief(problem.details.at(index), 200); };
    switch (problem.fault) {
    case Fault::CannotRead:
        return tr("The file cannot be read: %1.").arg(detail(0));
    case Fault::CannotWrite:
        return tr("The file cannot be written: %1.").arg(detail(0));
    case Fault::NotUtf8:
        return tr("This is not UTF-8 text. Save the file as UTF-8.");
    case Fault::FileTooLarge:
        return tr("The file is over the limit of %1 MiB.").arg(limits::sourceMebibytes);
    case Fault::BrokenQuote:
        return tr("A cell opens with a quote but does not end with one. Close it, and write each quote "
                  "inside it twice.");
    case Fault::RowTooWide:
        return tr("The row has %1 cells, but the table has %2 columns. Put quotes round a cell that holds "
                  "the separator.")
            .arg(detail(0), detail(1));
    case Fault::UnknownColumn:
        return tr("The table has no column \"%1\". Its columns are: %2.").arg(detail(0), detail(1));
    case Fault::RepeatedColumn:
        return tr("More than one column could be \"%1\". Rename the others.").arg(detail(0));
    case Fault::UnclearKeys:
        return tr("It is not clear which column holds the keys. The columns are: %1. Choose one with "
                  "--key-column, or with \"column\" in a scenario.")
            .arg(detail(0));
    case Fault::UnclearCounts:
        return tr("It is not clear which column holds request counts, if any. The columns are: %1. Choose "
                  "one, or 0 for none, with --count-column, or with \"count_column\" in a scenario.")
            .arg(detail(0));
    case Fault::SameColumn:
        return tr("The keys and their counts cannot be the same column.");
    case Fault::MissingKey:
        return tr("The row has no key in column %1.").arg(detail(0));
    case Fault::BadCount:
        return tr("A count is a whole number of 0 or more, but this one is \"%1\".").arg(detail(0));
    case Fault::BadWeight:
        return tr(R"(The weight of node "%1" must be a number, but it is "%2".)").arg(detail(0), detail(1));
    case Fault::AmbiguousNumber:
        return tr("\"%1\" could have a decimal mark or a thousands separator. Write it with no thousands "
                  "separator, and not with three decimals.")
            .arg(detail(0));
    case Fault::CountsTooHigh:
        return tr("The counts add up to more than the limit of %1 requests.")
            .arg(countText(limits::requests));
    case Fault::CountsAllZero:
        return tr("Every count is 0, so there are no requests.");
    case Fault::CountsUnmatched:
        return tr("Each key needs one count, but the counts number %1 and the keys %2.")
            .arg(detail(0), detail(1));
    case Fault::EmptySource:
        return tr("The file is empty: it holds neither a scenario nor any node names.");
    case Fault::MalformedJson:
        return tr("Malformed JSON: %1.").arg(detail(0));
    case Fault::NestedTooDeep:
        return tr("The file is over the limit of %1 levels of nesting.").arg(limits::nesting);
    case Fault::RepeatedField:
        return tr("The field \"%1\" is given twice.").arg(detail(0));
    case Fault::UnknownField:
        return tr("Unknown field \"%1\". The fields here are: %2.")
            .arg(detail(0), fromUtf8(problem.details.at(1)));
    case Fault::MissingField:
        return tr("The field \"%1\" is missing.").arg(detail(0));
    case Fault::ExpectedObject:
        return tr("Expected an object in { }, but found %1.").arg(detail(0));
    case Fault::ExpectedList:
        return tr("Expected a list in [ ], but found %1.").arg(detail(0));
    case Fault::ExpectedText:
        return tr("Expected text in quotes, but found %1.").arg(detail(0));
    case Fault::ExpectedBoolean:
        return tr("Expected true or false, but found %1.").arg(detail(0));
    case Fault::ExpectedNumber:
        return tr("Expected a number, but found %1.").arg(detail(0));
    case Fault::ExpectedCount:
        return tr("Expected a whole number of at least %2, but found %1.").arg(detail(0), detail(1));
    case Fault::ExpectedPosition:
        return tr("The position %1 of node \"%2\" is outside the hash space. A position is a whole number "
                  "from 0, in quotes if it needs 64 bits.")
            .arg(detail(0), detail(1));
    case Fault::ExpectedColor:
        return tr("Expected a colour such as \"#0072b2\", but found %1.").arg(detail(0));
    case Fault::UnknownChoice:
        return tr("Unknown value \"%1\". The choices are: %2.")
            .arg(detail(0), fromUtf8(problem.details.at(1)));
    case Fault::UnknownFormat:
        return tr("This version of Ringscope reads format 1, not format %1.").arg(detail(0));
    case Fault::AmbiguousKeys:
        return tr("Give only one of: a pattern with its count, a list, or a file.");
    case Fault::PatternWithoutNumber:
        return tr("The pattern \"%1\" needs {} where each key's number goes.").arg(detail(0));
    case Fault::NodeLine:
        // The line is not shown: it may be from a configuration, and hold a password.
        return tr("Expected one node on the line: a name, then a weight if it is not 1. A table needs a "
                  "header with a \"name\" column.");
    case Fault::EmptyName:
        return tr("A node's name cannot be empty.");
    case Fault::ControlInName:
        return tr("The name \"%1\" holds a tab, a line end or another control character.").arg(detail(0));
    case Fault::TextTooLong:
        return tr("The text is over the limit of %1 bytes.").arg(countText(limits::hashedTextBytes));
    case Fault::RepeatedName:
        return tr("The name \"%1\" is repeated: there is already a node of that name.").arg(detail(0));
    case Fault::UnknownNode:
        return tr("Unknown node \"%1\": it is not in the cluster at this step.").arg(detail(0));
    case Fault::NegativeWeight:
        return tr("Node \"%1\" has the negative weight %2. A weight is 0 or more.").arg(detail(0), detail(1));
    case Fault::PointOutsideSpace:
        return tr("The position %2 of node \"%1\" is outside the space of the %3 hash, 0 to %4.")
            .arg(detail(0), detail(1), detail(2), detail(3));
    case Fault::NotPrime:
        return tr("Maglev's table size must be prime, and %1 is not. The next prime is %2.")
            .arg(detail(0), detail(1));
    case Fault::BoundTooLow:
        return tr("The bound must be more than 1, or the keys could not fit, but it is %1.").arg(detail(0));
    case Fault::TooManySlots:
        return tr("That is over the limit of %1 slots.").arg(countText(limits::tableSlots));
    case Fault::TooManyProbes:
        return tr("That is over the limit of %1 probes.").arg(countText(limits::probes));
    case Fault::NoSuchStep:
        return tr("There is no step %1. The steps are 0 to %2.").arg(detail(0), detail(1));
    case Fault::TooManyNodes:
        return tr("That is over the limit of %1 nodes.").arg(countText(limits::nodes));
    case Fault::TooManyReplicas:
        return tr("That is over the limit of %1 replicas, one for each node.").arg(countText(limits::nodes));
    case Fault::TooManyPoints:
        return tr("Virtual nodes times weights come to more than the limit of %1 points.")
            .arg(countText(limits::points));
    case Fault::TooManyKeys:
        return tr("That is over the limit of %1 keys.").arg(countText(limits::keys));
    case Fault::TooManySteps:
        return tr("That is over the limit of %1 steps.").arg(countText(limits::steps));
    case Fault::OutOfRange:
        return tr("Expected a number from %2 to %3, but found %1.").arg(detail(0), detail(1), detail(2));
    case Fault::WholeOutOfRange:
        return tr("Expected a whole number from %2 to %3, but found %1.")
            .arg(detail(0), detail(1), detail(2));
    case Fault::StepTime:
        return tr("The step cannot happen at %1 s. Steps go in order, so its time must be from %2 s to the "
                  "limit of %3 s.")
            .arg(detail(0), detail(1), countText(limits::runSeconds));
    case Fault::NoKeys:
        return tr("There are no keys to request.");
    case Fault::RunTooLong:
        return tr("The run would last %1 s, which is over the limit of %2 s.")
            .arg(detail(0), countText(limits::runSeconds));
    case Fault::TooManyRequests:
        return tr("A rate of %1 a second for %2 s is over the limit of %3 requests.")
            .arg(detail(0), detail(1), countText(limits::requests));
    case Fault::TooManyValues:
        return tr("The nodes together would hold more than the limit of %1 values.")
            .arg(countText(limits::heldValues));
    case Fault::TooManyFetches:
        return tr("The rate and the waits come to more than the limit of %1 fetches in flight.")
            .arg(countText(limits::fetchesInFlight));
    case Fault::SeveralPools:
        return tr("There are several pools or datacenters here. Choose one with --pool: %1.")
            .arg(brief(commaList(problem.details, std::identity{}), 2'000));
    case Fault::UnknownPool:
        return tr("There is no pool or datacenter \"%1\" here. There are: %2.")
            .arg(detail(0), brief(problem.details.at(1), 2'000));
    case Fault::NoPool:
        return tr("There is no pool of servers here (%1). Give the file that has it.").arg(detail(0));
    case Fault::NoServers:
        return tr("No servers are listed here.");
    case Fault::NotConsistent:
        return tr("\"%1\" has no consistent-hash ring: it uses %2, which Ringscope does not model. A ring "
                  "needs: %3")
            .arg(detail(0), detail(1), detail(2));
    case Fault::NotModelled:
        return tr("\"%1\" changes where keys go, and is not modelled. Give a copy of the file without it, or "
                  "with its result written out.")
            .arg(detail(0));
    case Fault::NeedsAddresses:
        return tr("The servers' addresses are found at run time (%1), so this file does not determine the "
                  "ring. Give a copy that lists their IP addresses and ports.")
            .arg(detail(0));
    case Fault::Expected:
        return tr("Expected here: %1").arg(detail(0));
    case Fault::Unexpected:
        return tr("\"%1\" is not expected here.").arg(detail(0));
    case Fault::Unclosed:
        return tr("The %1 opened here is never closed. Is the file cut short?").arg(detail(0));
    case Fault::MissingInclude:
        return tr("The included file \"%1\" is not there, and may hold servers. Put it in place, or give the "
                  "output of nginx -T.")
            .arg(detail(0));
    case Fault::IncludeCycle:
        return tr("The include of \"%1\" is a cycle: that file is already being read.").arg(detail(0));
    case Fault::IncludesTooLarge:
        return tr("With its includes, the configuration is over the limit of %1 MiB.")
            .arg(limits::sourceMebibytes);
    case Fault::MalformedYaml:
        return tr("Malformed YAML or JSON: %1.").arg(detail(0));
    case Fault::AliasBomb:
        return tr("The YAML is past a limit: it nests deeper than %1 levels, or its aliases add over a "
                  "million values.")
            .arg(limits::nesting);
    case Fault::CutOff:
        return tr("The output is cut short or damaged here, so the ring would be incomplete. Give all of it, "
                  "from its first line to its last.");
    case Fault::NodetoolStatus:
        return tr("This is from nodetool status, which shows no tokens. Give the output of nodetool ring.");
    case Fault::OtherPartitioner:
        return tr("This token does not fit in 64 bits, so it is from RandomPartitioner or another. Only "
                  "Murmur3Partitioner is modelled.");
    case Fault::BadSlots:
        return tr("Expected a slot or a range of slots from 0 to 16383, but found \"%1\".").arg(detail(0));
    case Fault::SlotTwice:
        return tr("Slot %1 is listed for \"%2\" and for an earlier master.").arg(detail(0), detail(1));
    case Fault::RepeatedId:
        return tr("Server \"%1\" has the id %2, which another server has.").arg(detail(0), detail(1));
    case Fault::SystemWeight:
        return tr("Node \"%1\" cannot have the weight %2: %3 takes whole numbers up to %4.")
            .arg(detail(0), detail(1), detail(2), detail(3));
    case Fault::TokensAreFixed:
        return tr("The weight of node \"%1\" is its count of tokens, %2. To change that, remove the node and "
                  "add another.")
            .arg(detail(0), detail(1));
    case Fault::PrioritySpills:
        return tr("With so few healthy hosts Envoy sends a share of the requests to the next priority, which "
                  "is not modelled.");
    }
    Q_UNREACHABLE();
}

} // namespace ringscope
