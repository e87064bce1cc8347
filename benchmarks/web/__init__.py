"""The benchmarks that run against `taikai serve`. docs/performance.md gives the method."""
