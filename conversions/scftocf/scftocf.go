// Package scftocf lowers structured control flow to branches between blocks.
package scftocf

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Options are the pass's options.
type Options struct {
	AllowPatternRollback bool `opt:"allow-pattern-rollback" help:"has no effect, since nothing is ever rolled back"`
}

// Pass is convert-scf-to-cf.
var Pass = pass.Def[Options]{
	Name:  "convert-scf-to-cf",
	Doc:   "Lowers scf's loops and conditionals to branches. Parallel loops become sequential.",
	Scope: pass.Local,
	Run: func(ctx *pass.Context, root *ir.Op, _ Options) error {
		return lowerInside(pass.Scratch[rewrite.Rewriter](ctx), root)
	},
}

// Lower lowers every scf op inside root.
func Lower(root *ir.Op) error { return lowerInside(new(rewrite.Rewriter), root) }

// lowerInside goes backwards, so that splitting a block never moves the same op twice.
func lowerInside(rw *rewrite.Rewriter, parent *ir.Op) error {
	for _, region := range parent.Regions() {
		for block := region.Last(); block != nil; block = block.Prev() {
			for op := block.Last(); op != nil; {
				previous := op.Prev()
				if len(op.Regions()) > 0 {
					name, loc := op.Name(), op.Loc()
					if err := lower(rw, op); err != nil {
						return err
					}
					if !region.HasOneBlock() && staysOneBlock(parent) {
						return ir.Errorf(loc, "failed to legalize operation '%s': it needs branches, but '%s' holds only one block", name, parent.Name()).
							Notef(parent.Loc(), "lower this op first, or move the code into a function")
					}
				}
				op = previous
			}
		}
	}
	return nil
}

// staysOneBlock reports whether op allows no branches in its regions, and is not about to become branches itself.
func staysOneBlock(op *ir.Op) bool {
	return op.Has(ir.SingleBlock) && op.Kind().Dialect != ir.Dialect(scf.Dialect{})
}

func lower(rw *rewrite.Rewriter, op *ir.Op) error {
	if loop, ok := ir.As[scf.ForallOp](op); ok {
		if len(loop.Outputs()) > 0 {
			return ir.Errorf(op.Loc(), "failed to legalize operation 'scf.forall': it shares tensors, so bufferize it first")
		}
		op = loop.ToParallel(rw).Op
	}
	if loop, ok := ir.As[scf.ParallelOp](op); ok {
		if len(loop.Step()) == 0 {
			op = runOnce(rw, loop)
		} else {
			nest := loop.ToNest(rw)
			nest[len(nest)-1].SetAttrs(llvmAttrs(op))
			op = nest[0].Op
		}
	}
	if err := lowerInside(rw, op); err != nil {
		return err
	}
	rw.At(op)
	switch view := ir.ViewOf(op).(type) {
	case scf.ForOp:
		lowerFor(rw, view)
	case scf.IfOp:
		lowerIf(rw, view)
	case scf.WhileOp:
		lowerWhile(rw, view)
	case scf.IndexSwitchOp:
		lowerSwitch(rw, view)
	case scf.ExecuteRegionOp:
		view.Inline(rw)
	}
	return nil
}

// runOnce replaces a loop of no dimensions with an scf.execute_region.
func runOnce(rw *rewrite.Rewriter, loop scf.ParallelOp) *ir.Op {
	rw.At(loop.Op)
	once, reduce := scf.NewExecuteRegion(rw, nil), loop.Reduce()
	rw.InlineRegion(loop.Region(), once.Region(), nil)
	rw.At(reduce.Op)
	scf.NewYield(rw, nil)
	rw.Erase(reduce)
	rw.Erase(loop)
	return once.Op
}

// llvmAttrs returns a loop's annotations for LLVM, which belong on its backward branch.
func llvmAttrs(loop *ir.Op) *ir.DictAttr {
	if loop.Attrs() == nil {
		return nil
	}
	return loop.Attrs().Without(func(entry ir.NamedAttr) bool {
		attr, ok := entry.Value.(ir.DialectAttr)
		return !ok || !strings.HasPrefix(attr.QualifiedName(), "llvm.")
	})
}

// splitAt moves op and what follows to a new block, and makes new ops go at the end of the old one.
func splitAt(rw *rewrite.Rewriter, op *ir.Op) (tail *ir.Block) {
	head := op.Block()
	tail = rw.SplitBlock(ir.Before(op))
	rw.SetPoint(ir.AtEnd(head))
	return tail
}

