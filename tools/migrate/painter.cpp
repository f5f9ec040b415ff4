#include "migrate/painter.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include <dlfcn.h>

#include "cli/map_adapter.hpp"
#include "cli/registry.hpp"
#include "cli/render_extension.hpp"
#include "cli/streams.hpp"
#include "core/hash.hpp"
#include "project/project_json.hpp"

namespace tw::cli {
namespace {

constexpr std::size_t kMaxCachedPictures = 16;
constexpr std::size_t kMaxCachedBytes = std::size_t{1} << 20;  // For each picture.

struct CachedPicture {
    std::uint64_t key = 0;
    std::string png;
    std::vector<std::string> warnings;
};

Painter* linked_painter = nullptr;

Painter* load_painter() {
    void* plugin = ::dlopen("$ORIGIN/tilewright-painter.so", RTLD_LAZY);
    const void* entry = plugin != nullptr ? ::dlsym(plugin, "kTilewrightPainter") : nullptr;
    if (entry == nullptr) {
        fail("cannot draw without tilewright-painter.so beside this program: {}", ::dlerror());
    }
    return *static_cast<Painter* const*>(entry);
}

// The project is drawn as it is stored, with rounded coordinates, to give what `render` gives.
CachedPicture paint_stored(JsonView stored, const PictureRequest& request, std::uint64_t key) {
    static Painter* const painter = linked_painter != nullptr ? linked_painter : load_painter();
    CachedPicture picture{key};
    const Warn warn = [&](const std::string& text) { picture.warnings.push_back(text); };
    Input input{.project = open_project(read_project(stored)), .warn = warn};
    Project& project = input.project;
    ViewOptions view;
    for (const Module& module : modules()) {
        if (module.make_adapter != nullptr) {
            module.make_adapter()->adapt(input, std::nullopt);
        }
        if (module.make_render_extension != nullptr) {
            module.make_render_extension()->prepare(project, view);
        }
    }
    picture.png = painter(project, request, warn);
    return picture;
}

}  // namespace

void use_painter(Painter* painter) {
    linked_painter = painter;
}

std::string paint_cached(const Project& project, const PictureRequest& request, const Warn& warn) {
    static std::mutex mutex;
    static std::deque<CachedPicture> recent;
    const Json stored = project_json(project);
    const auto& [window, tile_pixels, shows_terrain, is_transparent] = request;
    const Json settings = Json::array({window.low.x, window.low.y, window.high.x, window.high.y,
                                       tile_pixels, shows_terrain, is_transparent});
    const std::uint64_t key = Hasher().add(json_text(stored)).add(json_text(settings)).value();

    std::unique_lock lock(mutex);
    const auto found = std::ranges::find(recent, key, &CachedPicture::key);
    CachedPicture picture = found != recent.end() ? *found : CachedPicture{};
    lock.unlock();
    if (picture.png.empty()) {
        picture = paint_stored(JsonView(stored), request, key);
        if (picture.png.size() <= kMaxCachedBytes) {
            const std::lock_guard guard(mutex);
            recent.push_front(picture);
            recent.resize(std::min(recent.size(), kMaxCachedPictures));
        }
    }
    std::ranges::for_each(picture.warnings, warn);
    return std::move(picture.png);
}

}  // namespace tw::cli
