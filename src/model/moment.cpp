#include "model/moment.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace csvtrip {
namespace {

namespace chrono = std::chrono;

constexpr std::size_t kYearDigits = 9;

class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool is_sound() const { return sound_ && rest_.empty(); }
  bool at_end() const { return rest_.empty(); }

  bool take(char sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(1);
    return true;
  }
  void expect(char sign) { sound_ &= take(sign); }

  std::string_view digits(std::size_t least, std::size_t most) {
    const std::string_view run = rest_.substr(0, std::min(most, rest_.find_first_not_of("0123456789")));
    sound_ &= run.size() >= least;
    rest_.remove_prefix(run.size());
    return run;
  }

  unsigned number(std::size_t least, std::size_t most) {
    const std::string_view run = digits(least, most);
    unsigned value = 0;
    std::from_chars(run.data(), run.data() + run.size(), value);
    return value;
  }

  // HH[:MM[:SS]], or HHMM as some offsets are spelt.
  chrono::seconds clock() {
    chrono::seconds total = chrono::hours(below(24));
    if (!take(':') && at_end()) return total;
    total += chrono::minutes(below(60));
    return take(':') ? total + chrono::seconds(below(60)) : total;
  }

 private:
  unsigned below(unsigned bound) {
    const unsigned value = number(2, 2);
    sound_ &= value < bound;
    return value;
  }

  std::string_view rest_;
  bool sound_ = true;
};

// <chrono> ends at the year 32767, but the calendar repeats every 400 years.
bool shift_if_valid(Moment& moment, chrono::seconds offset) {
  const auto year = static_cast<int>(moment.year % 400);
  const chrono::year_month_day date(chrono::year(year), chrono::month(moment.month), chrono::day(moment.day));
  if (!date.ok()) return false;
  if (!moment.time) return true;
  const auto instant = chrono::sys_days(date) + *moment.time - offset;
  const auto midnight = chrono::floor<chrono::days>(instant);
  const chrono::year_month_day shifted(midnight);
  moment.year += static_cast<int>(shifted.year()) - year;
  moment.month = static_cast<unsigned>(shifted.month());
  moment.day = static_cast<unsigned>(shifted.day());
  moment.time = instant - midnight;
  return std::to_string(std::abs(moment.year)).size() <= kYearDigits;
}

std::string padded(std::int64_t number, std::size_t width = 2) {
  const std::string digits = std::to_string(number);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

}  // namespace

std::optional<Moment> parse_moment(std::string_view text) {
  Scanner scanner(text);
  const std::int64_t sign = !scanner.take('+') && scanner.take('-') ? -1 : 1;
  const std::int64_t year = sign * scanner.number(4, kYearDigits);
  scanner.expect('-');
  const unsigned month = scanner.number(2, 2);
  scanner.expect('-');
  Moment moment{year, month, scanner.number(2, 2)};
  chrono::seconds offset{0};
  if (scanner.take('T') || scanner.take(' ')) {
    moment.time = scanner.clock();
    if (scanner.take('.')) moment.fraction = scanner.digits(1, std::string_view::npos);
    moment.fraction.erase(moment.fraction.find_last_not_of('0') + 1);
    moment.is_utc = !scanner.at_end();
    if (scanner.take('+')) {
      offset = scanner.clock();
    } else if (scanner.take('-')) {
      offset = -scanner.clock();
    } else {
      scanner.take('Z');
    }
  }
  if (!scanner.is_sound() || !shift_if_valid(moment, offset)) return std::nullopt;
  return moment;
}

std::string text_of(const Moment& moment) {
  std::string text = moment.year < 0 ? "-" : moment.year > 9999 ? "+" : "";
  text += padded(std::abs(moment.year), 4) + '-' + padded(moment.month) + '-' + padded(moment.day);
  if (!moment.time) return text;
  const chrono::hh_mm_ss clock(*moment.time);
  text += 'T' + padded(clock.hours().count()) + ':' + padded(clock.minutes().count()) + ':' +
          padded(clock.seconds().count());
  if (!moment.fraction.empty()) text += '.' + moment.fraction;
  return moment.is_utc ? text + 'Z' : text;
}

}  // namespace csvtrip
