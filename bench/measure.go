package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// A cost is what one run of a command took.
type cost struct {
	wall, cpu time.Duration
	peakKiB   int64
}

func (c cost) String() string {
	return fmt.Sprintf("%.1f ms\t%.1f ms\t%d MiB", c.wall.Seconds()*1e3, c.cpu.Seconds()*1e3, c.peakKiB>>10)
}

func (c cost) speedupOver(other cost) float64 { return float64(other.wall) / float64(c.wall) }

func (r row) measure(s *setup) (strata, mlir cost, err error) {
	ours, theirs, err := r.prepare(s)
	if err != nil {
		return strata, mlir, err
	}
	costs, err := alternate(r.repeats, ours, theirs)
	if err != nil {
		return strata, mlir, err
	}
	return costs[0], costs[1], nil
}

// alternate runs commands in turn, so that a change in the machine's load falls on all, and returns their medians.
func alternate(repeats int, commands ...[]string) (medians []cost, err error) {
	forgetOwnPeak()
	runs := make([][]cost, len(commands))
	for range 1 + repeats {
		for i, command := range commands {
			c, err := timeCommand(command)
			if err != nil {
				return nil, err
			}
			runs[i] = append(runs[i], c)
		}
	}
	for _, costs := range runs {
		medians = append(medians, medianCost(costs[1:])) // The first run warms the caches.
	}
	return medians, nil
}

// timeCommand discards the command's output.
func timeCommand(args []string) (cost, error) {
	command := exec.Command(args[0], args[1:]...)
	command.Stderr = os.Stderr
	c, err := costOf(command)
	if err != nil {
		return cost{}, fmt.Errorf("%s: %w", strings.Join(args, " "), err)
	}
	return c, nil
}

// costOf runs a command. One that fails after it has started has a cost too.
func costOf(command *exec.Cmd) (cost, error) {
	start := time.Now()
	err := command.Run()
	state := command.ProcessState
	if state == nil {
		return cost{}, err
	}
	return cost{time.Since(start), state.UserTime() + state.SystemTime(), peakKiB(state)}, err
}

func medianCost(runs []cost) cost {
	return cost{
		median(runs, func(c cost) time.Duration { return c.wall }),
		median(runs, func(c cost) time.Duration { return c.cpu }),
		median(runs, func(c cost) int64 { return c.peakKiB }),
	}
}

func median[T cmp.Ordered](runs []cost, part func(cost) T) T {
	return part(slices.SortedFunc(slices.Values(runs), func(a, b cost) int { return cmp.Compare(part(a), part(b)) })[len(runs)/2])
}
