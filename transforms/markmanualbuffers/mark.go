// Package markmanualbuffers tells a program's own memrefs from the buffers that its tensors are about to become.
//
// Buffer deallocation assumes that it alone frees memory, and that a function's caller owns every result. That holds
// for tensors. A program that uses memrefs may free them itself, or return a view of an argument.
package markmanualbuffers

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/ownershipdealloc"
)

// Pass is mark-manual-buffers.
var Pass = pass.Def[pass.NoOptions]{
	Name: "mark-manual-buffers",
	Doc: "Before bufferisation, marks the memrefs that a program frees, returns or may keep, " +
		"so that ownership-based-buffer-deallocation leaves them alone.",
	Run: func(_ *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		var m marker
		for _, function := range ir.Collect[funcs.FuncOp](root) {
			m.function(function)
		}
		return nil
	},
}

type marker struct {
	symbols ir.Symbols
	escaped ir.Table[ir.Value, bool]
}

func (m *marker) function(function funcs.FuncOp) {
	markResults(function.Op, function.Signature().Results())
	isManual := !slices.ContainsFunc(function.Signature().Results(), ir.IsTensor)
	ir.WalkRegion(function.Body(), func(op *ir.Op) {
		switch {
		case freesTensor(op):
			op.Erase()
		case ir.Is[funcs.CallIndirectOp](op):
			markResults(op, ir.TypesOf(op.Results()))
		case ir.Is[memref.DeallocOp](op):
			op.SetAttr(bufferization.ManualDeallocationAttr, ir.Unit)
		case ir.Is[memref.AllocOp](op), ir.Is[bufferization.CloneOp](op):
			if m.escapes(op.Out()) {
				op.SetAttr(bufferization.ManualDeallocationAttr, ir.Unit)
			} else {
				isManual = false
			}
		default:
			isManual = isManual && !slices.ContainsFunc(op.Operands(), isTensor) && !slices.ContainsFunc(op.Results(), isTensor)
		}
	})
	if isManual && !function.Body().IsEmpty() {
		function.SetAttr(ownershipdealloc.ManualBodyAttr, ir.Unit)
	}
}

func isTensor(v *ir.Value) bool { return ir.IsTensor(v.Type()) }

func markResults(op *ir.Op, types []ir.Type) {
	var positions []int64
	for i, t := range types {
		if ir.IsMemRef(t) {
			positions = append(positions, int64(i))
		}
	}
	if positions != nil {
		op.SetAttr(ownershipdealloc.ManualResultsAttr, ir.I64Array.Make(positions))
	}
}

// freesTensor reports whether op frees the buffer of a tensor, which deallocation will do in its place.
func freesTensor(op *ir.Op) bool {
	if !ir.Is[memref.DeallocOp](op) {
		return ir.Is[bufferization.DeallocTensorOp](op)
	}
	buffer := op.Operand(0)
	for view, ok := ir.DefinedBy[ir.ViewLike](buffer); ok; view, ok = ir.DefinedBy[ir.ViewLike](buffer) {
		buffer = view.ViewSource()
	}
	_, ok := ir.DefinedBy[bufferization.ToBufferOp](buffer)
	return ok
}

// escapes reports whether anything may be done with a buffer but to read and write it. Recursion counts.
func (m *marker) escapes(buffer *ir.Value) bool {
	if known := m.escaped.Find(buffer); known != nil {
		return *known
	}
	m.escaped.Set(buffer, true)
	for user := range buffer.Users() {
		if m.escapesThrough(user, buffer) {
			return true
		}
	}
	m.escaped.Set(buffer, false)
	return false
}

func (m *marker) escapesThrough(user *ir.Op, buffer *ir.Value) bool {
	switch op := ir.ViewOf(user).(type) {
	case ir.ViewLike:
		return m.escapes(user.Result(0))
	case funcs.CallOp:
		callee, ok := ir.As[funcs.FuncOp](m.symbols.Resolve(user, op.CallTarget()))
		for i, operand := range user.Operands() {
			if operand == buffer && (!ok || callee.Body().IsEmpty() || m.escapes(callee.Body().Args()[i])) {
				return true
			}
		}
		return false
	case memref.ExtractAlignedPointerAsIndexOp, builtin.UnrealizedConversionCastOp:
		return true
	}
	holdsBuffers := func(v *ir.Value) bool { return ir.IsMemRef(v.Type()) && ir.IsMemRef(ir.ElemOf(v.Type())) }
	mayAlias := func(v *ir.Value) bool { return ir.IsMemRef(v.Type()) || isTensor(v) }
	return user.MayHave(ir.Terminator) || ir.Is[ir.RegionFlow](user) || ir.EffectsOf(user)&^(ir.Read|ir.Write) != 0 ||
		slices.ContainsFunc(user.Results(), mayAlias) || slices.ContainsFunc(user.Operands(), holdsBuffers)
}
