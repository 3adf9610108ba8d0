// Package scftospirv lowers the scf dialect to the structured control flow of the spirv dialect.
// The results of a loop or a conditional pass through variables of the function.
package scftospirv

import (
	"slices"

	"github.com/strata-compiler/strata/conversions/arithtospirv"
	"github.com/strata-compiler/strata/conversions/functospirv"
	"github.com/strata-compiler/strata/conversions/indextospirv"
	"github.com/strata-compiler/strata/conversions/memreftospirv"
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

// Pass is convert-scf-to-spirv.
var Pass = pass.Def[spirvtypes.NoOptions]{
	Name:         "convert-scf-to-spirv",
	Doc:          "Lowers loops and conditionals to the spirv dialect, with the func, arith, index and memref ops around them.",
	ConversionAt: conversion,
	Apply:        spirvtypes.Run,
}

func conversion(root *ir.Op, opts spirvtypes.NoOptions) *convert.Conversion {
	c := spirvtypes.NewConverter(root, opts.Types())
	return c.Conversion(allPatterns(c))
}

func allPatterns(c *spirvtypes.Converter) []convert.Pattern {
	return slices.Concat(Patterns(c), functospirv.Patterns(c), arithtospirv.Patterns(c), indextospirv.Patterns(c), memreftospirv.Patterns(c))
}

// Patterns lower scf.for, scf.while, scf.if and scf.index_switch.
func Patterns(c *spirvtypes.Converter) []convert.Pattern {
	return []convert.Pattern{inFunction(c, lowerFor), inFunction(c, lowerWhile), inFunction(c, lowerIf), inFunction(c, lowerSwitch)}
}

// inFunction refuses an op that lies in no function, since SPIR-V has control flow nowhere else.
func inFunction[T ir.View](c *spirvtypes.Converter, lower func(*spirvtypes.Rewriter, T) bool) convert.Pattern {
	return spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op T) bool {
		for parent := op.Operation().Parent(); parent != nil && !parent.Has(ir.SymbolTable); parent = parent.Parent() {
			if ir.Is[ir.Callable](parent) {
				return lower(rw, op)
			}
		}
		return rw.Fail(op.Operation().Errorf("must be in a function to be lowered to SPIR-V"))
	})
}

// A construct is a loop or a selection that is being built in place of an op.
type construct struct {
	*spirvtypes.Rewriter
	op           *ir.Op
	variables    []*ir.Value
	entry, merge *ir.Block
}

func declareResults(rw *spirvtypes.Rewriter, op *ir.Op) *construct {
	c := &construct{Rewriter: rw, op: op}
	for _, result := range op.Results() {
		c.variables = append(c.variables, rw.LocalVariable(rw.Type(result.Type())))
	}
	return c
}

// open gives a construct's region its first and last blocks.
func (c *construct) open(region *ir.Region) {
	c.entry, c.merge = c.AddBlock(region, nil), c.AddBlock(region, nil)
	spirv.NewMerge(c, nil)
}

// adopt moves the one block of a region to before the merge block, and goes to its end. It erases the terminator, and
// returns what stands for its operands.
func (c *construct) adopt(region *ir.Region) (*ir.Block, []*ir.Value) {
	block := region.Entry()
	c.InlineRegion(region, c.merge.Region(), c.merge)
	c.ConvertBlock(block)
	values := c.ConvertedAll(block.Last().Operands()...)
	c.Erase(block.Last())
	c.SetPoint(ir.AtEnd(block))
	return block, values
}

func (c *construct) storeResults(values []*ir.Value) {
	for i, variable := range c.variables {
		spirv.NewStore(c, variable, values[i])
	}
}

func (c *construct) finish() bool {
	c.SetPoint(ir.Before(c.op))
	results := make([]*ir.Value, len(c.variables))
	for i, variable := range slices.Backward(c.variables) {
		results[i] = spirv.NewLoad(c, variable).Out()
	}
	c.Replace(c.op, results...)
	return true
}

