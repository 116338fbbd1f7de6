# shellcheck shell=bash
oldest 5.0
