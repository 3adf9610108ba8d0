package oneshotbufferize

import (
	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/bufferize"
)

func (p *program) funcModel(kind *ir.OpKind) bufferize.Model {
	switch kind {
	case &funcs.FuncKind:
		return definition{program: p}
	case &funcs.CallKind:
		return call{program: p}
	case &funcs.ReturnKind:
		return bufferize.Base{}
	}
	return nil
}

type definition struct {
	bufferize.Base
	program *program
}

func (definition) Contents(v *ir.Value) bufferize.Contents {
	if v.Block().IsEntry() && ir.AttrsAt(v.Block().Parent(), ir.ArgAttrsAttr, v.Index()).Get(bufferization.WritableAttr) == ir.Attr(ir.Bool(false)) {
		return bufferize.ReadOnly
	}
	return bufferize.Ordinary
}

// checkLayouts refuses a layout that cannot be that of its argument.
func checkLayouts(op funcs.FuncOp) error {
	for i, t := range op.FunctionType().Inputs() {
		rank := len(ir.ShapeOf(t))
		switch layout := ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i).Get(bufferization.BufferLayoutAttr).(type) {
		case *ir.AffineMapAttr:
			rank = layout.Map.NumDims()
		case *ir.StridedLayoutAttr:
			rank = len(layout.Strides())
		}
		if rank != len(ir.ShapeOf(t)) {
			return op.Errorf("has a buffer layout of rank %d for argument #%d, which is a %v", rank, i, t)
		}
	}
	return nil
}

func (m definition) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	if !v.Block().IsEntry() {
		return blockArgType(r, v)
	}
	layout := ir.AttrsAt(v.Block().Parent(), ir.ArgAttrsAttr, v.Index()).Get(bufferization.BufferLayoutAttr)
	return m.program.boundaryType(v.Type(), layout).(ir.Shaped)
}

func (m definition) Rewrite(r *rewriter, op *ir.Op) {
	fn := viewAs[funcs.FuncOp](op)
	signature := m.program.bufferSignature(fn)
	rewriteBlocks(r, fn.Body())
	for _, ret := range returnsOf(fn) {
		r.At(ret)
		for i, v := range ret.Operands() {
			if bufferize.IsTensor(v) {
				ret.SetOperand(i, r.AsBuffer(v, signature.Results()[i]))
			}
		}
	}
	fn.SetFunctionType(signature)
}

type call struct {
	bufferize.Base
	program *program
}

// analysed returns a call's callee if its summary is at hand.
func (m call) analysed(op *ir.Op) *function {
	if f := m.program.functions[funcs.CallOp{Op: op}.Callee()]; f != nil && !f.recursive && f.params != nil {
		return f
	}
	return nil
}

func (m call) Access(_ *analysis, use operand) access {
	if f := m.analysed(use.Op); f != nil {
		return f.params[use.Index].access
	}
	return bufferize.Read | bufferize.Write
}

func (m call) Aliases(a *analysis, use operand, list []alias) []alias {
	f := m.analysed(use.Op)
	if f == nil {
		return bufferize.Unknown{}.Aliases(a, use, list)
	}
	results := f.params[use.Index].aliases
	for _, k := range results {
		if len(results) == 1 && f.results[k].param == use.Index {
			return aliasOf(list, use.Op.Result(k), bufferize.Same)
		}
		list = aliasOf(list, use.Op.Result(k), bufferize.Overlaps)
	}
	return list
}

func (m call) Contents(v *ir.Value) bufferize.Contents {
	if f := m.analysed(v.DefiningOp()); f != nil && f.results[v.Index()].readOnly || f == nil && m.program.hasConstants.Load() {
		return bufferize.ReadOnly
	}
	return bufferize.Ordinary
}

func (m call) Twins(result *ir.Value, list []*ir.Value) []*ir.Value {
	op := result.DefiningOp()
	f := m.analysed(op)
	if f == nil {
		return append(list, tensorsOf(op.Results()[:result.Index()])...)
	}
	for _, k := range f.results[result.Index()].twins {
		list = append(list, op.Result(k))
	}
	return list
}

func (m call) signature(r *rewriter, op *ir.Op) *ir.FunctionType {
	f := m.program.functions[funcs.CallOp{Op: op}.Callee()]
	if f == nil {
		r.Fail(op.Errorf("calls a function outside the module that is being bufferized"))
	}
	return f.signature
}

func (m call) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	return m.signature(r, v.DefiningOp()).Results()[v.Index()].(ir.Shaped)
}

func (m call) Rewrite(r *rewriter, op *ir.Op) {
	signature := m.signature(r, op)
	for i, v := range op.Operands() {
		if !bufferize.IsTensor(v) {
			continue
		}
		buffer := r.Buffer(v)
		if want, ranked := signature.Inputs()[i].(*ir.MemRefType); ranked && buffer.Type() != ir.Type(want) {
			buffer = bufferization.CastOrCopy(r, buffer, want, r.Alignment)
		}
		op.SetOperand(i, castTo(r, buffer, signature.Inputs()[i]))
	}
	// The callee may have made a result that was a buffer all along more precise.
	for i, result := range op.Results() {
		if t := result.Type(); !ir.IsTensor(t) && t != signature.Results()[i] {
			result.SetType(signature.Results()[i])
			r.SetPoint(ir.After(op))
			cast := castTo(r, result, t)
			result.ReplaceUsesIf(cast, func(u *ir.Use) bool { return u.Owner() != cast.DefiningOp() })
		}
	}
	retypeResults(r, op, signature.Results())
}
