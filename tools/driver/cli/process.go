package cli

import (
	"errors"
	"flag"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/pprof"

	"github.com/strata-compiler/strata/tools/driver/report"
)

// Main sets up the process, calls run with the arguments, reports its error, and exits with 0 or 1.
func Main(name string, run func(args []string) error) {
	delayCollection()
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

// The first collection comes when the heap reaches this size. Most runs end before, and the IR is nearly all live.
const firstCollectionMiB = 192

// delayCollection leaves later collections at Go's usual pace, and all of them to a user who has set a policy.
func delayCollection() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	const usualPercent, usualFirstMiB = 100, 4 // The first threshold scales with the percentage.
	debug.SetGCPercent(usualPercent * firstCollectionMiB / usualFirstMiB)
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usualPercent)
}

func startProfile(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return pprof.StartCPUProfile(file)
}
