#include "check/shrink.h"

#include <algorithm>
#include <array>
#include <bit>

#include "check/grid.h"
#include "codec/utf8.h"

namespace csvtrip {
namespace {

template <class Items>
void erase_part(Items& items, std::size_t begin, std::size_t count) {
  const auto first = items.begin() + static_cast<std::ptrdiff_t>(begin);
  items.erase(first, first + static_cast<std::ptrdiff_t>(count));
}

// Offers ever smaller parts of a sequence to `remove`. Of a long one it offers only parts near the ends,
// so that finding a threshold takes logarithmic time.
template <class Size, class Remove>
void reduce(Size size, Remove remove) {
  constexpr std::size_t kPartsAtEachEnd = 6;
  for (std::size_t part = std::bit_floor(size()); part > 0; part /= 2) {
    for (std::size_t begin = 0; begin < size();) {
      const std::size_t before = size();
      if (remove(begin, std::min(part, before - begin)) && size() < before) continue;
      begin += part;
      const std::size_t margin = kPartsAtEachEnd * part;
      if (begin >= margin && begin + margin < size()) begin = size() - margin;
    }
  }
}

class Shrinker {
 public:
  Shrinker(Trial trial, const Space& space, const StillFails& still_fails)
      : trial_(std::move(trial)), space_(space), still_fails_(still_fails) {}

  Trial run() && {
    constexpr int kMostRounds = 8;
    Trial before;
    for (int round = 0; round < kMostRounds && before != trial_; ++round) {
      before = trial_;
      shrink_frame();
      for (const Position at : positions()) shrink_cell(at);
      attempt(relabelled(trial_, space_));
    }
    for (const Position at : positions()) {
      pad_cell(at);
      shrink_pieces(at);  // A lone character may have been kept from its simplest form by a known cause.
      pad_cell(at);
    }
    if (trial_.table.rows.empty()) edit([&](Trial& trial) { insert_row(trial, 0, space_); });
    shrink_frame();
    attempt(relabelled(trial_, space_));
    return std::move(trial_);
  }

 private:
  static constexpr std::size_t kMostPieces = 64;

  bool attempt(Trial candidate) {
    if (candidate == trial_ || attempts_left_ == 0) return false;
    --attempts_left_;
    if (!still_fails_(candidate)) return false;
    trial_ = std::move(candidate);
    return true;
  }

  template <class Change>
  bool edit(Change change) {
    Trial candidate = trial_;
    change(candidate);
    return attempt(std::move(candidate));
  }

  Options dialect() const { return space_.dialect(trial_.options); }

  void shrink_frame() {
    shrink_variation();
    shrink_options();
    shrink_shape();
  }

  void shrink_variation() {
    if (!trial_.variation.pieces.empty()) edit([](Trial& trial) { trial.variation.pieces = {1}; });
    edit([](Trial& trial) { trial.variation.last_line_end = true; });
    edit([](Trial& trial) { trial.variation.quoted = Quoted::none; });
    if (trial_.variation.quoted != Quoted::none)
      edit([](Trial& trial) { trial.variation.quoted = Quoted::all; });
  }

  // The characters in the table either follow their roles or stay as they are.
  bool attempt_options(Settings options) {
    const Options now = dialect();
    if (now.escape == now.quote && options.contains("escape") && options["escape"] == Setting(now.quote)) {
      options["escape"] = space_.dialect(options).quote;
    }
    Trial moved = translated(trial_, std::move(options), space_);
    if (attempt(moved)) return true;
    moved.table.rows = trial_.table.rows;
    return attempt(std::move(moved));
  }

  void shrink_options() {
    if (trial_.options.size() > 1) attempt_options({});
    for (const auto& [name, value] : Settings(trial_.options)) {
      Settings options = trial_.options;
      options.erase(name);
      if (attempt_options(options) || attempt_without(name, options)) continue;
      const auto choices = space_.choices.find(name);
      if (choices == space_.choices.end()) continue;
      const bool overlapped = space_.overlap(trial_.options).has_value();
      for (const Setting& simpler : choices->second) {
        if (simpler == value && !overlapped) break;
        options[name] = simpler;
        if (!space_.overlap(options) && attempt_options(options)) break;
      }
    }
  }

