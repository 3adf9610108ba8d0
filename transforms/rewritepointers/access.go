package rewritepointers

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
)

// An access is a load or a store of rank 1 or more.
type access struct {
	op       *ir.Op
	pointers form
	live     lanes
}

// simplifyAccess guards a scalar load with scf.if in place of its mask, and moves pointers as their addresses.
func (e emitter) simplifyAccess(op *ir.Op) {
	if !needsRewriting(op) || isBlockPointer(op.Operand(0)) {
		return
	}
	e.At(op)
	load, isLoad := ir.As[tt.LoadOp](op)
	switch {
	case isLoad && !isCompound(load.Ptr().Type()):
		guard := scf.BuildIf(e, []ir.Type{op.Type()}, load.Mask(),
			func() []*ir.Value {
				return tt.NewLoad(e, load.Ptr(), nil, nil).SetIsVolatile(load.IsVolatile()).Results()
			},
			func() []*ir.Value { return []*ir.Value{e.otherOf(load)} })
		op.Out().ReplaceAllUsesWith(guard.Out())
		op.Erase()
	case tt.IsPointerLike(pointeeOf(op.Operand(0))):
		op.SetOperand(0, e.repoint(op.Operand(0), ir.I64))
		for i, v := range op.Operands()[1:] {
			if tt.IsPointerLike(v.Type()) {
				op.SetOperand(1+i, tt.NewPtrToInt(e, ir.WithElem(v.Type(), ir.I64), v).Out())
			}
		}
		if isLoad {
			addresses := tt.NewLoad(e, load.Ptr(), load.Mask(), load.Other())
			op.Out().ReplaceAllUsesWith(tt.NewIntToPtr(e, op.Type(), addresses.Out()).Out())
			op.Erase()
		}
	}
}

// otherOf returns what a load gives in lanes that are masked off. Kernels count on zero where nothing is specified.
func (e emitter) otherOf(load tt.LoadOp) *ir.Value {
	switch {
	case load.Other() != nil:
		return load.Other()
	case tt.IsPointerLike(load.Type()):
		return e.null(load.Type())
	}
	return arith.Const(e, ir.ZeroOf(load.Type()))
}

func guardsOf(op *ir.Op) (mask *ir.Value, checked []int64) {
	if load, ok := ir.As[tt.LoadOp](op); ok {
		return load.Mask(), load.BoundaryCheck()
	}
	store := tt.StoreOp{Op: op}
	return store.Mask(), store.BoundaryCheck()
}

func (a *analysis) describe(op *ir.Op) access {
	a.At(op)
	pointer := op.Operand(0)
	mask, checked := guardsOf(op)
	x := access{op: op}
	switch {
	case isBlockPointer(pointer):
		x.pointers, x.live = a.placeBlock(a.formOf(pointer), checked)
	case !isCompound(pointer.Type()):
		x.pointers, x.live = form{elem: ir.I64, base: pointer, numbers: make([]number, 1)}, lanes{when: mask}
	case mask == nil:
		x.pointers, x.live = a.formOf(pointer), allLanes(shapeOf(pointer))
	default:
		x.pointers, x.live = a.formOf(pointer), a.lanesOf(mask)
	}
	if len(x.pointers.shape) == 0 {
		x.pointers = a.movedForm(x.pointers, move{ones(1), []int{newDim}})
		x.live.box = allLanes(ones(1)).box
	}
	return x
}

// placeBlock describes the elements at a block pointer's position, and which of them pass its checks.
func (e emitter) placeBlock(block form, checked []int64) (form, lanes) {
	sizes, strides, position := block.blockParts()
	offset, live := constant(0), allLanes(block.shape)
	for dim, start := range position {
		offset = e.add(ir.I64, offset, e.mul(ir.I64, start, strides[dim]))
	}
	for _, dim := range checked {
		below := func(limit number) number { return e.countBelow(ir.I64, position[dim], limit, 1, block.shape[dim]) }
		live.box[dim] = interval{below(constant(0)), below(sizes[dim])}
	}
	block.numbers = append([]number{offset}, strides...)
	return block, live
}

// A tile is the operands of a descriptor, and of the access to it.
type tile struct {
	base                    *ir.Value
	block                   []int64
	sizes, strides, indices []number
}

// tileOf describes the live part of the given dims as a whole array, which the block may overhang on either side.
func (e emitter) tileOf(x access, dims []int64) (t tile) {
	offset := x.pointers.offset()
	for _, dim := range dims {
		live, stride := x.live.box[dim], x.pointers.strides()[dim]
		offset = e.add(ir.I64, offset, e.mul(ir.I64, e.resize(ir.I64, live.low), stride))
		t.addDim(x.pointers.shape[dim], e.sub(ir.I32, live.high, live.low), stride, e.sub(ir.I32, constant(0), live.low))
	}
	t.base = e.advance(x.pointers.base, offset)
	return t
}

func (t *tile) addDim(extent int64, size, stride, index number) {
	if size.Value == nil {
		size.Static = max(size.Static, 0)
	}
	t.block, t.sizes = append(t.block, extent), append(t.sizes, size)
	t.strides, t.indices = append(t.strides, stride), append(t.indices, index)
}

func (e emitter) descriptor(t tile) tt.MakeTensorDescOp {
	descType := tt.TensorDesc(t.block, pointeeOf(t.base), nil)
	return tt.NewMakeTensorDesc(e, descType, t.base, e.values(ir.I32, t.sizes), e.values(ir.I64, t.strides))
}

func (a *analysis) emitAccess(x access) {
	a.At(x.op)
	isRegular := x.pointers.scattered == nil && x.live.rest == nil
	load, isLoad := ir.As[tt.LoadOp](x.op)
	if !isLoad {
		data := x.op.Operand(1)
		if !ir.IsTensor(data.Type()) {
			data = tt.NewSplat(a, ir.Tensor(ones(1), data.Type()), data).Out()
		}
		if data = a.reshape(data, x.pointers.shape); isRegular {
			desc, indices := a.direct(x)
			tt.NewDescriptorStore(a, desc.Out(), data, indices)
		} else {
			a.scatter(x, data)
		}
		return
	}
	var data *ir.Value
	if isRegular {
		desc, indices := a.direct(x)
		if load.Padding() == tt.PaddingNaN && ir.IsFloat(elemOf(load.Out())) {
			desc.SetPadding(tt.PaddingNaN)
		}
		data = tt.NewDescriptorLoad(a, desc.DescType().Block(), desc.Out(), indices).Out()
	} else {
		data = a.gather(x)
	}
	data = a.reshape(data, shapeOf(load.Out()))
	if load.Mask() != nil && (!isRegular || !padsWithZero(load)) {
		data = arith.NewSelect(a, load.Mask(), data, a.otherOf(load)).Out()
	}
	a.replace(load.Out(), data)
}

func padsWithZero(load tt.LoadOp) bool {
	return load.Other() == nil || ir.ConstantOf(load.Other()) == ir.Attr(ir.ZeroOf(load.Type()))
}

// direct makes the descriptor and the indices of a regular access.
func (e emitter) direct(x access) (tt.MakeTensorDescOp, []*ir.Value) {
	dims := make([]int64, len(x.pointers.shape))
	for dim := range dims {
		dims[dim] = int64(dim)
	}
	t := e.tileOf(x, dims)
	if x.live.when != nil {
		t.sizes[0] = numberOf(arith.NewSelect(e, x.live.when, e.value(ir.I32, t.sizes[0]), arith.ConstInt(e, ir.I32, 0)).Out())
	}
	return e.descriptor(t), e.values(ir.I32, t.indices)
}
