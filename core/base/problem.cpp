#include "core/base/problem.h"

#include <sstream>

namespace ringscope {

std::string shown(double number) {
    std::ostringstream text;
    text.precision(14);
    text << number;
    return text.str();
}

} // namespace ringscope