func lowerFor(rw *spirvtypes.Rewriter, op scf.ForOp) bool {
	less, signed := &spirv.SLessThanKind, !op.UnsignedCmp()
	if !signed {
		less = &spirv.ULessThanKind
	}
	source, x := op.Step().Type(), rw.ConvertedAll(op.Operands()...)
	lower, upper, step, inits := rw.Widen(x[0], source, signed), rw.Widen(x[1], source, signed), rw.Widen(x[2], source, signed), x[3:]
	c, mayWrap := declareResults(rw, op.Op), op.LastStepMayWrap()
	if trips, isKnown := op.TripCount(); !isKnown || trips == 0 {
		c.storeResults(inits)
	}
	c.open(spirv.NewLoop(rw, nil, spirv.LoopControlNone).Body())
	initial := append([]*ir.Value{lower}, inits...)
	header := rw.AddBlock(c.merge.Region(), c.merge, ir.TypesOf(initial)...)
	counter, body := header.Args()[0], op.Body()
	for i, arg := range body.Args() {
		if i == 0 {
			rw.ReplaceValue(arg, rw.Narrow(counter, x[0].Type()))
		} else {
			rw.ReplaceValue(arg, header.Args()[i])
		}
	}
	body.EraseArgs(func(*ir.Value) bool { return true })
	spirv.NewBranchConditional(rw, rw.Test(less, counter, upper), nil, nil, body, c.merge)

	_, yielded := c.adopt(op.Region())
	c.storeResults(yielded)
	next := rw.Apply(&spirv.IAddKind, counter, step)
	if mayWrap {
		next = spirv.NewSelect(rw, rw.Test(&spirv.ULessThanKind, step, rw.Apply(&spirv.ISubKind, upper, counter)), next, upper).Out()
	}
	spirv.NewBranch(rw, append([]*ir.Value{next}, yielded...), header)
	rw.SetPoint(ir.AtEnd(c.entry))
	spirv.NewBranch(rw, initial, header)
	return c.finish()
}

func lowerWhile(rw *spirvtypes.Rewriter, op scf.WhileOp) bool {
	c, body := declareResults(rw, op.Op), op.AfterBody()
	c.open(spirv.NewLoop(rw, nil, spirv.LoopControlNone).Body())
	// A header must end in the loop's branch, so one that holds constructs of its own only leads to the test.
	var header *ir.Block
	inits := rw.ConvertedAll(op.Inits()...)
	if holdsRegions(op.BeforeBody()) {
		header = rw.AddBlock(c.merge.Region(), c.merge, ir.TypesOf(inits)...)
	}
	test, tested := c.adopt(op.Before())
	c.storeResults(tested[1:])
	spirv.NewBranchConditional(rw, tested[0], tested[1:], nil, body, c.merge)
	if header == nil {
		header = test
	} else {
		rw.SetPoint(ir.AtEnd(header))
		spirv.NewBranch(rw, header.Args(), test)
	}
	_, yielded := c.adopt(op.After())
	spirv.NewBranch(rw, yielded, header)
	rw.SetPoint(ir.AtEnd(c.entry))
	spirv.NewBranch(rw, inits, header)
	return c.finish()
}

func holdsRegions(block *ir.Block) bool {
	for op := range block.Ops() {
		if len(op.Regions()) > 0 {
			return true
		}
	}
	return false
}

// selection builds one whose arms are op's regions, and goes to the end of its first block.
func selection(rw *spirvtypes.Rewriter, op *ir.Op, regions ...*ir.Region) (c *construct, arms []*ir.Block) {
	c = declareResults(rw, op)
	c.open(spirv.NewSelection(rw, nil, spirv.SelectionControlNone).Body())
	for _, region := range regions {
		if region.IsEmpty() {
			arms = append(arms, c.merge)
			continue
		}
		arm, yielded := c.adopt(region)
		c.storeResults(yielded)
		spirv.NewBranch(rw, nil, c.merge)
		arms = append(arms, arm)
	}
	rw.SetPoint(ir.AtEnd(c.entry))
	return c, arms
}

func lowerIf(rw *spirvtypes.Rewriter, op scf.IfOp) bool {
	c, arms := selection(rw, op.Op, op.Regions()...)
	spirv.NewBranchConditional(rw, rw.Converted(op.Condition()), nil, nil, arms[0], arms[1])
	return c.finish()
}

func lowerSwitch(rw *spirvtypes.Rewriter, op scf.IndexSwitchOp) bool {
	cases := make([]cf.Case, len(op.Cases()))
	for i, n := range op.Cases() {
		if cases[i].Value = apint.New(ir.BitWidth(rw.Index), n); cases[i].Value.Int64() != n {
			return rw.Refuse("%d does not fit in %v", n, rw.Index)
		}
	}
	c, arms := selection(rw, op.Op, op.Regions()...)
	for i := range cases {
		cases[i].Block = arms[1+i]
	}
	spirv.NewSwitch(rw, rw.Converted(op.Arg()), cf.Edge{Block: arms[0]}, cases)
	return c.finish()
}
