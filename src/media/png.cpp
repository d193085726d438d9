#include "media/png.hpp"

#include "platform/files.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>
#include <png.h>

#include <array>
#include <cmath>
#include <memory>

namespace corpuscle {

namespace {

/// Four bytes for each pixel.
std::vector<std::uint8_t> liftedOff(const Image& image, Color background) {
    const std::array<double, 3> ground{1.0 * background.red, 1.0 * background.green, 1.0 * background.blue};
    std::vector<std::uint8_t> rgba(image.rgb.size() / 3 * 4);
    for (std::size_t pixel = 0; pixel < image.rgb.size() / 3; ++pixel) {
        double alpha = 0.0;
        for (std::size_t part = 0; part < 3; ++part) {
            const double change = image.rgb[3 * pixel + part] - ground[part];
            const double room = change > 0.0 ? 255.0 - ground[part] : -ground[part];
            alpha = change != 0.0 ? std::max(alpha, std::ceil(255.0 * change / room)) : alpha;
        }
        for (std::size_t part = 0; part < 3; ++part) {
            const double change = (image.rgb[3 * pixel + part] - ground[part]) * 255.0 / std::max(alpha, 1.0);
            rgba[4 * pixel + part] = static_cast<std::uint8_t>(std::lround(ground[part] + change));
        }
        rgba[4 * pixel + 3] = static_cast<std::uint8_t>(alpha);
    }
    return rgba;
}

} // namespace

std::string encodePng(const Image& image, std::optional<Color> background) {
    checkImage(image);
    const std::vector<std::uint8_t> rgba = background ? liftedOff(image, *background) : std::vector<std::uint8_t>();
    const std::vector<std::uint8_t>& pixels = background ? rgba : image.rgb;
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = background ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB};
    // Few pictures need more than this first guess, and then libpng says how much.
    png_alloc_size_t size = image.rgb.size() < (1U << 24U) ? image.rgb.size() : image.rgb.size() / 3;
    std::string bytes;
    do {
        if (size <= bytes.size()) {
            throw Error(fmt::format("cannot encode the picture: {}", png.message));
        }
        bytes = std::string(size, '\0');
    } while (png_image_write_to_memory(&png, bytes.data(), &size, 0, pixels.data(), 0, nullptr) == 0);
    bytes.resize(size);
    return bytes;
}

void savePng(const std::filesystem::path& path, const Image& image) {
    writeFileAtomically(path, encodePng(image));
}

Image decodePng(std::string_view bytes, std::string_view source) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_imagep)> freed(&png, png_image_free);
    const auto damaged = [&] { return Error(fmt::format("{}: not a whole PNG file: {}", source, png.message)); };
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        throw damaged();
    }
    checkImageSize(png.width, png.height);
    png.format = PNG_FORMAT_RGB;
    Image image{static_cast<int>(png.width), static_cast<int>(png.height),
                std::vector<std::uint8_t>(std::size_t{3} * png.width * png.height, 255)};
    if (png_image_finish_read(&png, nullptr, image.rgb.data(), 0, nullptr) == 0) {
        throw damaged();
    }
    return image;
}

Image loadPng(const std::filesystem::path& path) {
    return decodePng(readFile(path, kMaxFileBytes), path.string());
}

} // namespace corpuscle
