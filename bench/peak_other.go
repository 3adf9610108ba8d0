//go:build !linux

package main

import "os"

// peakKiB is measured only on Linux.
func peakKiB(*os.ProcessState) int64 { return 0 }

func forgetOwnPeak() {}
