// Package gputonvvm lowers the code in a gpu.module to the nvvm and llvm dialects.
package gputonvvm

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/strata-compiler/strata/conversions/arithtollvm"
	"github.com/strata-compiler/strata/conversions/cftollvm"
	"github.com/strata-compiler/strata/conversions/functollvm"
	"github.com/strata-compiler/strata/conversions/indextollvm"
	"github.com/strata-compiler/strata/conversions/memreftollvm"
	"github.com/strata-compiler/strata/conversions/ubtollvm"
	"github.com/strata-compiler/strata/conversions/vectortollvm"
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// Options are those of convert-gpu-to-nvvm.
type Options struct {
	IndexBitwidth int      `opt:"index-bitwidth" help:"bits in an index; 0 for 64"`
	HasRedux      bool     `opt:"has-redux" help:"the chip has redux.sync, as from sm_80"`
	BarePointers  bool     `opt:"use-bare-ptr-memref-call-conv" help:"pass each memref as one pointer, which needs static shapes and layouts"`
	Dialects      []string `opt:"allowed-dialects" help:"lower only these dialects besides gpu and math"`
	Rollback      bool     `opt:"allow-pattern-rollback" help:"accepted for MLIR's sake; no pattern is ever rolled back"`
}

// Pass is convert-gpu-to-nvvm.
var Pass = pass.Def[Options]{
	Name:     "convert-gpu-to-nvvm",
	Doc:      "Lowers what each gpu.module holds to the nvvm and llvm dialects.",
	On:       pass.OpNamed("gpu.module"),
	Defaults: Options{Rollback: true},
	Validate: Options.Validate,
	Run:      run,
}

type lowering struct {
	dialect  string
	patterns func(*llvmtypes.Converter) []convert.Pattern
}

// others leaves out math's own lowering, since the back end has no instruction for most of LLVM's intrinsics.
var others = []lowering{
	{"arith", arithtollvm.Patterns},
	{"cf", cftollvm.BranchPatterns},
	{"func", functollvm.Patterns},
	{"index", indextollvm.Patterns},
	{"math", nil},
	{"memref", memreftollvm.Patterns},
	{"nvvm", nil},
	{"ub", ubtollvm.Patterns},
	{"vector", vectortollvm.Patterns},
}

// Validate refuses a width that no integer has, and a dialect that has no lowering.
func (opts Options) Validate() error {
	for _, name := range opts.Dialects {
		if !slices.ContainsFunc(others, func(l lowering) bool { return l.dialect == name }) {
			return fmt.Errorf("there is no conversion from the dialect '%s' to the llvm dialect", name)
		}
	}
	return llvmtypes.IndexOptions{IndexBitwidth: opts.IndexBitwidth}.Validate()
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	plain := root.Attrs() == nil
	for op := range (gpu.ModuleOp{Op: root}).Body().Ops() {
		if plain = plain && ir.Is[gpu.FuncOp](op); ir.Is[funcs.FuncOp](op) {
			op.SetAttr(functollvm.CInterfaceAttr, ir.Unit)
		}
	}
	rewrite.Greedy(root, &expansions, rewrite.Config{})
	if !plain {
		return opts.Lower(root, opts.otherPatterns)
	}
	// Outlining makes a module for each kernel, and to index the patterns takes as long as to apply them. Modules that
	// hold only kernels have nothing for a conversion to depend on, so they take turns with one.
	idle := pass.Shared(ctx, func() *sync.Pool { return new(sync.Pool) })
	c, _ := idle.Get().(*conversion)
	if c == nil || c.host != root.Parent() {
		c = opts.newConversion(root, opts.otherPatterns)
	}
	defer idle.Put(c)
	return c.apply(root)
}

func (opts Options) otherPatterns(c *llvmtypes.Converter) (patterns []convert.Pattern) {
	for _, l := range others {
		if l.patterns != nil && (len(opts.Dialects) == 0 || slices.Contains(opts.Dialects, l.dialect)) {
			patterns = append(patterns, l.patterns(c)...)
		}
	}
	return patterns
}

