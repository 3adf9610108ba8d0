package oneshotbufferize

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/bufferize"
)

// The shapes of model that several dialects share.

// Short names for the models' signatures.
type (
	analysis = bufferize.Analysis
	rewriter = bufferize.Rewriter
	operand  = bufferize.Operand
	alias    = bufferize.Alias
	access   = bufferize.Access
)

func aliasOf(list []alias, v *ir.Value, relation bufferize.Relation) []alias {
	return append(list, alias{Value: v, Relation: relation})
}

func tensorsOf(values []*ir.Value) []*ir.Value {
	return slices.DeleteFunc(slices.Clone(values), func(v *ir.Value) bool { return !bufferize.IsTensor(v) })
}

func viewAs[T any](op *ir.Op) T {
	view, _ := ir.As[T](op)
	return view
}

func isKind[T any](kind *ir.OpKind) bool {
	_, ok := ir.Implements[T](kind)
	return ok
}

// A view's result is its first operand's buffer, whose elements it does not touch.
type view struct{ bufferize.Base }

func (view) Access(*analysis, operand) access { return 0 }

func (view) Aliases(_ *analysis, use operand, list []alias) []alias {
	return aliasOf(list, use.Op.Out(), bufferize.Same)
}

// runsOnce is for an op that runs its region once, although it does not say so as an ir.RegionFlow.
type runsOnce struct{ bufferize.Base }

func (runsOnce) Repetition(*ir.Op) bufferize.Repetition { return bufferize.AtMostOnce }

// A reader is the same op on buffers, or one of another kind that has the same operands and results.
type reader struct {
	bufferize.Base
	access access
	as     *ir.OpKind
}

func (m reader) Access(*analysis, operand) access { return m.access }

func (m reader) Rewrite(r *rewriter, op *ir.Op) {
	if m.as == nil {
		onBuffers(r, op, nil)
		return
	}
	source := r.Buffer(op.Operand(0))
	s := ir.Begin(r, m.as)
	s.Operands, s.Types = append(append(s.Operands, source), op.Operands()[1:]...), append(s.Types, ir.TypesOf(op.Results())...)
	r.Finish(op, s.Finish().Results()...)
}

// A writer updates its inits, and returns them. It is the same op on buffers, without those results.
type writer struct{ bufferize.Base }

func initsOf(op *ir.Op) []*ir.Value { return ir.ViewOf(op).(ir.DestinationStyle).DestinationInits() }

// tiedResult returns the new value of an operand that is an init, or else nil.
func tiedResult(use operand) *ir.Value {
	inits := initsOf(use.Op)
	at := use.Index - ir.IndexIn(use.Op.Operands(), inits)
	if at < 0 || at >= len(inits) {
		return nil
	}
	tied := 0
	for _, init := range inits[:at] {
		if bufferize.IsTensor(init) {
			tied++
		}
	}
	return use.Op.Result(tied)
}

func (writer) Access(_ *analysis, use operand) access {
	if tiedResult(use) != nil {
		return bufferize.Read | bufferize.Write
	}
	return bufferize.Read
}

func (writer) Aliases(_ *analysis, use operand, list []alias) []alias {
	if tied := tiedResult(use); tied != nil {
		return aliasOf(list, tied, bufferize.Same)
	}
	return list
}

func (writer) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	if v.IsBlockArg() {
		return nil
	}
	return r.TypeOf(tensor.TiedInit(viewAs[ir.DestinationStyle](v.DefiningOp()), v.Index()))
}

func (writer) Rewrite(r *rewriter, op *ir.Op) { onBuffers(r, op, initsOf(op)) }

// onBuffers makes an op take buffers. If it has inits, all of which are tensors, their buffers replace its results.
func onBuffers(r *rewriter, op *ir.Op, inits []*ir.Value) {
	for i, v := range op.Operands() {
		if bufferize.IsTensor(v) {
			op.SetOperand(i, r.Buffer(v))
		}
	}
	if len(inits) > 0 {
		r.Redirect(op, inits...)
		op.DropResults()
	}
}

// castOperand makes an op take the buffer of one of its operands, as a t.
func castOperand(r *rewriter, op *ir.Op, i int, t ir.Type) {
	op.SetOperand(i, castTo(r, r.Buffer(op.Operand(i)), t))
}

// castTo is memref.Cast, but refuses types that no cast joins.
func castTo(r *rewriter, buffer *ir.Value, t ir.Type) *ir.Value {
	if buffer.Type() != t && !memref.AreCastCompatible(buffer.Type(), t) {
		r.Fail(ir.Errorf(r.Loc, "a buffer of type %v cannot be used as a %v", buffer.Type(), t))
	}
	return memref.Cast(r, buffer, t)
}

// retype turns each of the values that is a tensor into its buffer. Their users get tensors from ops at the point.
func retype(r *rewriter, values []*ir.Value, types []ir.Type, point ir.Point) {
	r.Within(point, func() {
		for i, v := range values {
			if bufferize.IsTensor(v) {
				r.Retype(v, types[i])
			}
		}
	})
}

// retypeResults is retype for an op's results, whose tensors come in reverse like those of Rewriter.Finish.
func retypeResults(r *rewriter, op *ir.Op, types []ir.Type) {
	for i := range types {
		retype(r, op.Results()[i:i+1], types[i:], ir.After(op))
	}
}

// bufferTypes returns the types that the values will have.
func bufferTypes(r *rewriter, values []*ir.Value) []ir.Type {
	types := ir.TypesOf(values)
	for i, v := range values {
		if bufferize.IsTensor(v) {
			types[i] = r.TypeOf(v)
		}
	}
	return types
}

// rankedType returns the type of the buffer of a ranked tensor.
func rankedType(r *rewriter, v *ir.Value) *ir.MemRefType {
	t, ok := r.TypeOf(v).(*ir.MemRefType)
	if !ok {
		r.Fail(ir.Errorf(v.Loc(), "the buffer of a ranked tensor must have a rank, but is a %v", r.TypeOf(v)))
	}
	return t
}

// stridedType is rankedType for an op that must work out a new layout.
func stridedType(r *rewriter, v *ir.Value) *ir.MemRefType {
	t := rankedType(r, v)
	if !memref.IsStrided(t) {
		r.Fail(ir.Errorf(v.Loc(), "cannot take a view of a %v, whose layout has no strides", t))
	}
	return t
}
