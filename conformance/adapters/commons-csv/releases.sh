# shellcheck shell=bash
oldest 1.9.0
