// Package tollvm lowers all the dialects that have a conversion to the llvm dialect, in one sweep.
package tollvm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/conversions/arithtollvm"
	"github.com/strata-compiler/strata/conversions/cftollvm"
	"github.com/strata-compiler/strata/conversions/functollvm"
	"github.com/strata-compiler/strata/conversions/gputonvvm"
	"github.com/strata-compiler/strata/conversions/indextollvm"
	"github.com/strata-compiler/strata/conversions/mathtollvm"
	"github.com/strata-compiler/strata/conversions/memreftollvm"
	"github.com/strata-compiler/strata/conversions/nvvmtollvm"
	"github.com/strata-compiler/strata/conversions/ubtollvm"
	"github.com/strata-compiler/strata/conversions/vectortollvm"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// Options are those of convert-to-llvm.
type Options struct {
	Dialects []string `opt:"filter-dialects" help:"lower only these dialects"`
	Dynamic  bool     `opt:"dynamic" help:"let the targets of a gpu.module steer the lowering of what it holds"`
	Rollback bool     `opt:"allow-pattern-rollback" help:"accepted for MLIR's sake; no pattern is ever rolled back"`
}

// Pass is convert-to-llvm.
var Pass = pass.Def[Options]{
	Name:         "convert-to-llvm",
	Doc:          "Lowers every dialect that has a conversion to the llvm dialect.",
	Defaults:     Options{Rollback: true},
	Validate:     Options.validate,
	ConversionAt: func(root *ir.Op, opts Options) *convert.Conversion { return opts.conversion(newConverter(root)) },
	Run: func(ctx *pass.Context, root *ir.Op, opts Options) error {
		if err := opts.refuseLayout(root); err != nil {
			return err
		}
		if module, ok := ir.As[gpu.ModuleOp](root); ok && opts.Dynamic && slices.ContainsFunc(module.Targets().Items(), nvvm.Target.Accepts) {
			return gputonvvm.Pass.Defaults.Lower(root, opts.patterns)
		}
		c := newConverter(root)
		return c.Run(ctx, opts.conversion(c))
	},
}

type lowering struct {
	dialect  string
	patterns func(*llvmtypes.Converter) []convert.Pattern
}

var lowerings = []lowering{
	{"arith", arithtollvm.Patterns},
	{"cf", cftollvm.Patterns},
	{"func", functollvm.Patterns},
	{"index", indextollvm.Patterns},
	{"math", mathtollvm.Patterns},
	{"memref", memreftollvm.Patterns},
	{"nvvm", func(*llvmtypes.Converter) []convert.Pattern { return nvvmtollvm.Patterns() }},
	{"ub", ubtollvm.Patterns},
	{"vector", vectortollvm.Patterns},
}

func newConverter(root *ir.Op) *llvmtypes.Converter {
	return llvmtypes.NewConverter(root, llvmtypes.Options{})
}

// refuseLayout fails where dynamic asks for the width of an index in a #dlti.dl_spec, which Strata keeps only as text.
func (opts Options) refuseLayout(root *ir.Op) error {
	for op := root; opts.Dynamic && op != nil; op = op.Parent() {
		if spec, ok := op.Attr("dlti.dl_spec").(*ir.OpaqueAttr); ok && strings.Contains(spec.Body, "index") {
			return op.Errorf("has a 'dlti.dl_spec' for index, which Strata cannot read; give each conversion its index-bitwidth instead")
		}
	}
	return nil
}

func (opts Options) validate() error {
	for _, name := range opts.Dialects {
		if !slices.ContainsFunc(lowerings, func(l lowering) bool { return l.dialect == name }) {
			return fmt.Errorf("there is no conversion from the dialect '%s' to the llvm dialect", name)
		}
	}
	return nil
}

func (opts Options) patterns(c *llvmtypes.Converter) (patterns []convert.Pattern) {
	for _, l := range lowerings {
		if len(opts.Dialects) == 0 || slices.Contains(opts.Dialects, l.dialect) {
			patterns = append(patterns, l.patterns(c)...)
		}
	}
	return patterns
}

func (opts Options) conversion(c *llvmtypes.Converter) *convert.Conversion {
	config := c.Config(opts.patterns(c))
	config.Target.LegalOps = nil // So that casts fold away.
	return convert.New(config)
}