// Lower converts a gpu.module with [Options.Patterns], and then with those for other dialects.
func (opts Options) Lower(module *ir.Op, more func(*llvmtypes.Converter) []convert.Pattern) error {
	return opts.newConversion(module, more).apply(module)
}

type conversion struct {
	*convert.Conversion
	types *llvmtypes.Converter
	added *module
	// host is the op around the module, which gives the data layout.
	host *ir.Op
}

func (opts Options) newConversion(root *ir.Op, more func(*llvmtypes.Converter) []convert.Pattern) *conversion {
	c, added := opts.Converter(root), new(module)
	config := c.Config(append(opts.patterns(c, added), more(c)...))
	target := &config.Target
	target.Legal, target.Illegal = append(target.Legal, nvvm.Dialect{}), []ir.Dialect{gpu.Dialect{}}
	target.LegalOps = append(target.LegalOps, &gpu.ModuleKind, &gpu.YieldKind)
	target.IllegalOps = []*ir.OpKind{&funcs.FuncKind, &cf.AssertKind}
	return &conversion{convert.New(config), c, added, root.Parent()}
}

func (c *conversion) apply(root *ir.Op) error {
	c.types.Root, *c.added = root, module{}
	_, err := c.Partial(root)
	return cmp.Or(err, c.types.Declare())
}

// The numbers of NVIDIA's memory spaces.
const (
	genericSpace = 0
	globalSpace  = 1
	sharedSpace  = 3
)

// Converter returns the converter for a gpu.module, which also knows the gpu dialect's memory spaces and matrices.
func (opts Options) Converter(module *ir.Op) *llvmtypes.Converter {
	return llvmtypes.NewConverter(module, llvmtypes.Options{
		IndexWidth: opts.IndexBitwidth, BarePointers: opts.BarePointers, Extra: convertMatrix,
		Space: func(space ir.Attr) (int64, bool) {
			named, ok := gpu.SpaceOf(space)
			return [...]int64{gpu.AddressSpaceGlobal: globalSpace, gpu.AddressSpaceWorkgroup: sharedSpace, gpu.AddressSpacePrivate: genericSpace}[named], ok
		},
	})
}

// Patterns lower the gpu ops, cf.assert and what libdevice computes. They add symbols to the module as they go, so
// they are for one goroutine, and they go before other dialects' patterns.
func (opts Options) Patterns(c *llvmtypes.Converter) []convert.Pattern {
	return opts.patterns(c, new(module))
}

func (opts Options) patterns(c *llvmtypes.Converter, m *module) []convert.Pattern {
	patterns := []convert.Pattern{
		llvmtypes.On(c, m.lowerFunc),
		llvmtypes.On(c, lowerReturn),
		llvmtypes.On(c, m.lowerDynamicSharedMemory),
		llvmtypes.On(c, m.lowerPrintf),
		llvmtypes.On(c, m.lowerAssert),

		llvmtypes.On(c, lowerIndex).Where(func(kind *ir.OpKind) bool { return registerFor(kind) != nil }),
		llvmtypes.On(c, lowerLaneID),
		llvmtypes.On(c, lowerSubgroupSize),
		llvmtypes.On(c, lowerBarrier),
		llvmtypes.On(c, lowerShuffle),
		llvmtypes.On(c, opts.lowerSubgroupReduce),
		llvmtypes.On(c, refuseAllReduce),

		llvmtypes.On(c, lowerLoadMatrix),
		llvmtypes.On(c, lowerStoreMatrix),
		llvmtypes.On(c, lowerCompute),
		llvmtypes.On(c, lowerConstantMatrix),
		llvmtypes.On(c, lowerElementwise),

		llvmtypes.On(c, m.lowerMath).Where(func(kind *ir.OpKind) bool { return routineFor(kind) != nil }),
		llvmtypes.On(c, m.lowerAbs),
		llvmtypes.On(c, m.lowerSincos),
	}
	for i := range patterns {
		patterns[i] = patterns[i].WithBenefit(10)
	}
	return patterns
}
