package llvmtypes

import (
	"fmt"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
)

// IndexOptions are the options of a pass that has only the width of an index to choose.
type IndexOptions struct {
	IndexBitwidth int `opt:"index-bitwidth" help:"bits in an index; 0 for 64"`
}

// Validate refuses a width that no integer has.
func (opts IndexOptions) Validate() error {
	if opts.IndexBitwidth < 0 || opts.IndexBitwidth > ir.MaxIntWidth {
		return fmt.Errorf("index-bitwidth must be from 0 to %d", ir.MaxIntWidth)
	}
	return nil
}

// Converter returns the converter that the options describe.
func (opts IndexOptions) Converter(root *ir.Op) *Converter {
	return NewConverter(root, Options{IndexWidth: opts.IndexBitwidth})
}

// Config returns a partial conversion that makes the llvm dialect legal, for a caller that has more to add.
func (c *Converter) Config(patterns []convert.Pattern) convert.Config {
	return convert.Config{Types: &c.TypeConverter, Patterns: patterns, Target: convert.Target{
		Legal:    []ir.Dialect{llvm.Dialect{}},
		LegalOps: []*ir.OpKind{&builtin.UnrealizedConversionCastKind},
	}}
}

// Conversion returns the conversion of [Converter.Config], with the patterns that a function lists.
func (c *Converter) Conversion(patterns func(*Converter) []convert.Pattern) *convert.Conversion {
	return convert.New(c.Config(patterns(c)))
}

// Run applies a partial conversion to the converter's root, and then adds the declarations that it needs.
// A module's functions are converted in parallel, so a pattern may replace its own function, but not look at another.
func (c *Converter) Run(ctx *pass.Context, conversion *convert.Conversion) (err error) {
	var changed bool
	if c.Root.Has(ir.SymbolTable) {
		each := pass.Def[pass.NoOptions]{
			Name:       "convert-to-llvm",
			Scope:      pass.LocalReplacing,
			Conversion: func(pass.NoOptions) *convert.Conversion { return conversion },
		}
		changed, err = ctx.Run([]pass.Step{each.Default()}, c.Root)
	} else {
		changed, err = conversion.Partial(c.Root)
	}
	if ctx.SetChanged(changed); err != nil {
		return err
	}
	return c.Declare()
}
