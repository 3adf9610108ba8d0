package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/strata-compiler/strata/internal/fileio"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
)

// modesSection names the table of run's modes.
const modesSection = "modes"

// A mode is a command line of run, and the shell command with which MLIR does the same, if it can.
type mode struct {
	work  string
	flags []string
	mlir  string
}

// benchModes times the whole command in each mode, with its files.
func (s *setup) benchModes() error {
	modes, err := s.kernelModes()
	for _, size := range [...]int{8, 256} {
		plain, plainErr := s.plainModes(size)
		modes, err = append(modes, plain...), errors.Join(err, plainErr)
	}
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nMode\tWall\tCPU\tMemory\tMLIR 22\tCPU\tMemory\tSpeed-up")
	for _, m := range modes {
		commands := [][]string{append([]string{s.run}, m.flags...)}
		if m.mlir != "" {
			commands = append(commands, []string{"sh", "-c", m.mlir})
		}
		costs, err := alternate(5, commands...)
		if err != nil {
			return err
		}
		if fmt.Fprintf(table, "%s\t%v\t", m.work, costs[0]); m.mlir != "" {
			fmt.Fprintf(table, "%v\t%.2fx\n", costs[1], costs[0].speedupOver(costs[1]))
		} else {
			fmt.Fprintln(table, "\t\t\t")
		}
	}
	return table.Flush()
}

func (s *setup) kernelModes() ([]mode, error) {
	grid := fmt.Sprint("grid=", rowCores)
	ttir, err := s.generate("kernel.ttir", rowKernel("f32", softmaxBody()))
	ktir, x, out := filepath.Join(s.dir, "kernel.ktir"), filepath.Join(s.dir, "x.npy"), filepath.Join(s.dir, "out")
	err = errors.Join(err, fileio.Write(x, interp.Random(ir.F32, []int64{rowCount, rowLength}, 1, -1, 1).WriteNPY))
	_, compileErr := timeCommand([]string{s.opt, ttir, "--spyre-ttir-to-ktir=" + grid, "-o", ktir})
	on := func(work string, flags ...string) mode {
		arrays := []string{"--arg=" + x, "--arg=zeros:1xf32", fmt.Sprintf("--arg=zeros:%dx%dxf32", rowCount, rowLength)}
		return mode{work: "Softmax, " + work, flags: slices.Concat(arrays, flags)}
	}
	return []mode{
		on("TTIR", ttir, "--"+grid),
		on("KTIR", ktir),
		on("--output-dir", ktir, "--output-dir="+out),
		on("--expect", ktir, "--expect=2="+filepath.Join(out, "arg2.npy")),
		on("--latency", ktir, "--latency=html"),
		on("--check-races", ktir, "--check-races"),
		on("checking each pass", ttir, "--spyre-ttir-to-ktir="+grid),
	}, errors.Join(err, compileErr)
}

func (s *setup) plainModes(size int) ([]mode, error) {
	path, err := s.generate(fmt.Sprint("loops", size, ".mlir"), func(w io.Writer) {
		_, _ = io.WriteString(w, strings.ReplaceAll(scalarMatmul, "SIZE", fmt.Sprint(size)))
	})
	quoted := func(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }
	mlir := fmt.Sprintf("%s %s --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts | %s",
		quoted(s.mlirOpt), quoted(path), quoted(s.mlirRunner))
	work := fmt.Sprintf("Scalar loops, %dx%[1]dx%[1]d", size)
	return []mode{{work, []string{path}, mlir}, {work + ", --native", []string{path, "--native"}, mlir}}, err
}

const scalarMatmul = `func.func @main() -> f32 {
  %a = memref.alloc() : memref<SIZExSIZExf32>
  %c = memref.alloc() : memref<SIZExSIZExf32>
  affine.for %i = 0 to SIZE {
    affine.for %j = 0 to SIZE {
      %whole = arith.index_cast %j : index to i32
      %x = arith.sitofp %whole : i32 to f32
      affine.store %x, %a[%i, %j] : memref<SIZExSIZExf32>
      affine.store %x, %c[%i, %j] : memref<SIZExSIZExf32>
    }
  }
  affine.for %i = 0 to SIZE {
    affine.for %j = 0 to SIZE {
      affine.for %k = 0 to SIZE {
        %x = affine.load %a[%i, %k] : memref<SIZExSIZExf32>
        %y = affine.load %a[%k, %j] : memref<SIZExSIZExf32>
        %sum = affine.load %c[%i, %j] : memref<SIZExSIZExf32>
        %product = arith.mulf %x, %y : f32
        %next = arith.addf %sum, %product : f32
        affine.store %next, %c[%i, %j] : memref<SIZExSIZExf32>
      }
    }
  }
  %result = affine.load %c[3, 5] : memref<SIZExSIZExf32>
  return %result : f32
}
`
