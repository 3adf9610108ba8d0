// Sweep runs every pass and translation on every valid piece of the MLIR files under some folders, whatever each was
// written for. It reports those that crash, hang, or leave IR that is invalid or does not read back.
//
//	go run ./test/sweep [-only REGEXP] [-options] [-mutate] FOLDER...
package main

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/tools/driver/input"
)

const maxHeap = 2 << 30

// A sweep is the checks to make, and what they have found.
type sweep struct {
	checks       []check
	limit        time.Duration
	skip         *regexp.Regexp
	pieces, runs int
	faults       int
	mutate       bool
	mutated      map[string]int // By the op's name.
	current      atomic.Pointer[attempt]
}

func main() {
	s := &sweep{mutated: map[string]int{}}
	only := regexp.MustCompile("")
	flag.Func("only", "run only the checks whose flags match this `regexp`", func(text string) (err error) {
		only, err = regexp.Compile(text)
		return err
	})
	flag.Func("skip", "leave out the files whose paths match this `regexp`", func(text string) (err error) {
		s.skip, err = regexp.Compile(text)
		return err
	})
	flag.DurationVar(&s.limit, "limit", time.Minute, "how long one run may take")
	varyOptions := flag.Bool("options", false, "also run each pass with other values of each option")
	flag.BoolVar(&s.mutate, "mutate", false, "run no checks, but change each op in small ways: what stays valid must read back")
	flag.Parse()
	s.checks = slices.DeleteFunc(allChecks(*varyOptions), func(c check) bool { return !only.MatchString(c.flag) })

	go s.watch()
	for _, folder := range flag.Args() {
		if err := filepath.WalkDir(folder, s.file); err != nil {
			fmt.Fprintln(os.Stderr, "sweep:", err)
			os.Exit(1)
		}
	}
	fmt.Printf("%d checks on %d pieces: %d runs, %d faults\n", len(s.checks), s.pieces, s.runs, s.faults)
	if s.faults > 0 || s.runs == 0 {
		os.Exit(1)
	}
}

func (s *sweep) file(path string, _ fs.DirEntry, err error) error {
	if err != nil || !slices.Contains([]string{".mlir", ".ttir", ".ktir"}, filepath.Ext(path)) || s.skip != nil && s.skip.MatchString(path) {
		return err
	}
	source, err := input.Read(path)
	if err != nil {
		return err
	}
	for _, piece := range input.Split(source, input.SplitMarker, func(*ir.Diagnostic) {}) {
		s.piece(piece)
	}
	return nil
}

func liveBytes() uint64 {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(heap)
	return heap[0].Value.Uint64()
}

// emptyPools frees the large programs to which pooled work lists still point. A sync.Pool lasts two collections.
func emptyPools() {
	if liveBytes() > maxHeap/4 {
		runtime.GC()
		runtime.GC()
	}
}

func (s *sweep) piece(source *ir.Source) {
	var original *program
	s.try(source, "(reading)", func() (err error) {
		original, err = read(source)
		return err
	})
	if original == nil {
		return
	}
	if s.pieces++; s.mutate {
		s.mutateOps(source, original)
		return
	}
	for _, c := range s.checks {
		s.runs++
		s.try(source, c.flag, func() error { return c.run(original) })
	}
}

// try reports what goes wrong in one run.
func (s *sweep) try(source *ir.Source, what string, run func() error) {
	emptyPools()
	current := &attempt{source, what, time.Now()}
	s.current.Store(current)
	defer func() {
		if cause := recover(); cause != nil {
			s.faults++
			current.report(cause)
		}
	}()
	if err := run(); err != nil {
		s.faults++
		current.report(err)
	}
}

// An attempt is one run.
type attempt struct {
	source *ir.Source
	what   string
	start  time.Time
}

func (a *attempt) report(fault any) {
	line, _, _ := strings.Cut(fmt.Sprint(fault), "\n")
	fmt.Printf("%s:%d: %s: %s\n", a.source.Name, a.source.LinesBefore+1, a.what, line)
}

// watch ends the sweep if a run takes too much time or memory, since nothing can stop that run alone.
func (s *sweep) watch() {
	for range time.Tick(time.Second / 4) {
		live := liveBytes()
		if a := s.current.Load(); a != nil && (time.Since(a.start) > s.limit || live > maxHeap) {
			a.report(fmt.Sprintf("still running after %.0fs, with %d MiB in use", time.Since(a.start).Seconds(), live>>20))
			os.Exit(1)
		}
	}
}
