// Converts text from one character encoding to another, with iconv(3).
#pragma once

#include <memory>
#include <string>

namespace tw {

class Transcoder {
public:
    // The encodings are named as `iconv --list` names them.
    Transcoder(const char* from, const char* to);

    // Removes the whole characters from `bytes` and returns them converted. An unfinished one at
    // the end stays there for the next call. Fails on bytes that are not in the source encoding.
    std::string convert(std::string& bytes);

private:
    const char* from_;
    std::unique_ptr<void, int (*)(void*)> state_;
};

}  // namespace tw
