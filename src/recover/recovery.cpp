#include "recover/recovery.h"

#include "json/json.h"
#include "os/error.h"
#include "os/files.h"
#include "os/input_kind.h"
#include "os/seekable_file.h"
#include "os/terminal.h"
#include "recover/hints.h"
#include "recover/paimon_options.h"
#include "recover/row_rewriter.h"

namespace csvtrip::recovery {
namespace {

using paimon::OldRow;

class BufferedOutput {
 public:
  explicit BufferedOutput(const std::filesystem::path& path) : file_(path) {}

  void write(std::string_view bytes) {
    buffer_ += bytes;
    if (buffer_.size() < std::size_t{64} << 10) return;
    file_.write(buffer_);
    buffer_.clear();
  }

  void commit() {
    file_.write(buffer_);
    file_.commit();
  }

 private:
  OutputFile file_;
  std::string buffer_;
};

void require_separate_files(const Job& job, const SeekableFile& input) {
  for (const std::filesystem::path& path : {job.output, job.misread_list}) {
    if (!input.is_written_by(path)) continue;
    throw Error("{} is the input, which recover never changes: write to another file",
                path == "-" ? "standard output" : path.string());
  }
  if (job.misread_list.empty()) return;
  const auto resolved = [](const auto& path) { return weakly_canonical(absolute(path)); };
  if (resolved(job.output) == resolved(job.misread_list)) throw Error("--output and --misread must differ");
}

// Unset if Paimon 2.1.0 reads no file of this dialect.
std::optional<paimon::RowRewriter> rewriter_for(const Dialect& dialect, Target target) {
  const auto refusal = paimon::reader_refusal(paimon::kV210, paimon::Format(dialect.options()));
  if (!refusal) return paimon::RowRewriter(dialect);
  if (target == Target::jsonl) return std::nullopt;
  throw Error("Paimon 2.1.0 could not read the CSV, as it refuses these options: {}. Use --to jsonl",
              refusal->message);
}

void read_rows(SeekableFile& input, const Dialect& dialect, const Job& job, std::string_view activity,
               const std::function<void(const OldRow&)>& on_row) {
  StatusLine status;
  std::size_t done = 0;
  const auto read_at = [&](std::size_t offset) {
    status.update(activity, done, input.size());
    return input.piece_at(offset);
  };
  const auto count = [&](const OldRow& row) {
    done += row.spelling.size();
    on_row(row);
  };
  if (const auto error = paimon::recover(dialect, read_at, count, job.max_row_bytes)) {
    const bool too_long = error->cause == paimon::RecoverError::Cause::row_too_long;
    throw Error("{}: {}{}.\n{}", input.name(), error->message(),
                too_long ? fmt::format(" of {} bytes", job.max_row_bytes) : "",
                advice(*error, dialect.options(), input.piece_at(0)));
  }
}

std::string misread_line(const OldRow& row, const std::vector<Row>& read, bool mendable) {
  const Json line{{"line", row.line},
                  {"row", row_to_json(row.fields)},
                  {"read", rows_to_json(read)},
                  {"mendable", mendable}};
  return line.dump() + '\n';
}

}  // namespace

Account run(const Job& job) {
  const Dialect dialect = dialect_from(job.options);
  std::optional<paimon::RowRewriter> rewriter = rewriter_for(dialect, job.target);
  SeekableFile input(job.input);
  require_separate_files(job, input);
  require_plain_text(input.name(), input.piece_at(0));
  BufferedOutput output(job.output);
  std::optional<BufferedOutput> misread_list;
  if (!job.misread_list.empty()) misread_list.emplace(job.misread_list);

  Account account(dialect, job.target, input.piece_at(0));
  read_rows(input, dialect, job, "checking", [&](const OldRow& row) { account.add_row(row); });
  std::string csv;
  read_rows(input, dialect, job, "recovering", [&](const OldRow& row) {
    const auto read = rewriter ? rewriter->misreading(row) : std::nullopt;
    csv.clear();
    const bool mended = !(read || job.target == Target::csv) || rewriter->append(row, csv);
    if (job.target == Target::csv) {
      output.write(csv);
    } else if (!row.is_header) {
      output.write(row_to_json(row.fields).dump() + '\n');
    }
    if (read) account.add_misread(row, *read);
    if (read && misread_list) misread_list->write(misread_line(row, *read, mended));
    if (!mended) account.add_unmended(row);
  });
  if (misread_list) misread_list->commit();
  output.commit();
  return account;
}

}  // namespace csvtrip::recovery
