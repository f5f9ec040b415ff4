#include "io/transcoder.hpp"

#include <cerrno>
#include <cstdint>

#include <iconv.h>

#include "core/error.hpp"

namespace tw {
namespace {

iconv_t open_iconv(const char* from, const char* to) {
    iconv_t state = ::iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(state) == -1) {
        fail_system("convert text from", from);
    }
    return state;
}

}  // namespace

Transcoder::Transcoder(const char* from, const char* to)
    : from_(from), state_(open_iconv(from, to), ::iconv_close) {}

std::string Transcoder::convert(std::string& bytes) {
    constexpr std::size_t kMostGrowth = 4;
    std::string converted(kMostGrowth * bytes.size(), '\0');
    char* input = bytes.data();
    char* output = converted.data();
    std::size_t unread = bytes.size();
    std::size_t unused = converted.size();
    const std::size_t status = ::iconv(state_.get(), &input, &unread, &output, &unused);
    if (status == static_cast<std::size_t>(-1) && errno != EINVAL) {
        fail("the {} text is damaged; save it as UTF-8", from_);
    }
    bytes.erase(0, bytes.size() - unread);
    converted.resize(converted.size() - unused);
    return converted;
}

}  // namespace tw
