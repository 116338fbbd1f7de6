# shellcheck shell=bash
oldest 1.3.0 # The first with a CSV format.
