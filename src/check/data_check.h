#pragma once

#include "check/casebook.h"
#include "check/data_file.h"
#include "check/finding.h"

namespace csvtrip {

// Sends the user's rows through the subject in batches. Each cause that strikes gets its hits in the
// casebook; the count of rows and what was not tested go into the report.
void check_data(Subject& subject, Casebook& casebook, const DataFile& file, Report& report);

}  // namespace csvtrip
