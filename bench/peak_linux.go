package main

import (
	"os"
	"syscall"
)

// peakKiB is never below this process's own size, which Linux counts against a child. So inputs are streamed to disk.
func peakKiB(state *os.ProcessState) int64 {
	return int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // It is 32 bits wide on some systems.
}
