package main

import (
	"os"
	"runtime/debug"
	"syscall"
)

// forgetOwnPeak lowers this process's peak to what it now needs.
func forgetOwnPeak() {
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // Without it, small figures are only too high.
}

// peakKiB is never below this process's own peak, which Linux counts against a child. So inputs are streamed to disk.
func peakKiB(state *os.ProcessState) int64 {
	return int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // It is 32 bits wide on some systems.
}
