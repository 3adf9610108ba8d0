package bufferize

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// Buffer returns a tensor's buffer, or any other value itself.
func (r *Rewriter) Buffer(v *ir.Value) (buffer *ir.Value) {
	if !IsTensor(v) {
		return v
	}
	if def := v.DefiningOp(); def != nil && def.Kind() == r.ToTensor {
		return def.Operand(0)
	}
	t := r.TypeOf(v)
	r.Within(ir.AfterValue(v), func() {
		r.Loc = v.Loc()
		buffer = r.AsBuffer(v, t)
	})
	return buffer
}

// AsBuffer builds a ToBuffer op. If the tensor's buffer turns out to have another type, a cast or a copy replaces it.
func (r *Rewriter) AsBuffer(tensor *ir.Value, t ir.Type) *ir.Value {
	return r.cross(r.ToBuffer, &r.spareToBuffers, tensor, t)
}

// AsTensor builds a ToTensor op.
func (r *Rewriter) AsTensor(buffer *ir.Value, t ir.Type) *ir.Value {
	return r.cross(r.ToTensor, &r.spareToTensors, buffer, t)
}

// Finish replaces an op with values, which are buffers where its results are tensors.
func (r *Rewriter) Finish(op *ir.Op, values ...*ir.Value) {
	r.Redirect(op, values...)
	r.Erase(op)
}

// Redirect is Finish, but leaves the op, with no uses.
func (r *Rewriter) Redirect(op *ir.Op, values ...*ir.Value) {
	for i, result := range op.Results() {
		v := values[i]
		if IsTensor(result) {
			r.types.confirm(result, v.Type())
			r.SetPoint(ir.After(op))
			v = r.AsTensor(v, result.Type())
		}
		result.ReplaceAllUsesWith(v)
	}
}

// Retype turns a tensor that is a result or a block argument into a buffer. Its users get a tensor from an op that is
// built at the insertion point.
func (r *Rewriter) Retype(v *ir.Value, t ir.Type) {
	r.types.confirm(v, t)
	tensor := r.AsTensor(v, v.Type())
	v.ReplaceUsesIf(tensor, func(u *ir.Use) bool { return u.Owner() != tensor.DefiningOp() })
	v.SetType(t)
}

// cross builds a ToBuffer or a ToTensor op. Nearly all of them cancel, so those of an earlier run are used again.
func (r *Rewriter) cross(kind *ir.OpKind, spare *[]*ir.Op, v *ir.Value, t ir.Type) *ir.Value {
	if len(*spare) == 0 {
		return ir.Begin(r, kind).Returns(t).Group(v).Finish().Out()
	}
	op := (*spare)[len(*spare)-1]
	*spare = (*spare)[:len(*spare)-1]
	op.SetOperand(0, v)
	op.SetLoc(r.Loc)
	op.Out().SetType(t)
	r.Insert(op)
	return op.Out()
}

func (r *Rewriter) retire(op *ir.Op, spare *[]*ir.Op) {
	op.Remove()
	op.SetOperand(0, r.nothing)
	if op.Attrs() == nil && !slices.ContainsFunc(op.Props(), func(prop ir.Attr) bool { return prop != nil }) {
		*spare = append(*spare, op)
	}
}

func isGone(op *ir.Op) bool { return op.IsErased() || op.Block() == nil }

func (r *Rewriter) cancelPairs() {
	for _, op := range r.toBuffers {
		if isGone(op) {
			continue
		}
		if def := op.Operand(0).DefiningOp(); def != nil && def.Kind() == r.ToTensor && def.Operand(0).Type() == op.Type() {
			op.Out().ReplaceAllUsesWith(def.Operand(0))
			r.retire(op, &r.spareToBuffers)
		} else {
			r.At(op)
			r.SkipTensor(r, op)
		}
	}
	for _, op := range r.toTensors {
		if !isGone(op) && !op.IsUsed() {
			r.retire(op, &r.spareToTensors)
		}
	}
}
