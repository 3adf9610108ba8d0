package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// passesSection names the table of single passes.
const passesSection = "passes"

// A passTrial is one pass on one shape of input.
type passTrial struct {
	pass, input         string
	small, strata, mlir cost
	// cutShort says that MLIR was stopped, and would have cost more.
	cutShort bool
}

// speedup is 0 for a pass that MLIR lacks.
func (t passTrial) speedup() float64 { return t.strata.speedupOver(t.mlir) }

func (t passTrial) growth() float64 { return float64(t.strata.cpu) / float64(t.small.cpu) }

// maxGrowth is about tenfold.
const maxGrowth = 15

func (t passTrial) isFast() bool {
	return t.growth() <= maxGrowth && (t.speedup() == 0 || t.speedup() >= 2)
}

func (t passTrial) isMet() bool {
	return t.isFast() && t.strata.peakKiB <= maxGrowth*t.small.peakKiB && (t.speedup() == 0 || t.strata.peakKiB <= t.mlir.peakKiB)
}

func (t passTrial) String() string {
	comparison, over := "\t\t\t\t", ""
	if t.cutShort {
		over = "over "
	}
	if t.speedup() > 0 {
		comparison = fmt.Sprintf("%v\t%s%.1fx\t%s%.1fx", t.mlir, over, t.speedup(), over, float64(t.mlir.cpu)/float64(t.strata.cpu))
	}
	return fmt.Sprintf("%s\t%s\t%v\t%s\t%.0fx\t%s", t.pass, t.input, t.strata, comparison, t.growth(), outcome(t.isMet()))
}

const (
	// MLIR, which takes minutes on some inputs, is stopped once it has taken so many times as long as Strata.
	maxSpeedup = 8
	// Strata is stopped too, so that a pass that grows far too fast is one failure in the table.
	maxPassTime = 10 * time.Second
	// A stopped MLIR may not have reached its peak of memory. Where that decides the row, it gets this long.
	maxPeakTime = time.Minute
)

// measure takes the commands for small, strata and, if it has the pass, mlir. One round is noisy, so after a slow one
// it takes the medians of three.
func (t *passTrial) measure(commands [][]string) (err error) {
	forgetOwnPeak()
	var runs [3][]cost
	for round := 0; round < 3 && (round != 1 || !t.isFast()); round++ {
		for i, command := range commands {
			isMLIR, limit := i == 2, maxPassTime
			if isMLIR {
				limit = maxSpeedup * t.strata.wall
			}
			c, stopped, err := timeUpTo(limit, command)
			if stopped && !isMLIR {
				err = fmt.Errorf("takes over %v", limit)
			}
			if err != nil {
				return fmt.Errorf("%s on %s: %w", t.pass, t.input, err)
			}
			runs[i], t.cutShort = append(runs[i], c), t.cutShort || stopped
			*[...]*cost{&t.small, &t.strata, &t.mlir}[i] = medianCost(runs[i])
		}
	}
	if t.cutShort && t.mlir.peakKiB < t.strata.peakKiB {
		t.mlir, t.cutShort, err = timeUpTo(maxPeakTime, commands[2])
	}
	return err
}

// timeUpTo is timeCommand for a command that is stopped at a limit, and whose remarks are discarded too.
func timeUpTo(limit time.Duration, args []string) (c cost, stopped bool, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	var messages bytes.Buffer
	command := exec.CommandContext(ctx, args[0], args[1:]...)
	command.Stderr = &messages
	c, err = costOf(command)
	if stopped = err != nil && ctx.Err() != nil && command.ProcessState != nil; err != nil && !stopped {
		first, _, _ := strings.Cut(messages.String(), "\n")
		return cost{}, false, fmt.Errorf("%s: %w: %s", filepath.Base(args[0]), err, first)
	}
	return c, stopped, nil
}

// benchPasses times the passes whose name, followed by that of the input, matches a pattern; or else the usual ones. The
// goal is twice MLIR's speed in no more memory, and a cost that grows with the input and no faster.
func (s *setup) benchPasses(pattern string) error {
	wanted, err := regexp.Compile(cmp.Or(pattern, ", (many|long)$|"+strings.Join(otherShapes, "|")))
	if err != nil {
		return err
	}
	var trials []passTrial
	var failures []error
	for _, st := range stages {
		for _, shape := range shapes {
			if st.source.takes(shape) {
				done, err := s.timeStage(st, shape, wanted)
				trials, failures = append(trials, done...), append(failures, err)
			}
		}
	}
	slices.SortStableFunc(trials, func(a, b passTrial) int { return cmp.Compare(a.speedup(), b.speedup()) })
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Pass\tInput\tWall\tCPU\tMemory\tMLIR 22\tCPU\tMemory\tSpeed-up\tIn CPU\tGrowth\tGoal")
	for _, t := range trials {
		fmt.Fprintln(table, t)
	}
	return errors.Join(append(failures, table.Flush())...)
}

func (s *setup) timeStage(st stage, shape shape, wanted *regexp.Regexp) (trials []passTrial, err error) {
	var small, large string
	var failures []error
	shared := flags(st.shared)
	for i, flag := range append(shared, flags(st.own)...) {
		t := passTrial{input: st.name + ", " + shape.name}
		if t.pass, _, _ = strings.Cut(flag[len("--"):], "="); !wanted.MatchString(t.pass + " " + t.input) {
			continue
		}
		if large == "" {
			if small, err = s.stageInput(st, shape, st.source.units*s.scale/10); err != nil {
				return nil, err
			}
			if large, err = s.stageInput(st, shape, st.source.units*s.scale); err != nil {
				return nil, err
			}
		}
		commands := [][]string{{s.opt, small, flag}, {s.opt, large, flag}}
		if i < len(shared) {
			commands = append(commands, []string{s.mlirOpt, large, mlirFlag(flag)})
		}
		if err := t.measure(commands); err != nil {
			failures = append(failures, err)
		} else {
			trials = append(trials, t)
		}
	}
	return trials, errors.Join(failures...)
}

// mlirFlag anchors affine-loop-unroll, which mlir-opt does not nest by itself.
func mlirFlag(flag string) string {
	if flag == "--affine-loop-unroll" {
		return "--pass-pipeline=builtin.module(func.func(affine-loop-unroll))"
	}
	return flag
}

// stageInput writes so many units in a shape.
func (s *setup) stageInput(st stage, shape shape, units int) (path string, err error) {
	name := fmt.Sprintf("%s-%s-%d.mlir", strings.ReplaceAll(st.name, " ", "-"), shape.name, units)
	if path, err = s.generate(name, func(w io.Writer) { shape.write(st.source, w, units) }); err != nil || st.after == "" {
		return path, err
	}
	_, stopped, err := timeUpTo(maxPassTime, append([]string{s.opt, path, "-o", path}, flags(st.after)...))
	if stopped {
		err = fmt.Errorf("making %s takes over %v", name, maxPassTime)
	}
	return path, err
}
