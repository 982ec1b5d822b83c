#include "app/desktop/export/gif_writer.h"

#include "app/desktop/export/palette.h"

namespace ringscope {
namespace {

// No exception may pass through the C library.
int append(void* bytes, const std::uint8_t* data, std::size_t size) {
    try {
        static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data),
                                                static_cast<qsizetype>(size));
        return 0;
    } catch (const std::bad_alloc&) {
        return -1;
    }
}

// Nothing but memory can run out here.
void require(bool succeeded) {
    if (!succeeded) {
        throw std::bad_alloc();
    }
}

std::span<const QRgb> pixelsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()),
            static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb)};
}

} // namespace

GifWriter::GifWriter(QSize size) {
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
#ifdef CGIF_GEN_KEEP_IDENT_FRAMES
    config.genFlags = CGIF_GEN_KEEP_IDENT_FRAMES;
#endif
    config.width = size.width();
    config.height = size.height();
    config.pWriteFn = append;
    config.pContext = &bytes_;
    gif_.reset(cgif_newgif(&config));
    require(gif_ != nullptr);
}

void GifWriter::add(const QImage& frame, int hundredths) {
    constexpr std::uint8_t unchanged = 0;
    const std::span<const QRgb> pixels = pixelsOf(frame);
    const std::span<const QRgb> before = pixelsOf(last_);
    std::vector<std::uint32_t> places;
    std::vector<QRgb> changed;
    for (std::uint32_t place = 0; place < pixels.size(); ++place) {
        if (before.empty() || pixels[place] != before[place]) {
            places.push_back(place);
            changed.push_back(pixels[place]);
        }
    }
    const Palette palette = reduceColors(changed, 255);
    std::vector<std::uint8_t> indices(pixels.size(), unchanged);
    for (std::size_t index = 0; index < places.size(); ++index) {
        indices[places[index]] = palette.indices[index] + 1;
    }
    std::vector<std::uint8_t> table(3); // the entry for `unchanged`
    for (const QRgb color : palette.colors) {
        for (const int channel : {qRed(color), qGreen(color), qBlue(color)}) {
            table.push_back(channel);
        }
    }
    CGIF_FrameConfig config{};
    config.pLocalPalette = table.data();
    config.numLocalPaletteEntries = table.size() / 3;
    config.pImageData = indices.data();
    config.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | (before.empty() ? 0 : CGIF_FRAME_ATTR_HAS_SET_TRANS);
    config.transIndex = unchanged;
    config.delay = hundredths;
    require(cgif_addframe(gif_.get(), &config) == CGIF_OK);
    last_ = frame;
}

QByteArray GifWriter::finish() {
    require(cgif_close(gif_.release()) == CGIF_OK);
    return bytes_;
}

} // namespace ringscope
