# shellcheck shell=bash
oldest 2.8.0
