#pragma once

#include <QString>

namespace ringscope {

// A widget that is a picture, and can also be had as text. Screen readers get both through QAccessible.
class Described {
public:
    virtual ~Described() = default;

    // Worked out only when asked for, so that no frame pays for it.
    [[nodiscard]] virtual QString summary() const = 0;
    // Opens the numbers behind the picture.
    virtual void showTable() = 0;

protected:
    Described();
};

} // namespace ringscope
