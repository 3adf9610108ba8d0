package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/strata-compiler/strata/internal/fileio"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/tools/driver/input"
	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/gonum"
)

// runSection names the tables of the interpreter's speed.
const runSection = "run"

const runRepeats = 15

// A race is a kernel of three arrays, x, y and out, and a baseline that computes the same.
type race struct {
	work     string
	kernel   generator
	elem     ir.Type
	shape    []int64
	grid     int64
	baseline string
	// rival returns the baseline's best time and its result, given x and y.
	rival func(s *setup, x, y *interp.Array) (time.Duration, *interp.Array, error)
	// slack is how many times the baseline's time the goal allows.
	slack float64
}

func races() []race {
	rowwise := func(work string, elem ir.Type, body, formula string) race {
		return race{work, rowKernel(ir.Text(elem), body), elem, []int64{rowCount, rowLength}, rowCores, "NumPy", numpy(formula), 2}
	}
	return []race{
		rowwise("add, 4096x1024 f32", ir.F32, addBody, "x + y"),
		rowwise("add, 4096x1024 f16", ir.F16, addBody, "x + y"),
		rowwise("x * y + x * x, f32", ir.F32, polynomialBody, "x * y + x * x"),
		rowwise("exp, f32", ir.F32, expBody, "np.exp(x)"),
		rowwise("row sums, f32", ir.F32, reduceBody("addf"), "x.sum(1)"),
		rowwise("row maxima, f32", ir.F32, reduceBody("maxnumf"), "x.max(1)"),
		rowwise("softmax, f32", ir.F32, softmaxBody(), "(e := np.exp(x - x.max(1, keepdims=True))) / e.sum(1, keepdims=True)"),
		{"matmul, 512x512x512 f32", writeMatmul, ir.F32, []int64{matrixSize, matrixSize}, matrixSize / 64, "gonum", sgemm, 1.5},
	}
}

// benchRun times only the computing, since starting Python would take longer than any of these.
func (s *setup) benchRun() error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nWork\tTTIR\tKTIR\tKTIR, one thread\tBaseline\t\tRatio\tGoal")
	var failures []error
	for _, r := range races() {
		if err := r.measure(s, table); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", r.work, err))
		}
	}
	failures = append(failures, table.Flush())
	if s.ktir != "" {
		failures = append(failures, s.benchExamples())
	}
	return errors.Join(failures...)
}

func (r race) measure(s *setup, table io.Writer) error {
	x, y := interp.Random(r.elem, r.shape, 1, -1, 1), interp.Random(r.elem, r.shape, 2, -1, 1)
	baseline, want, err := r.rival(s, x, y)
	if err != nil {
		return err
	}
	ttir, err := s.generate("kernel.ttir", r.kernel)
	if err != nil {
		return err
	}
	ktir := filepath.Join(s.dir, "kernel.ktir")
	if _, err := timeCommand([]string{s.opt, ttir, fmt.Sprint("--spyre-ttir-to-ktir=grid=", r.grid), "-o", ktir}); err != nil {
		return err
	}
	var times [3]time.Duration
	for i, path := range [...]string{ttir, ktir, ktir} {
		program, err := loadProgram(path)
		if err != nil {
			return err
		}
		if i == len(times)-1 {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		}
		out := interp.Zeros(r.elem, want.Shape...)
		times[i] = best(func() { _, err = program.Run(interp.Options{Grid: []int64{r.grid}}, x, y, out) })
		if err = errors.Join(err, interp.Compare(out, want, interp.Tolerance{Relative: 1e-3, Absolute: 1e-4})); err != nil {
			return err
		}
	}
	ratio := float64(max(times[0], times[1])) / float64(baseline)
	_, err = fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%.2fx\twithin %gx: %s\n", r.work,
		millis(times[0]), millis(times[1]), millis(times[2]), r.baseline, millis(baseline), ratio, r.slack, outcome(ratio <= r.slack))
	return err
}

func millis(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1e3) }

func best(work func()) time.Duration {
	least := time.Hour
	for range runRepeats {
		start := time.Now()
		work()
		least = min(least, time.Since(start))
	}
	return least
}

