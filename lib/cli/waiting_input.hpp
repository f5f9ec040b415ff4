// For a command that reads standard input only when told to.
#pragma once

namespace tw::cli {

// Whether JSON waits there. It takes nothing from the input, which may be meant for the script
// around the command, and gives a slow writer only a moment.
bool is_document_waiting();

}  // namespace tw::cli