  // Does the option matter only because it adds a line, or quotes?
  bool attempt_without(const std::string& name, const Settings& options) {
    Trial candidate = translated(trial_, options, space_);
    if (name == "header" && dialect().header) {
      const auto& names = trial_.table.columns;
      candidate.table.rows.emplace(candidate.table.rows.begin(), names.begin(), names.end());
      return attempt(std::move(candidate));
    }
    if (name != "quoting") return false;
    const std::string forcing = filler(0, dialect()) + dialect().delimiter + filler(1, dialect());
    for (const Position at : positions()) {
      const Field value = cell(at);
      if (!value) continue;
      for (const std::string& forced : {forcing + *value, *value + forcing}) {
        Trial quoted = candidate;
        set_cell(quoted, at, forced);
        if (attempt(std::move(quoted))) return true;
      }
    }
    return false;
  }

  // The last row stays: an example with no rows is hard to understand.
  void shrink_shape() {
    reduce([&] { return trial_.table.rows.size(); },
           [&](std::size_t begin, std::size_t count) {
             return count < trial_.table.rows.size() &&
                    edit([&](Trial& trial) { erase_part(trial.table.rows, begin, count); });
           });
    reduce([&] { return trial_.table.columns.size(); },
           [&](std::size_t begin, std::size_t count) {
             return count < trial_.table.columns.size() && edit([&](Trial& trial) {
                      erase_part(trial.table.columns, begin, count);
                      for (Row& row : trial.table.rows) erase_part(row, begin, count);
                    });
           });
  }

  // Of the cells that are more than a label.
  std::vector<Position> positions() const {
    const Grid grid(trial_, space_);
    const std::size_t label_size = grid.label_size();
    std::vector<Position> found;
    for (const Cell& candidate : grid.cells) {
      if (!candidate.is_plain() || candidate.value->size() > label_size || grid.cells.size() < 8)
        found.push_back(candidate.at);
    }
    return found;
  }

  Field cell(Position at) const {
    return at.in_header() ? trial_.table.columns[at.column] : trial_.table.rows[at.row][at.column];
  }

  bool attempt_cell(Position at, Field value) {
    return edit([&](Trial& trial) { set_cell(trial, at, std::move(value)); });
  }

  // The value in pieces that can go one by one: characters, and runs of filler.
  std::vector<std::string> pieces(Position at) const {
    const std::string value = cell(at).value_or("");
    std::vector<std::string> found;
    for (const Symbol& symbol : symbols_of(value, dialect())) {
      if (symbol.is_filler()) {
        found.emplace_back(symbol.text);
      } else {
        utf8::for_each(symbol.text, [&](const utf8::Character& c) { found.emplace_back(c.bytes); });
      }
    }
    return found;
  }

  // Replaces some pieces by what `replacement` makes of their size.
  template <class Replacement>
  bool attempt_pieces(Position at, std::size_t begin, std::size_t count, Replacement replacement) {
    const std::vector<std::string> all = pieces(at);
    std::array<std::string, 3> parts;
    for (std::size_t i = 0; i < all.size(); ++i) parts[i < begin ? 0 : i < begin + count ? 1 : 2] += all[i];
    const std::string value = parts[0] + replacement(parts[1]) + parts[2];
    return !value.empty() && attempt_cell(at, value);
  }

