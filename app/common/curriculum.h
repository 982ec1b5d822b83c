#pragma once

#include "core/learn/glossary.h"
#include "core/learn/lesson.h"

#include <QString>

namespace ringscope {

// The bundled lessons, interview questions and glossary, read on first use.
struct Curriculum {
    struct Lesson {
        std::string topic; // its file's name, without the number
        Scenario scenario;
    };

    // One beat of a file in resources/interview, which stands on its own.
    struct Item {
        std::shared_ptr<const Scenario> scenario;
        std::size_t stop;
        std::string topic;
        bool spoken;
    };

    std::vector<Lesson> lessons;
    std::vector<Item> items;
    std::vector<Term> glossary;

    static const Curriculum& bundled();

    // Null for an unknown topic.
    [[nodiscard]] const Lesson* lessonOn(std::string_view topic) const;
};

} // namespace ringscope
