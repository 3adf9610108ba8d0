// Bench times Strata's tools beside MLIR 22's, and run beside NumPy and gonum, on inputs that it generates.
// Run it from the repository's root:
//
//	go run ./bench [--only small,large,passes,run,modes,cycles] [--kernels DIR | --module FILE] [--ktir DIR] [--cases DIR]
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
)

// A row is one comparison.
type row struct {
	name, work string
	// prepare writes the inputs, and returns the two command lines.
	prepare func(*setup) (strata, mlir []string, err error)
	repeats int
	// speedup is the goal for wall time. Peak memory must be no more than MLIR's too.
	speedup float64
}

func rows() []row {
	return []row{
		{"small", "20 lines, --canonicalize --cse", sameFlags(writeSmall, "--canonicalize", "--cse"), 100, 10},
		{"small-llvm", "20 lines, to LLVM IR", translating(writeSmallLLVM, "--mlir-to-llvmir"), 100, 10},
		{"large", "400,000 ops: read, verify, print", sameFlags(writeLarge), 5, 5},
		{"simplify", "400,000 ops: --canonicalize --cse", sameFlags(writeLarge, "--canonicalize", "--cse"), 5, 5},
		{"block", "One block of 400,000 ops, likewise", sameFlags(writeOneBlock, "--canonicalize", "--cse"), 5, 3},
		{"nests", "200 nests, 200 deep, likewise", sameFlags(writeNests, "--canonicalize", "--cse"), 5, 5},
		{"blocks", "60,000 blocks in one function, likewise", sameFlags(writeBlocks, "--canonicalize", "--cse"), 5, 5},
		{"switch", "A switch of 50,000 cases, likewise", sameFlags(writeSwitch, "--canonicalize", "--cse"), 5, 5},
		{"uses", "Values with 10,000 uses, likewise", sameFlags(writeUses, "--canonicalize", "--cse"), 5, 5},
		{"symbols", "50,000 symbols: read, verify, print", sameFlags(writeSymbols), 5, 5},
		{"declarations", "100,000 declarations, likewise", sameFlags(writeDeclarations), 5, 5},
		{"modules", "80,000 nested modules, likewise", sameFlags(writeModules), 5, 5},
		{"strings", "30,000 strings with escapes, likewise", sameFlags(writeStrings), 5, 5},
		{"unregistered", "200,000 unregistered ops, likewise", sameFlags(writeUnregistered, "--allow-unregistered-dialect"), 5, 5},
		{"generic", "400,000 ops in the generic form, likewise", prepareGeneric, 5, 5},
		{"elements", "2 million constant elements, likewise", sameFlags(writeElements), 5, 5},
		{"weights", "20 MB of weights in hexadecimal, likewise", sameFlags(writeWeights), 5, 5},
		{"distinct", "200,000 different types and maps, likewise", sameFlags(writeDistinct), 5, 5},
		{"dictionary", "A dictionary of 200,000 entries, likewise", sameFlags(writeDictionary), 5, 5},
		{"locations", "300,000 locations, likewise", sameFlags(writeLocations, "--mlir-print-debuginfo"), 5, 5},
		{"debuginfo", "400,000 ops, printed with their locations", sameFlags(writeLarge, "--mlir-print-debuginfo"), 5, 5},
		{"variables", "60,000 variables with debug information, likewise", sameFlags(writeDebugInfo, "--mlir-print-debuginfo"), 5, 5},
		{"library", "400,000 ops through the Go API: read, verify, print", throughLibrary(writeLarge), 5, 5},
		{"library-simplify", "The same, with canonicalize and cse", throughLibrary(writeLarge, "canonicalize", "cse"), 5, 5},
		{"serialize", "200,000 instructions to SPIR-V", translating(writeSPIRV, "--no-implicit-module", "--serialize-spirv"), 5, 4},
		{"deserialize", "200,000 instructions from SPIR-V", prepareDeserialize, 5, 4},
		{"spirv-data", "500,000 constant elements to SPIR-V", translating(writeSPIRVData, "--no-implicit-module", "--serialize-spirv"), 5, 4},
		{"bufferize", "1,000 functions: tensors to loops on buffers", sameFlags(writeTensors,
			"--one-shot-bufferize=bufferize-function-boundaries", "--convert-linalg-to-loops"), 5, 5},
		{"cpu", "1,000 functions: tensors to the llvm dialect", prepareCPU, 5, 5},
		{"llvmir", "200,000 ops to LLVM IR", prepareLLVMIR, 5, 4},
		{"llvm-data", "A million constant elements to LLVM IR", translating(writeLLVMData, "--mlir-to-llvmir"), 5, 4},
		{"kernels", "2,000 kernels: compile; MLIR only reads and prints", prepareKernels, 5, 1},
	}
}

