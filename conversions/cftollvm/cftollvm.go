// Package cftollvm lowers the cf dialect to the llvm dialect.
package cftollvm

import (
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// Pass is convert-cf-to-llvm.
var Pass = pass.Def[llvmtypes.IndexOptions]{
	Name:     "convert-cf-to-llvm",
	Doc:      "Lowers branches and assertions to the llvm dialect, with the arguments of the blocks that they reach.",
	Validate: llvmtypes.IndexOptions.Validate,
	ConversionAt: func(root *ir.Op, opts llvmtypes.IndexOptions) *convert.Conversion {
		return conversion(opts.Converter(root))
	},
	Run: func(ctx *pass.Context, root *ir.Op, opts llvmtypes.IndexOptions) error {
		c := opts.Converter(root)
		return c.Run(ctx, conversion(c))
	},
}

func conversion(c *llvmtypes.Converter) *convert.Conversion {
	config := c.Config(Patterns(c))
	config.Target.Otherwise = func(op *ir.Op) bool { return op.Kind().Dialect != cf.Dialect{} }
	return convert.New(config)
}

// Patterns lower every cf op.
func Patterns(c *llvmtypes.Converter) []convert.Pattern {
	return append(BranchPatterns(c), llvmtypes.On(c, lowerAssert))
}

// BranchPatterns leave out cf.assert, for targets that have no C library.
func BranchPatterns(c *llvmtypes.Converter) []convert.Pattern {
	return []convert.Pattern{branch(c, &cf.BranchKind, &llvm.BrKind), branch(c, &cf.CondBranchKind, &llvm.CondBrKind), branch(c, &cf.SwitchKind, &llvm.SwitchKind)}
}

func branch(c *llvmtypes.Converter, from, to *ir.OpKind) convert.Pattern {
	return llvmtypes.OnKinds(c, func(rw *llvmtypes.Rewriter, op *ir.Op) bool {
		for _, block := range op.Successors() {
			rw.ConvertBlock(block)
		}
		attrs := op.Attrs()
		lowered := rw.Rebuild(op, to)
		if cases, ok := lowered.Attr("case_values").(*ir.DenseAttr); ok { // The flag has lost any sign.
			lowered.SetAttr("case_values", cases.WithType(cases.ShapedType().WithElem(lowered.Operand(0).Type())))
		}
		lowered.SetAttrs(nil)
		for _, attr := range attrs.Entries() { // A loop's annotation becomes a property.
			lowered.SetAttr(attr.Name, attr.Value)
		}
		return true
	}, from).Named("cftollvm.branch")
}

// lowerAssert branches to a block that prints the message and aborts.
func lowerAssert(rw *llvmtypes.Rewriter, op cf.AssertOp) bool {
	if !llvmtypes.MayBranch(op) {
		return rw.Refuse("it needs a branch, so lower the structured control flow around it first")
	}
	block, condition := op.Block(), rw.Converted(op.Arg())
	if op.Next() != nil {
		splitAfterAsserts(op.Op)
	}
	passed := block.Next()
	failed := rw.AddBlock(block.Region(), nil)
	rw.Call("puts", nil, rw.CString("assert_msg", op.Msg()))
	rw.Call("abort", nil)
	llvm.NewUnreachable(rw)
	rw.SetPoint(ir.AtEnd(block))
	llvm.NewCondBr(rw, condition, nil, nil, passed, failed)
	return rw.With(op)
}

// splitAfterAsserts makes op, and each assertion after it, the last op of a block. Working backwards moves each op once.
func splitAfterAsserts(op *ir.Op) {
	block := op.Block()
	for at := block.Last(); at != op; {
		previous := at.Prev()
		if previous.Kind() == &cf.AssertKind {
			block.SplitBefore(at)
		}
		at = previous
	}
}
