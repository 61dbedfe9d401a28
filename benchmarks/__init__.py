"""Benchmarks. Each target is measured beside its baseline, on loopback only. Run them with `make bench`."""
