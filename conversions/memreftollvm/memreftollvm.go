// Package memreftollvm lowers the memref dialect to the llvm dialect, where a memref is a descriptor.
package memreftollvm

import (
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// Options are those of finalize-memref-to-llvm.
type Options struct {
	IndexBitwidth    int  `opt:"index-bitwidth" help:"bits in an index; 0 for 64"`
	AlignedAlloc     bool `opt:"use-aligned-alloc" help:"call aligned_alloc rather than malloc"`
	GenericFunctions bool `opt:"use-generic-functions" help:"call _mlir_memref_to_llvm_alloc, _aligned_alloc and _free rather than the C library"`
}

// Pass is finalize-memref-to-llvm.
var Pass = pass.Def[Options]{
	Name:     "finalize-memref-to-llvm",
	Doc:      "Lowers memref ops to the llvm dialect. Run expand-strided-metadata first, for subviews and reshapes.",
	Validate: func(opts Options) error { return opts.index().Validate() },
	ConversionAt: func(root *ir.Op, opts Options) *convert.Conversion {
		return opts.conversion(opts.index().Converter(root))
	},
	Run: func(ctx *pass.Context, root *ir.Op, opts Options) error {
		c := opts.index().Converter(root)
		return c.Run(ctx, opts.conversion(c))
	},
}

func (opts Options) index() llvmtypes.IndexOptions {
	return llvmtypes.IndexOptions{IndexBitwidth: opts.IndexBitwidth}
}

func (opts Options) conversion(c *llvmtypes.Converter) *convert.Conversion {
	config := c.Config(opts.Patterns(c))
	config.Target.LegalOps = append(config.Target.LegalOps, &funcs.FuncKind)
	return convert.New(config)
}

// Patterns are those of the default options.
func Patterns(c *llvmtypes.Converter) []convert.Pattern { return Options{}.Patterns(c) }

// Patterns lower the memref ops, apart from DMA, realloc, and the views that expand-strided-metadata removes.
func (opts Options) Patterns(c *llvmtypes.Converter) []convert.Pattern {
	return []convert.Pattern{
		llvmtypes.On(c, opts.lowerAlloc),
		llvmtypes.On(c, opts.lowerDealloc),
		llvmtypes.On(c, lowerAlloca),
		llvmtypes.On(c, lowerAllocaScope),
		llvmtypes.On(c, lowerGlobal),
		llvmtypes.On(c, lowerGetGlobal),

		llvmtypes.On(c, lowerLoad),
		llvmtypes.On(c, lowerStore),
		llvmtypes.On(c, lowerPrefetch),
		llvmtypes.On(c, lowerAtomicRMW),
		llvmtypes.On(c, lowerGenericAtomicRMW),
		llvmtypes.On(c, lowerCopy),

		llvmtypes.On(c, lowerDim),
		llvmtypes.On(c, lowerRank),
		llvmtypes.On(c, lowerAlignedPointer),
		llvmtypes.On(c, lowerStridedMetadata),
		llvmtypes.On(c, lowerAssumeAlignment),
		llvmtypes.On(c, lowerDistinctObjects),

		llvmtypes.On(c, lowerCast),
		llvmtypes.On(c, lowerSpaceCast),
		llvmtypes.On(c, lowerReinterpretCast),
		llvmtypes.On(c, lowerTranspose),
		llvmtypes.On(c, lowerView),
		llvmtypes.On(c, lowerReshape),
	}
}

const needsBranches = "it needs a loop, so lower the structured control flow around it first"

func isRanked(v *ir.Value) bool { return ir.Isa[*ir.MemRefType](v.Type()) }

// pointersOf reads the pointer to free and the pointer to the data of any memref.
func pointersOf(rw *llvmtypes.Rewriter, buffer *ir.Value) (allocated, aligned *ir.Value) {
	if isRanked(buffer) {
		d := rw.Descriptor(buffer)
		return d.Allocated(), d.Aligned()
	}
	stored := rw.Stored(buffer)
	return stored.Allocated(), stored.Aligned()
}

// inSpace casts a pointer to type t, unless it has it.
func inSpace(rw *llvmtypes.Rewriter, t ir.Type, pointer *ir.Value) *ir.Value {
	if pointer.Type() == t {
		return pointer
	}
	return llvm.NewAddrSpaceCast(rw, t, pointer).Out()
}
