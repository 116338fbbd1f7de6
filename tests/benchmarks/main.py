"""Measures the named rows, once ci/benchmark has installed and built what they need."""

import importlib
import os
import sys

print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}", flush=True)
results = [met for row in sys.argv[1:] for met in importlib.import_module(f"{row}_row").measure()]
sys.exit(0 if all(results) else 1)