// branchOut replaces the terminator that ends a region with a branch, which passes some values before the terminator's.
func branchOut(rw *rewrite.Rewriter, region *ir.Region, to *ir.Block, first ...*ir.Value) (branch cf.BranchOp) {
	terminator := region.Last().Last()
	rw.Within(ir.Before(terminator), func() { branch = cf.NewBranch(rw, append(first, terminator.Operands()...), to) })
	rw.Erase(terminator)
	return branch
}

// inlineArm moves a region to just before the block at which it then goes on, and returns where it starts.
func inlineArm(rw *rewrite.Rewriter, region *ir.Region, join *ir.Block) *ir.Block {
	entry := region.Entry()
	if entry == nil {
		return join
	}
	branchOut(rw, region, join)
	rw.InlineRegion(region, join.Region(), join)
	return entry
}

// lowerFor makes the body's first block a header that tests the index.
func lowerFor(rw *rewrite.Rewriter, op scf.ForOp) {
	header, iv := op.Body(), op.InductionVar()
	exit, body := splitAt(rw, op.Op), rw.SplitBlock(ir.AtStart(header))
	cf.NewBranch(rw, slices.Concat([]*ir.Value{op.LowerBound()}, op.InitArgs()), header)
	rw.SetPoint(ir.Before(op.Region().Last().Last()))
	branchOut(rw, op.Region(), header, op.Advance(rw, iv)).SetAttrs(llvmAttrs(op.Op))
	rw.SetPoint(ir.AtEnd(header))
	cf.NewCondBranch(rw, op.InBounds(rw, iv), nil, nil, body, exit)
	rw.InlineRegion(op.Region(), exit.Region(), exit)
	rw.Replace(op, header.Args()[1:]...)
}

func lowerIf(rw *rewrite.Rewriter, op scf.IfOp) {
	rw.Fold(op.Op)
	join := splitAt(rw, op.Op)
	if rest := join; len(op.Results()) > 0 {
		rw.Within(rw.Point(), func() {
			join = rw.AddBlock(rest.Region(), rest, ir.TypesOf(op.Results())...)
			cf.NewBranch(rw, nil, rest)
		})
	}
	cf.NewCondBranch(rw, op.Condition(), nil, nil, inlineArm(rw, op.ThenRegion(), join), inlineArm(rw, op.ElseRegion(), join))
	rw.Replace(op, join.Args()...)
}

// lowerWhile leaves out a second region that only passes its arguments on.
func lowerWhile(rw *rewrite.Rewriter, op scf.WhileOp) {
	before, after, exit := op.BeforeBody(), op.AfterBody(), splitAt(rw, op.Op)
	condition := scf.ConditionOp{Op: op.Before().Last().Last()}
	cf.NewBranch(rw, op.Inits(), before)
	rw.InlineRegion(op.Before(), exit.Region(), exit)
	rw.SetPoint(ir.Before(condition.Op))
	if yield, ok := ir.As[scf.YieldOp](after.First()); ok && slices.Equal(yield.Operands(), after.Args()) {
		cf.NewCondBranch(rw, condition.Condition(), condition.Args(), nil, before, exit).SetAttrs(llvmAttrs(op.Op))
	} else {
		cf.NewCondBranch(rw, condition.Condition(), condition.Args(), nil, after, exit)
		branchOut(rw, op.After(), before).SetAttrs(llvmAttrs(op.Op))
		rw.InlineRegion(op.After(), exit.Region(), exit)
	}
	rw.Replace(op, condition.Args()...)
	rw.Erase(condition)
}

// lowerSwitch compares all 64 bits. With only 32, an index such as 1<<32 would take case 0.
func lowerSwitch(rw *rewrite.Rewriter, op scf.IndexSwitchOp) {
	join := splitAt(rw, op.Op)
	for _, result := range op.Results() {
		join.AddArg(result.Type(), op.Loc())
	}
	cases := make([]cf.Case, len(op.Cases()))
	for i, value := range op.Cases() {
		cases[i] = cf.Case{Value: apint.New(64, value), Edge: cf.Edge{Block: inlineArm(rw, op.CaseRegions()[i], join)}}
	}
	otherwise := cf.Edge{Block: inlineArm(rw, op.DefaultRegion(), join)}
	cf.NewSwitch(rw, arith.NewIndexCast(rw, ir.I64, op.Arg()).Out(), otherwise, cases)
	rw.Replace(op, join.Args()...)
}
