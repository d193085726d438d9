#include "view/image.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

namespace corpuscle {

void checkImageSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1 || width > kMaxImageSide || height > kMaxImageSide) {
        throw Error(fmt::format("the picture is {} x {} pixels, but each side must be from 1 to the limit of {}", width,
                                height, kMaxImageSide));
    }
}

void checkImage(const Image& image) {
    checkImageSize(image.width, image.height);
    if (image.rgb.size() != std::size_t{3} * image.width * image.height) {
        throw Error(fmt::format("a picture of {} x {} pixels cannot have {} bytes", image.width, image.height,
                                image.rgb.size()));
    }
}

} // namespace corpuscle
