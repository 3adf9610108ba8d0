// Package ubtollvm lowers the ub dialect to the llvm dialect.
package ubtollvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// Pass is convert-ub-to-llvm.
var Pass = pass.Def[llvmtypes.IndexOptions]{
	Name:       "convert-ub-to-llvm",
	Doc:        "Lowers ub.poison and ub.unreachable to the llvm dialect.",
	Scope:      pass.Local,
	Validate:   llvmtypes.IndexOptions.Validate,
	Conversion: func(opts llvmtypes.IndexOptions) *convert.Conversion { return opts.Converter(nil).Conversion(Patterns) },
}

// Patterns lower every ub op.
func Patterns(c *llvmtypes.Converter) []convert.Pattern {
	return []convert.Pattern{llvmtypes.On(c, lowerPoison), convert.OneToOne[ub.UnreachableOp, llvm.UnreachableOp]()}
}

func lowerPoison(rw *llvmtypes.Rewriter, op ub.PoisonOp) bool {
	return rw.With(op, llvm.NewPoison(rw, rw.Type(op.Type())).Out())
}
