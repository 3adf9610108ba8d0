package oneshotbufferize

import (
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/bufferize"
)

// A sequentialLoop may always write to the tensors that it carries: if need be they are copied before it starts.
type sequentialLoop struct {
	bufferize.Base
	allowsNewBuffers bool
}

const spacesDiffer = "init_arg and yielded value bufferize to inconsistent memory spaces"

func relationIf(same bool) bufferize.Relation {
	if same {
		return bufferize.Same
	}
	return bufferize.Overlaps
}

// checkHandedOn refuses a terminator that passes on, from operand first, other buffers than its block was given.
func (m sequentialLoop) checkHandedOn(a *analysis, terminator *ir.Op, first int, args []*ir.Value, what string) error {
	if a == nil || m.allowsNewBuffers {
		return nil
	}
	for i, v := range terminator.Operands()[first:] {
		if bufferize.IsTensor(v) && (i >= len(args) || !a.AreSame(v, args[i])) {
			return ir.Errorf(terminator.Loc(), "%s #%d is not equivalent to the corresponding iter bbArg", what, i)
		}
	}
	return nil
}

// unowned returns the operands of a yield that could not safely be written afterwards: those that share memory with an
// earlier one, with a value from outside the region, with a block argument that is not allowed, or with a read-only
// buffer if what receives them is updated.
func unowned(a *analysis, yield *ir.Op, allowed func(i int, arg *ir.Value) bool, updated func(i int) bool) (copied []operand) {
	region := yield.Block().Region()
	var kept ir.Table[ir.Value, bool]
	for i, v := range yield.Operands() {
		if !bufferize.IsTensor(v) {
			continue
		}
		_, alias := a.Representatives(v)
		owned := !kept.Has(alias)
		for other := range a.AliasesOf(v) {
			if other.IsBlockArg() && other.Block() == yield.Block() {
				owned = owned && allowed(i, other)
			} else {
				owned = owned && region.Defines(other) && (!a.IsReadOnly(other) || !updated(i))
			}
			if !owned {
				break
			}
		}
		if owned {
			kept.Set(alias, true)
		} else {
			copied = append(copied, operand{Op: yield, Index: i})
		}
	}
	return copied
}

type forLoop struct{ sequentialLoop }

// firstInit is the position of a loop's first init, after its bounds and step.
const firstInit = 3

func (forLoop) Access(a *analysis, use operand) access {
	loop := viewAs[scf.ForOp](use.Op)
	lb, lbKnown := ir.ConstInt64(loop.LowerBound())
	ub, ubKnown := ir.ConstInt64(loop.UpperBound())
	runs := lbKnown && ubKnown && (loop.UnsignedCmp() && uint64(lb) < uint64(ub) || !loop.UnsignedCmp() && lb < ub)
	if runs && !a.IsRead(loop.RegionIterArgs()[use.Index-firstInit]) {
		return bufferize.Write
	}
	return bufferize.Read | bufferize.Write
}

func (forLoop) Aliases(a *analysis, use operand, list []alias) []alias {
	loop, i := viewAs[scf.ForOp](use.Op), use.Index-firstInit
	return aliasOf(list, loop.Result(i), relationIf(a.AreSame(loop.RegionIterArgs()[i], loop.YieldedValues()[i])))
}

func (m forLoop) Check(a *analysis, op *ir.Op) error {
	loop := viewAs[scf.ForOp](op)
	return m.checkHandedOn(a, loop.Yield().Op, 0, loop.RegionIterArgs(), "Yield operand")
}

func (forLoop) Escapes(a *analysis, op *ir.Op) []operand {
	loop := viewAs[scf.ForOp](op)
	return unowned(a, loop.Yield().Op,
		func(i int, arg *ir.Value) bool { return arg == loop.RegionIterArgs()[i] },
		func(i int) bool {
			return a.IsUpdated(loop.RegionIterArgs()[i], op) || mayBeUpdatedLater(a, loop.Result(i))
		})
}

