#include "cli/values.hpp"

namespace tw::cli {

Value each(std::vector<std::string>& target) {
    return {[&target](const std::string& given) { target.push_back(given); }, "", true};
}

Value width_by_height(Coord& target, int lowest, int highest) {
    return {[=, &target](const std::string& given) {
        const std::size_t cross = given.find_first_of("xX");
        integer(target.x, lowest, highest).take(given.substr(0, cross));
        integer(target.y, lowest, highest).take(given.substr(cross + 1));
    }};
}

}  // namespace tw::cli
