package run

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/tools/driver/cli"
)

const usage = `Usage: %s [FILE] [PASS]... --arg=VALUE... [FLAGS]

Runs a function of FILE, or of standard input: TTIR, KTIR, any stage between, or a plain program.
Given passes, as flags like opt's, it runs the program after each too, and names the first that changes the result.

An ARRAY is one of:
  x.npy                        a NumPy file
  zeros:4x8xf16, iota:32xi32   zeros, or 0, 1, 2 and so on
  random:4x8xf32               floats from -1 to 1, or integers from 0 to 9; takes ,seed=N ,min=X ,max=X
  'dense<[1, 2]> : tensor<2xi32>'

A NAME is a parameter's name or position, an array's file name, @ADDRESS, or result0, result1 and so on.`

func (j *job) command() *cli.Command {
	repeated := func(name, arg string, list *[]string, help string) cli.Flag {
		return cli.Flag{Name: name, Arg: arg, Help: help, Set: func(value string) error { *list = append(*list, value); return nil }}
	}
	return &cli.Command{Name: j.Name, Usage: fmt.Sprintf(usage, j.Name), Dynamic: &j.pipeline, Sections: []cli.Section{
		{Title: "Program", Flags: []cli.Flag{
			cli.String("entry", "FUNCTION", &j.entry, "the function to run, if there are several"),
			{Name: "grid", Arg: "X,Y,Z", Help: "the number of programs on each axis, for TTIR", Set: func(value string) (err error) {
				j.options.Grid, err = parseGrid(value)
				return err
			}},
			cli.Bool("check-races", &j.options.CheckRaces, "report cores that touch the same memory with nothing to order them"),
			{Name: "scratchpad", Arg: "BYTES", Help: "the most that a core's live tensors may take, or 'unlimited' (2 MiB for KTIR)", Set: j.setScratchpad},
		}},
		{Title: "Inputs", Flags: []cli.Flag{
			repeated("arg", "[NAME=]ARRAY|NUMBER|auto", &j.args, "the value of the named parameter, or of the next; 'auto' makes up an array to fit the program's view of it"),
			repeated("place", "ADDRESS[@CORE]=ARRAY", &j.places, "put an array at an element address of global memory, or of a core's scratchpad"),
			cli.Bool("auto", &j.makeUp, "make up the arrays for the parameters and constant addresses that are not given"),
			cli.String("device-layout", "FILE.ttir", &j.layoutsFrom, "pack arrays into the stick layouts that this kernel states, and unpack them afterwards"),
		}},
		{Title: "Passes", Flags: []cli.Flag{
			cli.String("pass-pipeline", "TEXT", &j.pipeline.text, "check a nested pipeline, such as 'builtin.module(func.func(cse))'"),
			cli.String("p", "TEXT", &j.pipeline.text, ""),
			cli.String("o", "FILE", &j.output, "write the IR after the last pass here, if every check passes"),
		}},
		{Title: "Native code", Flags: j.nativeFlags()},
		{Title: "Latency", Flags: []cli.Flag{
			{Name: "latency", Help: "estimate the cycles of KTIR; =json or =html picks a format, and =FILE.txt, .json or .html a file", Set: func(value string) error {
				return j.addLatency(cmp.Or(value, "text"))
			}},
			{Name: "latency-model", Arg: "SETTING,...", Help: "serial, overlapped or overlapped_3way, and parameters such as systolic_rows=16", Set: j.model.Set},
		}},
		{Title: "Results", Flags: []cli.Flag{
			cli.String("output-dir", "DIR", &j.outputDir, "write each array there, under its input file's name or its NAME"),
			{Name: "print", Help: "print every array in brief; --print=NAME prints one in full", Set: func(name string) error {
				j.prints = append(j.prints, name)
				return nil
			}},
			repeated("expect", "NAME=ARRAY", &j.expects, "fail unless the array ends up so, and show the worst mismatch"),
			number("rtol", &j.tolerance.Relative, "the relative tolerance for floats (0.001)"),
			number("atol", &j.tolerance.Absolute, "the absolute tolerance for floats (0.00001)"),
		}},
	}}
}

func number(name string, target *float64, help string) cli.Flag {
	return cli.Flag{Name: name, Arg: "X", Help: help, Set: func(value string) (err error) {
		if *target, err = strconv.ParseFloat(value, 64); err != nil || !(*target >= 0) {
			return fmt.Errorf("'%s' is not a number of 0 or more", value)
		}
		return nil
	}}
}

func parseGrid(value string) (grid []int64, err error) {
	for extent := range strings.SplitSeq(value, ",") {
		n, err := strconv.ParseInt(strings.TrimSpace(extent), 10, 64)
		if err != nil || n < 1 || len(grid) == 3 {
			return nil, fmt.Errorf("'%s' is not one to three positive integers, as in 8,2", value)
		}
		grid = append(grid, n)
	}
	return grid, nil
}

func (j *job) setScratchpad(value string) (err error) {
	if value == "unlimited" {
		j.options.ScratchpadLimit = -1
	} else if j.options.ScratchpadLimit, err = strconv.ParseInt(value, 10, 64); err != nil || j.options.ScratchpadLimit < 1 {
		return fmt.Errorf("'%s' is not a positive integer or 'unlimited'", value)
	}
	return nil
}