// A setup is where the tools and the inputs are.
type setup struct {
	dir, opt, mlirOpt string
	kernels, module   string
	run, python, ktir string
	scale             int

	translate, mlirTranslate string
	library, mlirRunner      string
}

// sameFlags compares opt and mlir-opt on one input.
func sameFlags(write generator, flags ...string) func(*setup) ([]string, []string, error) {
	return func(s *setup) (strata, mlir []string, err error) {
		path, err := s.generate("input.mlir", write)
		return append([]string{s.opt, path}, flags...), append([]string{s.mlirOpt, path}, flags...), err
	}
}

// throughLibrary compares a program that calls the Go API with mlir-opt.
func throughLibrary(write generator, passes ...string) func(*setup) ([]string, []string, error) {
	return func(s *setup) (strata, mlir []string, err error) {
		path, err := s.generate("input.mlir", write)
		strata, mlir = []string{s.library, path}, []string{s.mlirOpt, path}
		if len(passes) > 0 {
			strata = append(strata, strings.Join(passes, ","))
		}
		for _, name := range passes {
			mlir = append(mlir, "--"+name)
		}
		return strata, mlir, err
	}
}

// translating compares translate and mlir-translate on one input.
func translating(write generator, flags ...string) func(*setup) ([]string, []string, error) {
	return func(s *setup) (strata, mlir []string, err error) {
		path, err := s.generate("input.mlir", write)
		return append([]string{s.translate, path}, flags...), append([]string{s.mlirTranslate, path}, flags...), err
	}
}

func prepareGeneric(s *setup) (strata, mlir []string, err error) {
	if strata, mlir, err = sameFlags(writeLarge, "--mlir-print-op-generic")(s); err == nil {
		_, err = timeCommand(slices.Concat(strata, []string{"-o", strata[1]}))
	}
	return strata, mlir, err
}

