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
