package oneshotbufferize

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/bufferize"
)

func bufferizationModel(kind *ir.OpKind) bufferize.Model {
	switch kind {
	case &bufferization.AllocTensorKind:
		return allocTensor{}
	case &bufferization.DeallocTensorKind:
		return reader{as: &memref.DeallocKind}
	case &bufferization.MaterializeInDestinationKind:
		return materialize{}
	case &bufferization.ToBufferKind:
		return toBuffer{}
	case &bufferization.ToTensorKind:
		return toTensor{}
	}
	return nil
}

func bridge() bufferize.Bridge {
	return bufferize.Bridge{
		ToBuffer: &bufferization.ToBufferKind, ToTensor: &bufferization.ToTensorKind, Dim: &tensor.DimKind,
		SkipTensor: toBuffer{}.Rewrite, Allocate: allocateLike,
	}
}

func allocateLike(r *rewriter, like *ir.Value, contents bool) *ir.Value {
	if contents {
		return bufferization.NewAllocTensor(r, like.Type(), nil, like, nil).Out()
	}
	var dynamic []*ir.Value
	sizes := knownSizes(r, like)
	for dim, size := range ir.ShapeOf(like.Type()) {
		if size == ir.Dynamic && sizes != nil {
			dynamic = append(dynamic, arith.Materialize(r, sizes[dim]))
		} else if size == ir.Dynamic {
			dynamic = append(dynamic, tensor.NewDim(r, like, arith.ConstIndex(r, int64(dim))).Out())
		}
	}
	return bufferization.NewAllocTensor(r, like.Type(), dynamic, nil, nil).SetMemorySpace(bufferize.SpaceOf(r.TypeOf(like))).Out()
}

// knownSizes returns a tensor's sizes from the operands of the op that makes it, or nil.
func knownSizes(r *rewriter, v *ir.Value) []ir.Mixed {
	def := v.DefiningOp()
	if op, ok := ir.As[linalg.Structured](def); ok {
		return structuredSizes(r, op)[v.Index()]
	}
	if op, ok := ir.As[tensor.PadOp](def); ok {
		return paddedSizes(r, op)
	}
	if op, ok := ir.As[tensor.ConcatOp](def); ok {
		return joinedSizes(r, op)
	}
	if !ir.Is[tensor.Sizer](def) && !ir.Is[tensor.InsertSliceOp](def) {
		return nil
	}
	sizes, _ := tensor.SizesFromOperands(&r.Rewriter, v)
	return sizes
}

type allocTensor struct{ bufferize.Base }

func (allocTensor) Contents(v *ir.Value) bufferize.Contents {
	if viewAs[bufferization.AllocTensorOp](v.DefiningOp()).Copy() == nil {
		return bufferize.Undefined
	}
	return bufferize.Ordinary
}

func (allocTensor) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	op := viewAs[bufferization.AllocTensorOp](v.DefiningOp())
	switch {
	case !bufferize.IsSpace(op.MemorySpace()):
		r.Fail(op.Errorf("has %v for a memory space, which no buffer can", op.MemorySpace()))
	case op.MemorySpace() != nil:
		return bufferize.RowMajor(v.Type(), op.MemorySpace())
	case op.Copy() != nil:
		return bufferize.RowMajor(v.Type(), bufferize.SpaceOf(r.TypeOf(op.Copy())))
	}
	return bufferize.RowMajor(v.Type(), r.DefaultSpace(v))
}

func (m allocTensor) Rewrite(r *rewriter, op *ir.Op) {
	if !op.IsUsed() {
		r.Erase(op)
		return
	}
	view := viewAs[bufferization.AllocTensorOp](op)
	if view.Copy() == nil {
		r.Finish(op, bufferization.Alloc(r, m.BufferType(r, op.Out()), view.DynamicSizes(), r.Alignment))
		return
	}
	source, t := r.Buffer(view.Copy()), m.BufferType(r, op.Out())
	buffer := bufferization.Alloc(r, t, bufferization.DynamicSizes(r, source, t.Shape()), r.Alignment)
	memref.NewCopy(r, source, buffer)
	r.Finish(op, buffer)
}

type materialize struct{ writer }

func (materialize) Access(_ *analysis, use operand) access {
	if use.Index == 0 {
		return bufferize.Read | bufferize.Pinned
	}
	return bufferize.Write | bufferize.Pinned
}

func (materialize) IsElementwise(_, _ operand) bool { return true }

func (materialize) IsDestination(op *ir.Op, v *ir.Value) bool { return v == op.Operand(1) }

func (materialize) Rewrite(r *rewriter, op *ir.Op) {
	dest := r.Buffer(op.Operand(1))
	memref.NewCopy(r, r.Buffer(op.Operand(0)), dest)
	r.Finish(op, dest)
}

type toBuffer struct{ bufferize.Base }

func (toBuffer) Access(_ *analysis, use operand) access {
	if viewAs[bufferization.ToBufferOp](use.Op).ReadOnly() {
		return bufferize.Read
	}
	return bufferize.Read | bufferize.Write | bufferize.Exposed
}

func (toBuffer) Rewrite(r *rewriter, op *ir.Op) {
	bufferization.ToBufferOp{Op: op}.SkipTensor(&r.Rewriter, r.Alignment)
}

type toTensor struct{ bufferize.Base }

func (toTensor) Contents(v *ir.Value) bufferize.Contents {
	if viewAs[bufferization.ToTensorOp](v.DefiningOp()).Writable() {
		return bufferize.Ordinary
	}
	return bufferize.ReadOnly
}

// Check refuses a tensor that may share memory with another behind the analysis's back.
func (toTensor) Check(a *analysis, op *ir.Op) error {
	if a == nil && op.IsUsed() && !viewAs[bufferization.ToTensorOp](op).Restrict() {
		return op.Errorf("to_tensor ops without `restrict` are not supported by One-Shot Analysis")
	}
	return nil
}