func loadProgram(path string) (*interp.Program, error) {
	module, err := input.Load(path, asm.Config{Dialects: passes.Dialects})
	if err != nil {
		return nil, err
	}
	return interp.Load(module, "")
}

const numpyScript = `import sys, timeit, numpy as np
x, y = np.load(sys.argv[1]), np.load(sys.argv[2])
f = lambda: %s
np.save(sys.argv[3], f())
print(min(timeit.repeat(f, number=1, repeat=%d)))
`

func numpy(formula string) func(*setup, *interp.Array, *interp.Array) (time.Duration, *interp.Array, error) {
	return func(s *setup, x, y *interp.Array) (time.Duration, *interp.Array, error) {
		xPath, yPath, outPath := filepath.Join(s.dir, "x.npy"), filepath.Join(s.dir, "y.npy"), filepath.Join(s.dir, "out.npy")
		if err := errors.Join(fileio.Write(xPath, x.WriteNPY), fileio.Write(yPath, y.WriteNPY)); err != nil {
			return 0, nil, err
		}
		command := exec.Command(s.python, "-c", fmt.Sprintf(numpyScript, formula, runRepeats), xPath, yPath, outPath)
		command.Stderr = os.Stderr
		text, err := command.Output()
		if err != nil {
			return 0, nil, fmt.Errorf("%s: %w", s.python, err)
		}
		seconds, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
		out, readErr := interp.ReadArray(outPath)
		return time.Duration(seconds * float64(time.Second)), out, errors.Join(err, readErr)
	}
}

func sgemm(_ *setup, x, y *interp.Array) (time.Duration, *interp.Array, error) {
	singles := func(a *interp.Array) (items []float32) {
		for _, item := range a.Floats() {
			items = append(items, float32(item))
		}
		return items
	}
	const n = matrixSize
	a, b, c := singles(x), singles(y), make([]float32, n*n)
	took := best(func() { gonum.Implementation{}.Sgemm(blas.NoTrans, blas.NoTrans, n, n, n, 1, a, n, b, n, 0, c, n) })
	return took, interp.Generate(ir.F32, x.Shape, func(i int) float64 { return float64(c[i]) }), nil
}

// benchExamples times the whole command on four of ktir-cpu's programs, for each of which that needs 4 to 5 s of CPU.
func (s *setup) benchExamples() error {
	const goal = 400 * time.Millisecond
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nProgram\tWall\tCPU\tGoal")
	for _, example := range [...]struct{ name, numbers string }{
		{"softmax_fwd_ktir", "4096"},
		{"layernorm_fwd_ktir", "8192 1e-5 1024"},
		{"matmul_fwd_ktir", "2048 32 512 128"},
		{"paged_attention", "0 0 8 120 0.088"},
	} {
		command, err := s.exampleCommand(filepath.Join(s.ktir, example.name+".mlir"), strings.Fields(example.numbers))
		if err != nil {
			return err
		}
		costs, err := alternate(5, command)
		if err != nil {
			return err
		}
		took := costs[0]
		fmt.Fprintf(table, "%s\t%s\t%s\t%s of CPU: %s\n", example.name, millis(took.wall), millis(took.cpu), millis(goal), outcome(took.cpu <= goal))
	}
	return table.Flush()
}

// exampleCommand writes a file for each of a program's arrays, which come before its numbers.
func (s *setup) exampleCommand(path string, numbers []string) ([]string, error) {
	program, err := loadProgram(path)
	if err != nil {
		return nil, err
	}
	command := []string{s.run, path}
	for i, param := range program.Params {
		if param.Shape == nil {
			break
		}
		file := filepath.Join(s.dir, fmt.Sprint("arg", i, ".npy"))
		low := 0.0 // An integer is an index, which stays 0.
		if ir.IsFloat(param.Elem) {
			low = -1
		}
		if err := fileio.Write(file, interp.Random(param.Elem, param.Shape, uint64(i), low, 1).WriteNPY); err != nil {
			return nil, err
		}
		command = append(command, "--arg="+file)
	}
	for _, number := range numbers {
		command = append(command, "--arg="+number)
	}
	return command, nil
}
