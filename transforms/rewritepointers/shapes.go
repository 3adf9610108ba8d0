package rewritepointers

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
)

// A move reorders a tensor's dims, and adds, drops or broadcasts those of extent 1.
type move struct {
	shape []int64
	from  []int // For each new dim, the old one that it is; or newDim.
}

// newDim marks a dim along which a moved tensor is constant.
const newDim = -1

// moveOf returns the move that op makes, if it is one.
func moveOf(op *ir.Op) (move, bool) {
	kind := op.Kind()
	if kind != &tt.TransKind && kind != &tt.BroadcastKind && kind != &tt.ExpandDimsKind && kind != &tt.ReshapeKind {
		return move{}, false
	}
	old := shapeOf(op.Operand(0))
	m := move{shape: shapeOf(op.Out())}
	next := 0
	for dim, extent := range m.shape {
		from := dim
		switch {
		case extent == 1:
			from = newDim
		case kind == &tt.TransKind:
			from = int(tt.TransOp{Op: op}.Order()[dim])
		case kind != &tt.BroadcastKind:
			for old[next] == 1 {
				next++
			}
			if from, next = next, next+1; old[from] != extent {
				return move{}, false
			}
		case old[dim] == 1:
			from = newDim
		}
		m.from = append(m.from, from)
	}
	return m, true
}

// moved applies a move to a tensor that may have extent 1 on any dim, and keeps those extents. v may be nil.
func (e emitter) moved(v *ir.Value, m move) *ir.Value {
	if v == nil {
		return nil
	}
	old, shape := shapeOf(v), ones(len(m.shape))
	var varying []int64
	for dim, from := range m.from {
		if from != newDim && old[from] > 1 {
			shape[dim], varying = old[from], append(varying, int64(from))
		}
	}
	if !slices.IsSorted(varying) {
		for dim, extent := range old {
			if extent == 1 {
				varying = append(varying, int64(dim))
			}
		}
		v = e.transpose(v, varying)
	}
	return e.reshape(v, shape)
}

func (e emitter) movedForm(f form, m move) form {
	numbers := make([]number, 1+len(m.shape))
	numbers[0] = f.offset()
	for dim, from := range m.from {
		if from != newDim {
			numbers[1+dim] = f.strides()[from]
		}
	}
	return form{m.shape, f.elem, f.base, numbers, e.moved(f.scattered, m)}
}

// reshapedForm follows a reshape that splits dims, or merges those that are known to be contiguous.
func (e emitter) reshapedForm(f form, shape []int64) (form, bool) {
	if f.scattered != nil {
		return form{}, false
	}
	numbers := make([]number, 1+len(shape))
	numbers[0] = f.offset()
	// From the inside out, left lanes of the old dims are still to be placed, a stride apart.
	old, left, stride := len(f.shape), int64(1), constant(0)
	for dim, extent := range slices.Backward(shape) {
		for left%extent != 0 {
			if old--; f.shape[old] == 1 {
				continue
			}
			if left == 1 {
				stride = f.strides()[old]
			} else if stride.Value != nil || !is(f.strides()[old], stride.Static*left) {
				return form{}, false
			}
			left *= f.shape[old]
		}
		if extent > 1 {
			numbers[1+dim], left, stride = stride, left/extent, e.mul(f.elem, stride, constant(extent))
		}
	}
	return form{shape, f.elem, f.base, numbers, nil}, true
}