// mayBeUpdatedLater reports whether a loop's result is written, or leaves the analysis's sight as a writable buffer.
func mayBeUpdatedLater(a *analysis, result *ir.Value) bool {
	for other := range a.AliasesOf(result) {
		for user := range other.Users() {
			if user.Has(ir.ReturnLike) && a.Allows(user.Kind()) {
				return true
			}
		}
	}
	return a.IsUpdated(result, result.DefiningOp())
}

func (forLoop) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	loop := viewAs[scf.ForOp](bufferize.OwnerOf(v))
	if !v.IsBlockArg() {
		return r.TypeOf(loop.RegionIterArgs()[v.Index()])
	}
	i := v.Index() - 1
	return r.MergedType(v, loop.InitArgs()[i:i+1], loop.YieldedValues()[i:i+1], spacesDiffer)
}

func (forLoop) Rewrite(r *rewriter, op *ir.Op) {
	loop := viewAs[scf.ForOp](op)
	types := ir.TypesOf(loop.YieldedValues())
	enterLoop(r, op, firstInit, types)
	retype(r, loop.RegionIterArgs(), types, ir.AtStart(loop.Body()))
	retypeResults(r, op, types)
}

// enterLoop gives a loop the buffers of its inits, which start at operand first, under the types that it carries.
func enterLoop(r *rewriter, op *ir.Op, first int, types []ir.Type) {
	onBuffers(r, op, nil)
	for i, t := range types {
		castOperand(r, op, first+i, t)
	}
}

type whileLoop struct{ sequentialLoop }

func (whileLoop) Access(*analysis, operand) access { return bufferize.Read | bufferize.Write }

// comesRound reports whether carried tensor i keeps its buffer all the way round the loop.
func comesRound(a *analysis, loop scf.WhileOp, i int) bool {
	return i < len(loop.Inits()) && i < len(loop.Results()) &&
		a.AreSame(loop.BeforeArgs()[i], loop.ConditionOp().Args()[i]) && a.AreSame(loop.AfterArgs()[i], loop.Yield().Operand(i))
}

func (whileLoop) Aliases(a *analysis, use operand, list []alias) []alias {
	loop, i := viewAs[scf.WhileOp](use.Op), use.Index
	if i >= len(loop.Results()) || !bufferize.IsTensor(loop.Result(i)) {
		return list
	}
	return aliasOf(list, loop.Result(i), relationIf(comesRound(a, loop, i)))
}

func (m whileLoop) Check(a *analysis, op *ir.Op) error {
	loop := viewAs[scf.WhileOp](op)
	if err := m.checkHandedOn(a, loop.ConditionOp().Op, 1, loop.BeforeArgs(), "Condition arg"); err != nil {
		return err
	}
	return m.checkHandedOn(a, loop.Yield().Op, 0, loop.AfterArgs(), "Yield operand")
}

func (whileLoop) Escapes(a *analysis, op *ir.Op) (copied []operand) {
	loop := viewAs[scf.WhileOp](op)
	for i, v := range loop.ConditionOp().Args() {
		if bufferize.IsTensor(v) && !comesRound(a, loop, i) {
			copied = append(copied, operand{Op: loop.ConditionOp().Op, Index: i + 1})
		}
	}
	return append(copied, unowned(a, loop.Yield().Op,
		func(int, *ir.Value) bool { return true },
		func(i int) bool { return a.IsUpdated(loop.BeforeArgs()[i], op) })...)
}

func (whileLoop) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	loop, i := viewAs[scf.WhileOp](bufferize.OwnerOf(v)), v.Index()
	if v.IsBlockArg() && v.Block() == loop.BeforeBody() {
		return r.MergedType(v, loop.Inits()[i:i+1], loop.Yield().Operands()[i:i+1], spacesDiffer)
	}
	return r.TypeOf(loop.ConditionOp().Args()[i])
}

func (whileLoop) Rewrite(r *rewriter, op *ir.Op) {
	loop := viewAs[scf.WhileOp](op)
	before, after := ir.TypesOf(loop.Yield().Operands()), ir.TypesOf(loop.ConditionOp().Args())
	enterLoop(r, op, 0, before)
	retype(r, loop.BeforeArgs(), before, ir.AtStart(loop.BeforeBody()))
	retype(r, loop.AfterArgs(), after, ir.AtStart(loop.AfterBody()))
	retypeResults(r, op, after)
}
