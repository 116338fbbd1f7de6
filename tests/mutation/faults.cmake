plant(escape-not-escaped writer.cpp roundtrip roundtrip
  [[opens_with(value, quote) || opens_with(value, escape)]]
  [[opens_with(value, quote)]])

# Escaping quotes first and escapes second doubles the escape that the first step put in.
plant(quotes-escaped-before-escapes writer.cpp roundtrip roundtrip
  [[put(escape);]]
  [[{
    const std::size_t written = end - file.data();
    end = file.append(escape).data() + written;
    put(escape != quote && value.starts_with(quote) ? escape + escape : escape);
  }]])

# The reference still reads its own file, so only Paimon's bytes can show this one.
plant(escape-forces-no-quotes writer.cpp paimon_differential same_bytes
  [[special_ = escaped_;]]
  [[special_.add_first_of(options.quote);]])

plant(null-literal-not-quoted writer.cpp roundtrip roundtrip
  [[field == options.null || ]]
  [[]])

plant(only-whole-delimiter-quoted writer.cpp roundtrip roundtrip
  [[< 0x80) return true;]]
  [[< 0x80 && (value[at] != options.delimiter[0] || value.substr(at).starts_with(options.delimiter))) return true;
    if (value[at] > 0) continue;]])

plant(carriage-return-not-quoted writer.cpp roundtrip roundtrip
  [[special_.add_first_of("\r");]]
  [[]])

plant(comment-not-quoted writer.cpp roundtrip roundtrip
  [[options.comment && value.starts_with(*options.comment)]]
  [[false]])

plant(byte-order-mark-not-quoted writer.cpp roundtrip roundtrip
  [[value.starts_with(utf8::kByteOrderMark)]]
  [[false]])

plant(quoted-field-read-as-null parser.cpp roundtrip roundtrip
  [[state_ != State::closed && ]]
  [[]])

plant(line-feed-of-crlf-ends-a-row parser.cpp roundtrip roundtrip
  [[take("\r\n") || ]]
  [[]])

plant(mark-dropped-with-custom-newline parser.cpp roundtrip roundtrip
  [[if (standard_newline_) take(utf8::kByteOrderMark);]]
  [[take(utf8::kByteOrderMark);]])

plant(token-cut-by-a-chunk parser.cpp parse chunks
  [[options.newline.size(), kEscapeAndQuote}]]
  [[options.newline.size()}]])

plant(null-may-hold-the-delimiter dialect.cpp roundtrip roundtrip
  [[if (one.option == "escape" && (]]
  [[if ((one.option == "escape" || other.option == "null") && (]])

plant(line-break-as-an-option dialect.cpp roundtrip roundtrip
  [["\r\n\xEF\xBB\xBF"]]
  [["\n\xEF\xBB\xBF"]])
