package spirvtypes

import (
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
)

// EmulationOptions are the options of a pass that chooses how types that the target lacks are held.
type EmulationOptions struct {
	Narrow      bool `opt:"emulate-lt-32-bit-scalar-types" help:"hold narrow scalars that the target lacks in 32 bits"`
	SmallFloats bool `opt:"emulate-unsupported-float-types" help:"hold the bits of 8-bit floats in integers"`
}

// Types returns the options for a [Converter].
func (opts EmulationOptions) Types() Options {
	return Options{KeepNarrow: !opts.Narrow, KeepSmallFloats: !opts.SmallFloats}
}

// IndexOptions are the options of a pass that chooses the width of an index.
type IndexOptions struct {
	Index64 bool `opt:"use-64bit-index" help:"make an index 64 bits wide, rather than 32"`
}

// Types returns the options for a [Converter].
func (opts IndexOptions) Types() Options { return Options{Index64: opts.Index64} }

// NoOptions are the options of a pass that has none.
type NoOptions struct{}

// Types returns the options for a [Converter].
func (NoOptions) Types() Options { return Options{} }

// Conversion returns the conversion that applies patterns, and that must leave no op of the illegal dialects.
// The spirv dialect is simply legal, since [Rewriter.With] has checked each new op against the target.
func (c *Converter) Conversion(patterns []convert.Pattern, illegal ...ir.Dialect) *convert.Conversion {
	return c.conversion(patterns, convert.Target{LegalOps: []*ir.OpKind{&builtin.UnrealizedConversionCastKind}, Illegal: illegal})
}

// ConversionFoldingCasts is [Converter.Conversion] for a pass that also folds the casts that earlier ones left.
func (c *Converter) ConversionFoldingCasts(patterns []convert.Pattern) *convert.Conversion {
	return c.conversion(patterns, convert.Target{})
}

func (c *Converter) conversion(patterns []convert.Pattern, target convert.Target) *convert.Conversion {
	target.Legal = []ir.Dialect{spirv.Dialect{}}
	return convert.New(convert.Config{Types: &c.TypeConverter, Patterns: patterns, Target: target})
}

// Run applies a partial conversion to root. A module's functions are converted in parallel, unless one allocates a
// buffer, which may add a global variable.
func Run(ctx *pass.Context, root *ir.Op, conversion *convert.Conversion) (err error) {
	var changed bool
	if root.Has(ir.SymbolTable) && !ir.WalkPre(root, stopAtAllocation) {
		each := pass.Def[pass.NoOptions]{
			Name:       "convert-to-spirv",
			Scope:      pass.LocalReplacing,
			Conversion: func(pass.NoOptions) *convert.Conversion { return conversion },
		}
		changed, err = ctx.Run([]pass.Step{each.Default()}, root)
	} else {
		changed, err = conversion.Partial(root)
	}
	ctx.SetChanged(changed)
	return err
}

func stopAtAllocation(op *ir.Op) ir.WalkAction {
	if op.Kind() == &memref.AllocKind {
		return ir.Stop
	}
	return ir.Advance
}
