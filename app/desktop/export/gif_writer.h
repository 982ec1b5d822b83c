#pragma once

#include <QImage>

#include <cgif.h>

#include <memory>

namespace ringscope {

// A looping GIF in memory. Each frame holds only the pixels that changed, in a palette of its own.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    Q_DISABLE_COPY_MOVE(GifWriter)

    // An RGB32 image of that size, and how long it stays.
    void add(const QImage& frame, int hundredths);
    QByteArray finish();

private:
    QByteArray bytes_;
    QImage last_;
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif_{nullptr, cgif_close};
};

} // namespace ringscope
