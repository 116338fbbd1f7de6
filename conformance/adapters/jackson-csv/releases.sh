# shellcheck shell=bash
oldest 2.6.0
if is_major 3 tools/jackson/dataformat/csv/CsvMapper; then
  moved_to tools.jackson.dataformat:jackson-dataformat-csv 3.3.1
  port 3.x 's/com\.fasterxml\.jackson/tools.jackson/'
fi
