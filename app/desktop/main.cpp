#include "app/desktop/launch.h"

int main(int argc, char** argv) {
    return ringscope::Launch::run(argc, argv);
}
