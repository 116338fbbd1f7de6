// The code under test keeps nothing between runs, and a run frees far less than this. ASan's 256 MB would
// catch nothing more, and cost a quarter of the speed. It is also the value that OSS-Fuzz sets.

// NOLINTNEXTLINE(*-reserved-identifier,readability-identifier-naming): ASan looks for this name.
extern "C" const char* __asan_default_options() { return "quarantine_size_mb=10"; }