func prepareDeserialize(s *setup) (strata, mlir []string, err error) {
	binary := filepath.Join(s.dir, "input.spv")
	serialize, _, err := translating(writeSPIRV, "--no-implicit-module", "--serialize-spirv", "-o", binary)(s)
	if err == nil {
		_, err = timeCommand(serialize)
	}
	return []string{s.translate, binary, "--deserialize-spirv"}, []string{s.mlirTranslate, binary, "--deserialize-spirv"}, err
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run() error {
	var s setup
	only := flag.String("only", "", "the rows to run, separated by commas")
	keep := flag.String("keep", "", "leave the tools and inputs in this `folder`")
	flag.StringVar(&s.mlirOpt, "mlir-opt", "mlir-opt-22", "MLIR 22's `tool`")
	flag.StringVar(&s.mlirTranslate, "mlir-translate", "mlir-translate-22", "MLIR 22's `tool`")
	flag.StringVar(&s.mlirRunner, "mlir-runner", "mlir-runner-22", "MLIR 22's `tool`")
	flag.StringVar(&s.kernels, "kernels", "examples", "the `folder` whose .ttir files are copied for the row 'kernels'")
	flag.StringVar(&s.module, "module", "", "a TTIR `file` to use instead of those copies")
	flag.StringVar(&s.python, "python", "/usr/bin/python3", "a Python `interpreter` that has NumPy")
	flag.StringVar(&s.ktir, "ktir", "", "the `folder` examples/triton-ktir of ktir-cpu, whose programs the row 'run' then times too")
	cases := flag.String("cases", "", "a `folder` of kernels, each with case.json, kernel.ttir and reference.ktir, for the row 'cycles'")
	passes := flag.String("passes", "", "a `pattern` that chooses among the passes and inputs of the row 'passes'")
	flag.IntVar(&s.scale, "scale", 1, "a `factor` for the sizes of those inputs")
	flag.Parse()

	chosen, err := choose(*only)
	if err != nil {
		return err
	}
	wanted := func(section string) bool { return *only == "" || slices.Contains(strings.Split(*only, ","), section) }
	if wanted(cyclesSection) && (*only != "" || *cases != "") {
		if err := benchCycles(*cases); err != nil || *only == cyclesSection {
			return err
		}
	}
	if s.dir = *keep; s.dir == "" {
		if s.dir, err = os.MkdirTemp("", "strata-bench-"); err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(s.dir) }()
	}
	if err := s.build(); err != nil {
		return err
	}
	if len(chosen) > 0 {
		err = s.benchOpt(chosen)
	}
	if wanted(passesSection) {
		err = errors.Join(err, s.benchPasses(*passes))
	}
	if wanted(runSection) {
		err = errors.Join(err, s.benchRun())
	}
	if wanted(modesSection) {
		err = errors.Join(err, s.benchModes())
	}
	return err
}

func (s *setup) benchOpt(chosen []row) (err error) {
	if s.mlirOpt, err = exec.LookPath(s.mlirOpt); err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Work\tTool\tWall\tCPU\tMemory\tSpeed-up\tGoal")
	var failures []error
	for _, r := range chosen {
		strata, mlir, err := r.measure(s)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", r.name, err))
			continue
		}
		fmt.Fprintf(table, "%s\tStrata\t%v\t%.1fx\t%s\n", r.work, strata, strata.speedupOver(mlir), r.verdict(strata, mlir))
		fmt.Fprintf(table, "\tMLIR 22\t%v\t\t\n", mlir)
	}
	return errors.Join(append(failures, table.Flush())...)
}

func choose(only string) (chosen []row, err error) {
	all := rows()
	if only == "" {
		return all, nil
	}
	var names []string
	for _, r := range all {
		names = append(names, r.name)
	}
	names = append(names, passesSection, runSection, modesSection, cyclesSection)
	for name := range strings.SplitSeq(only, ",") {
		i := slices.Index(names, name)
		if i < 0 {
			return nil, fmt.Errorf("no row '%s'; the rows are %s", name, strings.Join(names, ", "))
		}
		if i < len(all) {
			chosen = append(chosen, all[i])
		}
	}
	return chosen, nil
}

// build installs the tools as a release does: static, and copied into place. Linux maps a copy in larger pieces than the
// file that the linker has just written, which is worth a seventh of the start-up.
func (s *setup) build() error {
	bin := filepath.Join(s.dir, "bin") + string(filepath.Separator)
	s.opt, s.translate, s.run, s.library = bin+"opt", bin+"translate", bin+"run", bin+"library"
	linked := filepath.Join(s.dir, "linked") + string(filepath.Separator)
	build := exec.Command("go", "build", "-o", linked, "./tools/opt", "./tools/run", "./tools/translate", "./bench/library")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	if err := errors.Join(build.Run(), os.RemoveAll(bin)); err != nil {
		return err
	}
	return os.CopyFS(bin, os.DirFS(linked))
}

func (r row) verdict(strata, mlir cost) string {
	return fmt.Sprintf("%gx: %s; no more memory: %s", r.speedup, outcome(strata.speedupOver(mlir) >= r.speedup), outcome(strata.peakKiB <= mlir.peakKiB))
}

func outcome(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}