  void shrink_cell(Position at) {
    const Field value = cell(at);
    const std::string fresh = fresh_filler(trial_, dialect());
    if (value && value->size() == 1 && symbols_of(*value, dialect())[0].is_filler()) return;
    if (attempt_cell(at, fresh) || attempt_all_equal(value, fresh)) return;
    if (!value && attempt_cell(at, "")) return;
    if (!value || value->empty()) return;

    const auto size = [&] { return pieces(at).size(); };
    reduce(size, [&](std::size_t begin, std::size_t count) {
      return attempt_pieces(at, begin, count, [](const std::string&) { return ""; });
    });
    // Is it there only to take up room? Quoting and escaping add to the room that it takes.
    reduce(size, [&](std::size_t begin, std::size_t count) {
      const auto fill = [&](std::size_t times, std::size_t more) {
        return attempt_pieces(at, begin, count, [&](const std::string& old) {
          const bool plain = count == 1 && symbols_of(old, dialect())[0].is_filler();
          return plain ? old : std::string(old.size() * times + more, fresh[0]);
        });
      };
      return fill(0, 1) || fill(1, 0) || (is_sized() && (fill(1, 2) || fill(2, 0) || fill(2, 2)));
    });
    shrink_pieces(at);
  }

  void shrink_pieces(Position at) {
    for (std::size_t i = 0; i < kMostPieces && i < pieces(at).size(); ++i) shrink_piece(at, i);
  }

  bool attempt_all_equal(const Field& value, const std::string& replacement) {
    return edit([&](Trial& trial) {
      for (const Position at : positions()) {
        if (cell(at) == value) set_cell(trial, at, replacement);
      }
    });
  }

  bool is_sized() const {
    const Grid grid(trial_, space_);
    return grid.has_numeric_setting() ||
           std::ranges::any_of(grid.cells, [](const Cell& c) { return c.value.value_or("").size() > 8; });
  }

  void shrink_piece(Position at, std::size_t index) {
    const std::string piece = pieces(at)[index];
    const auto replace = [&](const std::string& text) {
      return attempt_pieces(at, index, 1, [&](const std::string&) { return text; });
    };
    const Options options = dialect();
    const Symbol symbol = symbols_of(piece, options)[0];
    if (symbol.is_filler()) {
      std::size_t too_short = 0;
      for (std::size_t enough = piece.size(); enough > too_short + 1;) {
        const std::size_t middle = too_short == 0 ? 1 : (too_short + enough) / 2;
        (replace(piece.substr(0, middle)) ? enough : too_short) = middle;
      }
      return;
    }
    const bool forces_quotes = (symbol.roles & (kQuote | kEscape | kNewline | kNewlinePart)) != 0 ||
                               symbol.kind == CharKind::lf || symbol.kind == CharKind::cr;
    if (forces_quotes && !options.delimiter.empty() && replace(options.delimiter)) return;
    if ((symbol.roles & (kDelimiter | kDelimiterPart)) != 0) return;
    for (const CharKind head : {CharKind::space, CharKind::lf, CharKind::control, CharKind::two_bytes,
                                CharKind::three_bytes, symbol.kind}) {
      const bool related = head == symbol.kind || std::ranges::count(family_of(head, true), symbol.kind) > 0;
      if (related && !representative(head).empty() && replace(std::string(representative(head)))) return;
    }
  }

  void pad_cell(Position at) {
    const Options options = dialect();
    for (std::size_t gap = 0; gap < kMostPieces; ++gap) {
      const std::string value = cell(at).value_or("");
      const std::vector<Symbol> symbols = symbols_of(value, options);
      if (symbols.empty() || gap > symbols.size() || value.size() > 256) return;
      if ((gap > 0 && symbols[gap - 1].is_filler()) || (gap < symbols.size() && symbols[gap].is_filler()))
        continue;
      const std::size_t offset =
          gap < symbols.size() ? symbols[gap].text.data() - value.data() : value.size();
      attempt_cell(at, std::string(value).insert(offset, filler(0, options)));
    }
  }

  Trial trial_;
  const Space& space_;
  const StillFails& still_fails_;
  std::size_t attempts_left_ = 3000;
};

}  // namespace

Trial shrink(Trial trial, const Space& space, const StillFails& still_fails) {
  return Shrinker(std::move(trial), space, still_fails).run();
}

}  // namespace csvtrip
