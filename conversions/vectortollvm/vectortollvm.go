// Package vectortollvm lowers the vector dialect to the llvm dialect.
package vectortollvm

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/lowervector"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// Options are those of convert-vector-to-llvm.
type Options struct {
	Reassociate     bool   `opt:"reassociate-fp-reductions" help:"let LLVM reduce floats in any order"`
	NarrowIndices   bool   `opt:"force-32bit-vector-indices" help:"assume that the bounds of masks fit in 32 bits"`
	VectorAlignment bool   `opt:"use-vector-alignment" help:"assume that an access with no alignment of its own is aligned as its whole vector"`
	Contract        string `opt:"vector-contract-lowering" choices:"dot,llvmintr,outerproduct,parallelarith" help:"what a contraction becomes where it can"`
	Transpose       string `opt:"vector-transpose-lowering" choices:"eltwise,llvmintr,shuffle1d,shuffle16x16" help:"move each element, or give a flattened matrix to an intrinsic or a shuffle"`

	AMX       bool `opt:"enable-amx" help:"has no effect, since it lowers only the amx dialect, which Strata lacks"`
	ArmBF16   bool `opt:"enable-arm-bf16" help:"with Neon or SVE, refuse a contraction of bf16, for which Strata has no Arm instructions"`
	ArmI8MM   bool `opt:"enable-arm-i8mm" help:"with Neon or SVE, refuse a contraction of i8, for which Strata has no Arm instructions"`
	ArmNeon   bool `opt:"enable-arm-neon" help:"matters only with enable-arm-bf16 or enable-arm-i8mm"`
	ArmSVE    bool `opt:"enable-arm-sve" help:"refuse a scalable vector.create_mask, for which Strata has no SVE instruction"`
	X86Vector bool `opt:"enable-x86vector" help:"has no effect, since it lowers only the x86vector dialect, which Strata lacks"`
}

// Pass is convert-vector-to-llvm.
var Pass = pass.Def[Options]{
	Name:     "convert-vector-to-llvm",
	Doc:      "Applies lower-vector, and lowers the vector ops that remain to the llvm dialect. Run convert-vector-to-scf first for transfers of several dimensions and for printed vectors.",
	Defaults: Options{NarrowIndices: true, Contract: "dot", Transpose: "eltwise"},
	Run:      run,
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	if err := opts.refuseArm(root); err != nil {
		return err
	}
	simpler := lowervector.Pass.With(lowervector.Options{Contract: opts.Contract, Transpose: opts.Transpose, NarrowIndices: opts.NarrowIndices})
	changed, err := ctx.Run([]pass.Step{simpler}, root)
	if err != nil {
		return err
	}
	c := llvmtypes.NewConverter(root, llvmtypes.Options{})
	config := c.Config(opts.Patterns(c))
	config.Target.Legal = append(config.Target.Legal, arith.Dialect{}, memref.Dialect{})
	err = c.Run(ctx, convert.New(config))
	if changed {
		ctx.SetChanged(true)
	}
	return err
}

// Patterns are [Options.Patterns] with no assumptions.
func Patterns(c *llvmtypes.Converter) []convert.Pattern { return Options{}.Patterns(c) }

// Patterns lower the vector ops that [lowervector.Patterns] leave. A few of them build arith ops.
func (opts Options) Patterns(c *llvmtypes.Converter) []convert.Pattern {
	return []convert.Pattern{
		llvmtypes.On(c, lowerBitCast), llvmtypes.On(c, lowerBroadcast), llvmtypes.On(c, lowerShuffle),
		llvmtypes.On(c, lowerInterleave), llvmtypes.On(c, lowerDeinterleave), llvmtypes.On(c, lowerFma),
		llvmtypes.On(c, lowerExtract), llvmtypes.On(c, lowerInsert), llvmtypes.On(c, lowerFromElements), llvmtypes.On(c, lowerToElements),
		llvmtypes.On(c, lowerScalableExtract), llvmtypes.On(c, lowerScalableInsert),
		llvmtypes.On(c, lowerVscale), llvmtypes.On(c, lowerStep), llvmtypes.On(c, opts.lowerCreateMask),
		llvmtypes.On(c, opts.lowerReduction), llvmtypes.On(c, lowerMaskedReduction),
		llvmtypes.On(c, opts.lowerLoad), llvmtypes.On(c, opts.lowerMaskedLoad), llvmtypes.On(c, lowerExpandLoad), llvmtypes.On(c, opts.lowerGather),
		llvmtypes.On(c, opts.lowerStore), llvmtypes.On(c, opts.lowerMaskedStore), llvmtypes.On(c, lowerCompressStore), llvmtypes.On(c, opts.lowerScatter),
		llvmtypes.On(c, lowerTypeCast), llvmtypes.On(c, lowerPrint),
	}
}

// isLine reports whether v becomes one of LLVM's vectors, rather than an array of them.
func isLine(v *ir.Value) bool { return vector.TypeOf(v).Rank() <= 1 }

func isScalable(v *ir.Value) bool { return vector.TypeOf(v).IsScalable() }
