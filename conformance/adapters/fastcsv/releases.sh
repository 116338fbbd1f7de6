# shellcheck shell=bash
oldest 2.1.0
if is_major 2 de/siegmar/fastcsv/reader/CsvRow; then
  port 2.x 's/QuoteStrategies/QuoteStrategy/; s/writer::writeRecord/writer::writeRow/; s/writeRecord(%s)/writeRow(%s)/'
fi
