package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"
)

// passesSection names the table of single passes.
const passesSection = "passes"

// A stage is an input, and the passes that have work to do on it.
type stage struct {
	name   string
	source *program
	// after are the flags that make the input from the source. Only Strata has the passes in own.
	after, shared, own string
}

const (
	bufferize = "one-shot-bufferize=bufferize-function-boundaries"
	onBuffers = bufferize + " convert-linalg-to-loops"
	launches  = "scf-forall-to-parallel gpu-map-parallel-loops convert-parallel-loops-to-gpu"
)

var stages = []stage{
	{"scalars", &scalars, "", "canonicalize cse sccp strip-debuginfo arith-expand convert-arith-to-llvm convert-math-to-llvm " +
		"convert-index-to-llvm convert-ub-to-llvm convert-func-to-llvm convert-to-llvm " +
		"convert-math-to-spirv convert-index-to-spirv convert-ub-to-spirv", "convert-math-to-libc"},
	{"expanded", &scalars, "arith-expand", "convert-arith-to-spirv", ""},
	{"calls", &calls, "", "inline sccp convert-func-to-llvm convert-func-to-spirv", ""},
	{"inlined", &calls, "sccp canonicalize", "symbol-dce", ""},
	{"loops", &loops, "", "loop-invariant-code-motion sccp scf-for-loop-peeling scf-for-loop-canonicalization scf-for-to-while " +
		"convert-scf-to-cf", "scf-for-strip-mine=size=4"},
	{"shader", &shader, "", "map-memref-spirv-storage-class", ""},
	{"storage", &shader, "map-memref-spirv-storage-class", "convert-memref-to-spirv convert-scf-to-spirv convert-vector-to-spirv", ""},
	{"branches", &shader, "convert-scf-to-cf", "convert-cf-to-spirv", ""},
	{"blocks", &loops, "lower-affine convert-scf-to-cf", "sccp convert-cf-to-llvm convert-to-llvm", ""},
	{"casts", &loops, "lower-affine convert-scf-to-cf convert-arith-to-llvm finalize-memref-to-llvm convert-func-to-llvm convert-cf-to-llvm",
		"reconcile-unrealized-casts", ""},
	{"foralls", &foralls, "", "scf-forall-to-for scf-forall-to-parallel", ""},
	{"grids", &foralls, "scf-forall-to-parallel", "gpu-map-parallel-loops", "gpu-tile-parallel-loops"},
	{"mapped", &foralls, "scf-forall-to-parallel gpu-map-parallel-loops", "convert-parallel-loops-to-gpu", ""},
	{"launches", &foralls, launches, "gpu-launch-sink-index-computations gpu-kernel-outlining", ""},
	{"outlined", &foralls, launches + " lower-affine gpu-kernel-outlining", "convert-gpu-to-nvvm nvvm-attach-target", ""},
	{"shaders", &foralls, "scf-forall-to-parallel gpu-lower-to-vulkan", "spirv-canonicalize-gl spirv-update-vce", ""},
	{"parallel", &layers, bufferize + " convert-linalg-to-parallel-loops canonicalize cse",
		"scf-parallel-loop-fusion scf-parallel-loop-tiling=parallel-loop-tile-sizes=4,4 scf-parallel-for-to-nested-fors", ""},
	{"nests", &nests, "", "affine-loop-tile affine-loop-unroll affine-loop-fusion affine-loop-invariant-code-motion affine-parallelize " +
		"affine-scalrep affine-loop-normalize affine-loop-coalescing lower-affine", "affine-for-tile=sizes=4,4 affine-for-strip-mine=size=4"},
	{"unrolled", &unrolled, "", "affine-loop-tile affine-loop-unroll affine-loop-invariant-code-motion affine-parallelize affine-scalrep", ""},
	{"elementwise", &elementwise, "", "convert-elementwise-to-linalg", ""},
	{"generics", &elementwise, "convert-elementwise-to-linalg", "linalg-fuse-elementwise-ops " + bufferize, ""},
	{"layers", &layers, "", "linalg-generalize-named-ops empty-tensor-to-alloc-tensor " + bufferize, "linalg-tile=tile-sizes=4,4 cpu-lower-to-llvm"},
	{"buffers", &layers, bufferize, "convert-linalg-to-loops convert-linalg-to-affine-loops convert-linalg-to-parallel-loops",
		"convert-matmul-to-cblas gpu-lower-to-nvvm=chip=sm_90"},
	{"allocations", &layers, onBuffers, "ownership-based-buffer-deallocation buffer-deallocation-pipeline", ""},
	{"deallocs", &layers, onBuffers + " ownership-based-buffer-deallocation",
		"buffer-deallocation-simplification bufferization-lower-deallocations convert-bufferization-to-memref", ""},
	{"views", &views, "", "expand-strided-metadata fold-memref-alias-ops expand-realloc memref-expand", ""},
	{"memrefs", &views, "expand-realloc expand-strided-metadata", "finalize-memref-to-llvm", ""},
	{"vectors", &vectors, "", "lower-vector-mask lower-vector-multi-reduction", "lower-vector lower-vector-outer-dims"},
	{"transfers", &vectors, "lower-vector-mask", "convert-vector-to-scf convert-vector-to-llvm", ""},
	{"quantized", &quantized, "", "lower-quant-ops strip-func-quant-types", ""},
	{"kernel", &kernel, "", "", "triton-combine triton-reorder-broadcast triton-rewrite-pointers spyre-ttir-to-ktir"},
	{"ktir", &kernel, "spyre-ttir-to-ktir", "", "ktir-check-legality unshare-access-tiles unalias-linalg-outs"},
}

