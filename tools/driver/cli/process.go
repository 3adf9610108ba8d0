package cli

import (
	"errors"
	"flag"
	"os"
	"runtime/pprof"

	"github.com/strata-compiler/strata/tools/driver/heap"
	"github.com/strata-compiler/strata/tools/driver/report"
)

// Main sets up the process, calls run with the arguments, reports its error, and exits with 0 or 1.
func Main(name string, run func(args []string) error) {
	growStack(0)
	heap.Manage()
	_ = flag.Set("logtostderr", "true") // glog defines the flag, and would otherwise write files.
	err := guard(run, os.Args[1:])
	pprof.StopCPUProfile()
	if err == nil || errors.Is(err, errShown{}) {
		os.Exit(0)
	}
	report.NewPrinter(os.Stderr, name).Error(err)
	os.Exit(1)
}

// growStack has a frame as large as a small job's whole stack, and with 0 touches none of it. Growing the stack now,
// while it is shallow, spares copying it several times, which is a thirtieth of such a job.
//
//go:noinline
func growStack(i int) byte {
	if i == 0 {
		return 0
	}
	var frame [24 << 10]byte
	frame[i] = 1
	return frame[i/2]
}

func guard(run func([]string) error, args []string) (err error) {
	defer report.Recover(&err)
	return run(args)
}

func startProfile(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return pprof.StartCPUProfile(file)
}
