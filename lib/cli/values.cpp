#include "cli/values.hpp"

namespace tw::cli {

Value each(std::vector<std::string>& target) {
    return {[&target](const std::string& given) { target.push_back(given); }, "", true};
}

}  // namespace tw::cli
