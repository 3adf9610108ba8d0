package gpu

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// asyncDirective is "async [%tokens]", where either part may be left out.
var asyncDirective = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) { args[0].Types, args[1].Operands = parseAsync(p) },
	Print: func(p *asm.Printer, op *ir.Op, _ []*asm.Field) { printAsync(p, op) },
}

func parseAsync(p *asm.Parser) (tokens []ir.Type, waits []asm.Operand) {
	if start := p.Pos(); p.Accept("async") {
		if !p.NamesResults() {
			p.OpFailf(start, "needs to be named when marked 'async'")
		}
		tokens = []ir.Type{AsyncToken}
	}
	if p.At("[") {
		waits = p.OperandsIn("[]")
	}
	return tokens, waits
}

func printAsync(p *asm.Printer, op *ir.Op) {
	open := "["
	if len(op.ResultGroup(len(op.Def().Results)-1)) > 0 {
		p.Write("async")
		open = " ["
	}
	if waits := op.OperandGroup(0); len(waits) > 0 {
		p.Put(open, waits, "]")
	}
}

// Canonicalize drops what waits for nothing, and what nothing waits for.
func (op WaitOp) Canonicalize(rw *rewrite.Rewriter) bool {
	isReady := func(token *ir.Value) bool {
		wait, ok := ir.DefinedBy[WaitOp](token)
		return ok && len(wait.Operands()) == 0
	}
	switch waits, token := op.Operands(), op.AsyncToken(); {
	case slices.ContainsFunc(waits, isReady):
		rw.Modify(op, func() { op.SetOperands(slices.DeleteFunc(slices.Clone(waits), isReady)) })
	case token != nil && len(waits) == 1:
		rw.Replace(op, waits[0])
	case token != nil && !token.HasUses(), token == nil && len(waits) == 0:
		rw.Erase(op)
	default:
		return false
	}
	return true
}

// Verify implements ir.Verifier.
func (op AllocOp) Verify() error {
	t, symbols := memref.TypeOf(op.Memref()), 0
	if len(op.DynamicSizes()) != ir.CountDynamic(t.Shape()) {
		return op.Errorf("dimension operand count does not equal memref dynamic dimension count")
	}
	switch layout := t.Layout().(type) {
	case *ir.AffineMapAttr:
		symbols = layout.Map.NumSymbols()
	case *ir.StridedLayoutAttr:
		symbols = ir.CountDynamic(layout.Strides()) + ir.CountDynamic([]int64{layout.Offset()})
	}
	if len(op.SymbolOperands()) != symbols {
		return op.Errorf("symbol operand count does not equal memref symbol count")
	}
	return nil
}

// CanonicalPatterns implements rewrite.CanonicalDialect.
func (Dialect) CanonicalPatterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(dimOfAlloc)}
}

// dimOfAlloc rewrites dim(alloc(n), i) to n.
func dimOfAlloc(rw *rewrite.Rewriter, op memref.DimOp) bool {
	alloc, isAlloc := ir.DefinedBy[AllocOp](op.Source())
	if !isAlloc {
		return false
	}
	shape := ir.ShapeOf(op.Source().Type())
	dim, known := op.ConstantIndex()
	if !known || shape[dim] != ir.Dynamic {
		return false
	}
	rw.Replace(op, alloc.DynamicSizes()[ir.CountDynamic(shape[:dim])])
	return true
}

// Verify implements ir.Verifier.
func (op MemcpyOp) Verify() error {
	if ir.ElemOf(op.Dst().Type()) != ir.ElemOf(op.Src().Type()) {
		return op.Errorf("arguments have incompatible element type")
	}
	if !ir.CompatiblyShaped(op.Dst().Type(), op.Src().Type()) {
		return op.Errorf("arguments have incompatible shape")
	}
	return nil
}

// Fold looks through casts.
func (op MemcpyOp) Fold([]ir.Attr) ir.Folded { return ir.FoldInPlace(memref.SkipCasts(op.Op, 0)) }

// Fold looks through casts.
func (op MemsetOp) Fold([]ir.Attr) ir.Folded { return ir.FoldInPlace(memref.SkipCasts(op.Op, 0)) }

// Canonicalize drops a copy into a new buffer that is otherwise only freed.
func (op MemcpyOp) Canonicalize(rw *rewrite.Rewriter) bool {
	buffer := op.Dst()
	if len(op.AsyncDependencies()) != len(op.Results()) || buffer.IsBlockArg() || !hasOnly(buffer.DefiningOp(), ir.Allocate, buffer) {
		return false
	}
	for user := range buffer.Users() {
		if user != op.Op && !hasOnly(user, ir.Free, buffer) {
			return false
		}
	}
	rw.Replace(op, op.AsyncDependencies()...)
	return true
}

// hasOnly reports whether op has an effect on a buffer, and no other.
func hasOnly(op *ir.Op, effect ir.Effect, buffer *ir.Value) bool {
	found, others := false, false
	ir.VisitEffects(op, func(e ir.Effect, on *ir.Value) {
		if e == effect && on == buffer {
			found = true
		} else {
			others = true
		}
	})
	return found && !others
}