// unitsPerFunction is the length of each of many functions.
const unitsPerFunction = 2

// A passTrial is one pass on one shape of input.
type passTrial struct {
	pass, input         string
	small, strata, mlir cost
}

// speedup is 0 for a pass that MLIR lacks.
func (t passTrial) speedup() float64 { return t.strata.speedupOver(t.mlir) }

func (t passTrial) growth() float64 { return float64(t.strata.cpu) / float64(t.small.cpu) }

// maxGrowth is about tenfold.
const maxGrowth = 15

func (t passTrial) isMet() bool {
	return t.growth() <= maxGrowth && t.strata.peakKiB <= maxGrowth*t.small.peakKiB &&
		(t.speedup() == 0 || t.speedup() >= 2 && t.strata.peakKiB <= t.mlir.peakKiB)
}

func (t passTrial) String() string {
	comparison := "\t\t\t\t"
	if t.speedup() > 0 {
		comparison = fmt.Sprintf("%v\t%.1fx\t%.1fx", t.mlir, t.speedup(), float64(t.mlir.cpu)/float64(t.strata.cpu))
	}
	return fmt.Sprintf("%s\t%s\t%v\t%s\t%.0fx\t%s", t.pass, t.input, t.strata, comparison, t.growth(), outcome(t.isMet()))
}

// measure takes the commands for small, strata and, if it has the pass, mlir. One round is noisy, so after a miss it
// takes the medians of five.
func (t *passTrial) measure(commands [][]string) error {
	var runs [3][]cost
	for round := 0; round < 5 && (round != 1 || !t.isMet()); round++ {
		for i, command := range commands {
			c, err := timeCommand(command)
			if err != nil {
				return err
			}
			runs[i] = append(runs[i], c)
			*[...]*cost{&t.small, &t.strata, &t.mlir}[i] = medianCost(runs[i])
		}
	}
	return nil
}

// benchPasses times the passes whose name, followed by that of the input, matches a pattern. The goal is twice MLIR's
// speed in no more memory, and a cost that grows with the input and no faster.
func (s *setup) benchPasses(pattern string) error {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return err
	}
	var trials []passTrial
	var failures []error
	for _, st := range stages {
		for _, shape := range []string{"many", "long"} {
			done, err := s.timeStage(st, shape, wanted)
			trials, failures = append(trials, done...), append(failures, err)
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

func (s *setup) timeStage(st stage, shape string, wanted *regexp.Regexp) (trials []passTrial, err error) {
	var small, large string
	var failures []error
	shared := strings.Fields(st.shared)
	for i, flag := range append(shared, strings.Fields(st.own)...) {
		t := passTrial{input: st.name + ", " + shape}
		if t.pass, _, _ = strings.Cut(flag, "="); !wanted.MatchString(t.pass + " " + t.input) {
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
		commands := [][]string{{s.opt, small, "--" + flag}, {s.opt, large, "--" + flag}}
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

// mlirFlag anchors the one pass that mlir-opt does not nest by itself.
func mlirFlag(flag string) string {
	if flag == "affine-loop-unroll" {
		return "--pass-pipeline=builtin.module(func.func(" + flag + "))"
	}
	return "--" + flag
}

// stageInput writes so many units, as many short functions or as one long one.
func (s *setup) stageInput(st stage, shape string, units int) (path string, err error) {
	write := st.source.write(1, units)
	if shape == "many" {
		write = st.source.write(units/unitsPerFunction, unitsPerFunction)
	}
	if path, err = s.generate(fmt.Sprintf("%s-%s-%d.mlir", st.name, shape, units), write); err != nil || st.after == "" {
		return path, err
	}
	command := []string{s.opt, path, "-o", path}
	for flag := range strings.FieldsSeq(st.after) {
		command = append(command, "--"+flag)
	}
	_, err = timeCommand(command)
	return path, err
}
